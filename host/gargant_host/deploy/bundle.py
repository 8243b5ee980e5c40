"""Every file that goes onto the drive, with its contents."""

import ast
from importlib.metadata import distribution
from pathlib import Path

from gargant_host import firmware
from gargant_host.deploy.compiler import compile_module
from gargant_host.deploy.shrink import shrink

LICENCES = "lib/adafruit-licences.txt"


def bundle(compiler: str | None = None) -> dict[str, bytes]:
    """By path on the drive. With a compiler, every module that can be is an .mpy file."""
    libraries = {name: path.read_bytes() for name, path in firmware.library_files().items()}
    ours = {name: path.read_bytes() for name, path in firmware.firmware_files().items()}
    files = {LICENCES: _licences().encode()} | libraries | ours
    if compiler:
        for name in libraries:
            files[_compiled_name(name)] = compile_module(compiler, name, files.pop(name))
        for name, source in shrunk_modules().items():
            del files[name]
            if not _does_nothing(name, source):
                # Called what the board will call the file, the two share one name in its memory.
                title = "/" * name.startswith("lib/") + _compiled_name(name)
                files[_compiled_name(name)] = compile_module(compiler, title, source.encode())
    return files


def shrunk_modules() -> dict[str, str]:
    """The source that is compiled. It leaves out code.py and safemode.py, which run only as they are."""
    paths = {name: path for name, path in firmware.firmware_files().items() if name.endswith(".py")}
    sources = shrink({name: path.read_text(encoding="utf-8") for name, path in paths.items()})
    return {name: source for name, source in sources.items() if "/" in name}


def _compiled_name(name: str) -> str:
    return name.removesuffix(".py") + ".mpy"


def _does_nothing(name: str, source: str) -> bool:
    """A folder is a package without an __init__, and each file that it imports delays power-on."""
    only_a_docstring = len(ast.parse(source).body) == 1 and name.endswith("/__init__.py")
    return only_a_docstring or name == "lib/gargant_box/__init__.py"  # which acts only on a computer


def _licences() -> str:
    """Compiling drops the notices in Adafruit's source files, so they travel beside them."""
    notices = []
    for name, modules in firmware.LIBRARIES.items():
        package = distribution(name)
        sources = [Path(str(package.locate_file(module))).read_text(encoding="utf-8") for module in modules]
        holders = {
            "Copyright " + line.partition(":")[2].strip()
            for source in sources
            for line in source.splitlines()
            if "SPDX-FileCopyrightText" in line
        }
        licence = next(file for file in package.files or () if file.name == "LICENSE")
        heading = "\n".join([f"{name} {package.version}", *sorted(holders)])
        notices.append(f"{heading}\n\n{licence.read_text(encoding='utf-8').strip()}\n")
    return f"\n{'-' * 72}\n\n".join(notices)
