"""Measure the firmware on real CircuitPython, and print a Markdown table.

examples:
  python -m tools.bench                        # every part but the profile
  python -m tools.bench latency --game gargant
  python -m tools.bench profile
"""

import argparse
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from gargant_host.deploy.compiler import checked_compiler
from gargant_host.errors import UserError
from tools.bench import memory, speed
from tools.bench.players import GAMES
from tools.bench.profiler import profile
from tools.bench.rig import Figure, Rig, markdown

PARTS = {
    "latency": speed.latency,
    "undo": speed.undo,
    "boot": speed.boot,
    "inputs": speed.inputs,
    "heap": memory.heap,
    "ballast": memory.ballast,
    "drift": memory.drift,
    "switches": memory.switches,
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="python -m tools.bench", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} and profile")
    parser.add_argument("--game", choices=GAMES, help="only this game")
    for option, variable in (("--uf2", "CIRCUITPYTHON_UF2"), ("--mpy-cross", "MPY_CROSS")):
        default = os.environ.get(variable)
        parser.add_argument(option, default=default, required=not default, help=f"default: ${variable}")
    args = parser.parse_args()
    for part in args.parts:
        if part not in (*PARTS, "profile"):
            parser.error(f"there is no part called {part}: choose from {', '.join(PARTS)} and profile")
    return args


def main() -> None:
    args = parse_arguments()
    rig = Rig(Path(args.uf2), checked_compiler(args.mpy_cross))
    games = [args.game] if args.game else list(GAMES)
    parts = args.parts or list(PARTS)

    # Each game has a node process of its own. Times are emulated, so a busy computer changes none.
    with ThreadPoolExecutor() as pool:
        rows = []
        for part in filter(PARTS.get, parts):
            print(f"Measuring {part}", file=sys.stderr)
            columns: list[list[Figure]] = list(pool.map(PARTS[part], [rig] * len(games), games))
            rows += [[row[0].measure, row[0].budget, *map(str, row)] for row in zip(*columns, strict=True)]
        if rows:
            print(markdown([f"measure ({rig.build} build)", "budget", *games], rows), end="\n\n", flush=True)
        if "profile" in parts:
            print("\n".join(pool.map(profile, [rig] * len(games), games)))


try:
    main()
except UserError as error:
    sys.exit(str(error))
