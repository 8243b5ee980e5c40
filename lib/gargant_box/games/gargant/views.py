"""What the screen shows at each point of a Gargant game."""

from __future__ import annotations

from gargant_box.games.underworlds import views as base_views
from gargant_box.games.underworlds.views import BOUNTY_KEY
from gargant_box.screens.table import RESULT_KEYS
from gargant_box.ui.view import CURSOR, DIE_FACES, View, first_fit, spread
from gargant_box.ui.view import GUARD as GUARD_ICON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gargant_box.games.gargant.rules import Gargant
    from gargant_box.system.card import Attack

_GUARD, _GUARD_INSPIRED = (GUARD_ICON + "Guard",), (GUARD_ICON + "Inspired", GUARD_ICON + "Insp.")
_TO_DO = {
    "hide": "It Guards. Press NEXT",
    "bellow": "Every fighter: 1 dmg",
    "fall": "It falls! Press NEXT",
    "rise": "It stands. Press NEXT",
}


def play(game: Gargant, names: list[str], after_a_blow: bool) -> View:
    """The play screen: glory at each player's side, and the damage between."""
    if not game.active:
        title, hint = _its_title(game), _TO_DO[game.showing]
    elif game.slain:  # no roll-off is left for an underdog to win
        title, notes = base_views.turn_title(game, names, "Slain"), base_views.standing(game, names, None)
        hint = spread(notes.replace(" out", ""), " Play on") if notes else "Play out the round"
    else:
        title, notes = (
            base_views.turn_title(game, names, *_flags(game)),
            base_views.standing(game, names, game.underdog),
        )
        if after_a_blow:
            hint = notes or "NEXT ends the turn"
        else:
            hint = spread(notes, " 1-3: dmg") if notes else "Your column = damage"
    view = base_views.scoreboard(game, title, f"      /{game.health}", "      dmg", hint)
    view.large += ((7 if game.damage > 9 else 9, str(game.damage)),)
    return view


def bellow(game: Gargant) -> View:
    title = spread(f"R{game.round} Gargant", "Then NEXT")
    return View(title, ["", "", _TO_DO["bellow"]], BOUNTY_KEY, headline="BELLOW!")


def inspired(game: Gargant, soft: tuple[str, str, str]) -> View:
    return View(_scores(game), ["", "", "Blows now earn 1 each"], soft, headline="INSPIRED!")


def roll_off(game: Gargant, names: list[str]) -> View:
    return base_views.roll_off(
        game, names, _damage(game), "Who controls Rampage?" * (game.waiting == "control")
    )


def rampage(game: Gargant, names: list[str], attacks: tuple[Attack, ...], chosen: int, scored: bool) -> View:
    """The steps give way to the card's attacks, and the kick to the scores once somebody has `scored`."""
    player = (game.controller or 1) - 1
    name = names[player]
    title = spread(f"R{game.round} Rampage: {name}", f"{game.damage}/{game.health}")
    if game.wiped[player]:  # or the missing roll-off would be a puzzle
        title = first_fit(f"Rampage: {name} (wiped)", f"Rampage: {name} wiped")
    kick = _scores(game) if scored else "Kick: push + 1 damage"
    if not attacks:
        lines = [kick, "Move x2, attack, NEXT", "     Nobody in range?"]
    else:
        lines = ([kick, "Move x2. ROLL or NEXT"], ["Kick (1 dmg), move x2"], [])[len(attacks) - 1]
        if not lines:
            title = name + ": kick, move x2"
        for at, attack in enumerate(attacks):
            figures = f"r{attack.range} {attack.dice}{DIE_FACES[attack.symbol]} {attack.damage}dmg"
            lines.append(spread((CURSOR if at == chosen else " ") + attack.name[:8], figures))
    view = View(title, lines, ("Stuck", "Bounty", "Too far"))
    view.full = bool(attacks)
    return view


def regenerate(game: Gargant, dialled: int) -> View:
    lines = ("ROLL 4 save dice", "or enter shields", f"+ crits. NEXT: {dialled}")
    title = spread("It Regenerates", f"{game.damage}/{game.health}")
    return base_views.key_map(title, "123", lines, ("Rules", "Bounty", "4"))


def healed(game: Gargant, faces: list[str]) -> View:
    dice = "".join(DIE_FACES[face] + " " for face in faces)
    heals = f"{dice}heals {game.healed}" if faces else f"It heals {game.healed} damage"
    return View(_its_title(game), [_scores(game), heals, "Press NEXT"], BOUNTY_KEY)


def end_phase(game: Gargant, time: str) -> View:
    if game.round < game.settings["rounds"]:
        then = f"NEXT starts round {game.round + 1}"
        need = "Slain: one more round" if game.slain else pace(game)
    else:
        then, need = "NEXT ends the game" if game.slain else "NEXT: you both lose", pace(game)
    return View(base_views.end_phase_title(game, time), [_scores(game), need, then], BOUNTY_KEY)


def both_lose(game: Gargant) -> View:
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


def _flags(game: Gargant) -> tuple[str, ...]:
    """Its state, and the same for when there is less room."""
    if game.inspired:
        return _GUARD_INSPIRED if game.guard else ("Inspired", "Insp.")
    return _GUARD if game.guard else ("",)


def _its_title(game: Gargant) -> str:
    return spread(f"R{game.round} Gargant", "Slain" if game.slain else _flags(game)[0])


def _damage(game: Gargant) -> str:
    return f"{game.damage}/{game.health} dmg"


def _scores(game: Gargant) -> str:
    return base_views.scores(game, _damage(game))
