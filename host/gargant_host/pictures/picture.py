"""Draws the whole box with Pillow. Lengths are in OLED pixels, so the screen is exact at any whole zoom."""

import math
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from gargant_host.formats.script import Colour, Lights
from gargant_host.pictures.looks import LEGENDS, as_lit
from gargant_host.pictures.panel import HEIGHT, WIDTH

Point = tuple[float, float]

TABLE, CASE, GLASS, OLED_LIT = (15, 14, 17), (42, 41, 47), (3, 4, 7), (226, 243, 255)
CAPS = {  # a keycap's top, and its legend
    "soft": ((150, 149, 156), (24, 23, 28)),
    "plain": ((74, 73, 82), (238, 236, 232)),
    "ember": ((206, 72, 36), (255, 244, 236)),
    "p1": ((40, 104, 214), (240, 246, 255)),
    "p2": ((236, 188, 44), (40, 30, 4)),
}
RING_CENTRE, RING_RADII = (114, 80), {"outer": 51, "inner": 28}
SMOOTHING = 3  # shapes are drawn this many times too large and shrunk, as Pillow does not antialias them


class Layout(NamedTuple):
    size: tuple[int, int]
    corners: tuple[Point, ...]  # the centres of the case's rounded corners
    screen: tuple[int, int]
    knob: Point
    first_key: Point
    key_pitch: Point
    key_size: Point
    has_rings: bool  # or else a light under each key

    def key_centres(self) -> list[Point]:
        (x, y), (across, down) = self.first_key, self.key_pitch
        return [(x + across * (number % 3), y + down * (number // 3)) for number in range(len(LEGENDS))]


PICO = Layout(
    size=(228, 398),
    corners=((58, 20), (170, 20), (213, 186), (185, 375), (43, 375), (15, 186)),
    screen=(50, 154),
    knob=(202, 184),
    first_key=(70, 247),
    key_pitch=(44, 37),
    key_size=(39, 33),
    has_rings=True,
)
MACROPAD = Layout(
    size=(208, 330),
    corners=((20, 20), (188, 20), (188, 307), (20, 307)),
    screen=(23, 26),
    knob=(177, 58),
    first_key=(47, 127),
    key_pitch=(57, 51),
    key_size=(49, 44),
    has_rings=False,
)


class Pen:
    """Shapes by their centre and size."""

    def __init__(self, size: tuple[int, int], zoom: int, ground: Colour = (0, 0, 0)) -> None:
        self.scale = zoom * SMOOTHING
        self.image = Image.new("RGB", (size[0] * self.scale, size[1] * self.scale), ground)
        self.draw = ImageDraw.Draw(self.image)

    def box(self, centre: Point, size: Point, radius: float, fill: Colour) -> None:
        (x, y), (width, height) = centre, size
        corners = [v * self.scale for v in (x - width / 2, y - height / 2, x + width / 2, y + height / 2)]
        self.draw.rounded_rectangle([round(v) for v in corners], round(radius * self.scale), fill)

    def plate(self, corners: list[Point], radius: float, fill: Colour) -> None:
        points = [(x * self.scale, y * self.scale) for x, y in corners]
        self.draw.polygon(points, fill)
        self.draw.line(points + points[:2], fill, round(2 * radius * self.scale), joint="curve")

    def disc(self, centre: Point, radius: float, fill: Colour) -> None:
        self.draw.circle((centre[0] * self.scale, centre[1] * self.scale), radius * self.scale, fill)

    def text(self, centre: Point, text: str, size: float, fill: Colour) -> None:
        font = ImageFont.load_default(size * self.scale)
        place = (centre[0] * self.scale, centre[1] * self.scale)
        self.draw.text(place, text, fill, font, "mm", stroke_width=round(size * self.scale / 45))

    def finish(self) -> Image.Image:
        return self.image.reduce(SMOOTHING)


def draw_screen(pixels: bytes, zoom: int = 3) -> Image.Image:
    """The OLED alone, in two colours."""
    screen = Image.frombytes("P", (WIDTH, HEIGHT), pixels)
    screen.putpalette(GLASS + OLED_LIT)
    return screen.resize((WIDTH * zoom, HEIGHT * zoom), Image.Resampling.NEAREST)


def draw_box(pixels: bytes, lights: Lights, zoom: int = 3) -> Image.Image:
    """The lights, which follow the board's record, tell which case to draw.

    Rings are given clockwise from 12 o'clock.
    """
    layout = MACROPAD if "keys" in lights else PICO
    lit = (
        (layout.size[0], layout.screen[1] + 12) if layout.has_rings else layout.size
    )  # as far as light reaches
    lamps, cores = Pen(lit, 1), Pen(lit, zoom)
    if layout.has_rings:
        for name, radius in RING_RADII.items():
            for centre, colour in zip(
                _around(RING_CENTRE, radius, len(lights[name])), lights[name], strict=True
            ):
                lamps.disc(centre, 5.2, as_lit(colour))
                cores.disc(centre, 3.9, _hot(as_lit(colour)))
    else:
        width, height = layout.key_size
        for (x, y), colour in zip(layout.key_centres(), lights["keys"], strict=True):
            lamps.box((x, y), (width, height), 6, _shade(as_lit(colour), 0.5))
            cores.box((x, y - 1.5), (width - 9, height - 10), 4, _shade(as_lit(colour), 0.6))
    lamp, core = lamps.finish(), cores.finish().filter(ImageFilter.GaussianBlur(0.4 * zoom))
    glow = ImageChops.screen(*(lamp.filter(ImageFilter.GaussianBlur(radius)) for radius in (9, 2.5)))
    light = ImageChops.screen(glow.resize(core.size, Image.Resampling.BILINEAR), core)
    picture = _unlit(layout, zoom).copy()
    picture.paste(ImageChops.screen(picture, light))
    if not layout.has_rings:
        _print_on_lit_keys(picture, lights["keys"], zoom)
    picture.paste(draw_screen(pixels, zoom), (layout.screen[0] * zoom, layout.screen[1] * zoom))
    return picture


def _shade(colour: Colour, factor: float) -> Colour:
    red, green, blue = (min(255, round(value * factor)) for value in colour)
    return red, green, blue


def _hot(colour: Colour) -> Colour:
    """The middle of a bright LED looks whiter than its glow."""
    white = 70 * (max(colour) / 255) ** 3
    red, green, blue = (min(255, round(value + white)) for value in colour)
    return red, green, blue


def _around(centre: Point, radius: float, count: int) -> list[Point]:
    angles = (math.tau * step / count for step in range(count))
    return [(centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)) for angle in angles]


@cache
def _unlit(layout: Layout, zoom: int) -> Image.Image:
    pen = Pen(layout.size, zoom, TABLE)
    _draw_case(pen, layout)
    bezel = (layout.screen[0] + WIDTH / 2, layout.screen[1] + HEIGHT / 2)
    pen.box((bezel[0], bezel[1] + 0.7), (WIDTH + 10, HEIGHT + 10), 4, _shade(CASE, 1.5))
    pen.box(bezel, (WIDTH + 10, HEIGHT + 10), 4, GLASS)
    _draw_knob(pen, layout.knob)
    for centre, (legend, kind) in zip(layout.key_centres(), LEGENDS.values(), strict=True):
        top, ink = CAPS[kind]
        _draw_cap(pen, centre, layout.key_size, top if layout.has_rings else (58, 58, 66))
        if layout.has_rings:
            pen.text((centre[0], centre[1] - 1.5), legend, 14 if len(legend) == 1 else 8.5, ink)
    if layout.has_rings:
        _draw_rings(pen)
        grille = (layout.size[0] - layout.knob[0], layout.knob[1])
        for hole in [grille, *_around(grille, 4.5, 6), *_around(grille, 9, 12)]:
            pen.disc(hole, 1.2, GLASS)
    return pen.finish()


def _draw_case(pen: Pen, layout: Layout) -> None:
    for drop, radius, shade in ((3, 12, 0.6), (0, 12, 1.7), (0.5, 11.6, 1)):  # its side, lit edge and face
        pen.plate([(x, y + drop) for x, y in layout.corners], radius, _shade(CASE, shade))


def _draw_rings(pen: Pen) -> None:
    pen.disc((RING_CENTRE[0], RING_CENTRE[1] + 0.7), 62, _shade(CASE, 1.5))
    pen.disc(RING_CENTRE, 62, (12, 12, 15))
    for radius, count in zip(RING_RADII.values(), (24, 12), strict=True):
        pen.disc(RING_CENTRE, radius + 7.5, (20, 20, 24))
        pen.disc(RING_CENTRE, radius - 7.5, (12, 12, 15))
        for centre in _around(RING_CENTRE, radius, count):
            pen.disc(centre, 3.9, (33, 33, 38))
    for drop, word in ((-2.5, "GARGANT"), (4.5, "BOX")):
        pen.text((RING_CENTRE[0], RING_CENTRE[1] + drop), word, 6, (92, 90, 98))


def _draw_knob(pen: Pen, centre: Point) -> None:
    pen.disc((centre[0], centre[1] + 1.8), 15, _shade(CASE, 0.4))
    pen.disc(centre, 14.2, (96, 95, 102))
    for groove in _around(centre, 14.2, 30):
        pen.disc(groove, 0.9, (30, 29, 34))
    pen.disc(centre, 11.5, (196, 195, 200))
    pen.disc((centre[0], centre[1] + 0.4), 10.8, (158, 157, 164))
    pen.disc((centre[0], centre[1] - 7), 1.5, (44, 43, 50))
    pen.text((centre[0], centre[1] + 23), "MENU", 6, _shade(CASE, 3.6))


def _draw_cap(pen: Pen, centre: Point, size: Point, top: Colour) -> None:
    (x, y), (width, height) = centre, size
    pen.box((x, y + 0.8), (width + 2, height + 2), 6, _shade(CASE, 0.4))
    pen.box((x, y), size, 5, _shade(top, 0.62))
    pen.box((x, y - 2.1), (width - 7, height - 8), 4, _shade(top, 1.25))
    pen.box((x, y - 1.5), (width - 7, height - 8), 4, top)


def _print_on_lit_keys(picture: Image.Image, colours: list[Colour], zoom: int) -> None:
    """Legends go on last, dark on a bright key and pale on a dim one."""
    draw = ImageDraw.Draw(picture)
    for (x, y), (label, _), colour in zip(MACROPAD.key_centres(), LEGENDS.values(), colours, strict=True):
        red, green, blue = as_lit(colour)
        ink = (20, 18, 22) if 3 * red + 6 * green + blue > 1000 else (244, 242, 238)
        font = ImageFont.load_default((14 if len(label) == 1 else 10.5) * zoom)
        draw.text((x * zoom, (y - 1.5) * zoom), label, ink, font, "mm", stroke_width=0.15 * zoom)
