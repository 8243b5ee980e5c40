"""Tells a battle under the Bad Moon: Warcry, with what each face of the moon did."""

from __future__ import annotations

from gargant_box.games.bad_moon.views import face_name
from gargant_box.ui.view import count
from gargant_host.report.story import Event, Fact
from gargant_host.report.warcry import WarcryTeller
from gargant_host.report.words import capital, in_rounds, listed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from gargant_host.records.record import Record
    from gargant_host.report.story import Names, Story
    from gargant_host.report.teller import Step

_MOON = 0  # as the owner of an event
_ABILITY = {"grinnin": "Onslaught", "howlin": "Rush"}


def tell(record: Record, names: Names) -> Story:
    return BadMoonTeller(record, names).story()


class BadMoonTeller(WarcryTeller):
    TITLE = "The Bad Moon"
    ASKING = WarcryTeller.ASKING | {
        "roller": "the Gitz players' roll-off",
        "face": "the roll for the moon's face",
        "glower": "the moon's victim to be picked",
        "meteors": "the roll for meteors",
        "strike": "the meteors to strike",
        "lurk": "the rolls for reserves",
    }

    def __init__(self, record: Record, names: Names) -> None:
        super().__init__(record, names)
        # A round's face is the one that it ended with, since any before that was a mistake.
        self._rounds_under: dict[str, list[int]] = {}
        for number in sorted(self.by_round):
            steps = self.by_round[number]
            face = (steps[-1].after if steps else self.start).face
            if face:
                self._rounds_under.setdefault(face, []).append(number)
        self._faces = sorted(self._rounds_under, key=lambda face: self._rounds_under[face][0])

    def sky(self) -> str:
        return f", under a {listed(map(face_name, self._faces))} moon" if self._faces else ""

    def emblem(self) -> str | None:
        return self.end.face or (self._faces[-1] if self._faces else None)

    def note(self, player: int) -> str:
        return "Leads Gitz" if player in self.end.gitz else ""

    def facts(self) -> list[Fact]:
        return [
            Fact(capital(in_rounds(self._rounds_under[face])), face_name(face), self._deeds(face), face)
            for face in self._faces
        ]

    def _deeds(self, face: str) -> str:
        """What one face did, over all the rounds that it showed."""
        steps = [step for step in self.steps if step.after.face == face]
        rolls = [step.after for step in steps if step.move[0] == "roll"]
        gitz, others = (sum(state.passes(is_gitz) for state in rolls) for is_gitz in (True, False))
        rolled = "No rolls."
        if rolls:
            rolled = f"{count(len(rolls), 'roll')}: {gitz} enough for Gitz, {others} for anyone."
        if face in _ABILITY:
            return f"{_ABILITY[face]} could cost no ability dice. {rolled}"
        if face == "glowin":
            return 'Gitz with a visible friend within 3" could use no abilities.'
        if face == "glowerin":
            pickers = sorted({step.after.active for step in steps if step.after.waiting == "glower"})
            picked = f" Picked by {listed(self.names[player] for player in pickers)}." if pickers else ""
            return "One fighter a round lost 1 Attack, or 2 if Gitz." + picked
        if face == "spittin":
            strikes = [step.move[1] for step in steps if step.move[0] == "strike"]
            return f"Meteors struck {count(len(strikes), 'fighter')}, for {sum(strikes)} damage in all."
        return f"Reserves could arrive early. {rolled}"

    def tally(self, state: Any) -> str:
        return (face_name(state.face) + ". " if state.face else "") + super().tally(state)

    def moon(self, state: Any) -> str | None:
        return state.face

    def settings(self) -> str:
        gitz = listed(self.names[player] for player in sorted(self.end.gitz))
        return f"Gitz led by {gitz}; {super().settings()}"

    # The moves

    def on_roller(self, step: Step) -> Iterator[Event]:
        yield Event(f"{self.names[step.move[1]]} won the roll-off to chase the moon.", step.move[1])

    def on_face(self, step: Step) -> Iterator[Event]:
        face = face_name(step.after.face)
        yield Event(f"{self._actor(step)} rolled a {step.move[1]}: the moon rose {face}.", _MOON, big=True)

    def on_moon(self, step: Step) -> Iterator[Event]:
        yield Event(f"A correction: the moon was really {face_name(step.after.face)}.", _MOON, big=True)

    def on_next(self, step: Step) -> Iterator[Event]:
        if step.before.waiting == "glower":
            words = self.vary(
                "{} picked an enemy for the moon to glower at.",
                "{} turned the moon's glare on an enemy.",
                "The moon scowled at a fighter that {} chose.",
            )
            yield Event(words.format(self._actor(step)), _MOON)

    def on_meteors(self, step: Step) -> Iterator[Event]:
        words = self.vary("{} had {} to aim.", "{} called down {}.", "The moon gave {} {} to throw.")
        yield Event(words.format(self._actor(step), count(step.move[1], "meteor")), _MOON)

    def on_strike(self, step: Step) -> Iterator[Event]:
        words = ("A meteor struck for {} damage.", "The second dealt {}.", "The third came down for {}.")
        yield Event(words[len(step.after.strikes) - 1].format(step.move[1]), _MOON)

    def on_roll(self, step: Step) -> Iterator[Event]:
        after, player = step.after, step.before.active
        if player:
            words = self.vary("{0} rolled a {1} for a reserve", "{0} called on a reserve with a {1}")
        else:
            words = self.vary("A {1} for {2}", "{2} was tried on a {1}", "The roll for {2} was a {1}")
        passes = "any fighter" if after.passes(False) else "Gitz only" if after.passes(True) else "nobody"
        words = words.format(self._actor(step), step.move[1], _ABILITY.get(after.face))
        yield Event(f"{words}: enough for {passes}.", player or _MOON)

    def on_pass(self, step: Step) -> Iterator[Event]:
        words = self.vary("{} had no more reserves.", "{} had nobody left to roll for.")
        yield Event(words.format(self._actor(step)), step.before.active)

    def _actor(self, step: Step) -> str:
        return self.names.get(step.before.active, "")
