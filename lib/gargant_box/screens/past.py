"""Past games: to read, to play on, to name and to void."""

from __future__ import annotations

from gargant_box.club import kinds
from gargant_box.rules.match import Unplayable
from gargant_box.rules.rules import Refused
from gargant_box.screens.screen import Screen
from gargant_box.storage.codec import RULING, VOID, leaders
from gargant_box.system import memory
from gargant_box.ui.actions import BACK, NEXT, PUSH, ROLL, STEERS, TURN, B, C
from gargant_box.ui.view import KNOB, WIDTH, List, whole

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gargant_box.club.archive import Archive
    from gargant_box.screens.context import Context
    from gargant_box.storage.saved import Saved
    from gargant_box.ui.actions import Actions
    from gargant_box.ui.view import Item

ON_DEMAND = True

_MANY = 40  # games: with more, the knob gathers speed
_SPINNING_MS = 150  # between clicks


class PastGames(Screen):
    """On the OLED, a game to a page, opening at the latest. On a phone, a list with the latest first."""

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        if not ctx.games.label().game:
            raise Refused("No games yet")
        self._archive: Archive | None = None
        self._back = 0  # steps from the game in play
        self._count = 0  # a full shelf takes a while to count, so the first page does not wait for that
        self._clicks = self._turned_at = 0
        self._told = False
        if ctx.roomy:
            self._count = self._games().count()

    def view(self) -> List:
        count = self._count or self._back + 1
        at = count - 1 - self._back
        if self.ctx.roomy:
            view = List("Past games", count, self._rows, self._back, self._offer)
        else:
            view = List("Past games", count, lambda first, end: [self._page(self._back)] * (end - first), at)
        view.counter = "%d of %d" if self._count else ""
        return view

    def actions(self) -> Actions:
        unfinished = _leaders(self._label(self._back)) is None
        yield BACK, "Back", self._close
        yield B | STEERS, "Play on" if unfinished else "Reopen", self._take_up
        yield C | NEXT | STEERS, "Log", self._log
        yield PUSH | STEERS, whole("More"), self._offer, self._back
        yield ROLL, whole("Find an unfinished game"), self._find
        yield TURN, whole("Another game"), self._scroll

    def tick(self) -> bool:
        if self._told or self._games().list_more():
            return False
        self._told, self._count = True, self._games().count()
        shelf = self._games().shelf()
        if shelf and (slots := shelf.news(self.ctx.prefs)) is not None:
            self.ctx.open("trouble.Damage", slots)
        return True

    def _games(self) -> Archive:
        """It is let go whenever a game's code needs the room."""
        if not self._archive and not self.ctx.table and not memory.has_room():
            self.ctx.games.put_down(None, 0)  # the rules of a Log that has closed
            memory.tidy(self.ctx.screens)
        self._archive = archive = self._archive or self.ctx.games.archive()
        return archive

    def _label(self, steps: int) -> Any:
        """That of the game in play is in memory, so the first page reads no flash."""
        return self._games().back(steps) if steps else self.ctx.games.label()

    def _close(self) -> None:
        self._archive = None
        self.ctx.back()

    def _rows(self, first: int, end: int) -> list[str]:
        return [self._page(steps) for steps in range(first, end)]

    def _page(self, steps: int) -> str:
        ctx, game = self.ctx, self._label(steps)
        number = game.number if steps else game.game
        kind = kinds.GAMES[number - 1][2] if number <= len(kinds.GAMES) else "Unknown"
        said = outcome(ctx, game) or ("Unfinished" if steps else "In play")
        if ctx.roomy:
            return f"{players(ctx, game)}\t{said}\n{kind}, {game.minutes} min"
        return f"{kind}\t{game.minutes} min\n{players(ctx, game)}\n{said}\t{KNOB}more"

    def _scroll(self, detents: int) -> None:
        spinning = (not self._count or self._count > _MANY) and self.ctx.now - self._turned_at < _SPINNING_MS
        self._clicks = self._clicks + abs(detents) if spinning else 0
        self._turned_at = self.ctx.now
        stride = 1 if self._clicks < 6 else 5 if self._clicks < 16 else 20
        self._back = max(0, self._back - stride * detents)
        try:
            self._games().back(self._back)
        except IndexError:
            self._back = self._games().count() - 1

    def _find(self) -> None:
        """The next one back, and from the oldest round again."""
        archive = self._games()
        found = archive.unfinished(self._back)
        if found is None:
            found = archive.unfinished(-1)
        if found is None or (found == self._back and not self.ctx.roomy):
            raise Refused("None is unfinished" if found is None else "No other unfinished")
        self._back, self._count = found, archive.count()
        if self.ctx.roomy:
            self._offer(found)

    def _offer(self, steps: int) -> None:
        ctx, game = self.ctx, self._games().back(steps)
        self._back, void = steps, bool(game.marks & VOID)

        def find() -> None:
            ctx.back()
            self._find()

        def rename(names: tuple[str | None, ...]) -> None:
            self._games().rename(game, names)
            self._changed("Names saved")

        def set_void() -> None:
            self._games().void(game, not void)
            self._changed("It counts again" if void else "It counts nowhere now")

        items: list[Item] = [
            ("Log", self._log),
            ("Play on" if _leaders(game) is None else "Reopen", self._take_up),
            ("Name the players", lambda: ctx.open("seats.Players", game.names or (None, None), rename)),
            ("Bring it back" if void else "Void this game", set_void),
            ("Find an unfinished", find),
        ]
        ctx.open("choices.Menu", players(ctx, game), items)

    def _changed(self, news: str) -> None:
        screens = self.ctx.screens
        del screens[screens.index(self) + 1 :]
        if not self._back:  # the table must hear of it
            self._stand_alone(self.ctx.games.number())
        self.ctx.say(news)

    def _chosen(self) -> Saved:
        game = self._games().back(self._back)
        if game.number > len(kinds.GAMES):
            raise Refused("Needs newer firmware")
        return game

    def _take_up(self) -> None:
        self._games().take_up(self._chosen())
        self._archive = None
        self.ctx.leave(self.ctx.games.number())

    def _log(self) -> None:
        game = self._games().moves_of(self._chosen())
        game.spans, self._archive = [], None
        self._stand_alone(game.number)
        memory.make_way_for_game()
        try:
            self.ctx.open("log.Log", memory.load("club.past_game").looked_at(game, self.ctx))
        except Unplayable:
            raise Refused("It will not replay") from None

    def _stand_alone(self, next_game: int) -> None:
        """As the bottom screen, so that Back resumes the game in play."""
        self.ctx.leave(next_game)
        self.ctx.screens.append(self)


def players(ctx: Context, game: Saved) -> str:
    full = game.names or (None, None)
    if ctx.roomy or len(full) == 2:
        return " v ".join(ctx.shown(full, 9))
    short = " ".join(ctx.shown(full))
    return short if len(short) <= WIDTH else " ".join(ctx.shown(full, 4))


def outcome(ctx: Context, game: Saved) -> str:
    """Nothing while it is unfinished."""
    winners, full = _leaders(game), (game.names + (None,) * 4)[:4]
    if game.marks & VOID:
        return "Void"
    if not winners:
        return "" if winners is None else "Both lost"
    if len(winners) == 1:
        return ctx.shown(full, 11)[winners[0] - 1] + " won"
    if len(winners) >= len(game.names):
        return "A draw"
    names = ctx.shown(full, 14 // len(winners))
    return "Draw: " + (", " if ctx.roomy else " ").join([names[player - 1] for player in winners])


def _leaders(game: Saved) -> tuple[int, ...] | None:
    """Whether or not it is void."""
    return leaders(game.marks & RULING, game.result)
