"""Moves in a few words, for the log and the message row."""

from __future__ import annotations

from gargant_box.ui.view import GLORY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gargant_box.core.rules import Move
    from gargant_box.games.gargant.rules import Gargant

# {0} and {1} are the move's arguments, with a player's name in place of their number.
_ABOUT_A_PLAYER = {
    "first": "{0} first",
    "control": "{0} controls",
    "hit": "{0} hit {1}",
    "wiped": "{0} wiped",
    "raised": "{0} raised",
    "glory": "{0} {1:+d}" + GLORY,
    "underdog": "{0} underdog",
}
_OTHERS = {
    "attack": "Rampage attack",
    "blocked": "blocked: Bellow",
    "regenerate": "Regenerate {0}",
    "hurt": "hurt for {0}",
    "heal": "healed {0}",
    "guard": "Guard {0}",
    "health": "Health {0}",
    "goto": "go to round {0}",
    "underdog": "no underdog",
}
_NEXT_ENDS = {
    "hide": "went on Guard",
    "bellow": "Bellow over",
    "heal": "healing over",
    "fall": "Gargant fell",
}


def describe(before: Gargant, move: Move, names: list[str]) -> str:
    name = move[0]
    if name == "next":
        if before.waiting == "end-phase":
            return "End Phase"
        return f"{names[before.active - 1]}'s turn" if before.active else _NEXT_ENDS[before.showing]
    if name == "no-target":
        return "no foe: Bellow" if before.inspired else "no foe in range"
    if name == "slain" and len(move) > 3:
        return f"{names[move[1] - 1]} wiped {move[2]}{GLORY}"
    if name == "slain":
        return f"{names[2 - move[1]]} bounty {move[2]}"
    if name in _ABOUT_A_PLAYER and move[1] != "none":
        return _ABOUT_A_PLAYER[name].format(names[move[1] - 1], *move[2:])
    return _OTHERS[name].format(*move[1:])


def news(before: Gargant, move: Move, after: Gargant, names: list[str]) -> str:
    name = move[0]
    if name in ("hit", "hurt"):
        blow = f"{move[-1]} dmg +{sum(after.glory) - sum(before.glory)}"
        if after.slain:
            return blow + ": SLAIN!"
        if after.inspired != before.inspired:
            return blow + " INSPIRED!"
        return blow + (": Weakening" if name == "hit" and after.inspired else " glory")
    if name == "slain":
        scorer = f"{names[2 - move[1]]} +{move[2]}"
        return scorer + (", wipe-out" if len(move) > 3 else " bounty")
    return "Done: " + describe(before, move, names) if name in before.ANY_TIME else ""
