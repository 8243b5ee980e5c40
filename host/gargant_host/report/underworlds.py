"""Tells a game of Warhammer Underworlds. The Gargant's teller adds to this one."""

from __future__ import annotations

from gargant_box.ui.view import count
from gargant_host.report.story import Event, Fact, Timeline
from gargant_host.report.teller import Step, Teller, spread_out

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from gargant_host.report.story import Plot


class UnderworldsTeller(Teller):
    TITLE = "Warhammer Underworlds"
    THEME = "ember"
    UNITS = ("glory", "glory")
    UNTOLD: tuple[str, ...] = ("next", "wiped", "raised")
    ASKING = {"first": "the roll-off for the first turn", "end-phase": "the End Phase to finish"}

    def outcome(self) -> str:
        end = self.end
        if not end.result:
            turn = f"the turn of {self.names[end.active]}" if end.active else "the Gargant's activation"
            return f"Round {end.round} is waiting for {self.ASKING.get(end.waiting, turn + ' to end')}."
        return self.verdict() or f"Decided on glory after {count(end.round, 'round')}."

    def verdict(self) -> str:
        """How a finished game was settled, if not simply by playing it out."""
        words = []
        if self.made("end"):
            words.append(f"The players ended the game early, in round {self.end.round}.")
        named = self.made("winner")
        if self.end.result == "draw":
            words.append("Glory is level: the core tie-breaks may settle it.")
        elif named and named[0].before.result:
            words.append("Glory was level, and the tie-breaks settled it.")
        elif named:
            words.append(f"{self.names[3 - named[0].move[1]]} conceded in round {self.end.round}.")
        return " ".join(words)

    def made(self, name: str) -> list[Step]:
        return [step for step in self.steps if step.move[0] == name]

    def parts(self, player: int) -> list[tuple[str, int]]:
        cards = self.made("glory")
        late = sum(step.gain(player) for step in cards if step.before.waiting == "end-phase")
        return [
            ("from bounties", self.glory_from("slain", player)),
            ("scored in turns", self.glory_from("glory", player) - late),
            ("scored in End Phases", late),
        ]

    def glory_from(self, name: str, player: int) -> int:
        return sum(step.gain(player) for step in self.made(name))

    def note(self, player: int) -> str:
        lost = sum(step.move[1] == player for step in self.made("slain"))
        words = "Lost " + count(lost, "fighter") if lost else ""
        return (words + ", wiped out" if words else "Wiped out") if self.end.wiped[player - 1] else words

    def facts(self) -> list[Fact]:
        slain = self.made("slain")
        facts = [Fact("Fighters slain", str(len(slain) or "None"))]
        if slain:
            first = slain[0]
            facts.append(Fact("First kill", self.names[3 - first.move[1]], f"in round {first.before.round}"))
        hauls = [
            (sum(step.gain(player) for step in self.by_round[number]), number, player)
            for number in sorted(self.by_round)
            for player in self.players
        ]
        most = max(hauls)[0]
        if most > 0:
            best = [f"{self.names[player]} in round {at}" for glory, at, player in hauls if glory == most]
            facts.append(Fact("Best round", f"{most} glory", "; ".join(best[:3])))
        return facts

    def timeline(self) -> Timeline:
        slots: list[tuple[int, int | None]] = []
        contents: list[list[Step]] = []
        moment = None
        for step in self.steps:
            after, shown = step.after, self.is_charted(step)
            # The roll-off and the End Phase take up room only if something happened in them.
            if (after.round, after.activation) != moment and (shown or after.active is not None):
                moment = (after.round, after.activation)
                slots.append((after.round, after.active))
                contents.append([])
            if shown:
                contents[-1].append(step)
        return Timeline("Activation by activation", slots, self.plots(spread_out(contents)))

    def is_charted(self, step: Step) -> bool:
        return bool(step.before.glory != step.after.glory)

    def plots(self, timed: list[tuple[float, Step]]) -> list[Plot]:
        return [self.score_plot("Glory", timed)]

    def tally(self, state: Any) -> str:
        return f"Glory {state.glory[0]} to {state.glory[1]}"

    def settings(self) -> str:
        return count(self.record.settings["rounds"], "round") + "."

    # The moves

    def events(self, step: Step) -> Iterator[Event]:
        yield from super().events(step)
        for player in self.players:
            was, now = step.before.wiped[player - 1], step.after.wiped[player - 1]
            if now and not was:
                yield Event(f"{self.names[player]} had no fighters left.", player, big=True)
            elif was and not now:
                yield Event(f"{self.names[player]} had a fighter again.", player)

    def on_first(self, step: Step) -> Iterator[Event]:
        player = step.move[1]
        words = self.vary("{} went first", "{} opened the round", "{} had the first turn", "{} led off")
        underdog = ", as the underdog." if step.before.underdog == player else "."
        yield Event(words.format(self.names[player]) + underdog, player)

    def on_slain(self, step: Step) -> Iterator[Event]:
        loser, scorer = step.move[1], 3 - step.move[1]
        words = self.slaying(step).format(self.names[loser], self.names[scorer])
        yield Event(words + self.swing(step, scorer), scorer, step.gain(scorer))

    def slaying(self, step: Step) -> str:
        """{0} lost the fighter and {1} gains by it. Who struck the blow is not recorded."""
        if not step.move[2]:
            return self.vary(
                "{0} lost a fighter that had no bounty", "{0} had a fighter slain, for no bounty"
            )
        return self.vary(
            "{0} lost a fighter: {1} earned the bounty",
            "{1} collected when {0} lost a fighter",
            "{0} went a fighter down, so {1} claimed the bounty",
            "{1} cashed in on a loss for {0}",
            "{0} had a fighter slain: {1} gained the bounty",
        )

    def on_glory(self, step: Step) -> Iterator[Event]:
        _, player, change = step.move
        if change < 0:
            words = "{} had {} glory taken off"
        elif step.before.waiting == "end-phase":
            words = self.vary(
                "{} scored {} in the End Phase",
                "As the round closed, {} added {} glory",
                "{} banked {} in the End Phase",
                "At the round's end, {} picked up {}",
            )
        else:
            words = self.vary(
                "{} gained {} glory", "{} scored {}", "{} picked up {} glory", "{} added {} more"
            )
        yield Event(words.format(self.names[player], abs(change)) + self.swing(step, player), player, change)

    def on_underdog(self, step: Step) -> Iterator[Event]:
        yield Event(f"The underdog was set by hand: {self.names.get(step.move[1], 'nobody')}.")

    def on_goto(self, step: Step) -> Iterator[Event]:
        places = {"first": "the roll-off", "end-phase": "the End Phase", "over": "the End Phase"}
        place = places.get(step.after.waiting, f"activation {step.move[2]}")
        yield Event(f"Play was taken up at {place}.")

    def on_end(self, step: Step) -> Iterator[Event]:
        yield Event("The players ended the game there.", big=True)

    def on_winner(self, step: Step) -> Iterator[Event]:
        player = step.move[1]
        if step.before.result:
            yield Event(f"The tie-breaks gave the game to {self.names[player]}.", player, big=True)
        else:
            yield Event(f"{self.names[3 - player]} conceded to {self.names[player]}.", player, big=True)
