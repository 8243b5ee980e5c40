"""Tells a misspelling of one of our settings from a setting that belongs to another program."""

from __future__ import annotations

from gargant_box.system.letters import to_ascii

ON_DEMAND = True


def near_miss(key: str, ours: list[str]) -> list[str]:
    """What to say about an unknown key: one problem, or none."""
    key = to_ascii(key).upper()
    typed = key.replace("_", "").encode()
    start = key.split("_")[0].rstrip("1234567890")
    if (
        start != "PLAYER" or typed[-1:] in b"1234" or not typed[-1:].isdigit()
    ):  # PLAYER_5 is no slip of a finger
        for slips in range(3):
            for setting in ours + ["DICE_SEED"]:
                meant = setting.replace("_", "").encode()
                # Short words are too easily alike: LED is not OLED, nor BUFFER BUZZER.
                likely = len(typed) > 3 and typed[:1] in meant[:2] and (slips < 2 or len(meant) > 11)
                if (likely and _within(typed, meant, slips)) or setting == "GARGANT_" + key:
                    return [f"{key[:26]} is not a setting. Did you mean {setting}?"]
    if start in [setting.split("_")[0] for setting in ours]:
        return [f"{key[:26]} is not a setting. Ignoring it."]
    return []


def _within(typed: bytes, meant: bytes, slips: int) -> bool:
    """A slip is a letter missed, added or wrong, or two letters swapped."""
    if typed == meant or not slips or abs(len(typed) - len(meant)) > slips:
        return typed == meant
    while typed[:1] == meant[:1]:
        typed, meant = typed[1:], meant[1:]
    swapped = typed[1:2] + typed[:1] + typed[2:]
    for mended in (meant[:1] + typed, typed[1:], meant[:1] + typed[1:], swapped):
        if _within(mended, meant, slips - 1):
            return True
    return False
