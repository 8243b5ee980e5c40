"""What the screen shows at each point of a Gargant game."""

from __future__ import annotations

from gargant_box.games.gargant.rules import GARGANT, Gargant
from gargant_box.screens.table import RESULT_KEYS
from gargant_box.ui.view import DIE_FACES, GLORY, GUARD, WIDTH, View, centre, first_fit, spread

_SLAIN_KEY = ("", "Slain", "")
_GUARD, _GUARD_INSPIRED = GUARD + " Guard", GUARD + " Inspired"
_TO_DO = {
    "turn": "NEXT ends the turn",
    "hide": "It Guards. Press NEXT",
    "bellow": "Each foe: 1 dmg. NEXT",
    "fall": "It falls! Press NEXT",
}


def play(game: Gargant, names: list[str]) -> View:
    """The play screen: glory at each player's side, and the damage between."""
    one, two = str(game.glory[0]), str(game.glory[1])
    large = [(7 if game.damage > 9 else 9, str(game.damage))]
    if len(one) > 2:  # no room for three large digits
        left = one + GLORY
    else:
        left = "  " * len(one) + GLORY
        large.append((0, one))
    if len(two) > 2:
        right = GLORY + two
    else:
        right = GLORY + "  " * len(two)
        large.append((WIDTH - 2 * len(two), two))
    lines = [spread(f"{left:<11}/{game.health}", right), "           dmg", _TO_DO[game.showing]]
    return View(_status(game, names), lines, _SLAIN_KEY, tuple(large))


def bellow(game: Gargant, names: list[str]) -> View:
    return View(_status(game, names), ["", "", _TO_DO["bellow"]], _SLAIN_KEY, headline="BELLOW!")


def inspired(game: Gargant) -> View:
    return View(_scores(game), ["", "", "Blows now earn 1 each"], _SLAIN_KEY, headline="INSPIRED!")


def roll_off(game: Gargant, names: list[str]) -> View:
    title = f"Round {game.round}: who's first?" if game.waiting == "first" else "Who controls Rampage?"
    tie = "Own dice? Redo a tie"
    if game.underdog:
        name = names[game.underdog - 1]
        tie = first_fit(f"Underdog {name} wins ties", f"{name} wins a tie")
    return View(title, [_scores(game), "ROLL off, or pick one", tie], (names[0], "Slain", names[1]))


def rampage(game: Gargant, names: list[str]) -> View:
    player = (game.controller or 1) - 1
    title = f"R{game.round} Rampage: {names[player]}"
    if game.wiped[player]:  # or the missing roll-off would be a puzzle
        title = first_fit(title + ", wiped out", f"Wiped {names[player]} Rampages")
    lines = [_scores(game), "Kick, 2 moves, attack", "Attack done? NEXT"]
    return View(title, lines, ("Blocked", "Slain", "No foe"))


def regenerate(game: Gargant, dialled: int) -> View:
    title = spread("It Regenerates", f"{game.damage}/{game.health}")
    lines = ["    shields and crits", "    on 4 save dice", "ROLL, or dial + NEXT"]
    return View(title, lines, ("Rule", "Slain", ""), ((0, str(dialled)),))


def healed(game: Gargant, names: list[str], faces: list[str]) -> View:
    dice = "".join(DIE_FACES[face] + " " for face in faces)
    heals = f"{dice}heals {game.healed}" if faces else f"It heals {game.healed} damage"
    return View(_status(game, names), [_scores(game), heals, "Press NEXT"], _SLAIN_KEY)


def end_phase(game: Gargant) -> View:
    if game.round < game.settings["rounds"]:
        then = f"NEXT starts round {game.round + 1}"
    else:
        then = "NEXT ends the game" if game.slain else "NEXT: you both lose"
    return View(f"Round {game.round}: End Phase", [_scores(game), pace(game), then], _SLAIN_KEY)


def nobody_wins(game: Gargant) -> View:
    if game.result == "draw":
        lines = ["The core game's", "tie-breaks may", "settle it."]
        return View(f"Draw: {game.glory[0]} glory each", lines, RESULT_KEYS)
    return View("The Gargant stands", ["", "", _scores(game)], RESULT_KEYS, headline="BOTH LOSE")


def pace(game: Gargant) -> str:
    """The damage that each remaining turn must deal, rounded up so as never to flatter."""
    left, turns = game.health - game.damage, game.turns_left()
    if game.slain:
        return "The Gargant is slain"
    if not turns:
        return f"{left} dmg short"
    tenths = -(-10 * left // turns)
    return f"Need {tenths // 10}.{tenths % 10} dmg a turn"


def _status(game: Gargant, names: list[str]) -> str:
    if game.slain:
        flags = "Felled"
    elif game.inspired:
        flags = _GUARD_INSPIRED if game.guard else "Inspired"
    else:
        flags = _GUARD if game.guard else ""
    who = f"R{game.round} {names[game.active - 1] if game.active else 'Gargant'}"
    if game.active != GARGANT and len(who) + len(flags) < WIDTH - 5:
        who += " turn"
    return spread(who, flags)


def _scores(game: Gargant) -> str:
    """The play screen's numbers in one row, for prompts that need the room."""
    left, right = f"{game.glory[0]}{GLORY}", f"{GLORY}{game.glory[1]}"
    middle = centre(f"{game.damage}/{game.health} dmg")
    return left + middle[len(left) : -len(right)] + right
