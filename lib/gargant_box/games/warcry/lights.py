"""The race for points on the outer ring, and the round and whose moment it is on the inner."""

from __future__ import annotations

from gargant_box.ui.colours import GREEN, PLAYER_COLOURS, dim, mix
from gargant_box.ui.cues import Cue

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gargant_box.games.warcry.rules import Warcry
    from gargant_box.ui.layout import Layout, Spot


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
    players = game.leaders() or ((player,) if player else ())
    size = len(layout.middle)
    begun = [] if layout.is_grid else [GREEN] * min(game.round, size - len(players))
    rest = size - len(begun)
    if players:
        colours = [dim(PLAYER_COLOURS[each], 32 if layout.is_grid else 16) for each in players]
        return begun + [colours[at * len(players) // rest] for at in range(rest)]
    to_come = 0 if layout.is_grid else game.settings["rounds"] - game.round
    return (begun + [dim(GREEN, 4)] * to_come + [0] * size)[:size]


def rally(player: int) -> Cue:
    """For the initiative: the player's colour runs up both sides to the top."""
    colour = PLAYER_COLOURS[player]

    def paint(t: int, spot: Spot, under: int) -> int:
        return mix(under, colour, 32 - abs(t // 2 - spot.y) // 3)

    return Cue(700, paint, (1047, 90, 1568, 180))
