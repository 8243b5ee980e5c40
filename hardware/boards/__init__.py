"""One record of plain data for each board, in a file named after its `board.board_id`.

The firmware, deploy, USB, the simulator, the emulator and the wiring diagram all read these, so another
board is one more file. raspberry_pi_pico.py explains each field.

The first Pico W has none: its radio takes heap, and a plain Pico has little to spare.
"""
