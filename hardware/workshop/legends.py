"""Write the sheet of key legends to docs/build/legends.svg. One unit is one millimetre on paper."""

from gargant_box.ui.keys import COLUMNS, KEYS

from . import GUIDE_FILES

PAGE = (180, 240)  # inside the margins of both A4 and US Letter
PITCH = 19.05
SIZES = (12, 14)  # for a keycap's top, and for under a clear relegendable cover
PLAYER_COLOURS = {1: "#4d9bff", 2: "#ffd02e"}
WORDS = {"roll": ("ROLL", "dice"), "undo": ("UNDO", "hold: redo"), "next": ("NEXT", "go on")}
PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: ((-1, -1), (-1, 1), (1, -1), (1, 1)),
    5: ((-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}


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


def die(x: float, y: float, face: int) -> str:
    pips = (f'<circle cx="{x + 1.15 * dx:g}" cy="{y + 1.15 * dy:g}" r="0.42"/>' for dx, dy in PIPS[face])
    return square(x, y, 4.2, "white", "die") + "".join(pips)


def artwork(key: str) -> str:
    """Drawn about the origin, for a 12 mm square."""
    if key in COLUMNS:
        player, blow = COLUMNS[key]
        face = blow + 3 * (player - 1)  # the Bad Moon's D6
        return text(-2.4, 3.3, 9.5, str(blow)) + text(3.1, -1.6, 3.2, f"P{player}") + die(3.1, 2.4, face)
    if key in WORDS:
        word, hint = WORDS[key]
        return text(0, 0.6, 3.6, word) + text(0, 3.7, 1.9, hint, weight="normal")
    return '<path d="M0 -4.4 l2.4 2.6 h-4.8 z"/>' + text(
        0, 4.2, 6.5, key.upper()
    )  # points at its word on the screen


def keypad(left: float, top: float, size: int, coloured: bool) -> list[str]:
    lines = [text(left + 1.5 * PITCH, top + 4 * PITCH + 2, 3, f"{size} mm squares", weight="normal")]
    for index, key in enumerate(KEYS[:12]):
        row, column = divmod(index, 3)
        fill = PLAYER_COLOURS[COLUMNS[key][0]] if coloured and key in COLUMNS else "none"
        lines.append(
            f'<g id="{"pico" if coloured else "macropad"}-{size}-{key}" '
            f'transform="translate({left + (column + 0.5) * PITCH:g} {top + (row + 0.5) * PITCH:g})">'
            f'{square(0, 0, size, fill, "cut")}<g transform="scale({size / 12:.3f})">{artwork(key)}</g></g>'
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
    hint = "Press the knob for the menu. The large number is a blow; the die is the Bad Moon’s D6."
    return "\n".join([*lines, text(8, 233, 3.2, hint, "start", "normal"), "</svg>", ""])


if __name__ == "__main__":
    (GUIDE_FILES / "legends.svg").write_text(sheet(), encoding="utf-8", newline="\n")
    print("docs/build/legends.svg")
