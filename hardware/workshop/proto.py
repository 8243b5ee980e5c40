"""Where everything goes on the proto board, seen with its column numbers at the top.

A hole is (column, row). Rows count from the middle, where the two rails run. On either side of
the rails, the five holes of a column are joined.
"""

from hardware.boards import raspberry_pi_pico as pico

from .connections import PAD_OF

Hole = tuple[int, float]
GND_RAIL, FIVE_VOLT_RAIL = 0.5, -0.5

# The 74AHCT125's pins, from pin 1. One buffer of its four is used.
SHIFTER = ("1OE", "1A", "1Y", "2OE", "2A", "2Y", "GND", "3Y", "3A", "3OE", "4Y", "4A", "4OE", "VCC")

GND_LINKS = (
    ((1, -4.5), (4, -4.5)), ((4, -2.5), (5, -2.5)), ((5, -3.5), (7, -3.5)),
    ((7, -2.5), (9, -2.5)), ((9, -1.5), (9, GND_RAIL)),
    ((2, 2.5), (3, 2.5)), ((3, 3.5), (5, 3.5)), ((5, 2.5), (6, 2.5)),
    ((6, 3.5), (10, 3.5)), ((10, 1.5), (10, GND_RAIL)),
)  # fmt: skip
FIVE_VOLT_LINKS = (((1, 5.5), (11, 5.5)), ((11, 1.5), (11, FIVE_VOLT_RAIL)))
SMALL_CAPACITOR = ((1, 4.5), (2, 4.5))
# Holds the input low while no program drives it, so that noise cannot light the rings. It stands upright.
PULL_DOWN = ((1, -3.5), (2, -3.5))
LEADS: dict[str, tuple[Hole, ...]] = {
    f"from Pico {pico.PINS['rings']} (pad {PAD_OF[pico.PINS['rings']]})": ((2, -5.5),),
    "to the 330 Ω on the outer ring's IN": ((3, -5.5),),
    "from Pico GND (38) and VBUS (40)": ((12, GND_RAIL), (12, FIVE_VOLT_RAIL)),
    "1000 µF, striped leg on GND": ((13, GND_RAIL), (13, FIVE_VOLT_RAIL)),
    "to the outer ring's GND and 5V": ((14, GND_RAIL), (14, FIVE_VOLT_RAIL)),
    "to the inner ring's GND and 5V": ((15, GND_RAIL), (15, FIVE_VOLT_RAIL)),
}


def hole_of(pin: int) -> Hole:
    """The 74AHCT125 straddles the rails in columns 1 to 7."""
    return (pin, -1.5) if pin <= 7 else (15 - pin, 1.5)
