"""A battle under the Bad Moon as a phone shows it."""

from __future__ import annotations

from gargant_box.games.bad_moon.rules import FACES, face_name, subject
from gargant_box.games.warcry import score as shared
from gargant_box.games.warcry.score import extras, points_words
from gargant_box.ui.score import Fact, Score

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gargant_box.games.bad_moon.rules import BadMoon
    from gargant_box.games.bad_moon.table import MoonTable

__all__ = ("extras", "points_words", "view")

OFF_BOARD = True

# For each prompt, a title and what to do. {0} is the player who must.
_PROMPTS = {
    "roller": ("Gitz players roll off", "The winner rolls the moon's face."),
    "face": ("Moonrise", "{0} rolls a D6 for the moon's face."),
    "glower": ("A curse", "{0} picks an enemy: -1 Attacks this round, or -2 for Gitz, never below 1."),
    "meteors": ("Meteors", "{0} rolls a D3 for how many fall."),
    "strike": ("Meteors", "{0} picks up to {1}, and rolls a D3 of damage for each."),
    "lurk": ("Reserves", "{0} rolls a D6 for a reserve, or passes. It arrives on 5+, or 4+ for Gitz."),
}
_IN_COMBAT = {
    "glowin": 'A Gitz fighter that can see a friend within 3" uses no abilities.',
    "glowerin": "The picked enemy has -1 Attacks, or -2 for Gitz, never below 1.",
}


def view(table: MoonTable) -> Score:
    game, shown = table.state, shared.view(table)
    if game.face:
        shown.facts.append(Fact("Moon", face_name(game.face), look=f"moon-{FACES.index(game.face) + 1}"))
    if game.waiting in _PROMPTS:
        shown.title, prompt = _PROMPTS[game.waiting]
        foes = "1 enemy" if game.meteors == 1 else f"{game.meteors} enemies"
        shown.prompt = prompt.format(table.name(game.active or 1), foes)
        shown.dice = [game.strikes] if game.strikes else []
    elif game.rolls_for_abilities():
        shown.prompt = f"When a fighter uses {subject(game)}, roll a D6: it is free on 4+, or 3+ for Gitz."
    elif game.waiting == "combat":
        shown.prompt = _IN_COMBAT.get(game.face, shown.prompt)
    if table.last_move() == "roll" and game.last_roll:
        shown.dice = [[game.last_roll]]
        if game.waiting == "lurk":
            then = f"{table.name(game.active)} is next."
            shown.prompt = f"{table.name(game.roller)} rolled. {_verdict(game, 'wait', 'arrive')} {then}"
        else:
            shown.prompt = f"{subject(game)}: {_verdict(game, 'pay', 'go free')}{_so_far(game.rolls[0])}"
    return shown


def _so_far(rolls: int) -> str:
    """Which shows that a second roll of the same number was heard."""
    return f" That is {rolls} rolls this round." if rolls > 1 else ""


def _verdict(game: BadMoon, *words: str) -> str:
    if game.passes(True) == game.passes(False):
        return f"Gitz and others alike {words[game.passes(True)]}."
    return f"Gitz {words[game.passes(True)]}, and others {words[game.passes(False)]}."
