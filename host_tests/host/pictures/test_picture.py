"""The picture of the whole box."""

import random

import pytest

from gargant_host.pictures import picture

DARK = (0, 0, 0)
PIXELS = bytes(byte & 1 for byte in random.Random(1).randbytes(128 * 64))


@pytest.mark.parametrize(
    "layout, lights",
    [
        (picture.PICO, {"outer": [(255, 255, 255)] * 24, "inner": [DARK] * 12}),
        (picture.MACROPAD, {"keys": [(255, 255, 255)] * 12}),
    ],
)
def test_the_oled_is_exact_however_bright_the_lights(layout, lights):
    image = picture.draw_box(PIXELS, lights, zoom=2)
    left, top = layout.screen
    seen = [image.getpixel((2 * (left + x) + 1, 2 * (top + y))) for y in range(64) for x in range(128)]
    assert seen == [picture.OLED_LIT if pixel else picture.GLASS for pixel in PIXELS]


def test_a_dim_pixel_looks_lit_in_its_own_place_and_colour():
    outer = [DARK] * 24
    outer[6] = (0, 0, 6)
    image = picture.draw_box(PIXELS, {"outer": outer, "inner": [DARK] * 12}, zoom=2)
    (x, y), radius = picture.RING_CENTRE, picture.RING_RADII["outer"]
    three_oclock, nine_oclock = (image.getpixel((2 * (x + side), 2 * y)) for side in (radius, -radius))
    assert three_oclock[2] > nine_oclock[2] + 60
    assert three_oclock[0] < nine_oclock[0] + 15
