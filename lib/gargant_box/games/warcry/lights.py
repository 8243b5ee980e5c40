"""The race for points on the outer ring, and the round and whose moment it is on the inner."""

from __future__ import annotations

from gargant_box.ui.colours import GREEN, PLAYER_COLOURS, dim, mix
from gargant_box.ui.cues import Cue

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gargant_box.games.warcry.rules import Warcry
    from gargant_box.ui.layout import Layout, Spot

_TO_COME = dim(GREEN, 4)


def race(game: Warcry, layout: Layout) -> list[int]:
    """An arc for each player, clockwise from the bottom, sized by their points. The lead is brighter."""
    players = game.leaders() or range(1, game.players + 1)
    size, top = len(layout.rim), max(game.points)
    total, share = sum(game.points[player - 1] + 1 for player in players), 0
    ring: list[int] = []
    for count, player in enumerate(players, 1):
        score = game.points[player - 1]
        share += score + 1
        ends = count + (size - len(players)) * share // total  # everyone keeps one light
        ring += [dim(PLAYER_COLOURS[player], 16 if top and score == top else 6)] * (ends - len(ring))
    return ring[size // 2 :] + ring[: size // 2]


def middle(game: Warcry, layout: Layout, player: int | None) -> list[int]:
    """A green light for each round begun. The rest take the colour of `player`, or of who won or drew."""
    size = len(layout.middle)
    players = game.leaders() if game.result else (player,) if player else None
    if layout.is_grid and not players:
        return [0] * size
    if not players:
        return ([GREEN] * game.round + [_TO_COME] * (game.settings["rounds"] - game.round) + [0] * size)[
            :size
        ]
    ring, left = [] if layout.is_grid else [GREEN] * min(game.round, size - len(players)), len(players)
    for each in players:
        ring += [dim(PLAYER_COLOURS[each], 32 if layout.is_grid else 16)] * ((size - len(ring)) // left)
        left -= 1
    return ring


def rally(player: int) -> Cue:
    """For the initiative: the player's colour runs up both sides to the top."""
    colour = PLAYER_COLOURS[player]

    def paint(t: int, spot: Spot, under: int) -> int:
        return mix(under, colour, 32 - abs(t // 2 - spot.y) // 3)

    return Cue(700, paint, (1047, 90, 1568, 180))
