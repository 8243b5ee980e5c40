"""Game records, as text and in the box's flash.

The web app runs this package and `report` on MicroPython, so both keep to what it has, and touch no user's
file: `formats` does that. host_tests/host/report/test_portable.py compares the two Pythons.
"""
