"""The options that `sim` and `play` share."""

import argparse

from gargant_host.builds import BUILDS, DEFAULT_BUILD
from gargant_host.errors import UserError
from gargant_host.formats.textfile import MAX_BYTES, decode, read_bytes


def add_box_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--build", choices=BUILDS, default=DEFAULT_BUILD, help="which box (default: %(default)s)"
    )
    parser.add_argument("--settings", metavar="FILE", help="a settings.toml to use in place of the stock one")


def read_settings(path: str | None) -> str | None:
    if path is None:
        return None
    data = read_bytes(path)
    if len(data) > MAX_BYTES:
        raise UserError(f"{path}: the file is over 1 MB, which is more than any settings.toml needs")
    return decode(data)
