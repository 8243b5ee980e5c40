"""Reads settings.toml as text editors really save it. CircuitPython's own reader is much stricter."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from gargant_box.system.options import Options

ON_DEMAND = True

NAME_LENGTH = 6  # the width of a soft key

# What each option may be. The first is its default.
_CHOICES: dict[str, Any] = {
    "BUZZER": ("on", "off"),
    "KNOB_DIRECTION": ("normal", "reversed"),
    "KNOB_PULSES": (4, 2, 1),
    "OLED": ("ssd1309", "ssd1306", "sh1106"),
    "OLED_ROTATION": (0, 180),
    "RING_TYPE": ("rgb", "rgbw"),
    "OUTER_FIRST_PIXEL": range(24),
    "INNER_FIRST_PIXEL": range(12),
    "OUTER_DIRECTION": ("clockwise", "anticlockwise"),
    "INNER_DIRECTION": ("clockwise", "anticlockwise"),
}
_SYNONYMS = {"true": "on", "yes": "on", "false": "off", "no": "off", "counterclockwise": "anticlockwise"}
_PLAYERS = ("PLAYER_1", "PLAYER_2", "PLAYER_3", "PLAYER_4")


def read_into(options: Options, data: bytes) -> None:
    options.values = {key: choices[0] for key, choices in _CHOICES.items()}
    for number, line in enumerate(_lines(data), 1):
        line = line.strip()
        if not line or line[0] in "#[":
            continue
        key, equals, value = line.partition("=")
        if equals:
            _set(options, _unquote(key).upper().replace("-", "_").replace(" ", "_"), _unquote(value))
        else:
            options.problems.append(f"Line {number} has no = sign. Ignoring it.")


def _set(options: Options, key: str, value: str) -> None:
    if key in _PLAYERS:
        player = _PLAYERS.index(key)
        name = value.replace("?", "").strip()[:NAME_LENGTH].strip()
        if name:
            options.names[player] = name
        elif value:
            options.problems.append(f"{key} has no letters to show. Using {options.names[player]}.")
    elif key == "DICE_SEED":
        try:
            options.dice_seed = int(value)
        except ValueError:
            options.problems.append("DICE_SEED is not a number. Ignoring it.")
    elif key in _CHOICES:
        word = value.lower()
        choice = int(word) if word.isdigit() else _SYNONYMS.get(word, word)
        if choice in tuple(_CHOICES[key]):
            options.values[key] = choice
        else:
            options.problems.append(f'{key} cannot be "{value[:16]}". Using {options.values[key]}.')
    elif key.split("_")[0].rstrip("1234567890") in [ours.split("_")[0] for ours in _CHOICES] + ["PLAYER"]:
        # Other programs keep settings here too, so only a near miss of ours is reported.
        options.problems.append(f"{key[:21]} is not a setting. Ignoring it.")


def _lines(data: bytes) -> list[str]:
    if max(data + b" ") > 126 or b"\0" in data:
        from gargant_box.system.plain_text import plain_text

        text = plain_text(data)
    else:
        text = data.decode()
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\t", " ").split("\n")


def _unquote(text: str) -> str:
    """A value without its quotes or the comment after it, and with nothing that the screen cannot show."""
    text = text.strip()
    if text and text[0] in "\"'":
        end = text.find(text[0], 1)
        while 0 < end < len(text) - 1 and text[end + 1].isalpha():  # an apostrophe, as in 'O'Dork'
            end = text.find(text[0], end + 1)
        text = text[1:end] if end > 0 else text[1:]
    else:
        text = text.partition("#")[0]
    if text and min(text) < " ":
        text = "".join(char for char in text if char >= " ")
    return text.strip()
