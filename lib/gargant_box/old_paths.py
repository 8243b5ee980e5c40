"""Keeps the import paths of release 1.0 working on a computer. This file never goes onto the board."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

# For each package, the folder that each of its modules has moved into.
_FOLDERS = {
    "gargant_box": {
        "core": "dice journal match rules",
        "games": "bad_moon gargant",
        "system": "link memory options options_file plain_text",
        "ui": "colours cues gestures keys layout light_show view",
    },
    "gargant_host": {
        "analysis": "attacks balance",
        "deploy": "usb",
        "formats": "flashfile record script textfile",
        "pictures": "font looks panel picture screen_text",
    },
}
MOVED = {
    f"{package}.{module}": f"{package}.{folder}.{module}"
    for package, folders in _FOLDERS.items()
    for folder, modules in folders.items()
    for module in modules.split()
} | {
    # These went from the variant to its base game.
    f"gargant_box.{package}.{module}": f"gargant_box.games.underworlds.{module}"
    for package in ("gargant", "games.gargant")
    for module in ("odds", "slain", "throw")
}


def _new_path(name: str) -> str | None:
    if name in MOVED:
        return MOVED[name]
    package, _, module = name.rpartition(".")
    return f"{MOVED[package]}.{module}" if package in MOVED else None


class _Redirect:
    """An old path gives the very module that the new one does, so classes and exceptions still match."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if _new_path(name) else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(_new_path(module.__name__) or "")


sys.meta_path.insert(0, _Redirect())
