"""What the screens between games may ask of the journal and the list of games."""

from __future__ import annotations

from gargant_box import games
from gargant_box.core import archive
from gargant_box.core.journal import Full
from gargant_box.core.match import Match, saved_settings, start_match
from gargant_box.system import memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from gargant_box.core.erase import Erase
    from gargant_box.core.journal import Journal
    from gargant_box.core.prefs import Prefs
    from gargant_box.core.rules import Move, Rules
    from gargant_box.games.in_play import InPlay

ON_DEMAND = True


class Club:
    def __init__(self, in_play: InPlay, journal: Journal, prefs: Prefs) -> None:
        self._in_play = in_play
        self._prefs = prefs
        self._journal = journal
        self.titles = games.GAMES
        self.number = journal.game  # of the saved game that is in play, or 0
        self.players = journal.names
        self.count = len(journal.starts)  # of saved games
        self.newer = journal.newer or journal.game > len(games.GAMES)

    # A new game

    def set_up(self, number: int) -> tuple[type[Rules], Any, dict[str, Any], str]:
        """A game's rules, its `set_up` module, last time's settings, and the module to load ahead of play."""
        rules = games.load(number).rules
        try:
            settings = saved_settings(rules, number, self._journal)
        except IndexError:  # a value that only later firmware knows
            settings = {field.name: field.default for field in rules.SETTINGS}
        package = games.package(rules.NAME)
        set_up = memory.load(package + ".set_up")
        if hasattr(set_up, "AHEAD"):
            memory.unload("gargant_box." + package + ".table")
        return rules, set_up, settings, getattr(set_up, "AHEAD", package + ".table")

    def start(
        self,
        number: int,
        settings: dict[str, Any],
        names: Sequence[str | None],
        moves: list[Move],
        limit: int,
        erase: Erase | None = None,
    ) -> None:
        """It erases if it must, and is quick about it if given an `erase` that has been worked out."""
        if erase and erase.is_current():
            erase.carry_out()
        elif self.must_erase():  # now, before the game's rules take room
            memory.load("core.carry").rewrite(self._journal)
        rules = games.load(number).rules
        start_match(rules, number, self._journal, settings, self._in_play.next_seed, names)
        if moves:
            Match(rules, self._journal).play_all(moves)
        if limit != self._prefs.get("limit"):
            self._prefs.set("limit", limit)
        self._in_play.next_seed = 0
        self._in_play.leave(number)  # the app resumes it, once set-up's code has been let go

    def must_erase(self) -> bool:
        return self._journal.readable and archive.must_erase(self._journal)

    def going(self) -> tuple[int, int]:
        """How many games, and how many names, an erase would lose."""
        kept, names = memory.load("core.carry").what_fits(self._journal)
        return self.count - kept, len(self._journal.names_at) - len(names)

    def work_out_erase(self) -> Iterator[Erase | None]:
        return memory.load("core.carry").work_out(self._journal)

    # Past games, from 0 for the oldest

    def saved(self, index: int) -> archive.Saved:
        return archive.saved(self._journal, index)

    def names(self) -> list[str]:
        return archive.known_names(self._journal)

    def standings(self) -> dict[str, list[int]]:
        return archive.standings(self._journal)

    def look_at(self, index: int) -> Any:
        """A past game, for the Log. First `leave` the game in play: only one game's code fits."""
        in_play, past = self._in_play, self._journal.past(index)
        game = games.load(past.game)
        return _PastGame(game, past, in_play.seat(past.names)) if game.log else in_play.table_for(past)

    def take_up(self, index: int) -> None:
        if index != self.count - 1:
            archive.take_up(self._journal, index)
        self._in_play.resume()

    # Trouble

    def moves(self) -> int:
        return self._journal.standing

    def rewind(self, moves: int) -> None:
        """Go back to when the game had this many moves, taking back any mend made since."""
        standing = 0
        for entry in self._journal.moves[: self._journal.standing]:
            moves -= entry >= 0
            if moves < 0:
                break
            standing += 1
        self._journal.stand(min(standing, self._journal.standing - 1))
        self._in_play.resume()

    def play_on_unsaved(self) -> None:
        self._journal.saving = False

    def make_room(self) -> bool:
        """Erase the oldest games, but never the one in play. False if that alone would fill the journal."""
        carry = memory.load("core.carry")
        try:
            carry.rewrite(self._journal, max(1, carry.what_fits(self._journal)[0]))
        except Full:
            return False
        finally:
            self._in_play.resume()
        return True


class _PastGame:
    """As much of a table as the Log needs, without a table's code."""

    def __init__(self, game: games.Game, journal: Journal, names: list[str]) -> None:
        self.match = Match(game.rules, journal)
        self._words = memory.load(games.package(game.rules.NAME) + "." + game.log)
        self._names = names

    def log_line(self, before: Rules, move: Move, after: Rules) -> str:
        return self._words.log_line(self._names, before, move, after)
