"""Measures the firmware on real CircuitPython, in emulated time. docs/emulator.md has the method."""
