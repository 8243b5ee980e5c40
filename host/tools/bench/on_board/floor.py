"""The least that a box can do: light a pixel on a press. It runs on the board, as code.py."""

import board
import keypad
import neopixel

from hardware.pins import PICO, PICO_KEYS

keys = keypad.Keys(
    [getattr(board, name) for name in PICO_KEYS], value_when_pressed=False, pull=True, interval=0.001
)
pixels = neopixel.NeoPixel(getattr(board, PICO["rings"]), 36)
presses = 0

while True:
    event = keys.events.get()
    if event and event.pressed:
        presses += 1
        pixels[0] = presses
