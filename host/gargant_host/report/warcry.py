"""Tells a battle of Warcry. The Bad Moon's teller adds to this one."""

from __future__ import annotations

from gargant_box.ui.view import count
from gargant_host.report.story import Event
from gargant_host.report.teller import Step, Teller
from gargant_host.report.words import listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class WarcryTeller(Teller):
    TITLE = "Warcry"
    THEME = "moonlit"
    ASKING = {
        "initiative": "the initiative",
        "combat": "the combat phase to end",
        "final": "the last points and the result",
    }

    def outcome(self) -> str:
        end = self.end
        if not end.result:
            return super().outcome()
        how = "on points" if self.record.moves[-1] == ("next",) else "by the players"
        shared = end.result == "draw" and end.players > 2
        draw = f" The draw is shared by {listed(self.names[at] for at in end.leaders())}." if shared else ""
        return f"Decided {how} after {count(end.round, 'round')}{self.sky()}.{draw}"

    def sky(self) -> str:
        return ""

    def note(self, player: int) -> str:
        leaders = {step.after.round: step.after.initiative[:1] for step in self.steps}
        rounds = list(leaders.values()).count((player,))
        return "Had the initiative in " + count(rounds, "round") if rounds else ""

    def settings(self) -> str:
        return f"{self.end.players} players; {count(self.record.settings['rounds'], 'round')} planned."

    def order(self, step: Step) -> str:
        return ", then ".join(self.names[player] for player in step.after.initiative)

    # The moves

    def on_next(self, step: Step) -> Iterator[Event]:
        yield from ()

    def on_initiative(self, step: Step) -> Iterator[Event]:
        words = self.vary(
            "Initiative: {}.", "The order was {}.", "The initiative went to {}.", "They acted in turn: {}."
        )
        yield Event(words.format(self.order(step)), step.move[1])

    def on_points(self, step: Step) -> Iterator[Event]:
        _, player, change = step.move
        words = "{} had {} taken off"
        if change > 0:
            words = self.vary("{} scored {}", "{} picked up {}", "{} claimed {}", "{} added {}", "{} took {}")
        words = words.format(self.names[player], count(abs(change), "point"))
        yield Event(words + self.swing(step, player), player, change)

    def on_end(self, step: Step) -> Iterator[Event]:
        yield Event("The battle was decided.")

    def on_stop(self, step: Step) -> Iterator[Event]:
        yield Event("The players stopped the battle there.")

    def on_extra_round(self, step: Step) -> Iterator[Event]:
        extra = step.after.round > max(step.before.round, self.record.settings["rounds"])
        yield Event("The battle went to an extra round." if extra else "The battle went on after all.")

    def on_order(self, step: Step) -> Iterator[Event]:
        yield Event(f"A correction: the order was really {self.order(step)}.")

    def on_goto(self, step: Step) -> Iterator[Event]:
        yield Event(f"Play was taken up at the {'combat phase' if step.move[2:] else 'start of the round'}.")

    def on_winner(self, step: Step) -> Iterator[Event]:
        player = step.move[1]
        yield Event(f"The players named {self.names[player]} the winner.", player, big=True)

    def on_draw(self, step: Step) -> Iterator[Event]:
        yield Event("The players called it a draw.", big=True)
