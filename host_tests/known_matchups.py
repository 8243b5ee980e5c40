"""Whole games of the Gargant between two known warbands, with every die really rolled."""

from gargant_box.games.gargant.rules import ATTACK_DIE, SAVE_DIE, Gargant
from gargant_box.games.underworlds import odds
from gargant_host.records.record import Record

# Attacks a round -> how many fall in each of the four turns, as the manual gives them.
TURNS = {0: (0, 0, 0, 0), 1: (0, 0, 0, 1), 2: (0, 1, 0, 1), 3: (0, 1, 1, 1), 4: (1, 1, 1, 1), 6: (1, 2, 1, 2)}


def new_game(matchup, health):
    return Gargant(
        {"health": health, "inspire": matchup.inspire, "rounds": matchup.rounds, "control": "round"}
    )


def attack_of(game, matchup):
    band = matchup.warbands[game.active - 1]
    save = matchup.inspired_save if game.inspired and matchup.inspired_save else matchup.save
    return odds.Attack(band.dice, band.symbol, *save, band.support, 0, game.guard, band.cleave, band.ensnare)


def attacks_due(game, matchup):
    return TURNS[matchup.warbands[game.active - 1].attacks][game.activations[game.active] - 1]


def moves_of(game, matchup, dice):
    """Plays `game` to its end, yielding each move once it is made."""
    while game.waiting != "over":
        if game.waiting in ("first", "control"):
            move = game.waiting, dice.choice((1, 2))
        elif game.waiting == "rampage":
            move = ("no-target" if dice.random() < matchup.regenerates else "attack",)
        elif game.waiting == "regenerate":
            move = "regenerate", odds.successes(dice.choices(SAVE_DIE, k=4), ("shield", "crit"))
        else:
            move = ("next",)
            for _ in range(attacks_due(game, matchup) if game.active in (1, 2) else 0):
                attack = attack_of(game, matchup)
                hits = odds.successes(dice.choices(ATTACK_DIE, k=attack.dice), attack.hits)
                saves = odds.successes(dice.choices(SAVE_DIE, k=attack.save_dice), attack.saves)
                if hits > saves and not game.slain:
                    blow = "hit", game.active, matchup.warbands[game.active - 1].damage
                    game.apply(blow)
                    yield blow
        game.apply(move)
        yield move


def record_of(matchup, health, dice):
    game = new_game(matchup, health)
    record = Record("generated", "gargant", game.settings, [], [game.copy()])
    for move in moves_of(game, matchup, dice):
        record.play(move)
    return record
