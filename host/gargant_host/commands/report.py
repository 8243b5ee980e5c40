"""Replay games through the box's own rules. One gives its battle report, and several the club report.

A source is a game record, a folder of records, or a flash file with all its games.

examples:
  gargant-box report docs/tools/gargant.txt
  gargant-box report docs/tools/gargant.txt --html battle.html --names "Ashen Choir" "Rustfangs"
  gargant-box report docs/tools/club --html club.html --markdown club.md --csv club.csv
  gargant-box report docs/tools/club --game 2
"""

import argparse
import os
from pathlib import Path

from gargant_host.errors import UserError
from gargant_host.formats.outputs import must_be_free
from gargant_host.formats.sources import Sources
from gargant_host.formats.textfile import write_text
from gargant_host.report import render, tell
from gargant_host.report.story import Story

_FORMS = {"html": "one web page", "markdown": "Markdown, for a blog or a forum", "csv": "a spreadsheet"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("sources", nargs="+", metavar="SOURCE", help="a record, a folder or a flash file")
    parser.add_argument("--json", action="store_true", help="print the figures as one JSON object")
    for form, meaning in _FORMS.items():
        parser.add_argument(f"--{form}", type=Path, metavar="FILE", help=f"write the report as {meaning}")
    parser.add_argument(
        "--names", nargs="+", default=[], metavar="NAME", help="the players or their warbands, in order"
    )
    parser.add_argument("--game", type=int, metavar="NUMBER", help="only this game of the club report")


def run(args: argparse.Namespace) -> int:
    files = {form: getattr(args, form) for form in _FORMS if getattr(args, form)}
    if len({os.path.realpath(path) for path in files.values()}) < len(files):
        raise UserError("two of the reports would go to the same file; give each a name of its own")
    for form, path in files.items():
        must_be_free(path, form)

    sources = Sources(args.sources)
    stories = _stories(sources, args.names)
    if not stories:
        return 1
    if args.game is not None:
        if not 1 <= args.game <= len(stories):
            raise UserError(f"there is no game {args.game}; expected --game 1 to {len(stories)}")
        stories = [stories[args.game - 1]]

    for form, path in files.items():
        write_text(path, render(stories, form))
        if not args.json:
            print(f"Wrote {path}")
    if args.json or not files:
        print(render(stories, "json" if args.json else "text"))
    return 1 if sources.faults else 0


def _stories(sources: Sources, names: list[str]) -> list[Story]:
    """Games may have different numbers of players, so each takes as many of the names as it has seats."""
    stories = []
    for record in sources:
        stories.append(tell(record, names[: len(record.names)]))
        del record  # before the next is read: a huge one is most of our memory
    if stories and len(names) > (players := max(len(story.names) for story in stories)):
        which = f"{stories[0].source}: this game has" if len(stories) == 1 else "no game has more than"
        raise UserError(f"{which} {players} players, but {len(names)} names were given")
    return stories
