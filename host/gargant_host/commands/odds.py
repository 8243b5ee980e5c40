"""The exact chance that an attack hits, worked out by the same code as the box's dice tray.

A hit is more successes than the save has. A draw is as many, and at least one.

examples:
  gargant-box odds 2 hammers 1 shield
  gargant-box odds 3 swords 2 dodges --guard --cleave --support 1 --json
"""

import argparse
import json
from fractions import Fraction

from gargant_box.games.underworlds.odds import Attack
from gargant_host.analysis import attacks


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("dice", metavar="DICE", help=f"attack dice, 1 to {attacks.MOST_ATTACK_DICE}")
    parser.add_argument("symbol", metavar="SYMBOL", help="hammers or swords")
    parser.add_argument("save_dice", metavar="SAVE-DICE", help=f"save dice, 1 to {attacks.MOST_SAVE_DICE}")
    parser.add_argument("save_symbol", metavar="SAVE-SYMBOL", help="shields or dodges")
    parser.add_argument("--guard", action="store_true", help="the target is on Guard: both symbols save")
    parser.add_argument("--cleave", action="store_true", help="shields do not save")
    parser.add_argument("--ensnare", action="store_true", help="dodges do not save")
    for flag, fighter in (("--support", "target"), ("--save-support", "attacker")):
        parser.add_argument(
            flag, default="0", metavar="N", help=f"1 if the {fighter} is flanked, 2 if it is surrounded"
        )
    parser.add_argument("--json", action="store_true", help="print exact fractions as one JSON object")


def run(args: argparse.Namespace) -> None:
    dice = attacks.parse_attack_dice(args.dice, args.symbol)
    save = attacks.parse_save_dice(args.save_dice, args.save_symbol)
    support = attacks.parse_number(args.support, "--support", 0, 2)
    save_support = attacks.parse_number(args.save_support, "--save-support", 0, 2)
    attack = Attack(*dice, *save, support, save_support, args.guard, args.cleave, args.ensnare)
    chances = attacks.outcomes(attack)
    if args.json:
        print(json.dumps({outcome: _fraction(chance) for outcome, chance in chances.items()}))
        return

    conditions = {
        "on Guard": args.guard,
        "Cleave": args.cleave,
        "Ensnare": args.ensnare,
        f"target {attacks.SUPPORT[support]}": support,
        f"attacker {attacks.SUPPORT[save_support]}": save_support,
    }
    contest = f"{attacks.spell_dice(*dice)} against {attacks.spell_dice(*save)}"
    print(", ".join([contest, *(words for words, holds in conditions.items() if holds)]))
    for outcome, chance in chances.items():
        print(f"  {outcome:<4} {attacks.percent(chance, 1):>7}   {_fraction(chance)}")


def _fraction(chance: Fraction) -> str:
    return f"{chance.numerator}/{chance.denominator}"
