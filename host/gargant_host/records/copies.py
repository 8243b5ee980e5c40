"""One game, many copies: which of them is the game, for `report` and the phone alike.

The copy with the highest revision has the moves, the names and the ruling. Each heading that a box does not
keep comes from the latest copy that has it, so a game that was played on keeps its date and its notes.
"Latest" is a comparison of stamps, so merging gives the same in any order, and however often.
"""

from __future__ import annotations

from gargant_host.errors import UserError
from gargant_host.records.people import key
from gargant_host.records.record import VOID, Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from gargant_host.records.flash import Saved

    About = dict[str, list[Any]]  # for each heading, a stamp: [the revision, when, the text]

# Beside the headings, a game's About has when its moves, names or ruling changed, and whether it is deleted.
CHANGED, DELETED = "changed", "deleted"
DECIDED = "decided "  # and a time: a stamp for each change of its names or ruling on a club page
FIRST_SEASON = "1"  # of a game that names none


class Copy:
    """What a list of games and the standings need. `replay` gives the rest, which takes far longer."""

    def __init__(self, source: str, game: str, replay: Callable[[], Record]) -> None:
        self.source = source  # for messages
        self.game = game
        self.replay = replay
        self.id: str | None = None
        self.revision = 0
        self.when = 0  # in milliseconds: it settles which of two with one revision was changed last
        self.names: tuple[str | None, ...] = ()
        self.ruling: str | None = None
        self.leaders: tuple[int, ...] | None = None
        self.minutes = 0
        self.season = FIRST_SEASON
        self.saved: Saved | None = None  # if it is in a flash
        self.came_as = ""  # its checksum in the flash that it was added from, as text
        self.about: About = {}
        self._checksum = ""

    def checksum(self) -> str:
        if self.saved and not self._checksum:
            self._checksum = str(self.saved.checksum())
        return self._checksum

    def play(self) -> tuple[Any, ...]:
        """What the game came to."""
        return self.game, [key(name or "") for name in self.names], self.ruling or "", self.leaders

    def same_play(self, other: Copy) -> bool:
        plain = (self.game, self.names, self.ruling, self.leaders)
        if plain != (other.game, other.names, other.ruling, other.leaders) and self.play() != other.play():
            return False
        return self._same_moves(other)

    def overrides(self, lower: Copy) -> bool:
        """Whether a copy with a lower revision is known to have a change that this one never had.

        Revisions alone cannot tell that from an earlier state of this copy. The club page's stamps can.
        """
        unseen = any(name.startswith(DECIDED) and name not in self.about for name in lower.about)
        if unseen and self.play()[1:3] != lower.play()[1:3]:  # the names and the ruling
            return True
        decided = {stamp[0] for name, stamp in self.about.items() if name.startswith(DECIDED)}
        no_move_since = all(at in decided for at in range(self.revision, lower.revision, -1))
        return no_move_since and not self._same_moves(lower)

    def _same_moves(self, other: Copy) -> bool:
        if self.saved and other.saved:  # the quickest way first, since a box brings 500 at a time
            if self.came_as and self.came_as == other.came_as:
                return True
            if other.checksum() == self.came_as or self.checksum() in (other.checksum(), other.came_as):
                return True
            if self.saved.digest() == other.saved.digest():
                return True
        return _moves(self) == _moves(other)


def copy_of(record: Record, when: int = 0) -> Copy:
    """It holds on to the moves but not the states, so thousands fit in memory."""
    copy = Copy(record.name, record.game, record.packed().replayed)
    copy.id, copy.revision, copy.when = record.id, record.revision, when
    copy.names, copy.ruling, copy.leaders = record.names, record.ruling, record.leaders()
    copy.minutes, copy.season = record.minutes, record.season or FIRST_SEASON
    copy.about = {name: [record.revision, when, text] for name, text in headings(record).items() if text}
    return copy


def headings(record: Record) -> dict[str, str]:
    """Those that a box does not keep in full, as text."""
    texts = {"title": "\n".join(record.title), "notes": "\n".join(record.notes), "date": record.date}
    texts["season"], texts["card"] = record.season, record.card
    # With its ruling, since a score says nothing of a game that has been ruled on again.
    texts["score"] = " ".join([record.ruling or ""] + list(map(str, record.score))) if record.score else ""
    for player in range(1, len(record.names) + 1):
        texts[f"warband {player}"] = record.warbands.get(player, "")
    return texts


class Game:
    """All the copies with one id."""

    def __init__(self, copy: Copy) -> None:
        self.copy = copy
        self.about = copy.about  # until it is added to
        self.rewritten = False  # whether the copy that counts is other than the first in more than its time

    def add(self, copy: Copy) -> str:
        """Gives a line to tell the user, if a change is lost."""
        old = self.copy
        tied = copy.revision == old.revision
        alike = tied and copy.same_play(old)
        if (copy.revision, copy.when) != (old.revision, old.when):
            later = (copy.revision, copy.when) > (old.revision, old.when)
        else:  # any rule will do that is the same on every device
            later = copy.minutes > old.minutes if alike else _all_of(copy) > _all_of(old)
        if later:
            self.copy = copy
            self.rewritten = self.rewritten or not alike or copy.minutes != old.minutes
        self.about = dict(self.about)
        for name, stamp in copy.about.items():
            had = self.about.get(name)
            if had and had[0] == stamp[0] == copy.revision and had[2] != stamp[2] and name != DELETED:
                alike = False
            if not had or stamp > had:
                self.about[name] = stamp
        other = old if later else copy
        both, counted = f"{other.source} and {self.copy.source}", self.copy.source
        if tied and not alike:
            return f"{both} differ, at the same revision of one game; the later, {counted}, counts"
        if not tied and self.copy.overrides(other):
            return (
                f"{' v '.join(called(other.names))} was changed in both {both}; the higher revision, "
                f"{counted}, counts, so check its players and result"
            )
        return ""

    def text(self, heading: str) -> str:
        return self.about[heading][2] if heading in self.about else ""

    @property
    def season(self) -> str:
        return self.text("season") or self.copy.season

    @property
    def score(self) -> tuple[int, ...]:
        words, ruling = self.text("score").split(), self.copy.ruling
        fits = len(words) == len(self.copy.names) + 1 and (ruling == words[0] or VOID in (ruling, words[0]))
        return tuple(map(int, words[1:])) if fits and ruling else ()

    def record(self) -> Record:
        record = self.copy.replay()
        record.title, record.notes = (
            [line for line in self.text(name).split("\n") if line] for name in ("title", "notes")
        )
        record.date, record.score = self.text("date"), self.score
        record.season, record.card = self.text("season") or record.season, self.text("card") or record.card
        warbands = [(player, self.text(f"warband {player}")) for player in range(1, len(record.names) + 1)]
        record.warbands = {player: text for player, text in warbands if text}
        return record


class Games:
    """Each game once, in the order first met. A copy with no id is a game of its own."""

    def __init__(self) -> None:
        self.all: list[Game] = []
        self.by_id: dict[str, Game] = {}

    def add(self, copy: Copy) -> str:
        """Gives a line to tell the user, if two copies disagree."""
        if copy.id in self.by_id:
            return self.by_id[copy.id].add(copy)
        self.all.append(Game(copy))
        if copy.id:
            self.by_id[copy.id] = self.all[-1]
        return ""


def called(names: Sequence[str | None]) -> list[str]:
    return [name or f"Player {at}" for at, name in enumerate(names, 1)]


def _moves(copy: Copy) -> list[Any]:
    try:
        record = copy.replay()
    except UserError:  # which is said if this is the copy that counts
        return []
    return [sorted(record.settings.items()), record.moves]


def _all_of(copy: Copy) -> str:
    return repr([copy.play(), _moves(copy)])
