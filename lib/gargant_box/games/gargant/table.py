"""What each key does in a Gargant game."""

from __future__ import annotations

from gargant_box.core.rules import Refused, winner
from gargant_box.games.gargant import (
    cues,
    lights,
    slain,  # noqa: F401  # loaded now, so that a bounty is quick
    views,
    words,
)
from gargant_box.games.gargant.rules import BOUNTY, DAMAGE, GARGANT, SAVE_DIE, Gargant
from gargant_box.screens.table import Table
from gargant_box.ui.cues import SLASHES, Cue
from gargant_box.ui.keys import COLUMNS
from gargant_box.ui.view import View, count, first_fit

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gargant_box.core.rules import Move
    from gargant_box.screens.menu import Item

_RAMPAGE_KEYS = {"next": "attack", "a": "blocked", "c": "no-target"}
_SIDES = {"a": 1, "c": 2}
_ROLL_OFF, _REGENERATION = 0, 1  # keeps the dice of one activation apart


class GargantTable(Table):
    RESIZABLE = {"hit": DAMAGE, "slain": BOUNTY}

    state: Gargant
    _dialled = 0  # shields and crits from the table's own dice
    _heralding = False

    def act(self, key: str) -> None:
        waiting = self.state.waiting
        if key in COLUMNS:
            self.play(("hit",) + COLUMNS[key])
        elif key == "b":
            self.ctx.open("gargant.slain.Slain", self)
        elif waiting in ("first", "control"):
            self._answer_roll_off(key)
        elif waiting == "regenerate":
            self._answer_regeneration(key)
        elif key == "roll":
            self._open_tray()
        elif waiting == "rampage" and key in _RAMPAGE_KEYS:
            self.play((_RAMPAGE_KEYS[key],))
        elif key == "next":
            self.play(("next",))
        else:
            raise Refused

    def dial(self, detents: int) -> None:
        if self.state.waiting == "regenerate" and (detents < 0 or self._dialled < 4):
            self._dialled = max(0, min(4, self._dialled + detents))
        else:
            super().dial(detents)

    def changed(self) -> None:
        if self.state.waiting != "regenerate":
            self._dialled = 0

    def tick(self) -> bool:
        """As the inspiring cue bursts, the screen says so too, until anybody touches the box."""
        super().tick()
        ctx, began = self.ctx, self.ctx.cue_began(cues.INSPIRE)
        heralding = began is not None and ctx.touched_at <= began <= ctx.now - cues.BURST_MS
        changed, self._heralding = heralding != self._heralding, heralding
        return changed

    def view(self) -> View:
        game, names, waiting = self.state, self.ctx.names, self.state.waiting
        if self._heralding:
            return views.inspired(game)
        if waiting in ("first", "control"):
            return views.roll_off(game, names)
        if waiting == "rampage":
            return views.rampage(game, names)
        if waiting == "regenerate":
            return views.regenerate(game, self._dialled)
        if waiting == "end-phase":
            return views.end_phase(game)
        if waiting == "over":
            if winner(game.result):
                return self.winner_view("The Gargant is slain", f"Glory {game.glory[0]} to {game.glory[1]}")
            return views.nobody_wins(game)
        if game.showing == "heal":
            rolled = self.last_move() == "regenerate" and self.match.rolled(len(self.match) - 1)
            return views.healed(game, names, self._regeneration_dice() if rolled else [])
        if game.showing == "bellow" and self.last_move() in ("blocked", "no-target"):
            return views.bellow(game, names)
        return views.play(game, names)

    def rule(self) -> str:
        return "gargant." + (self.state.showing if self.state.waiting == "next" else self.state.waiting)

    def lights(self) -> list[int]:
        return lights.resting(self.state, self.ctx.layout)

    def describe(self, before: Gargant, move: Move) -> str:
        return words.describe(before, move, self.ctx.names)

    def news(self, before: Gargant, move: Move) -> str:
        return words.news(before, move, self.state, self.ctx.names)

    def cue(self, before: Gargant, move: Move) -> Cue | None:
        game, name = self.state, move[0]
        if game.slain != before.slain:
            return cues.FALL
        if game.inspired != before.inspired:
            return cues.INSPIRE
        if name == "hit":
            return SLASHES[move[1]]
        if name == "slain":
            return SLASHES[3 - move[1]]
        if game.bellows != before.bellows:
            return cues.BELLOW
        if game.result == "both-lose":
            return cues.BOTH_LOSE
        if name in ("regenerate", "heal"):
            return cues.REGENERATE
        if game.guard and not before.guard:
            return cues.GUARD
        return cues.RAMPAGE if game.active == GARGANT and before.active != GARGANT else None

    def menu_items(self) -> list[Item]:
        return [("Dice tray", self._open_tray), ("Pace", self._open_pace)]

    def _answer_roll_off(self, key: str) -> None:
        game = self.state
        if key in _SIDES:
            self.play((game.waiting, _SIDES[key]))
        elif key == "roll":
            dice = self.match.dice(_ROLL_OFF, game.round, game.activation)
            player, (one, two) = dice.roll_off((1, 2), game.underdog)
            won = self.describe(game, (game.waiting, player))
            news = first_fit(
                f"{'Tied' if one == two else 'Rolled'} {one}-{two}: {won}", f"{one}-{two}: {won}"
            )
            self.play((game.waiting, player), True, news)
        else:
            raise Refused("ROLL, or pick a name")

    def _answer_regeneration(self, key: str) -> None:
        if key == "roll":
            faces = self._regeneration_dice()
            self.play(("regenerate", faces.count("shield") + faces.count("crit")), True)
        elif key == "next":
            self.play(("regenerate", self._dialled))
        elif key == "a":
            super().dial(1)
        else:
            raise Refused

    def _regeneration_dice(self) -> list[str]:
        dice = self.match.dice(_REGENERATION, self.state.round, self.state.activation)
        return [SAVE_DIE[dice.d6() - 1] for _ in range(4)]

    def _open_tray(self) -> None:
        self.ctx.open("gargant.tray.Tray", self)

    def _open_pace(self) -> None:
        game = self.state
        text = views.pace(game)
        if not game.slain:
            text += (
                f"\n{game.health - game.damage} Health left\n{count(game.turns_left(), 'player turn')} left"
            )
        self.ctx.open("reader.Notice", "Pace", text)
