"""A scoreboard written the way tutorials do it: a label a row, the default key scan and auto-refresh.

It runs on the board, as code.py. The first key is a blow, and any other brings a new screen.
"""

import board
import busio
import displayio
import fourwire
import keypad
import neopixel
import terminalio
from adafruit_display_text.label import Label
from adafruit_displayio_ssd1306 import SSD1306

from hardware.pins import PICO, PICO_KEYS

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

pin = {job: getattr(board, name) for job, name in PICO.items()}
displayio.release_displays()
spi = busio.SPI(pin["oled_clock"], pin["oled_data"])
bus = fourwire.FourWire(
    spi, command=pin["oled_dc"], chip_select=pin["oled_cs"], reset=pin["oled_reset"], baudrate=4_000_000
)
display = SSD1306(bus, width=128, height=64)
rows = [Label(terminalio.FONT, text=text, x=1, y=6 + 13 * row) for row, text in enumerate(SCREENS[0])]
group = displayio.Group()
for label in rows:
    group.append(label)
display.root_group = group

keys = keypad.Keys([getattr(board, name) for name in PICO_KEYS], value_when_pressed=False, pull=True)
pixels = neopixel.NeoPixel(pin["rings"], 36, brightness=0.2, auto_write=False)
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
