"""The rules of the Bad Moon. docs/bad-moon.md has them in words."""

from __future__ import annotations

from gargant_box.core.rules import Field, Refused, Rules, best, scored, signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FACES = ("grinnin", "howlin", "glowin", "glowerin", "spittin", "lurkin")
LAST_POSSIBLE_ROUND = 12

PLAYER = Field("player", (1, 2, 3, 4))
POINTS = signed("points")
_ANOTHER = Field("player", (None, 1, 2, 3, 4))
_D6 = Field("D6", range(1, 7))
_D3 = Field("D3", range(1, 4))
# Every choice of players, ordered so that those for a smaller table come first.
_SEATINGS = [tuple(p for p in PLAYER.values if bits >> (p - 1) & 1) for bits in range(1, 16)]
# What a face asks for once the initiative is known.
_AFTER_INITIATIVE = {"glowerin": "glower", "spittin": "meteors", "lurkin": "lurk"}


class BadMoon(Rules):
    NAME = "bad-moon"
    SETTINGS = (
        Field("players", (2, 3, 4)),
        Field("gitz", _SEATINGS, spell=lambda players: " ".join(str(p) for p in players)),
        Field("rounds", range(1, 9), 4),
    )
    MOVES = (
        ("roller", (PLAYER,)),
        ("face", (_D6,)),
        ("initiative", (PLAYER, _ANOTHER, _ANOTHER, _ANOTHER)),
        ("next", ()),
        ("meteors", (_D3,)),
        ("strike", (_D3,)),
        ("roll", (_D6,)),
        ("pass", ()),
        ("end", ()),
        ("winner", (PLAYER,)),
        ("extra-round", ()),
        ("points", (PLAYER, POINTS)),
        ("draw", ()),
    )
    ANSWERS = {
        "roller": ("roller",),
        "face": ("face",),
        "initiative": ("initiative",),
        "glower": ("next",),
        "meteors": ("meteors",),
        "strike": ("strike", "next"),
        "lurk": ("roll", "pass", "next"),
        "combat": ("next", "end", "roll"),
        "final": ("next", "winner", "draw", "extra-round"),
    }
    ANY_TIME = ("points",)

    def __init__(self, settings: dict[str, Any]) -> None:
        self.settings = settings
        self.players: int = settings["players"]
        self.gitz: tuple[int, ...] = settings["gitz"]  # once the roll-off is won, in the order they roll
        self._must_be_seated(self.gitz[-1])
        self.points: tuple[int, ...] = (0,) * self.players
        self.face: str | None = None
        self.result = None
        self._begin_round(1)
        if len(self.gitz) > 1:
            self._ask("roller")

    @property
    def scores(self) -> tuple[int, ...]:  # type: ignore[override]
        return self.points

    def state(self) -> dict[str, Any]:
        last_roll = None
        if self.rolled_by:
            last_roll = {"roll": self.last_roll, "gitz": self.passes(True), "other": self.passes(False)}
        return super().state() | {
            "face": self.face,
            "active": self.active,
            "initiative": list(self.initiative),
            "strikes": list(self.strikes),
            "last_roll": last_roll,
            "points": list(self.points),
        }

    def passes(self, gitz: bool) -> bool:
        """Whether the latest roll succeeds for a Gitz fighter, or for any other."""
        return self.last_roll + (1 if gitz else 0) >= (5 if self.face == "lurkin" else 4)

    def rolls_for_abilities(self) -> bool:
        return self.waiting == "combat" and self.face in ("grinnin", "howlin")

    # The round

    def _begin_round(self, number: int) -> None:
        self.round = number
        self.initiative: tuple[int, ...] = ()
        self.meteors = 0
        self.strikes: tuple[int, ...] = ()
        self.passed: tuple[int, ...] = ()
        self.rolled_by: tuple[int, ...] = ()  # for each roll, its player, or 0 in combat
        self.last_roll = 0
        if number <= len(self.gitz):
            self.face = None
            self._ask("face", self.gitz[number - 1])
        else:
            self._ask("initiative")

    def _ask(self, waiting: str, player: int | None = None) -> None:
        self.waiting = waiting
        self.active = player

    def on_roller(self, player: int) -> None:
        if player not in self.gitz:
            expected = " or ".join(str(p) for p in self.gitz)
            raise Refused("They lead no Gitz", f"player {player} leads no Gitz; expected {expected}")
        seat = self.gitz.index(player)
        self.gitz = self.gitz[seat:] + self.gitz[:seat]
        self._ask("face", player)

    def on_face(self, roll: int) -> None:
        self.face = FACES[roll - 1]
        self._ask("initiative")

    def on_initiative(self, *order: int) -> None:
        self._must_be_seated(max(order))
        rest = tuple(p for p in range(1, self.players + 1) if p not in order)
        if len(order) + len(rest) != self.players or len(rest) > 1:
            raise Refused(
                "Name each player once",
                f"expected each of the {self.players} players once, or all but the last",
            )
        self.initiative = order + rest
        waiting = _AFTER_INITIATIVE.get(self.face or "")
        if waiting:
            self._ask(waiting, self.initiative[0 if waiting == "lurk" else -1])
        else:
            self._ask("combat")

    def on_next(self) -> None:
        if self.waiting == "final":
            self._finish(best(self.points))
        elif self.waiting != "combat":
            self._ask("combat")
        elif self.round < self.settings["rounds"]:
            self._begin_round(self.round + 1)
        else:
            self.on_end()

    # The faces

    def on_meteors(self, roll: int) -> None:
        self.meteors = roll
        self.waiting = "strike"

    def on_strike(self, roll: int) -> None:
        if len(self.strikes) == self.meteors:
            raise Refused("No meteors left: NEXT", "every meteor has struck; expected 'next'")
        self.strikes += (roll,)

    def on_roll(self, roll: int) -> None:
        if self.waiting != "lurk" and not self.rolls_for_abilities():
            raise Refused(
                "No roll for this face", "this face has no roll in combat; expected 'next' or 'end'"
            )
        self.rolled_by += (self.active or 0,)
        self.last_roll = roll
        if self.waiting == "lurk":
            self._next_lurker()

    def on_pass(self) -> None:
        self.passed += (self.active or 0,)
        self._next_lurker()

    def _next_lurker(self) -> None:
        place = self.initiative.index(self.active) + 1
        for player in self.initiative[place:] + self.initiative[:place]:
            if player not in self.passed:
                self.active = player
                return
        self._ask("combat")

    # Points and the end

    def on_points(self, player: int, change: int) -> None:
        self._must_be_seated(player)
        self.points = scored(self.points, player, change, "points")

    def on_end(self) -> None:
        self._ask("final")

    def on_extra_round(self) -> None:
        if self.round == LAST_POSSIBLE_ROUND:
            raise Refused("Round 12 is the last", "round 12 is the last; expected 'next', 'winner' or 'draw'")
        self._begin_round(self.round + 1)

    def on_winner(self, player: int) -> None:
        self._must_be_seated(player)
        self._finish(f"player-{player}")

    def on_draw(self) -> None:
        self._finish("draw")

    def _finish(self, result: str) -> None:
        self.result = result
        self._ask("over")

    def _must_be_seated(self, player: int) -> None:
        if player > self.players:
            raise Refused(f"There is no player {player}", f"no player {player}; expected 1 to {self.players}")
