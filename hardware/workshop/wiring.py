"""Draw the wiring diagrams and the pin table into docs/build/. Run by `make wiring`."""

import schemdraw
from schemdraw import elements as elm

from hardware.boards import raspberry_pi_pico as pico

from . import GUIDE_FILES, proto
from .connections import PAD_OF, PADS, Wire, pin_table, wires

ROW = 0.8
RED, BLACK, GREEN, GREY = "#d6281e", "#111111", "#1a7f37", "#8b929c"
PART_COLOURS = {
    "Keys": "#e9ecef", "Encoder": "#ffe8cc", "OLED": "#d0e7ff", "Proto board": "#d8f5d0", "Buzzer": "#f0dcff",
}  # fmt: skip
Point = tuple[float, float]


def new_drawing() -> schemdraw.Drawing:
    schemdraw.svgconfig.text = "text"
    drawing = schemdraw.Drawing(canvas="svg", show=False)
    drawing.config(fontsize=13, font="Helvetica, Arial, sans-serif", bgcolor="white", margin=0.5)
    return drawing


def text(d: schemdraw.Drawing, at: Point, words: str, side: int = 0, colour: str = BLACK) -> None:
    """Centred on a point, or running from it to the left (side -1) or right (side 1)."""
    align: schemdraw.types.Halign = "center" if side == 0 else "left" if side > 0 else "right"
    x, y = at[0] - 0.1, at[1] - 0.1  # schemdraw sets labels up and to the right by this much
    d.add(elm.Label().at((x, y)).theta(0).label(words, halign=align, valign="center", ofst=0, color=colour))


def line(d: schemdraw.Drawing, colour: str, *points: Point) -> None:
    for start, end in zip(points, points[1:], strict=False):
        d.add(elm.Line().endpoints(start, end).color(colour))


def box(d: schemdraw.Drawing, corner: Point, opposite: Point, fill: str) -> None:
    d.add(elm.Rect(corner, opposite, fill=fill, lw=1).at((0, 0)).theta(0).zorder(0))


def chip(d: schemdraw.Drawing, names: tuple[str, ...], half_width: float, fill: str) -> dict[int, Point]:
    """Two rows of pins as they really lie, seen from above. Returns where each pin's wire starts."""
    rows = len(names) // 2
    box(d, (-half_width, ROW), (half_width, -rows * ROW), fill)
    ends = {}
    for number, name in enumerate(names, start=1):
        side, row = (-1, number - 1) if number <= rows else (1, len(names) - number)
        ends[number] = x, y = side * half_width, -row * ROW
        d.add(elm.Dot(open=True).at((x, y)))
        text(d, (x - side * 0.25, y), f"{number} · {name}" if side < 0 else f"{name} · {number}", -side)
    return ends


def draw_wire(d: schemdraw.Drawing, wire: Wire, start: Point, ground_x: float) -> None:
    x, y = start
    side, name = (1 if x > 0 else -1), PADS[wire.pad]
    colour = {"GND": BLACK, "3V3": RED, "VBUS": RED}.get(name, GREEN)
    if wire.part == "Keys" and name == "GND":
        line(d, BLACK, start, (ground_x, y))
        text(d, ((x + ground_x) / 2, y + 0.35), "One ground wire joins all twelve keys")
    elif wire.part == "Keys":
        line(d, colour, start, (x + side * 2.6, y))
        text(d, (x + side * 2.5, y + 0.3), wire.end, -side)
        d.add(elm.Button().endpoints((x + side * 2.6, y), (ground_x, y)).flip())
        d.add(elm.Dot().at((ground_x, y)))
    else:
        line(d, colour, start, (x + side * 1.0, y))
        box(d, (x + side * 1.0, y - 0.32), (x + side * 7.8, y + 0.32), PART_COLOURS[wire.part])
        text(d, (x + side * 4.4, y), f"{wire.part}: {wire.end}")


def pico_diagram() -> str:
    d = new_drawing()
    ends = chip(d, tuple(PADS.values()), 2.8, "#e6f4ea")
    box(d, (-0.8, ROW - 0.4), (0.8, ROW + 0.6), "#ced4da")
    text(d, (0, ROW + 0.1), "USB")
    text(d, (0, ROW + 1.2), "Raspberry Pi Pico or Pico 2, chip side up")
    ground_x = -9.6
    for wire in wires():
        draw_wire(d, wire, ends[wire.pad], ground_x if ends[wire.pad][0] < 0 else -ground_x)
    key_rows = [ends[wire.pad][1] for wire in wires() if wire.part == "Keys"]
    line(d, BLACK, (ground_x, max(key_rows)), (ground_x, min(key_rows)))
    return d.get_imagedata("svg").decode() + "\n"


def ring(d: schemdraw.Drawing, x: float, y: float, name: str, rails: tuple[float, float]) -> None:
    """A ring between the 5 V and ground rails, with data coming in on its left."""
    box(d, (x - 1.7, y - 1.5), (x + 1.7, y + 1.5), PART_COLOURS["Encoder"])
    text(d, (x, y + 0.5), name)
    text(d, (x - 1.55, y - 0.2), "IN", 1)
    text(d, (x + 1.55, y - 0.2), "OUT", -1)
    for rail, edge, pad, colour in ((rails[0], 1, "5V", RED), (rails[1], -1, "GND", BLACK)):
        text(d, (x, y + edge * 1.15), pad)
        line(d, colour, (x, y + edge * 1.5), (x, rail))
        d.add(elm.Dot().at((x, rail)).color(colour))


def lights_diagram() -> str:
    d = new_drawing()
    pin = chip(d, proto.SHIFTER, 2.0, "#e9ecef")
    box(d, (-0.3, ROW - 0.3), (0.3, ROW), GREY)
    text(d, (0, ROW + 0.4), "74AHCT125 from above, notch up")
    five_volts, ground, left, right, data_y = 2.4, -8.2, -7.8, 16.4, -6.5

    def joint(colour: str, *points: Point) -> None:
        line(d, colour, *points)
        d.add(elm.Dot().at(points[-1]).color(colour))

    for y, colour, name, pad in ((five_volts, RED, "VBUS", PAD_OF["VBUS"]), (ground, BLACK, "GND", 38)):
        line(d, colour, (left, y), (right, y))
        text(d, (left + (1.5 if y == ground else 0), y + 0.35), f"Pico {name} (pad {pad})", 1, colour)
    line(d, GREEN, (left, pin[2][1]), pin[2])
    text(
        d, (left, pin[2][1] + 0.35), f"Pico {pico.PINS['rings']} (pad {PAD_OF[pico.PINS['rings']]})", 1, GREEN
    )
    pull_down_x = -6.6
    d.add(elm.Dot().at((pull_down_x, pin[2][1])).color(GREEN))
    d.add(elm.Resistor().endpoints((pull_down_x, pin[2][1]), (pull_down_x, ground)))
    d.add(elm.Dot().at((pull_down_x, ground)))
    text(d, (pull_down_x + 0.45, (pin[2][1] + ground) / 2), "10 kΩ", 1)
    joint(RED, pin[14], (3.2, pin[14][1]), (3.2, five_volts))
    # Grounding OE turns a buffer on, and the spare buffers' inputs must not float.
    for number, name in enumerate(proto.SHIFTER, start=1):
        if name != "1A" and name.endswith(("A", "OE", "GND")):
            x, y = pin[number]
            line(d, BLACK, (x, y), (x * 1.2, y))
            text(d, (x * 1.26, y), "GND", 1 if x > 0 else -1)
    for x, capacitor, value in (
        (4.4, elm.Capacitor(), "100 nF"),
        (6.6, elm.Capacitor2(polar=True), "1000 µF"),
    ):
        d.add(capacitor.endpoints((x, five_volts), (x, -1.4)))
        d.add(elm.Dot().at((x, five_volts)).color(RED))
        text(d, (x + 0.15, -0.3), value, 1)
        text(d, (x, -1.7), "GND")
    text(
        d,
        (left, ground - 0.6),
        "Everything marked GND goes to the ground rail. Pins 6, 8 and 11 stay free.",
        1,
    )
    ring_y = -3.0
    line(d, GREEN, pin[3], (-4.2, pin[3][1]), (-4.2, data_y), (5.2, data_y), (5.2, ring_y - 0.2))
    d.add(elm.Resistor().endpoints((5.2, ring_y - 0.2), (9.5, ring_y - 0.2)).color(GREEN))
    text(d, (7.35, ring_y - 1.2), "330 Ω, at the\nring's end of the wire")
    ring(d, 11.2, ring_y, "outer ring (24)", (five_volts, ground))
    line(d, GREEN, (12.9, ring_y - 0.2), (right - 1.7, ring_y - 0.2))
    ring(d, right, ring_y, "inner ring (12)", (five_volts, ground))
    return d.get_imagedata("svg").decode() + "\n"


def proto_diagram() -> str:
    d = new_drawing()
    box(d, (0, 6.8), (16, -6.2), "#fbfaf5")
    for row, fill, name in ((proto.GND_RAIL, "#cfe3ff", "GND"), (proto.FIVE_VOLT_RAIL, "#ffd6d2", "5 V")):
        box(d, (0.5, row - 0.4), (15.5, row + 0.4), fill)
        text(d, (-0.2, row), f"{name} rail", -1)
    for column in range(1, 16):
        text(d, (column, 6.2), str(column))
        for row in range(-5, 7):
            if column > 7 or row not in (0, 1):  # the chip hides the rest
                d.add(elm.Dot(open=True, radius=0.13, lw=1).at((column, row - 0.5)).color(GREY))
    d.add(elm.Rect((0.4, 1.2), (7.6, -1.2), fill="#343a40").at((0, 0)).theta(0).zorder(5))
    d.add(elm.Label().at((4, -0.1)).label("74AHCT125, notch to the left", color="white").zorder(6))
    d.add(elm.Dot(radius=0.3).at((0.4, 0)).color("white").zorder(6))
    for pin in range(1, 15):
        d.add(elm.Dot(radius=0.2).at(proto.hole_of(pin)).color(GREY))
    for colour, links in ((BLACK, proto.GND_LINKS), (RED, proto.FIVE_VOLT_LINKS)):
        for link in links:
            d.add(elm.Line(lw=4).endpoints(*link).color(colour).zorder(5))
            for hole in link:
                d.add(elm.Dot(radius=0.17).at(hole).color(colour))
    d.add(elm.Capacitor().endpoints(*proto.SMALL_CAPACITOR))
    text(d, (-0.2, proto.SMALL_CAPACITOR[0][1]), "100 nF", -1)
    (column, row), (next_column, _) = proto.PULL_DOWN
    body = (column + 0.15, row - 0.2), (next_column - 0.15, row + 0.2)
    d.add(elm.Rect(*body, fill="#e0b872", lw=1).at((0, 0)).theta(0).zorder(6))
    for hole in (*proto.PULL_DOWN, *proto.SMALL_CAPACITOR):
        d.add(elm.Dot(radius=0.17).at(hole))
    text(d, (-0.2, row), "10 kΩ, upright", -1)
    for index, (name, holes) in enumerate(proto.LEADS.items()):
        letter = chr(ord("A") + index)
        for hole in holes:
            d.add(elm.Dot(radius=0.33).at(hole).color(GREEN))
            d.add(elm.Label().at((hole[0] - 0.1, hole[1] - 0.1)).label(letter, color="white").zorder(6))
        text(d, (16.6, 2.5 - index), f"{letter}: {name}", 1)
    return d.get_imagedata("svg").decode() + "\n"


def files() -> dict[str, str]:
    return {
        "wiring-pico.svg": pico_diagram(),
        "wiring-lights.svg": lights_diagram(),
        "wiring-proto.svg": proto_diagram(),
        "pins.md": pin_table(),
    }


if __name__ == "__main__":
    for name, content in files().items():
        (GUIDE_FILES / name).write_text(content, encoding="utf-8", newline="\n")
        print(f"docs/build/{name}")
