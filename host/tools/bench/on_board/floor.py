"""The least that a box can do: light a pixel on a press. It runs on the board, as code.py."""

import os

import keypad
import microcontroller
import neopixel

pins = microcontroller.pin  # type: ignore[attr-defined]
key, lights = (getattr(pins, f"GPIO{os.getenv(job)}") for job in ("a", "lights"))
keys = keypad.Keys([key], value_when_pressed=False, pull=True, interval=0.001)
pixels = neopixel.NeoPixel(lights, 36)
presses = 0

while True:
    event = keys.events.get()
    if event and event.pressed:
        presses += 1
        pixels[0] = presses
