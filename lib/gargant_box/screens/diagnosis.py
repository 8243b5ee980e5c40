"""What the self-test asks, and the pin or setting to check when a part fails."""

from __future__ import annotations

from gargant_box.ui.keys import KEYS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gargant_box.screens.context import Context

ON_DEMAND = True

CLICKS = 4


def place(key: str) -> str:
    if key == "knob":
        return "Press the knob in"
    row, column = divmod(KEYS.index(key), 3)
    return f"Press row {row + 1}, {('left', 'middle', 'right')[column]}"


def key_fault(ctx: Context, asked: str, heard: str | None) -> str | None:
    if heard == asked:
        return None
    pin = ctx.pins["keys"][KEYS.index(asked)]
    if heard is None:
        return f"{asked.upper()} did nothing: check {pin} and ground."
    return f"{asked.upper()} acted as {heard.upper()}: check {pin} and {ctx.pins['keys'][KEYS.index(heard)]}."


def knob_fault(ctx: Context, clicks: int) -> str | None:
    if not clicks:
        return f"Knob: check {ctx.pins['knob_a']}, {ctx.pins['knob_b']} and its middle pin to ground."
    wrong = ["KNOB_DIRECTION"] * (clicks < 0) + ["KNOB_PULSES"] * (abs(clicks) != CLICKS)
    return f"Knob counted {clicks}: change {' and '.join(wrong)}." if wrong else None


def question(ctx: Context, step: str) -> tuple[str, str]:
    """What to ask, and what to check if the answer is no."""
    pins, grid = ctx.pins, ctx.layout.is_grid
    if step == "keys":
        return "Does a white dot visit every key but the red one?", f"Key lights: check {pins['lights']}."
    if step == "edges":
        wires = "the board" if grid else f"OLED, OLED_ROTATION and {pins['oled_cs']} to {pins['oled_reset']}"
        return "Upright, with a line on all four edges and no stray dots?", f"Screen: check {wires}."
    if step == "sound":
        return "Did you hear three beeps?", f"Sound: check BUZZER and {pins['buzzer']}."
    if step in ("outer", "inner"):
        ring = step.upper()
        ask = f"{ring} ring: red at the top, white dot going clockwise?"
        return ask, f"Check {ring}_FIRST_PIXEL and {ring}_DIRECTION."
    wires = pins["lights"] if grid else f"RING_TYPE, {pins['rings']} and the joint before the first bad pixel"
    return f"Is every light {step}?", f"Lights: check {wires}."
