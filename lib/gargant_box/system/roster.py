"""The club's players, from PLAYERS in settings.toml."""

from __future__ import annotations

from gargant_box.system.lists import read_list
from gargant_box.system.names import checked

ON_DEMAND = True

_MOST = 16
_WIDTH = 12  # of a name in the list at set-up


def read_roster(typed: str, lines: list[tuple[int, str]], problems: list[str]) -> list[str]:
    names: list[str] = []
    keys, seen = [], []
    for number, name in enumerate(read_list(typed, lines, ","), 1):
        key = f"Name {number} in PLAYERS"
        if name.lower() in seen:
            problems.append(f"{key} is there twice. Using it once.")
        elif len(names) == _MOST:
            problems.append(f"PLAYERS has over {_MOST} names. Using the first {_MOST}.")
            break
        else:
            names.append(name)
            keys.append(key)
            seen.append(name.lower())
    return [name for name in checked(names, problems, keys, _WIDTH)[0] if name]
