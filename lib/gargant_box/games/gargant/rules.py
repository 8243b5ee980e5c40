"""The rules of the Smoulder-mad Gargant. docs/gargant.md has them in words."""

from __future__ import annotations

from gargant_box.core.rules import Field, Refused, Rules, best, replaced, scored, signed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

GARGANT = 0  # as an owner of activations, beside players 1 and 2
ACTIVATIONS = 12
END_PHASE = ACTIVATIONS + 1

ATTACK_DIE = ("crit", "hammer", "hammer", "swords", "flanked", "surrounded")
SAVE_DIE = ("crit", "shield", "shield", "dodge", "flanked", "surrounded")

PLAYER = Field("player", (1, 2))
DAMAGE = Field("damage", range(1, 16))
BOUNTY = Field("bounty", range(10), 1)
HEALTH = Field("health", range(14, 61), 25)  # 25 is a stand-in: the real figure is on its fighter card


class Gargant(Rules):
    NAME = "gargant"
    SETTINGS = (
        HEALTH,
        Field("inspire", range(1, 61), 13),
        Field("rounds", range(1, 9), 4),
        Field("control", ("round", "rampage")),
    )
    MOVES = (
        ("first", (PLAYER,)),
        ("next", ()),
        ("control", (PLAYER,)),
        ("attack", ()),
        ("blocked", ()),
        ("no-target", ()),
        ("regenerate", (Field("shields and crits", range(5)),)),
        ("hit", (PLAYER, DAMAGE)),
        ("hurt", (DAMAGE,)),
        ("heal", (DAMAGE,)),
        ("slain", (PLAYER, BOUNTY, Field("last fighter", (None, "last")))),
        ("wiped", (PLAYER,)),
        ("raised", (PLAYER,)),
        ("guard", (Field("guard", ("on", "off")),)),
        ("health", (HEALTH,)),
        ("glory", (PLAYER, signed("glory"))),
        ("goto", (Field("round", range(1, 9)), Field("activation", range(END_PHASE + 1)), PLAYER)),
        ("underdog", (Field("player", ("none", 1, 2)),)),
    )
    ANSWERS = {
        "first": ("first",),
        "next": ("next",),
        "control": ("control",),
        "rampage": ("attack", "blocked", "no-target"),
        "regenerate": ("regenerate",),
        "end-phase": ("next",),
    }
    ANY_TIME = (
        "hit", "hurt", "heal", "slain", "wiped", "raised", "guard", "health", "glory", "goto", "underdog",
    )  # fmt: skip

    def __init__(self, settings: dict[str, Any]) -> None:
        self.settings = settings
        self.health: int = settings["health"]
        if settings["inspire"] > self.health:
            raise Refused(
                "Inspire is > Health",
                f"inspire {settings['inspire']} is above Health; expected 1 to {self.health}",
            )
        self.damage = 0
        self.inspired = False
        self.slain = False
        self.bellows = 0
        self.glory: tuple[int, ...] = (0, 0)
        self.wiped: tuple[bool, ...] = (False, False)
        self.result = None
        self.first = 1
        self.showing = ""  # while waiting for `next`: "turn", "hide", "bellow", "heal" or "fall"
        self.healed = 0  # by the latest Regeneration
        self._begin_round(1)

    @property
    def scores(self) -> tuple[int, ...]:  # type: ignore[override]
        return self.glory

    def state(self) -> dict[str, Any]:
        return super().state() | {
            "active": "gargant" if self.active == GARGANT else self.active,
            "activations": list(self.activations),
            "health": self.health,
            "damage": self.damage,
            "bellows": self.bellows,
            "inspired": self.inspired,
            "slain": self.slain,
            "guard": self.guard,
            "glory": list(self.glory),
            "wiped": list(self.wiped),
            "underdog": self.underdog,
            "controller": self.controller,
        }

    def owner(self, activation: int) -> int:
        """Whose activation this is, counting from 1: Gargant, first player, second player, and again."""
        return (3 - self.first, GARGANT, self.first)[activation % 3]

    def turns_left(self) -> int:
        """The players' turns in the rest of the game, the open one included."""
        spent = self.activations[1] + self.activations[2] - (1 if self.active else 0)
        return 8 * (self.settings["rounds"] - self.round + 1) - spent

    # The round

    def _begin_round(self, number: int) -> None:
        self.round = number
        self.waiting = "first"
        self.activation = 0
        self.active: int | None = None
        self.activations: tuple[int, ...] = (0, 0, 0)
        self.guard = False
        self.controller: int | None = None
        one, two = self.glory
        self.underdog = None if one == two else 1 if one < two else 2

    def on_first(self, player: int) -> None:
        self.first = player
        self._next_activation()

    def on_next(self) -> None:
        if self.waiting != "end-phase":
            self._next_activation()
        elif self.round < self.settings["rounds"]:
            self._begin_round(self.round + 1)
        else:
            self._end_game()

    def _next_activation(self) -> None:
        self.activation += 1
        if self.slain and self.activation < END_PHASE and self.owner(self.activation) == GARGANT:
            self.activation += 1
        if self.activation == END_PHASE:
            self.active = None
            self.waiting = "end-phase"
            if self.slain:
                self._end_game()
            return
        self.active = owner = self.owner(self.activation)
        self.activations = replaced(self.activations, owner, self.activations[owner] + 1)
        if owner != GARGANT:
            self._show("turn")
        elif self.guard:
            self._begin_rampage()
        else:
            self.guard = True
            self._show("hide")

    def _show(self, what: str) -> None:
        self.waiting = "next"
        self.showing = what

    def _end_game(self) -> None:
        self.waiting = "over"
        self.result = best(self.glory) if self.slain else "both-lose"

    # The Rampage

    def _begin_rampage(self) -> None:
        if self.settings["control"] == "rampage":
            self.controller = None
        self.controller = self._only_wiped_out() or self.controller
        self.waiting = "rampage" if self.controller else "control"

    def _only_wiped_out(self) -> int | None:
        return self.wiped.index(True) + 1 if self.wiped[0] != self.wiped[1] else None

    def on_control(self, player: int) -> None:
        self.controller = player
        self.waiting = "rampage"

    def on_attack(self) -> None:
        self._next_activation()

    def on_blocked(self) -> None:
        self._bellow()

    def on_no_target(self) -> None:
        if self.inspired:
            self._bellow()
        else:
            self.waiting = "regenerate"

    def _bellow(self) -> None:
        self.bellows += 1
        self._show("bellow")

    def on_regenerate(self, successes: int) -> None:
        self.healed = min(successes, self.damage)
        self.on_heal(successes)
        self._show("heal")

    # Damage and glory

    def on_hit(self, player: int, damage: int) -> None:
        glory = 1 if self.inspired else damage  # Weakening, or else Impossible Foe
        self.on_hurt(damage)
        self.on_glory(player, glory)

    def on_hurt(self, damage: int) -> None:
        self._must_stand()
        self.damage += damage
        if self.damage >= self.settings["inspire"]:
            self.inspired = True
        if self.damage >= self.health:
            self.slain = True
            if self.active == GARGANT:
                self._show("fall")

    def on_heal(self, damage: int) -> None:
        self._must_stand()
        self.damage = max(0, self.damage - damage)

    def on_slain(self, player: int, bounty: int, last: str | None = None) -> None:
        self.on_glory(3 - player, bounty)
        if last:
            self.on_wiped(player)

    def on_glory(self, player: int, change: int) -> None:
        self.glory = scored(self.glory, player, change, "glory")

    def on_wiped(self, player: int, wiped: bool = True) -> None:
        self.wiped = replaced(self.wiped, player - 1, wiped)
        controller = self._only_wiped_out()
        if controller and self.waiting == "control":
            self.on_control(controller)

    def on_raised(self, player: int) -> None:
        self.on_wiped(player, False)

    def _must_stand(self) -> None:
        if self.slain:
            raise Refused(
                "It is already slain", "the Gargant is already slain; expected a move for the players"
            )

    # Corrections

    def on_guard(self, word: str) -> None:
        self._must_stand()
        self.guard = word == "on"

    def on_health(self, health: int) -> None:
        self._must_stand()
        least = max(self.damage + 1, self.settings["inspire"])
        if health < least:
            raise Refused(
                f"Must be {least} or more",
                f"Health must be above the damage and not below inspire; expected {least} or more",
            )
        self.health = health

    def on_underdog(self, player: int | str) -> None:
        self.underdog = player if isinstance(player, int) else None

    def on_goto(self, number: int, activation: int, first: int) -> None:
        """Open any activation of any round. Activation 0 is the roll-off for the first turn."""
        rounds = self.settings["rounds"]
        if number > rounds:
            raise Refused(f"The last round is {rounds}", f"no round {number}; expected 1 to {rounds}")
        if number != self.round or activation == 0:
            self._begin_round(number)
        if self.waiting == "first":
            self.guard = activation > 1 and not self.slain
        elif activation == 1:
            self.guard = False
            self.controller = None
        if activation:
            self.first = first
            owners = [self.owner(earlier) for earlier in range(1, activation)]
            spent = owners.count(GARGANT)
            if self.slain:
                spent = min(spent, self.activations[GARGANT])
            self.activations = (spent, owners.count(1), owners.count(2))
            self.activation = activation - 1
            self._next_activation()
