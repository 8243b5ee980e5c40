"""Play on a simulated box in your browser. It runs the very firmware that goes on the board.

The game is saved after every move, and is still there the next time you start it.

example:
  gargant-box sim --build macropad --port 8080
"""

import argparse
import re
from contextlib import closing, suppress
from pathlib import Path

from platformdirs import user_data_path

from gargant_host.formats.flashfile import sole_writer
from gargant_host.simulator.options import add_box_arguments, read_settings
from gargant_host.web.live import LiveBox
from gargant_host.web.server import Server


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_box_arguments(parser)
    parser.add_argument("--port", type=_port, default=8000, help="0 picks a free one (default: %(default)s)")
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="the address to listen on; 0.0.0.0 lets anyone on your network play (default: %(default)s)",
    )
    parser.add_argument(
        "--flash",
        type=Path,
        metavar="FILE",
        help="where to keep the game (default: in your user data folder)",
    )


def _port(text: str) -> int:
    if not re.fullmatch("[0-9]{1,5}", text) or int(text) > 65535:
        raise argparse.ArgumentTypeError("expected a number from 0 to 65535")
    return int(text)


def run(args: argparse.Namespace) -> None:
    settings = read_settings(args.settings)
    flash_file = args.flash or user_data_path("gargant-box", appauthor=False) / f"{args.build}.flash"
    with (
        Server(args.host, args.port) as server,
        sole_writer(flash_file),
        closing(LiveBox(args.build, flash_file, settings)) as box,
    ):
        server.box = box
        with suppress(KeyboardInterrupt):
            print(f"Gargant Box is at {server.url}")
            print(f"The game is kept in {flash_file}. Press Ctrl-C to stop.", flush=True)
            server.serve_forever()
