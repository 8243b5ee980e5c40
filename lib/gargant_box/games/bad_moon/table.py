"""What the moon adds to Warcry's keys: its dice."""

from __future__ import annotations

from gargant_box.games.bad_moon import lights as moon_lights
from gargant_box.games.bad_moon.rules import FACES
from gargant_box.games.warcry.lights import middle
from gargant_box.games.warcry.table import NUMBERED, WarcryTable
from gargant_box.rules.rules import Refused
from gargant_box.screens.context import DIM_MS
from gargant_box.system import memory
from gargant_box.ui.actions import BOTH_COLUMNS, NEXT, ROLL, A, B, C
from gargant_box.ui.cues import DICE
from gargant_box.ui.keys import COLUMNS
from gargant_box.ui.view import first_fit, whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gargant_box.rules.match import Match
    from gargant_box.rules.rules import Move
    from gargant_box.screens.context import Context
    from gargant_box.ui.actions import Actions
    from gargant_box.ui.cues import Cue
    from gargant_box.ui.view import View

_STIR_MS = 10_000  # left alone, the moon moves this often
_DICE_MOVES = ("roller", "face", "meteors", "strike", "roll")  # each has its own dice, by position


class MoonTable(WarcryTable):
    UNDONE = WarcryTable.UNDONE | {
        "roller": "the roll-off",
        "face": "the moon's face",
        "moon": "change of face",
        "meteors": "the meteor roll",
        "strike": "the damage roll",
        "roll": "the roll",
        "pass": "the pass",
        "next": "start of combat",
    }

    def __init__(self, ctx: Context, match: Match) -> None:
        super().__init__(ctx, match)
        self._stirred_at = 0
        # These three are worked out ahead of their presses.
        self._throw: tuple[Any, int] = (None, 0)
        self._rolled_off: tuple[int, list[int]] | None = None
        self._motion: tuple[object, Any] = ("", None)
        self._rolls: list[int] = []  # of the box's roll-off, if it made one
        self._moons: dict[str | None, list[int]] = {}  # each face's lights: too slow to work out in a press

    def offers(self) -> Actions:
        game, waiting = self.state, self.state.waiting
        if waiting == "roller":
            yield from self.naming("Won the roll-off", self._name_roller, self._not_gitz())
            yield ROLL, whole("Roll off"), self._roll_off
        elif waiting == "strike" and len(game.strikes) == game.meteors:
            yield NEXT, whole("On to combat"), self.play, ("next",)
        else:
            if move := self._die():
                is_d3 = move in ("meteors", "strike")
                faces = "123123" if is_d3 else "123456"
                yield BOTH_COLUMNS, whole(lambda key: faces[NUMBERED.index(key)], faces), self._roll, move
                yield ROLL, whole("Roll a D3" if is_d3 else "Roll a D6"), self._roll, move, "roll"
            if waiting == "lurk":
                yield A, "Pass", self.play, ("pass",)
                yield C | NEXT, whole("On to combat", "Combat"), self.play, ("next",)
            yield from super().offers()
            return
        yield B, "Points", self.ask_for_points

    def act(self, key: str) -> None:
        if self.state.waiting == "roller":
            self.player_at(key)  # which refuses a key that is nobody's
            raise Refused("They lead no Gitz")
        if self.state.waiting == "strike" and (key in COLUMNS or key == "roll"):
            raise Refused("No meteors left: NEXT")
        super().act(key)

    def prepare(self) -> None:
        if self.state.waiting == "face":
            for face in FACES:
                self._moon(face)
        if self._die():
            self._thrown()
        elif self.state.waiting == "roller":
            self._rolled_off = self.match.dice(0).roll_off(self.state.gitz)
        elif self.state.waiting == "initiative":
            self._motion = self.state.face, moon_lights.motion(self.state.face, aloud=True)

    def tick(self) -> None:
        super().tick()
        ctx = self.ctx
        if ctx.now - max(ctx.touched_at, self._stirred_at) >= _STIR_MS:
            self._stirred_at = ctx.now
            if self.state.face and ctx.now - ctx.touched_at < DIM_MS:
                ctx.cue(moon_lights.motion(self.state.face, aloud=False))

    def view(self) -> View:
        game, names, waiting = self.state, self.ctx.names, self.state.waiting
        views = memory.load("games.bad_moon.views")  # other screens may have had its room
        if waiting in ("final", "over"):
            return super().view()
        if waiting == "initiative":
            return views.who_is_first(game, names, self.picked)
        if waiting in ("lurk", "combat"):
            return (views.lurk if waiting == "lurk" else views.fighting)(
                game, names, self.last_move() == "roll"
            )
        return getattr(views, waiting)(game, names)

    def rule(self) -> str:
        game = self.state
        return super().rule() if game.waiting in ("final", "over") else "bad_moon." + (game.face or "face")

    def lights(self) -> list[int]:
        game = self.state
        return self._moon(game.face) + middle(game, self.ctx.layout, game.active)

    def cue(self, before: Any, move: Move) -> Cue | None:
        name, face = move[0], self.state.face
        if name in ("face", "moon"):
            return moon_lights.rising(face)
        if name == "initiative":
            return self._motion[1] if self._motion[0] == face else moon_lights.motion(face, aloud=True)
        return DICE if name in _DICE_MOVES else super().cue(before, move)

    def news(self, before: Any, move: Move) -> str:
        if move[0] == "roller" and self._rolls:
            dice, wins = "-".join(str(roll) for roll in self._rolls), self.name(move[1]) + " wins"
            if len(self._rolls) > 2:  # there is no room to say whose each was
                dice = f"Rolled {max(self._rolls)}"
            tie = "Tie, " if len(self._rolls) < len(before.gitz) else ""
            if self.ctx.roomy:
                return f"{'A tie, rolled again. ' if tie else ''}{dice}: {wins}"
            return first_fit(f"{tie}{dice}: {wins}", "Tie; " + wins)
        if move[0] == "moon" or (move[0] == "face" and before.players > 2):  # two have room for it
            return self.part("views").gist(self.state)
        return super().news(before, move)

    def _moon(self, face: str | None) -> list[int]:
        if face not in self._moons:
            self._moons[face] = moon_lights.moon(face, self.ctx.layout)
        return self._moons[face]

    def _not_gitz(self) -> list[int]:
        return [player for player in (1, 2, 3, 4) if player not in self.state.gitz]

    def _name_roller(self, key: str) -> None:
        self._rolls = []
        self.answer("roller", self.player_at(key), self.names_at(self._not_gitz()))

    def _roll_off(self) -> None:
        player, self._rolls = self._rolled_off or self.match.dice(0).roll_off(self.state.gitz)
        self.play(("roller", player), True)

    def _die(self) -> str:
        """The move that one die makes now, if any."""
        game = self.state
        if game.waiting == "lurk" or game.rolls_for_abilities():
            return "roll"
        return game.waiting if game.waiting in ("face", "meteors", "strike") else ""

    def _thrown(self) -> int:
        """What the box's own D6 shows for that move."""
        game = self.state
        if self._throw[0] is not game:
            # Each lurker has dice of their own, so that a bad roll cannot be undone and passed on.
            # Other rolls ignore who makes them, so that naming another player changes nothing.
            player = game.active if game.waiting == "lurk" else 0
            earlier = game.rolls[player] + len(game.strikes)
            dice = self.match.dice(_DICE_MOVES.index(self._die()), game.round, player, earlier)
            self._throw = game, dice.d6()
        return self._throw[1]

    def _roll(self, move: str, key: str) -> None:
        is_d3 = move in ("meteors", "strike")
        if key == "roll":
            self.play((move, (self._thrown() + 1) // 2 if is_d3 else self._thrown()), True)
        else:
            self.play((move, COLUMNS[key][1] if is_d3 else NUMBERED.index(key) + 1))
