"""Finds the CIRCUITPY drive, and reads which board and CircuitPython it belongs to."""

import os
import re
import string
import sys
from pathlib import Path, PurePath
from typing import NamedTuple

from gargant_host import builds
from gargant_host.errors import UserError

BOARDS = {board.id: board.name for board in builds.BOARDS.values()}
CIRCUITPYTHON = 10
_DOWNLOADS = "https://circuitpython.org/downloads"


class Drive(NamedTuple):
    path: Path
    board: str
    version: str


def mounted_volumes(platform: str = sys.platform, root: Path = Path("/")) -> list[Path]:
    """Everywhere that a USB drive may be. Its name is no guide, since people rename them."""
    if platform == "win32":
        return [Path(f"{letter}:\\") for letter in string.ascii_uppercase[2:]]
    if platform == "darwin":
        return sorted(root.glob("Volumes/*"))
    try:
        mounts = [line.split() for line in os.fsdecode((root / "proc/mounts").read_bytes()).splitlines()]
    except OSError:
        return []
    # The last three are how WSL and ChromeOS pass a drive through. Spaces are written in octal.
    return [
        Path(re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), place))
        for _, place, kind, *_ in mounts
        if kind in ("vfat", "msdos", "fuseblk", "drvfs", "9p")
    ]


def find_drive() -> Path:
    volumes = list(dict.fromkeys(mounted_volumes()))
    drives = [volume for volume in volumes if os.path.isfile(volume / "boot_out.txt")]
    if len(drives) > 1:
        raise UserError(
            f"There are {len(drives)} CircuitPython drives: {', '.join(map(str, drives))}. "
            f"Name the one you mean, as in: gargant-box deploy {as_typed(drives[0])}"
        )
    if drives:
        return drives[0]
    for volume in volumes:
        _refuse_bootloader(volume)
    raise UserError(
        "No CIRCUITPY drive was found. Plug the box in with a cable that carries data, open the drive once "
        "if your desktop does not mount it, or name its folder: gargant-box deploy DRIVE"
    )


def as_typed(path: PurePath) -> str:
    """For any shell. In cmd.exe, a backslash before the closing quote would swallow it."""
    text = str(path).rstrip("\\")
    return text if re.fullmatch(r"[\w./:-]+", text) else f'"{text}"'


def as_meant(path: Path) -> Path:
    """Mends what Windows makes of "E:\\" and of E:, which is that drive's current folder and not its top."""
    text = str(path).rstrip('"')
    return Path(text + "\\" if re.fullmatch("[A-Za-z]:", text) else text)


def _refuse_bootloader(path: Path) -> None:
    if os.path.isfile(path / "INFO_UF2.TXT"):
        raise UserError(
            f"{path} is a board waiting in its bootloader. Copy the CircuitPython {CIRCUITPYTHON} UF2 from "
            f"{_DOWNLOADS} onto it, wait for CIRCUITPY to appear, and run this again."
        )


def inspect_drive(path: Path) -> Drive:
    """Raises UserError unless the firmware can run there."""
    if not os.path.isdir(path):
        raise UserError(f"{path} is not a folder. Name the CIRCUITPY drive, or leave it out to search.")
    _refuse_bootloader(path)
    rewrite = "CircuitPython writes that file as it starts: replug the board, and check this is its drive."
    try:
        with (path / "boot_out.txt").open(encoding="utf-8", errors="replace") as file:
            text = file.read(4096)
    except OSError as error:
        raise UserError(f"Cannot read boot_out.txt in {path}: {error.strerror}. {rewrite}") from None

    version = re.search(r"CircuitPython ((\d{1,4})\.[\w.+-]+)", text)
    board = re.search(r"Board ID: *([\w.-]+)", text)
    if version and int(version[2]) != CIRCUITPYTHON:
        raise UserError(
            f"{path} runs CircuitPython {version[1]}, and Gargant Box needs {CIRCUITPYTHON}. "
            f"Install CircuitPython {CIRCUITPYTHON} from {_DOWNLOADS} and run this again."
        )
    if not version or not board:
        raise UserError(f"{path / 'boot_out.txt'} does not name a board and a version. {rewrite}")
    if board[1] not in BOARDS:
        raise UserError(
            f"{path} belongs to the board {board[1]}, which Gargant Box does not run on. "
            f"Use one of these: {', '.join(BOARDS.values())}."
        )
    return Drive(path, BOARDS[board[1]], version[1])
