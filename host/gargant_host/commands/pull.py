"""Copy the current game's record from a box that is plugged in by USB. Play is not disturbed.

examples:
  gargant-box pull
  gargant-box pull tonight.txt
"""

import argparse
import os
import sys
from pathlib import Path

from gargant_host.deploy import usb
from gargant_host.errors import UserError
from gargant_host.formats.record import flash_to_text
from gargant_host.formats.textfile import write_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="write it here instead of printing it"
    )
    parser.add_argument(
        "--port", help="the box's serial port, such as /dev/ttyACM0 or COM5 (default: find it)"
    )
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")


def run(args: argparse.Namespace) -> None:
    if args.file and os.path.lexists(args.file) and not args.force:
        raise UserError(f"{args.file}: it already exists; choose another name, or add --force to replace it")
    pulled = usb.pull(args.port or usb.find_port())
    record = flash_to_text(pulled.flash)
    if record is None:
        raise UserError("the box answered, but no game is on. Start one on the box, then pull again.")
    if not pulled.saved:
        warning = "the box is playing on with a full journal, so this record lacks its latest moves"
        print(f"warning: {warning}", file=sys.stderr)
        record += f"# Incomplete: {warning}.\n"
    if args.file:
        write_text(args.file, record, replace=args.force)
        print(f"Wrote {args.file}")
    else:
        print(record, end="")
