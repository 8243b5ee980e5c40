"""A Pico 2 W in the Pico box."""

from hardware.boards.raspberry_pi_pico import *  # noqa: F403

NAME = "Raspberry Pi Pico 2 W"
CHIP = ("rp2350", 4)
USB = (0x239A, 0x8162)
