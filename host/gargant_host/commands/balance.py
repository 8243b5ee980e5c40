"""Find the Health that makes a close game for your warbands.

Works out the exact chance of slaying the Gargant by each round, for every Health.

A warband is its typical attack, as DICE SYMBOL DAMAGE ATTACKS: `3 swords 2 4` is three dice
that need swords, for 2 damage, four times a round. Add cleave, ensnare, flanked or
surrounded if its attacks usually have them.

examples:
  gargant-box balance
  gargant-box balance --p1 3 hammers 2 4 --p2 2 swords 3 3 cleave --save 2 shields --chance 60
"""

import argparse
import json
import re
import textwrap
from fractions import Fraction

from gargant_box.games.gargant.rules import DAMAGE, Gargant
from gargant_host.analysis import attacks
from gargant_host.analysis.attacks import percent
from gargant_host.analysis.balance import TURNS, Matchup, Warband, slaying_chances, suggest_health
from gargant_host.errors import UserError

_SETTINGS = {field.name: field for field in Gargant.SETTINGS}
_WARBAND = "2 hammers 2 4"
_SAVE = "1 shield"
_EXTRAS = ("cleave", "ensnare", "flanked", "surrounded")
_WIDTH = 79


def add_arguments(parser: argparse.ArgumentParser) -> None:
    for player in (1, 2):
        parser.add_argument(
            f"--p{player}",
            nargs="+",
            default=[_WARBAND],
            metavar="WORD",
            help=f"player {player}'s warband (default: {_WARBAND})",
        )
    parser.add_argument(
        "--save", nargs="+", metavar="WORD", help=f"the save on the Gargant's card (stand-in: {_SAVE})"
    )
    for flag, metavar, default, meaning in (
        ("--regenerate", "PERCENT", 25, "how many of its Rampages find nobody in range"),
        ("--chance", "PERCENT", 50, "the chance of slaying it that you want"),
        ("--rounds", "N", _SETTINGS["rounds"].default, "rounds in the game"),
        ("--inspire", "N", _SETTINGS["inspire"].default, "the damage at which it inspires"),
    ):
        parser.add_argument(
            flag, metavar=metavar, default=str(default), help=f"{meaning} (default: {default})"
        )
    parser.add_argument("--json", action="store_true", help="print the figures as one JSON object")


def run(args: argparse.Namespace) -> None:
    matchup = Matchup(
        (_parse_warband(args.p1, "--p1"), _parse_warband(args.p2, "--p2")),
        _parse_save(args.save or [_SAVE]),
        _parse_percent(args.regenerate, "--regenerate"),
        _parse_setting(args.rounds, "rounds"),
        _parse_setting(args.inspire, "inspire"),
    )
    wanted = _parse_percent(args.chance, "--chance")
    chances = slaying_chances(matchup)
    health = suggest_health(chances, wanted)
    assumptions = _assumptions(matchup, stand_in=not args.save)
    if args.json:
        table = {each: [float(chance) for chance in by_round] for each, by_round in chances.items()}
        answer = {"health": health, "chance": table[health][-1], "slain_by_round": table}
        print(json.dumps(answer | {"assumptions": assumptions}))
        return
    print("The chance that the Gargant is slain by the end of each round\n")
    print(_table(chances, health))
    print("\nAssuming that")
    for assumption in assumptions:
        print(textwrap.fill(assumption, _WIDTH, initial_indent="- ", subsequent_indent="  "))
    print("\n" + textwrap.fill(_advice(chances, health, wanted), _WIDTH))


def _parse_warband(arguments: list[str], flag: str) -> Warband:
    words = " ".join(arguments).lower().split()  # so that it may be quoted as one argument
    extras = set(words[4:])
    try:
        if len(words) < 4 or not extras.issubset(_EXTRAS):
            raise UserError(
                f"expected DICE SYMBOL DAMAGE ATTACKS, such as '{_WARBAND}', then any of {', '.join(_EXTRAS)}"
            )
        return Warband(
            *attacks.parse_attack_dice(words[0], words[1]),
            damage=attacks.parse_number(words[2], "damage", 1, DAMAGE.values[-1]),
            attacks=attacks.parse_number(words[3], "attacks a round", 0, 2 * TURNS),
            support=2 if "surrounded" in extras else 1 if "flanked" in extras else 0,
            cleave="cleave" in extras,
            ensnare="ensnare" in extras,
        )
    except UserError as error:
        raise UserError(f"{flag}: {error}") from None


def _parse_save(arguments: list[str]) -> tuple[int, str]:
    words = " ".join(arguments).split()
    if len(words) != 2:
        raise UserError(f"--save: expected DICE SYMBOL, such as '{_SAVE}'")
    return attacks.parse_save_dice(*words)


def _parse_percent(word: str, flag: str) -> Fraction:
    if re.fullmatch(r"0?\.[0-9]{1,3}", word):  # nobody means half of one per cent by 0.5
        return Fraction(word)
    if re.fullmatch(r"[0-9]{1,3}(\.[0-9])?%?", word) and (number := Fraction(word.rstrip("%"))) <= 100:
        return number / 100
    raise UserError(f"{flag} cannot be {word!r}; expected a percentage from 0 to 100, such as 50")


def _parse_setting(word: str, name: str) -> int:
    values = _SETTINGS[name].values
    return attacks.parse_number(word, f"--{name}", values[0], values[-1])


def _table(chances: dict[int, list[Fraction]], suggested: int) -> str:
    """A row for each Health, ending in a bar for its chance over the whole game."""
    rounds = len(chances[suggested])
    heading = "Health" + "".join(f"{f'R{number}':>5}" for number in range(1, rounds + 1))
    bar = 40 if rounds <= 4 else 20
    rows = [f"{heading}  {'0%':<{bar // 2}}{'50%':<{bar // 2 - 2}}100%"]
    for health, by_round in chances.items():
        figures = "".join(f"{percent(chance) if chance else '-':>5}" for chance in by_round)
        pointer = " <-- best" if health == suggested else ""
        rows.append(f"{health:>6}{figures}  |{'#' * round(bar * by_round[-1]):<{bar}}|{pointer}")
    return "\n".join(rows)


def _assumptions(matchup: Matchup, stand_in: bool) -> list[str]:
    save = attacks.spell_dice(*matchup.save) + (" (a stand-in: give its card's with --save)" * stand_in)
    return [
        *(_describe(matchup, player) for player in (1, 2)),
        "Attacks are spread evenly over a player's four turns. No fighter is lost or upgraded, and no "
        "ploy deals damage, so give each warband's average over the game.",
        f"The Gargant saves with {save}, inspired or not. It opens each round by going on Guard, so "
        "shields and dodges both save against every attack.",
        f"It Regenerates in {_given(matchup.regenerates)} of its three Rampages a round, until it "
        f"inspires at {matchup.inspire} damage.",
    ]


def _describe(matchup: Matchup, player: int) -> str:
    warband = matchup.warbands[player - 1]
    if not warband.attacks:
        return f"Player {player} never attacks it."
    traits = [attacks.spell_dice(warband.dice, warband.symbol), f"{warband.damage} damage"]
    traits += ["Cleave"] * warband.cleave + ["Ensnare"] * warband.ensnare
    if warband.support:
        traits.append(f"target {attacks.SUPPORT[warband.support]}")
    often = "once" if warband.attacks == 1 else f"{warband.attacks} times"
    hits = percent(matchup.hit_chance(warband))
    return f"Player {player} attacks {often} a round ({', '.join(traits)}); {hits} hit."


def _advice(chances: dict[int, list[Fraction]], health: int, wanted: Fraction) -> str:
    advice = (
        f"Suggested Health: {health}. It is slain by the end of round {len(chances[health])} in "
        f"{percent(chances[health][-1])} of games; you asked for {_given(wanted)}."
    )
    if chances[min(chances)][-1] < wanted:
        return advice + " No Health is low enough for that: try more rounds."
    if chances[max(chances)][-1] > wanted:
        return advice + " No Health is high enough for that: try fewer rounds."
    return advice


def _given(chance: Fraction) -> str:
    return f"{float(100 * chance):g}%"
