"""Replay a game record through the box's own rules, and say how the game stands.

examples:
  gargant-box report docs/tools/gargant.txt
  gargant-box report docs/tools/gargant.txt --json
  gargant-box report docs/tools/gargant.txt --html battle.html --names "Ashen Choir" "Rustfangs"
"""

import argparse
import json
import os
from pathlib import Path

from gargant_host.errors import UserError
from gargant_host.formats.record import read_record
from gargant_host.formats.textfile import MAX_BYTES, parse_lines, read_bytes, write_text
from gargant_host.report import tell
from gargant_host.report.page import page
from gargant_host.report.text import summary


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("record", metavar="RECORD", help="a game record")
    parser.add_argument("--json", action="store_true", help="print the final state as one JSON object")
    parser.add_argument("--html", type=Path, metavar="FILE", help="write a battle report as one web page")
    parser.add_argument(
        "--names", nargs="+", default=[], metavar="NAME", help="the players or their warbands, in order"
    )


def run(args: argparse.Namespace) -> None:
    record = read_record(args.record)
    if args.html:
        if _is_a_record(args.html):
            raise UserError(f"{args.html}: that is a game record, so it was left alone; choose another name")
        write_text(args.html, page(tell(record, args.names)))
    if args.json:
        print(json.dumps(record.states[-1].state()))
    elif args.html:
        print(f"Wrote {args.html}")
    else:
        print(summary(tell(record, args.names)))


def _is_a_record(path: Path) -> bool:
    """Even a faulty one, or another game's: an old page can be made again, but a record cannot."""
    try:
        lines = parse_lines(read_bytes(path)[:MAX_BYTES], str(path)) if os.path.isfile(path) else []
    except UserError:
        return False
    return bool(lines) and lines[0].words[0] == "game"
