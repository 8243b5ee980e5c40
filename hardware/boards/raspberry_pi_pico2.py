"""A Pico 2 in the Pico box."""

from hardware.boards.raspberry_pi_pico import *  # noqa: F403

NAME = "Raspberry Pi Pico 2"
CHIP = ("rp2350", 4)
USB = (0x2E8A, 0x000B)
