"""A scoreboard written the way tutorials do it, a label a row, but with our key scan and a manual refresh.

It runs on the board, as code.py, with its pins in settings.toml. The first key is a blow, and any other
brings a new screen.
"""

import os

import busdisplay
import busio
import displayio
import fourwire
import keypad
import microcontroller
import neopixel
import terminalio
from adafruit_display_text.label import Label

SCREENS = (
    (
        "R1 P1's turn    Guard",
        "Glory  0        0",
        "Damage 0 of 25",
        "Press a blow, or NEXT",
        "Rules | Slain | Dice",
    ),
    (
        "Round 1 Rampage: P2",
        "Kick one, push twice",
        "then attack a fighter",
        "NEXT when it is done",
        "Stuck | Slain | Miss",
    ),
)


def pin(job: str) -> microcontroller.Pin:
    return getattr(microcontroller.pin, f"GPIO{os.getenv(job)}")  # type: ignore[attr-defined]


displayio.release_displays()
spi = busio.SPI(pin("clock"), pin("data"))
bus = fourwire.FourWire(spi, command=pin("dc"), chip_select=pin("cs"), reset=pin("reset"), baudrate=4_000_000)
# What Adafruit's SSD1306 driver makes, with only the commands that bear on drawing.
display = busdisplay.BusDisplay(
    bus,
    b"\x20\x01\x00\xaf\x00",
    width=128,
    height=64,
    color_depth=1,
    grayscale=True,
    pixels_in_byte_share_row=False,
    set_column_command=0x21,
    set_row_command=0x22,
    data_as_commands=True,
    single_byte_bounds=True,
    auto_refresh=False,
)
rows = [Label(terminalio.FONT, text=text, x=1, y=6 + 13 * row) for row, text in enumerate(SCREENS[0])]
group = displayio.Group()
for label in rows:
    group.append(label)
display.root_group = group
display.refresh()

keys = keypad.Keys(
    [pin("a"), pin("b")], value_when_pressed=False, pull=True, interval=0.001, debounce_threshold=3
)
pixels = neopixel.NeoPixel(pin("lights"), 36, brightness=0.2, auto_write=False)
presses = 0

while True:
    event = keys.events.get()
    if not event or not event.pressed:
        continue
    presses += 1
    for index in range(36):
        pixels[index] = (255, 40, 0) if index > presses % 36 else (0, 0, 0)
    pixels.show()
    if event.key_number == 0:
        rows[1].text = f"Glory  {presses}        0"
        rows[2].text = f"Damage {presses} of 25"
    else:
        for label, text in zip(rows, SCREENS[presses % 2]):  # noqa: B905
            label.text = text
    display.refresh()
