"""The exact chance of slaying the Gargant by each round, for every Health.

One pass serves every Health. The Gargant heals only while uninspired, and no Health is below the inspire
point. So its damage never falls again once it has reached any Health, and we need only follow the chance of
each amount of damage, as if the Gargant could not die.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from gargant_box.games.gargant.rules import HEALTH
from gargant_box.games.underworlds.odds import Attack
from gargant_box.games.underworlds.rules import SAVE_DIE, TURNS
from gargant_host.analysis.attacks import success_chances

_MOST_DAMAGE: int = HEALTH.values[-1]  # any more slays every Gargant just the same
_HEALS = success_chances(4, SAVE_DIE, ("shield", "crit"))

Spread = list[Fraction]  # the chance that the Gargant has 0, 1, 2... damage


@dataclass(frozen=True)
class Warband:
    """Its typical attack on the Gargant."""

    dice: int
    symbol: str
    damage: int
    attacks: int  # in a round
    support: int = 0
    cleave: bool = False
    ensnare: bool = False

    def attacks_in(self, turn: int) -> int:
        """Turns count from 1. The attacks are spread evenly, and any odd ones come late."""
        return self.attacks * turn // TURNS - self.attacks * (turn - 1) // TURNS


@dataclass(frozen=True)
class Matchup:
    warbands: tuple[Warband, Warband]
    save: tuple[int, str]
    regenerates: Fraction  # the chance that a Rampage finds nobody in range
    rounds: int
    inspire: int
    inspired_save: tuple[int, str] | None = None  # if it differs

    def hit_chance(self, warband: Warband, inspired: bool = False) -> Fraction:
        """The Gargant opens each round with Thickening Hide, so every attack finds it on Guard."""
        attack = Attack(
            warband.dice,
            warband.symbol,
            *(inspired and self.inspired_save or self.save),
            support=warband.support,
            guard=True,
            cleave=warband.cleave,
            ensnare=warband.ensnare,
        )
        return Fraction(*attack.chance())


def slaying_chances(matchup: Matchup) -> dict[int, list[Fraction]]:
    """For each Health, the chance that the Gargant is slain by the end of round 1, 2..."""
    chances: dict[int, list[Fraction]] = {health: [] for health in HEALTH.values if health >= matchup.inspire}
    spread = [Fraction(1)] + [Fraction(0)] * _MOST_DAMAGE
    for _ in range(matchup.rounds):
        for turn in range(1, TURNS + 1):
            if turn > 1:  # its first activation is Thickening Hide
                spread = _after_rampage(spread, matchup)
            # Who goes first makes no difference: nothing heals between the two players' turns.
            for warband in matchup.warbands:
                for _ in range(warband.attacks_in(turn)):
                    spread = _after_attack(spread, matchup, warband)
        for health, by_round in chances.items():
            by_round.append(sum(spread[health:], Fraction(0)))
    return chances


def suggest_health(chances: Mapping[int, Sequence[Fraction | float]], wanted: Fraction | float) -> int:
    """The Health that comes nearest to the wanted chance. Among equals, the one next to the crossing."""

    def distance(health: int) -> tuple[Fraction, int]:
        excess = Fraction(chances[health][-1]) - Fraction(wanted)
        return abs(excess), -health if excess >= 0 else health

    return min(chances, key=distance)


def _after_attack(spread: Spread, matchup: Matchup, warband: Warband) -> Spread:
    after = list(spread)
    hits = [matchup.hit_chance(warband, inspired) for inspired in (False, True)]
    for damage, chance in enumerate(spread):
        hit = chance * hits[damage >= matchup.inspire]
        after[damage] -= hit
        after[min(damage + warband.damage, _MOST_DAMAGE)] += hit
    return after


def _after_rampage(spread: Spread, matchup: Matchup) -> Spread:
    after = list(spread)
    for damage in range(matchup.inspire):  # once inspired, it Bellows instead
        regenerating = spread[damage] * matchup.regenerates
        after[damage] -= regenerating
        for healed, chance in enumerate(_HEALS):
            after[max(0, damage - healed)] += regenerating * chance
    return after
