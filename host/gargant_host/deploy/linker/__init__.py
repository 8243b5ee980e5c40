"""Rewrites the firmware for the compiler, so that it is smaller and starts sooner. It does the same.

off_board.py  takes out what only a phone uses
reports.py    takes out what only a computer's reports use
constants.py  writes whole numbers out where they are used
names.py      gives our names short ones, which they share
slim.py       takes out annotations and docstrings, for an install that is not compiled
joining.py    makes one file of modules that are always loaded together
passing.py    keeps the short strings of passing screens out of the table of names
commonest.py  makes the commonest names of such a file the cheapest

Every line stays a line, so `Linked.source_of` can lead from a traceback to the source.
"""

from collections.abc import Mapping
from typing import NamedTuple

from gargant_host.deploy.linker import commonest, constants, joining, names, off_board, passing, reports
from gargant_host.deploy.linker.slim import slimmed


class Linked(NamedTuple):
    """Both are by path on the drive."""

    sources: dict[str, str]
    parts: dict[str, dict[int, str]]  # of each joined file, by the number of lines before them

    def source_of(self, path: str, line: int) -> tuple[str, int]:
        parts = self.parts.get(path, {0: path})
        before = max((before for before in parts if before < line), default=0)
        return parts.get(before, path), line - before


def link(sources: Mapping[str, str]) -> Linked:
    """`sources` is every module of ours, by its path on the drive. Those not in a folder stay as they are."""
    sources = constants.written_out(reports.left_out(off_board.left_out(sources)))
    groups = joining.plan(sources)
    files, parts = joining.join(names.shortened(sources, groups.values()), groups)
    return Linked(commonest.mentioned_first(passing.not_interned(files), parts), parts)


def file_for_file(sources: Mapping[str, str]) -> dict[str, str]:
    """For the board to compile. A joined file is too large for that, and long names leave it no room."""
    trimmed = reports.left_out(off_board.left_out(sources))
    slim = constants.written_out({path: slimmed(text) for path, text in trimmed.items()})
    return names.all_mentioned(names.shortened(slim))
