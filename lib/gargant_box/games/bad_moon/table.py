"""What each key does under the Bad Moon."""

from __future__ import annotations

from gargant_box.core.rules import Field, Refused, winner
from gargant_box.games.bad_moon import lights, views
from gargant_box.games.bad_moon.rules import FACES, POINTS, BadMoon
from gargant_box.screens.context import DIM_MS
from gargant_box.screens.table import RESULT_KEYS, Table
from gargant_box.ui.cues import DICE, SLASHES, Cue
from gargant_box.ui.keys import COLUMNS
from gargant_box.ui.view import View, centre, count, first_fit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gargant_box.core.rules import Move

_STIR_MS = 10_000  # left alone, the moon moves this often
_PROMPTS = {
    "roller": views.roller,
    "face": views.face,
    "glower": views.glower,
    "meteors": views.meteors,
    "strike": views.strike,
    "final": views.final,
}
_SOFT_MOVES = {
    ("lurk", "a"): "pass",
    ("lurk", "c"): "next",
    ("combat", "a"): "next",
    ("combat", "c"): "end",
    ("final", "a"): "extra-round",
}
_DICE_MOVES = ("roller", "face", "meteors", "strike", "roll")  # each has its own dice
_PHASES = {
    "glower": "curse picked",
    "strike": "meteors done",
    "lurk": "reserves done",
    "combat": "end of round",
}
_PLAIN = {"end": "battle ended", "extra-round": "extra round", "draw": "a draw", "next": "most points win"}


class MoonTable(Table):
    RESIZABLE = {"points": POINTS}

    state: BadMoon
    _picked: tuple[int, ...] = ()  # the initiative order so far
    _stirred_at = 0
    _moon: tuple[str | None, list[int]] = ("", [])

    def press(self, key: str) -> None:
        if key == "undo" and self._picked:
            self._picked = self._picked[:-1]
        else:
            super().press(key)

    def place(self) -> object:
        return super().place(), len(self._picked)

    def act(self, key: str) -> None:
        game, waiting = self.state, self.state.waiting
        if key == "b":
            self.ctx.open("bad_moon.points.Points", self)
        elif waiting in ("roller", "initiative"):
            self._pick(key)
        elif (waiting, key) in _SOFT_MOVES:
            self.play((_SOFT_MOVES[waiting, key],))
        elif waiting == "final" and key == "c":
            self._ask_who_won()
        elif key == "next":
            if "next" not in game.ANSWERS[waiting]:
                raise Refused("ROLL first")
            self.play(("next",))
        elif waiting in ("face", "meteors", "strike", "lurk") or game.rolls_for_abilities():
            self._roll(key, waiting if waiting in _DICE_MOVES else "roll")
        elif key in COLUMNS and waiting != "glower":
            self.score(key)
        elif key == "roll":
            self.ctx.open("plain_dice.PlainDice")
        else:
            raise Refused

    def score(self, key: str, points: int | None = None) -> None:
        """With two players, each column adds its number. With more, a key picks a player and adds 1."""
        self.play(
            ("points", self._player(key), points or (COLUMNS[key][1] if self.state.players == 2 else 1))
        )

    def changed(self) -> None:
        self._picked = ()

    def tick(self) -> None:
        super().tick()
        ctx = self.ctx
        if ctx.now - max(ctx.touched_at, self._stirred_at) >= _STIR_MS:
            self._stirred_at = ctx.now
            if self.state.face and ctx.now - ctx.touched_at < DIM_MS:
                ctx.cue(lights.motion(self.state.face, aloud=False))

    def view(self) -> View:
        game, names, waiting = self.state, self.ctx.names, self.state.waiting
        if waiting == "initiative":
            return views.initiative(game, names, list(self._picked))
        if waiting == "lurk":
            return views.lurk(game, names, self.last_move() == "roll")
        if waiting == "combat":
            return views.combat(game, names, self.last_move() == "roll")
        if waiting != "over":
            return _PROMPTS[waiting](game, names)
        if winner(game.result):
            return self.winner_view("The battle is over", views.points_row(game))
        return View(
            "The battle is over", ["", "", centre(views.points_row(game))], RESULT_KEYS, headline="A DRAW"
        )

    def rule(self) -> str:
        return "bad_moon." + (
            waiting
            if (waiting := self.state.waiting) in ("roller", "face", "final", "over")
            else self.state.face or ""
        )

    def lights(self) -> list[int]:
        game, layout = self.state, self.ctx.layout
        if self._moon[0] != game.face:  # too slow to work out at every press
            self._moon = game.face, lights.moon(game.face, layout)
        return self._moon[1] + lights.middle(game, layout)

    def describe(self, before: BadMoon, move: Move) -> str:
        name = move[0]
        if name == "points":
            return f"{self.name(move[1])} {move[2]:+d} pts"
        if name in ("roller", "initiative", "winner"):
            return (
                self.name(move[1]) + {"roller": " to roll", "initiative": " first", "winner": " wins"}[name]
            )
        if name == "face":
            return f"{move[1]}: {views.face_name(FACES[move[1] - 1])}"
        if name == "meteors":
            return count(move[1], "meteor")
        if name == "strike":
            return f"meteor for {move[1]}"
        if name in ("roll", "pass"):
            who = self.name(before.active) + " " if before.active else ""
            return f"{who}rolled {move[1]}" if name == "roll" else who + "passed"
        return _PHASES[before.waiting] if name == "next" and before.waiting != "final" else _PLAIN[name]

    def news(self, before: BadMoon, move: Move) -> str:
        if move[0] == "face" and before.players > 2:  # with two, the next prompt has room to say so
            return views.GIST[FACES[move[1] - 1]]
        return self.describe(before, move) if move[0] == "points" else ""

    def cue(self, before: BadMoon, move: Move) -> Cue | None:
        name, face = move[0], self.state.face
        if name == "points":
            return SLASHES[move[1]]
        if face and name in ("face", "initiative"):
            return lights.rising(face) if name == "face" else lights.motion(face, aloud=True)
        return DICE if name in _DICE_MOVES else None

    def _player(self, key: str) -> int:
        """Two players have a side each. More are picked by number, as a D6 is entered."""
        if self.state.players == 2 and key in ("a", "c"):
            return 1 if key == "a" else 2
        if key not in COLUMNS:
            raise Refused("Roll at table, pick" if key == "roll" else "Pick a player")
        player = COLUMNS[key][0] if self.state.players == 2 else _d6(key)
        if player > self.state.players:
            raise Refused(f"There is no player {player}")
        return player

    def _pick(self, key: str) -> None:
        game = self.state
        if game.waiting == "roller" and key == "roll":
            player, rolls = self.match.dice(0).roll_off(game.gitz)
            dice = "-".join(str(roll) for roll in rolls)
            tie = "Tie, " if len(rolls) < len(game.gitz) else ""
            self.play(
                ("roller", player),
                True,
                first_fit(f"{tie}{dice}: {self.name(player)} wins", f"Tie; {self.name(player)} wins"),
            )
        elif game.waiting == "roller":
            self.play(("roller", self._player(key)))
        else:
            order = self._picked + (self._player(key),)
            if order[-1] in self._picked:
                raise Refused("Already in the order")
            if len(order) == game.players - 1:
                self.play(("initiative",) + order)
            else:
                self._picked = order

    def _roll(self, key: str, move: str) -> None:
        game, is_d3 = self.state, move in ("meteors", "strike")
        if key == "roll":
            # Each lurker has dice of their own, so that a bad roll cannot be undone and passed on.
            # Other rolls ignore who makes them, so that naming another player changes nothing.
            player = (game.active or 0) if game.waiting == "lurk" else 0
            earlier = game.rolls[player] + len(game.strikes)
            dice = self.match.dice(_DICE_MOVES.index(move), game.round, player, earlier)
            self.play((move, dice.d3() if is_d3 else dice.d6()), True)
        elif key in COLUMNS:
            self.play((move, COLUMNS[key][1] if is_d3 else _d6(key)))
        else:
            raise Refused

    def _ask_who_won(self) -> None:
        def finish(values: list[Any]) -> None:
            self.play(("winner", values[0]) if values[0] else ("draw",))

        seats = list(range(1, self.state.players + 1))
        field = Field("Winner", seats + [0], spell=lambda player: self.name(player) if player else "A draw")
        self.ctx.open("form.Form", "Who won?", (field,), finish)


def _d6(key: str) -> int:
    """The left column is 1 to 3, and the right 4 to 6."""
    side, number = COLUMNS[key]
    return number + 3 * (side - 1)
