"""Choosing who plays: the players' rows of set-up, and naming them in mid-game."""

from __future__ import annotations

from gargant_box.rules.rules import Field, Refused
from gargant_box.screens.form import Form
from gargant_box.storage.people import person
from gargant_box.system import memory
from gargant_box.ui.actions import BOTH_COLUMNS, INPUTS, OK, ROLL, B
from gargant_box.ui.view import off_board, whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from gargant_box.screens.context import Context
    from gargant_box.ui.actions import Actions

ON_DEMAND = True

LETTER_GROUPS = "abcd efgh ijkl mnop qrstu vwxyz"  # down the left column of keys, then down the right
_NEW_NAME = ""  # among the names that a seat can take
_FEW = 26  # more names than this go in alphabetical order, and the columns jump to a letter


class Seats(Form):
    """A form whose rows in `seats` each take a name. A subclass makes its rows in `lay_out`."""

    seats = range(0)

    def __init__(
        self, ctx: Context, title: str, players: Sequence[str | None], done: Callable[[list[Any]], None]
    ) -> None:
        super().__init__(ctx, title, (), done)
        self.players = list(players)
        self._order: tuple[str | None, ...] = (
            None,
        )  # what a seat can take; slow to read, so only when needed
        self._shown: dict[str | None, str] = {}

    def lay_out(self) -> None:
        raise NotImplementedError

    def seat_field(self, seat: int) -> Field:
        order = self._order
        if self.ctx.roomy:
            order = tuple(name for name in order if name != _NEW_NAME and not self._is_taken(name, seat))
        return Field(f"Player {seat + 1}", order, spell=self._spell)

    def seated(self) -> list[str | None]:
        names = self.players[: len(self.seats)]
        for seat, name in enumerate(names):
            if self._is_taken(name, seat):
                raise Refused(self.ctx.shown([name])[0] + " has two seats")
        return names

    def view(self) -> Any:
        view = super().view()
        if self.cursor in self.seats and len(self._order) > _FEW:
            view.note = "1-3: A to Z ROLL: new"
        return view

    @off_board
    def whole_view(self) -> Any:
        self.read_roster()
        view = Form.view(self)
        view.typed = self.seats
        return view

    def actions(self) -> Actions:
        if self.cursor in self.seats and not self.ctx.roomy:
            if self.values[self.cursor] == _NEW_NAME:
                yield B | OK, "Spell", self._ask_for_name
            if len(self._order) > _FEW:
                yield ROLL, whole("Spell a new name"), self._ask_for_name
                yield BOTH_COLUMNS, whole("Jump to a letter"), self._jump
        yield from super().actions()

    def dial(self, detents: int) -> None:
        """It passes over whoever has another seat."""
        if self.cursor not in self.seats:
            return super().dial(detents)
        if len(self._order) == 1:
            self.read_roster()
        field = self.fields[self.cursor]
        name = field.step(self.values[self.cursor], detents)
        while self._is_taken(name, self.cursor - self.seats[0]):
            name = field.step(name, 1 if detents > 0 else -1)
        return self.put(self.cursor, name)

    def put(self, at: int, value: Any) -> None:
        super().put(at, value)
        if at in self.seats:
            if value and value not in self._order:  # spelt or typed, so it may be somebody whom we know
                key = person(value)
                value = ([name for name in self._order if name and person(name) == key] + [value])[0]
            self.players[at - self.seats[0]] = value
            if value not in self._order:
                self._order, self._shown = self._order[:-1] + (value, _NEW_NAME), {}
        self.lay_out()

    def read_roster(self) -> None:
        options, names, ours = self.ctx.options, [], []
        for name in options.roster + list(options.players):
            if name and person(name) not in ours:
                ours.append(person(name))
                names.append(name)
        initials = "".join([key[0] for key in ours])  # folding a name is slow, and there may be hundreds
        for name in self.ctx.games.club().names(self.ctx.roomy):
            if name and not (name[0].lower() in initials and person(name) in ours) and name not in names:
                names.append(name)
        names += [name for name in self.players if name and name not in names]
        if len(names) + 2 > _FEW:
            names = [
                pair[1] for pair in sorted([(name[:8].lower(), name) for name in names])
            ]  # `key=` is slow
        self._order, self._shown = tuple([None] + names + [_NEW_NAME]), {}
        self.lay_out()

    def forget_roster(self) -> None:
        """For the room. It is read again when it is wanted."""
        self._order, self._shown = (None,), {}
        self.lay_out()

    def _is_taken(self, name: str | None, seat: int) -> bool:
        others = self.players[:seat] + self.players[seat + 1 : len(self.seats)]
        return bool(name) and person(name or "") in [person(other) for other in others if other]

    def _spell(self, name: str | None) -> str:
        if self.ctx.roomy:
            return name or "No name"
        if not name:
            return "turn knob" if name is None else "new name"
        if name not in self._order:
            return self.ctx.shown([name], 11)[0]
        if name not in self._shown:  # among many, it need only be told from those that start as it does
            start = name[:2] * (len(self._order) > _FEW)
            alike = [other for other in self._order if other and other.startswith(start)]
            self._shown.update(zip(alike, self.ctx.shown(alike, 11)))
        return self._shown[name]

    def _ask_for_name(self) -> None:
        self.ctx.open("spell.Spell", lambda name: self.put(self.cursor, name))

    def _jump(self, key: str) -> None:
        """To the first name under that key's letters, and with each further press to the next letter's."""
        group, now = LETTER_GROUPS.split()[INPUTS.index(key)], self.values[self.cursor] or " "
        at, seat = group.find(now[0].lower()) + 1, self.cursor - self.seats[0]
        for letter in group[at:] + group[:at]:
            for name in self._order:
                if name and name[0].lower() == letter and not self._is_taken(name, seat):
                    return self.put(self.cursor, name)
        raise Refused(f"Nobody from {group[0].upper()} to {group[-1].upper()}")


class Players(Seats):
    """Only the players. It closes, and gives `done` their names."""

    def __init__(
        self, ctx: Context, names: Sequence[str | None], done: Callable[[tuple[str | None, ...]], None]
    ) -> None:
        def finish(values: list[Any]) -> None:
            done(tuple(self.seated()))
            if self in ctx.screens:
                ctx.back()

        super().__init__(ctx, "Who is playing?", names, finish)
        self.seats = range(len(names))
        self.lay_out()

    def lay_out(self) -> None:
        self.fields, self.values = tuple(self.seat_field(seat) for seat in self.seats), list(self.players)


class Rename(Players):
    """Those of the game in play, which has been put aside."""

    def __init__(self, ctx: Context, players: int) -> None:
        club = ctx.games.club()
        self.chores = club.get_ready_to_rename() if memory.fits_storage() else self.chores
        memory.want_all_room()  # for the game, when this closes
        names = club.players
        names = tuple(names if any(names) else ctx.options.players) + (None,) * 4
        super().__init__(ctx, names[:players], club.rename)
