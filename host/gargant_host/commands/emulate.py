"""Run a key script on real CircuitPython, on an emulated RP2040.

It needs Node.js, and the CircuitPython 10 UF2 for the Raspberry Pi Pico or the MacroPad RP2040 from
https://circuitpython.org/downloads. The scripts are the same as for `play`.

A file from `gargant-box uf2` boots with the firmware and the settings that are in it.

examples:
  gargant-box emulate --uf2 circuitpython.uf2 --seed 1 keys.txt
  gargant-box emulate --uf2 gargant-box.uf2 keys.txt
"""

import argparse
from collections.abc import Mapping
from pathlib import Path

from gargant_host.builds import BUILDS
from gargant_host.deploy.bundle import bundle
from gargant_host.deploy.compiler import checked_compiler
from gargant_host.emulator import image
from gargant_host.emulator.box import EmulatedBox
from gargant_host.errors import UserError
from gargant_host.formats import script
from gargant_host.formats.textfile import decode


def add_arguments(parser: argparse.ArgumentParser) -> None:
    script.add_script_arguments(parser)
    parser.add_argument(
        "--uf2", type=Path, required=True, metavar="FILE", help="CircuitPython, alone or joined"
    )
    parser.add_argument("--build", choices=BUILDS, help="which box (default: the one that the UF2 is for)")
    parser.add_argument(
        "--mpy-cross", metavar="PATH", help="run the firmware compiled by this mpy-cross (default: as .py)"
    )


def run(args: argparse.Namespace) -> None:
    steps = script.read_script(args.script)
    flash = script.starting_flash(args)
    source = image.read_image(args.uf2)
    build = image.build_of(source.program, args.uf2)
    if args.build not in (None, build):
        raise UserError(f"{args.uf2} is for the {build} build. --build {args.build} needs that board's UF2.")
    if source.drive is not None and args.mpy_cross:
        raise UserError(f"{args.uf2} has its own firmware, so leave out --mpy-cross.")
    files: Mapping[str, bytes] | None = source.drive
    if files is None:
        files = bundle(checked_compiler(args.mpy_cross) if args.mpy_cross else None)
    if args.seed is not None:
        settings = script.settings_text(args.seed, decode(files.get("settings.toml", b"")))
        files = {**files, "settings.toml": settings.encode()}
    with EmulatedBox(args.uf2, files, flash) as box:
        script.run_script(steps, box, args.json)
