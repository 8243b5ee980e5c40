"""Write the sheet of key legends to docs/build/legends.svg. One unit is one millimetre on paper."""

from gargant_box.ui.keys import COLUMNS, KEYS

from . import GUIDE_FILES

PAGE = (180, 240)  # inside the margins of both A4 and US Letter
PITCH = 19.05
SIZES = (12, 14)  # for a keycap's top, and for under a clear relegendable cover
PLAYER_COLOURS = {1: "#4d9bff", 2: "#ffd02e"}
WORDS = {"roll": ("ROLL", "dice"), "undo": ("UNDO", "hold: redo"), "next": ("NEXT", "go on")}


def text(x: float, y: float, size: float, words: str, anchor: str = "middle", weight: str = "bold") -> str:
    return (
        f'<text x="{x:g}" y="{y:g}" font-size="{size:g}" text-anchor="{anchor}" font-weight="{weight}">'
        f"{words}</text>"
    )


def square(x: float, y: float, size: float, fill: str, kind: str) -> str:
    return (
        f'<rect class="{kind}" x="{x - size / 2:g}" y="{y - size / 2:g}" width="{size:g}" height="{size:g}" '
        f'rx="{size / 12:.2f}" fill="{fill}" stroke="#555" stroke-width="0.15"/>'
    )


def artwork(key: str, on_film: bool = False) -> str:
    """Drawn about the origin, for a 12 mm square.

    A column's key has its number and nothing else: when it means anything more, the screen draws that.
    """
    if key in COLUMNS:
        player, number = COLUMNS[key]
        digit = text(0, 3.8, 10.5, str(number))
        if on_film:  # a coloured square would tint the key's light
            return f'<g fill="{PLAYER_COLOURS[player]}" stroke="black" stroke-width="0.3">{digit}</g>'
        return digit
    if key in WORDS:
        word, hint = WORDS[key]
        return text(0, 0.6, 3.6, word) + text(0, 3.7, 1.9, hint, weight="normal")
    arrow = '<path d="M0 -4.4 l2.4 2.6 h-4.8 z"/>'  # points at its word on the screen
    return arrow + text(0, 4.2, 6.5, key.upper())


def keypad(left: float, top: float, size: int, coloured: bool) -> list[str]:
    lines = [text(left + 1.5 * PITCH, top + 4 * PITCH + 2, 3, f"{size} mm squares", weight="normal")]
    for index, key in enumerate(KEYS[:12]):
        row, column = divmod(index, 3)
        fill = PLAYER_COLOURS[COLUMNS[key][0]] if coloured and key in COLUMNS else "none"
        lines.append(
            f'<g id="{"pico" if coloured else "macropad"}-{size}-{key}" '
            f'transform="translate({left + (column + 0.5) * PITCH:g} {top + (row + 0.5) * PITCH:g})">'
            f'{square(0, 0, size, fill, "cut")}<g transform="scale({size / 12:.3f})">'
            f"{artwork(key, on_film=not coloured)}</g></g>"
        )
    return lines


def ruler(name: str, transform: str) -> str:
    ticks = "".join(f"M{mm} 0 v{4 if mm % 10 == 0 else 2.8 if mm % 5 == 0 else 1.6}" for mm in range(101))
    numbers = "".join(text(mm, 7.5, 2.8, str(mm), weight="normal") for mm in range(0, 101, 10))
    return (
        f'<g id="{name}" transform="{transform}">'
        f'<path d="M0 0 h100 {ticks}" stroke="black" stroke-width="0.15"/>{numbers}</g>'
    )


def sheet() -> str:
    width, height = PAGE
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
        f'viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif">',
        f'<rect width="{width}" height="{height}" fill="white"/>',
        text(8, 11, 6, "Gargant Box key legends", "start"),
        text(
            8,
            17.5,
            3.4,
            "Print at 100%, not “fit to page”. Both rulers must measure 100 mm.",
            "start",
            "normal",
        ),
        ruler("ruler-across", "translate(8 22)"),
        ruler("ruler-down", "translate(172 22) rotate(90)"),
    ]
    builds = (
        (42, True, "Pico box: paper or label stock"),
        (140, False, "MacroPad: clear label film, so that the key lights shine through"),
    )
    for top, coloured, title in builds:
        lines.append(text(8, top, 4, title, "start"))
        for left, size in zip((6, 82), SIZES, strict=True):
            lines += keypad(left, top + 3, size, coloured)
    hint = (
        "Blue is player 1 and yellow is player 2. When these keys mean anything else, the screen draws them."
    )
    return "\n".join([*lines, text(8, 233, 3.2, hint, "start", "normal"), "</svg>", ""])


if __name__ == "__main__":
    (GUIDE_FILES / "legends.svg").write_text(sheet(), encoding="utf-8", newline="\n")
    print("docs/build/legends.svg")
