"""Which parts the simulated box is made of."""

from dataclasses import dataclass, replace

from gargant_box.system.options import Options
from gargant_host.builds import record
from gargant_host.formats.script import Lights


@dataclass(frozen=True)
class Parts:
    """The things that vary between real boxes, for which settings.toml has to make up."""

    oled: str = "ssd1309"
    oled_upside_down: bool = False
    rgbw: bool = False
    first_pixel: tuple[int, int] = (0, 0)  # outer and inner, in steps clockwise from 12 o'clock
    anticlockwise: tuple[bool, bool] = (False, False)
    knob_reversed: bool = False
    knob_pulses: int = 4

    @classmethod
    def described_by(cls, settings: str, build: str) -> "Parts":
        """The box that these settings are right for."""
        options = Options(settings.encode())
        board = record(build)
        parts = cls(
            oled=board.panel or options["OLED"],
            oled_upside_down=not board.panel and options["OLED_ROTATION"] == 180,
            knob_reversed=options["KNOB_DIRECTION"] == "reversed",
            knob_pulses=options["KNOB_PULSES"],
        )
        if "rings" not in board.pins:
            return parts
        return replace(
            parts,
            rgbw=options["RING_TYPE"] == "rgbw",
            first_pixel=(options["OUTER_FIRST_PIXEL"], options["INNER_FIRST_PIXEL"]),
            anticlockwise=(
                options["OUTER_DIRECTION"] != "clockwise",
                options["INNER_DIRECTION"] != "clockwise",
            ),
        )

    def as_seen(self, lights: Lights) -> Lights:
        """Puts each ring's pixels, given in the order of the chain, clockwise from 12 o'clock."""
        seen = dict(lights)
        for name, first, backwards in zip(
            ("outer", "inner"), self.first_pixel, self.anticlockwise, strict=True
        ):
            if ring := lights.get(name):
                step = -1 if backwards else 1
                seen[name] = [ring[(place - first) * step % len(ring)] for place in range(len(ring))]
        return seen
