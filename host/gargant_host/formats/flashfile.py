"""The box's 4,096 bytes of saved state, kept in a file."""

import os
import tempfile
from pathlib import Path

from gargant_host.errors import UserError
from gargant_host.formats.script import BLANK_FLASH


def read_flash(path: Path) -> bytes:
    """A file that is not there yet is blank flash."""
    try:
        if path.exists() and not path.is_file():
            raise UserError(f"{path}: not a flash file: expected an ordinary file or a new name")
        size = path.stat().st_size
        if size != len(BLANK_FLASH):
            raise UserError(
                f"{path}: not a flash file: it has {size:,} bytes; expected exactly 4,096. "
                "It was left as it is; name another with --flash."
            )
        return path.read_bytes()
    except FileNotFoundError:
        return BLANK_FLASH
    except OSError as error:
        raise UserError(f"{path}: cannot read it: {error.strerror}") from None


def write_flash(path: Path, flash: bytes) -> None:
    """All or nothing: an interruption leaves the old file."""
    try:
        target = path.resolve()  # through a link, not over it
        target.parent.mkdir(parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name}.")
        try:
            with open(handle, "wb") as file:
                file.write(flash)
                file.flush()
                os.fsync(handle)
            os.replace(draft, target)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"{path}: cannot save the game there: {error.strerror}") from None
