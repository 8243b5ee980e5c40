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
    return f"Press {('top', '2nd', '3rd', '4th')[row]} row, {('left', 'middle', 'right')[column]}"


def key_fault(ctx: Context, asked: str, heard: str | None) -> str | None:
    if heard == asked:
        return None
    pin = ctx.pins["keys"][KEYS.index(asked)]
    if heard is None:
        return f"{asked.upper()} did nothing: check its wires to {pin} and ground."
    other = ctx.pins["keys"][KEYS.index(heard)]
    return (
        f"{asked.upper()} acted as {heard.upper()}: are the wires to {pin} and {other} swapped or touching?"
    )


def knob_fault(ctx: Context, clicks: int) -> str | None:
    wires = f"{ctx.pins['knob_a']}, {ctx.pins['knob_b']}"
    if not clicks:
        return f"Turning the knob did nothing: check its wires to {wires} and ground."
    if clicks == CLICKS:
        return None
    pulses = ctx.options["KNOB_PULSES"] * abs(clicks) / CLICKS
    if pulses not in (1, 2, 4):  # no setting would give this count
        return f"Knob counted {clicks}, not {CLICKS}: look for a loose wire at {wires}."
    wrong = ["KNOB_DIRECTION"] * (clicks < 0) + [f"KNOB_PULSES (to {int(pulses)})"] * (abs(clicks) != CLICKS)
    return f"Knob counted {clicks}, not {CLICKS}. In settings.toml, change {' and '.join(wrong)}."


def question(ctx: Context, step: str) -> tuple[str, str]:
    """What to ask, and what to check if the answer is no."""
    pins, grid = ctx.pins, ctx.layout.is_grid
    if step == "keys":
        return "Does a white light visit every key but the red one?", f"Key lights: check {pins['lights']}."
    if step == "edges":
        ask = "Is this upright, with a line on all 4 edges and no stray dots?"
        if grid:
            return ask, "Screen: check its ribbon cable."
        wires = f"{pins['oled_cs']} to {pins['oled_reset']}"
        return ask, f"Screen: check OLED and OLED_ROTATION in settings.toml, then the wires on {wires}."
    if step == "sound":
        return "Did you hear three beeps?", f"Sound: check the buzzer, on {pins['buzzer']}." + (
            "" if grid else ' If there is none, put BUZZER = "off" in settings.toml.'
        )
    if step in ("outer", "inner"):
        ring = step.upper()
        ask = f"{ring} ring: is red at the top, with white going clockwise?"
        return ask, f"In settings.toml, check {ring}_FIRST_PIXEL and {ring}_DIRECTION."
    if grid:
        return f"Is every key lit {step}?", f"Key lights: check {pins['lights']}."
    return f"Is every light on both rings {step}?", (
        f"Rings: check RING_TYPE in settings.toml, the wire to {pins['rings']}, "
        "and the joint before the first bad light."
    )
