"""The dice tray: set an attack up, see its exact chance, and roll it. It records nothing by itself."""

from __future__ import annotations

from gargant_box.core.rules import Field, pack, unpack
from gargant_box.games.gargant.odds import Attack
from gargant_box.screens.form import Form
from gargant_box.ui.view import View, count, first_fit, spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gargant_box.games.gargant.table import GargantTable
    from gargant_box.screens.context import Context

ON_DEMAND = True


def _dice(name: str, most: int, symbols: tuple[str, str], default: int) -> Field:
    values = [(number, symbol) for symbol in symbols for number in range(1, most + 1)]
    return Field(name, values, (default, symbols[0]), lambda dice: count(dice[0], dice[1].rstrip("s")))


def _switch(name: str) -> Field:
    return Field(name, (False, True), spell=lambda on: "yes" if on else "no")


def _support(name: str) -> Field:
    return Field(name, (0, 1, 2), spell=lambda level: ("no support", "flanked", "surrounded")[level])


_FIELDS = (
    _dice("Attack", 6, ("hammer", "swords"), 2),
    _dice("Save", 4, ("shield", "dodge"), 1),
    _support("Target"),
    _support("Attacker"),
    _switch("Cleave"),
    _switch("Ensnare"),
    _switch("Target on Guard"),
)
_HALVES = (_FIELDS[:2], _FIELDS[2:])  # a set-up is remembered in two of the journal's notes


class Tray(Form):
    """Keeps one set-up for attacks on the Gargant, and one for attacks by it."""

    def __init__(self, ctx: Context, table: GargantTable) -> None:
        super().__init__(ctx, "", _FIELDS, lambda values: self._leave())
        self._table = table
        self._recall(table.state.waiting == "rampage")

    def view(self) -> View:
        top, bottom = self._attack().chance()
        percent = (200 * top // bottom + 1) // 2
        percent = max(1, min(99, percent))  # no attack is certain, and none is hopeless
        chance = first_fit(f"ROLL: {percent}% hit, {top}/{bottom}", f"{percent}% {top}/{bottom}")
        title = spread("Gargant attacks" if self._by_gargant else "Attack on Gargant", f"{self.cursor + 1}/7")
        return View(title, self.rows(2) + [chance], ("Back", "Down", "Swap"))

    def press(self, key: str) -> None:
        if key == "roll":
            self._remember()
            self.ctx.open("gargant.throw.Throw", self._table, self._attack(), not self._by_gargant)
        elif key == "c":
            self._remember()
            self._recall(not self._by_gargant)
        else:
            if key in ("a", "undo"):
                self._remember()
            super().press(key)

    def _leave(self) -> None:
        self._remember()
        self.ctx.home()

    def _attack(self) -> Attack:
        attack, save, support, save_support, cleave, ensnare, guard = self.values
        return Attack(attack[0], attack[1], save[0], save[1], support, save_support, guard, cleave, ensnare)

    def _first_note(self) -> int:
        return 2 * self._by_gargant

    def _recall(self, by_gargant: bool) -> None:
        self._by_gargant = by_gargant
        self.values = []
        for key, fields in enumerate(_HALVES, self._first_note()):
            note = self.ctx.prefs.get(key, -1)
            self.values += [field.default for field in fields] if note < 0 else unpack(fields, note)
        if not by_gargant:
            self.values[-1] = self._table.state.guard
        self._recalled = list(self.values)

    def _remember(self) -> None:
        if self.values != self._recalled:  # each note uses up a little flash
            self.ctx.prefs.set(self._first_note(), pack(_HALVES[0], self.values[:2]))
            self.ctx.prefs.set(self._first_note() + 1, pack(_HALVES[1], self.values[2:]))
            self._recalled = list(self.values)
