"""Which game is in play. Screens reach this as `ctx.games`, so that none of them needs the journal."""

from __future__ import annotations

from gargant_box import games
from gargant_box.core.clock import GameClock
from gargant_box.core.match import Match, Unplayable
from gargant_box.system import memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from gargant_box.core.journal import Journal
    from gargant_box.games.club import Club
    from gargant_box.screens.context import Context

_NAMING = ("gargant_box.system.names", "gargant_box.system.letters")


class InPlay:
    def __init__(self, ctx: Context, journal: Journal) -> None:
        self._ctx = ctx
        self._journal = journal
        self._loaded = 0  # the game whose code is in memory
        self._seated: tuple[str | None, ...] = ()  # in full
        self._starting: tuple[Any, ...] = ()
        self._left: tuple[Any, ...] = ()  # of a game put aside: its moves, how many stood, and its bookmarks
        self.table: Any = None  # the play screen, unless the game is put aside
        self.clock: GameClock | None = None
        self.next_seed = 0  # from the start of set-up until that game begins
        self.room_when_asked = 0  # as the players were told what a new game would erase

    def resume(self, cautious: bool = False) -> None:
        """Go to the saved game, or else to the list of games. If `cautious`, ask before replaying it."""
        ctx, journal = self._ctx, self._journal
        if self._starting:
            starting, self._starting = self._starting, ()
            memory.unload_on_demand()
            self.club().start(*starting)
        self.table = None  # the journal may have gone on to another game, so it must leave no bookmarks
        self.leave(journal.game)
        if journal.newer or journal.game > len(games.GAMES) or (journal.game and cautious):
            ctx.open("trouble.Trouble", None)
        elif journal.game:
            try:
                self.table = self.table_for(journal)
            except Unplayable as fault:
                ctx.open("trouble.Trouble", fault)
                return
            self.clock = GameClock(journal, ctx.now)
            ctx.screens.append(self.table)
        else:
            ctx.open("chooser.Chooser")

    def start_later(self, *game: Any) -> None:
        """As `Club.start`, but once set-up has gone: for a short heap, or to give an erase its 4 KB."""
        self.leave(0)
        self._starting = game

    def leave(self, next_game: int) -> None:
        """Let go of the game in memory, of every screen, and of all code that the next game does not need."""
        if self.table and not memory.is_short():
            self._left = self._journal.moves, self._journal.standing, self.table.match.bookmarks()
        self.table = self.clock = None
        self._ctx.screens.clear()
        self._ctx.cue(None)
        if next_game != self._loaded or memory.is_short():
            self._loaded = next_game
            for game in games.GAMES:
                memory.unload("gargant_box." + games.package(game[0]))

    def table_for(self, journal: Journal) -> Any:
        memory.unload_on_demand(() if memory.is_short() else _NAMING)
        if memory.is_short():
            memory.tidy(self._ctx.screens)  # so that the game's code takes their place, and leaves few gaps
        game, left, self._left = games.load(journal.game), self._left, ()
        bookmarks = left[2] if left and left[0] is journal.moves and left[1] == journal.standing else ()
        match = Match(game.rules, journal, bookmarks)  # before the table's code, which leaves no large gaps
        table = game.table
        self.seat(journal.names)
        if not table.NARROWS_NAMES:
            memory.unload_on_demand()  # a press needs the room
        return table(self._ctx, match)

    def seat(self, names: Sequence[str | None]) -> list[str]:
        """Call the players by these names, or if they have none, by those of settings.toml."""
        ctx, seated = self._ctx, (tuple(names) + (None,) * 4)[:4]
        if not any(seated) or seated == ctx.options.players:
            ctx.names = ctx.options.names
        elif seated != self._seated:
            ctx.names = memory.load("system.names").short_names(seated)
        self._seated = seated
        return ctx.names

    def room(self) -> int:
        return self._journal.room()

    def club(self) -> Club:
        """Everything that is needed only between games."""
        return memory.load("games.club").Club(self, self._journal, self._ctx.prefs)
