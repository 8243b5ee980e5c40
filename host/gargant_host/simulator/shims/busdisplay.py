"""Blinka's BusDisplay, made to draw only when somebody looks at the panel.

Blinka draws in pure Python, which would be most of a script's running time. So `refresh` takes a still copy
of the layers, and the pixels are worked out from that copy later. A change that was never refreshed stays
off the panel, as it does on the board.
"""

from collections.abc import Iterator
from copy import copy
from types import SimpleNamespace
from typing import Any

from gargant_host.pictures.panel import HEIGHT, WIDTH
from gargant_host.simulator.chip import this_chip

_chip = this_chip()
_native = _chip.interpreter.native
_displayio = _native("displayio")
_Area = _native("displayio._area").Area
_BlinkaDisplay: Any = _native("blinka.busdisplay").BusDisplay
# Starting a display takes no simulated time, like all else that the firmware computes.
_native("blinka.busdisplay").time = SimpleNamespace(sleep=lambda _: None, monotonic=_native("time").monotonic)


class BusDisplay(_BlinkaDisplay):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self._undrawn: list[Any] | None = None  # the layers at the last refresh, bottom first
        self._drawn: dict[int, list[Any]] = {}  # what each band of eight rows was last drawn from
        super().__init__(*args, **kwargs)
        _chip.circuit.catch_up_panel = self._draw

    def _refresh_display(self) -> bool:
        self._undrawn = [_still(grid) for grid in _visible_grids(self.root_group)]
        _chip.screen_is_up = True
        return True

    def _release(self) -> None:
        self._draw()
        self.root_group = None
        super()._release()
        _chip.circuit.catch_up_panel = lambda: None

    def _draw(self) -> None:
        grids = list(_visible_grids(self.root_group)) if self.auto_refresh else self._undrawn
        if grids is None:
            return
        self._undrawn = None
        live, scene = self._core.current_group, _displayio.Group()
        scene._layers = grids
        self._core.current_group = scene
        # Whole bands only: Blinka sends an SH1106 the wrong address for any column past the sixteenth.
        for top in range(0, HEIGHT, 8):
            band = [_look(g) for g in grids if g._current_area.y1 < top + 8 and g._current_area.y2 > top]
            if self._drawn.get(top) != band:
                self._drawn[top] = band
                self._refresh_area(_Area(0, top, WIDTH, top + 8))
        self._core.current_group = live


def _visible_grids(layer: Any) -> Iterator[Any]:
    if layer is None or layer.hidden:
        return
    if isinstance(layer, _displayio.Group):
        for child in layer._layers:
            yield from _visible_grids(child)
    else:
        yield layer


def _still(grid: Any) -> Any:
    """A copy of a TileGrid that the firmware's later changes cannot reach."""
    still = copy(grid)
    for part in ("_tiles", "_current_area", "_absolute_transform", "_bitmap", "_pixel_shader"):
        setattr(still, part, copy(getattr(grid, part)))
    still._bitmap._data = grid._bitmap._data[:]
    still._pixel_shader._colors = [copy(colour) for colour in grid._pixel_shader._colors]
    return still


def _look(grid: Any) -> tuple[Any, ...]:
    """Everything that decides a TileGrid's pixels."""
    return (
        str(grid._current_area),
        (
            grid._absolute_transform.dx,
            grid._absolute_transform.dy,
            grid.flip_x,
            grid.flip_y,
            grid.transpose_xy,
        ),
        bytes(grid._tiles),
        bytes(grid._bitmap._data),
        [(colour.rgb888, colour.transparent) for colour in grid._pixel_shader._colors],
    )
