"""Node.js, and the one-time install of a pinned npm package: the emulator's chip, or the web app's Python."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from platformdirs import user_cache_path

from gargant_host.errors import UserError

OLDEST_NODE = 18
_ADVICE = f"Install Node.js {OLDEST_NODE} or later from https://nodejs.org and try again."


def find_node(user: str) -> str:
    """`user` names what needs it, to start a sentence."""
    node = shutil.which("node")
    if node is None:
        raise UserError(f"{user} needs Node.js, and there is no `node` on the PATH. {_ADVICE}")
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
    major = version.removeprefix("v").partition(".")[0]
    if not major.isdigit() or int(major) < OLDEST_NODE:
        raise UserError(
            f"{node} is version {version or 'unknown'}, which {user.lower()} cannot use. {_ADVICE}"
        )
    return node


def install(project: Path, package: str, user: str) -> Path:
    """The folder in the user's cache whose node_modules has `package`, as `project`'s lock file pins it."""
    name = package.rpartition("/")[2]
    lock = hashlib.sha256((project / "package-lock.json").read_bytes()).hexdigest()[:12]
    home = user_cache_path("gargant-box") / f"{name}-{lock}"
    if (home / "node_modules" / package).is_dir():
        return home
    npm = shutil.which("npm")
    if npm is None:
        raise UserError(f"{user}'s first run needs `npm` to install {name}. It comes with Node.js. {_ADVICE}")
    find_node(user)
    print(f"Installing {name} in {home}", file=sys.stderr)
    try:
        home.parent.mkdir(parents=True, exist_ok=True)
        # Under another name until it is whole, so that a broken install is never taken for a good one.
        with tempfile.TemporaryDirectory(dir=home.parent) as scratch:
            staged = Path(scratch, "staged")
            staged.mkdir()
            for file in ("package.json", "package-lock.json"):
                shutil.copy(project / file, staged)
            command = [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
            done = subprocess.run(command, cwd=staged, capture_output=True, text=True)
            if done.returncode:
                raise UserError(f"npm could not install {name}. Are you online?\n{done.stderr.strip()}")
            if not (home / "node_modules" / package).is_dir():  # another run may have been quicker
                shutil.rmtree(home, ignore_errors=True)
                staged.rename(home)
    except OSError as error:
        raise UserError(f"Cannot install {name} in {home}: {error.strerror}.") from None
    return home
