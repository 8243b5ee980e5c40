"""The resting lights: Health on the outer ring, and the activation tokens on the inner or the keys."""

from __future__ import annotations

from gargant_box.core.rules import winner
from gargant_box.games.gargant.rules import ACTIVATIONS, GARGANT, Gargant
from gargant_box.ui.colours import EMBER, FLAME, PLAYER_COLOURS, WHITE, dim
from gargant_box.ui.layout import GRID_PLACES, Layout

# For each owner, a token that is spent, open and to come.
_TOKENS = [(dim(colour, 4), colour, dim(colour, 14)) for colour in PLAYER_COLOURS[:3]]
_UNDECIDED = dim(WHITE, 5)
_SMOULDERING = [dim(EMBER, 20)] * 24
_ABLAZE = [EMBER, FLAME] * 12


def resting(game: Gargant, layout: Layout) -> list[int]:
    if winner(game.result):
        lit = [dim(PLAYER_COLOURS[winner(game.result)], 16)] * 12
        return lit if layout.is_grid else _health(game, len(layout.rim)) + lit
    if layout.is_grid:  # a column each: player 1, the Gargant, player 2
        frame = [0] * 12
        for column, owner in enumerate((1, GARGANT, 2)):
            for row, colour in enumerate(_tokens(game, owner)):
                frame[GRID_PLACES[3 * row + column]] = colour
        return frame
    first, second = _tokens(game, game.first), _tokens(game, 3 - game.first)
    if game.waiting == "first":
        first = second = [_UNDECIDED] * 4
    frame = _health(game, len(layout.rim))
    for three in zip(_tokens(game, GARGANT), first, second):
        frame.extend(three)
    return frame


def _tokens(game: Gargant, owner: int) -> list[int]:
    spent, open_now, to_come = _TOKENS[owner]
    used = game.activations[owner]
    tokens = [spent] * used + [0 if owner == GARGANT and game.slain else to_come] * (ACTIVATIONS // 3 - used)
    if game.active == owner:
        tokens[used - 1] = open_now
    return tokens


def _health(game: Gargant, size: int) -> list[int]:
    lit = _pixels(game, game.damage, size)
    ring = (_ABLAZE if game.inspired else _SMOULDERING)[:lit] + [0] * (size - lit)
    if not game.inspired:  # it inspires as the ring drains to this mark
        ring[min(_pixels(game, game.settings["inspire"], size), lit - 1)] = WHITE
    return ring


def _pixels(game: Gargant, damage: int, size: int) -> int:
    """Rounded up, so never empty while it lives; but never full once it is hurt."""
    lit = max(0, -(-(game.health - damage) * size // game.health))
    return min(lit, size - 1) if damage else lit
