"""Tells a game of the Smoulder-mad Gargant. Every figure is read off the states that the rules gave."""

from collections.abc import Callable, Iterator

from gargant_box.core.rules import winner
from gargant_box.games.gargant.rules import END_PHASE, GARGANT, Gargant
from gargant_box.ui.view import count
from gargant_host.formats.record import Record
from gargant_host.report.story import (
    Event,
    Fact,
    Gauge,
    Names,
    Plot,
    Round,
    Score,
    Series,
    Step,
    Story,
    Timeline,
    in_rounds,
    spread_out,
    steps,
)

_ASKING = {
    "first": "the roll-off for the first turn",
    "control": "the roll-off for control of the Gargant",
    "rampage": "the outcome of a Rampage",
    "regenerate": "the Regeneration roll",
    "end-phase": "the End Phase to finish",
}
_GLORY_FROM = {"hit": "from damage", "slain": "from bounties", "glory": "from cards and corrections"}
# What can be seen in any step, whatever its move. The names are those of the chart's marks.
_MOMENTS: dict[str, Callable[[Step], bool]] = {
    "Regeneration": lambda step: step.move[0] == "regenerate",
    "Inspired": lambda step: step.after.inspired and not step.before.inspired,
    "Bellow": lambda step: step.after.bellows > step.before.bellows,
    "Slain": lambda step: step.after.slain and not step.before.slain,
}


def tell(record: Record, names: Names) -> Story:
    game, end = list(steps(record)), record.states[-1]
    settings = record.settings
    return Story(
        game="The Smoulder-mad Gargant",
        theme="ember",
        headline=_headline(end, names),
        outcome=_outcome(game, end, names),
        winner=winner(end.result),
        emblem=Gauge(max(0, end.health - end.damage), end.health),
        units=("glory", "glory"),
        scores=[_score(game, end, player, name) for player, name in names.items()],
        facts=_facts(game, names) if game else [],
        timeline=_timeline(game, end, names) if game else None,
        rounds=_rounds(game, names),
        settings=f"Health {end.health}, inspiring at {settings['inspire']} damage; "
        f"{count(settings['rounds'], 'round')}; a roll-off for control each {settings['control']}.",
    )


def _headline(end: Gargant, names: Names) -> str:
    if player := winner(end.result):
        return f"Victory for {names[player]}"
    return {"draw": "A draw", "both-lose": "Both players lose", None: "Still in play"}[end.result]


def _outcome(game: list[Step], end: Gargant, names: Names) -> str:
    fall = next(filter(_MOMENTS["Slain"], game), None)
    wounds = f"{end.damage} damage against Health {end.health}"
    if fall:
        gargant = f"The Gargant fell in round {fall.before.round}, with {wounds}."
    elif end.result:
        gargant = f"The Gargant still stood after round {end.round}, with {wounds}."
    else:
        gargant = f"The Gargant has {wounds}{', and is inspired' * end.inspired}."
    if end.result == "draw":
        return f"{gargant} Glory is level: the core tie-breaks may settle it."
    if end.result:
        return gargant
    whose = f"the turn of {names[end.active]}" if end.active else "the Gargant's activation"
    return f"{gargant} Round {end.round} is waiting for {_ASKING.get(end.waiting, f'{whose} to end')}."


def _gain(step: Step, player: int) -> int:
    return step.after.glory[player - 1] - step.before.glory[player - 1]


def _score(game: list[Step], end: Gargant, player: int, name: str) -> Score:
    parts = []
    for move, source in _GLORY_FROM.items():
        glory = sum(_gain(step, player) for step in game if step.move[0] == move)
        if glory or move != "glory":
            parts.append((source, glory))
    blows = [step.move[2] for step in game if step.move[:2] == ("hit", player)]
    note = f"Dealt {sum(blows)} damage in {count(len(blows), 'blow')}" if blows else "Dealt no damage"
    return Score(player, name, end.glory[player - 1], parts, note + ", wiped out" * end.wiped[player - 1])


def _facts(game: list[Step], names: Names) -> list[Fact]:
    bellows = [step.before.round for step in game if _MOMENTS["Bellow"](step)]
    healed = sum(max(0, step.before.damage - step.after.damage) for step in game)
    regenerations = sum(map(_MOMENTS["Regeneration"], game))
    return [
        _biggest_blow(game, names),
        _credit("Inspired by", next(filter(_MOMENTS["Inspired"], game), None), names),
        _credit("Felled by", next(filter(_MOMENTS["Slain"], game), None), names),
        Fact("Bellows", str(len(bellows)), in_rounds(bellows)) if bellows else Fact("Bellows", "None"),
        Fact("Healed", f"{healed} damage" if healed else "Nothing", count(regenerations, "Regeneration")),
    ]


def _biggest_blow(game: list[Step], names: Names) -> Fact:
    blows = [step for step in game if step.move[0] == "hit"]
    if not blows:
        return Fact("Biggest blow", "None")
    biggest = max(blows, key=lambda step: step.move[2])
    _, player, damage = biggest.move
    detail = f"by {names[player]}, in round {biggest.before.round}"
    if any(step.move == ("hit", 3 - player, damage) for step in blows):
        detail += f"; matched by {names[3 - player]}"
    return Fact("Biggest blow", f"{damage} damage", detail)


def _credit(label: str, step: Step | None, names: Names) -> Fact:
    if step is None:
        return Fact(label, "Nobody")
    who = names[step.move[1]] if step.move[0] == "hit" else "Neither warband"
    return Fact(label, who, f"with {step.move[-1]} damage, in round {step.before.round}")


def _timeline(game: list[Step], end: Gargant, names: Names) -> Timeline:
    slots: list[tuple[int, int | None]] = []
    contents: list[list[Step]] = []
    moment = None
    for step in game:
        before, _, after = step
        changed = (before.damage, before.glory, before.bellows) != (after.damage, after.glory, after.bellows)
        shown = changed or step.move[0] == "regenerate"
        # The roll-off and the End Phase take up room only if something happened in them.
        if (after.round, after.activation) != moment and (shown or after.active is not None):
            moment = (after.round, after.activation)
            slots.append((after.round, after.active))
            contents.append([])
        if shown:
            contents[-1].append(step)
    timed = list(spread_out(contents))
    damage = Plot(
        "Damage on the Gargant",
        [Series("Damage", GARGANT, [(time, step.after.damage) for time, step in timed])],
        levels=[("Health", end.health), ("Inspires at", end.settings["inspire"])],
        marks={
            name: [(time, step.after.damage) for time, step in timed if happened(step)]
            for name, happened in _MOMENTS.items()
        },
    )
    glory = [
        Series(name, player, [(time, step.after.glory[player - 1]) for time, step in timed])
        for player, name in names.items()
    ]
    return Timeline("Activation by activation", slots, [damage, Plot("Glory", glory)])


def _rounds(game: list[Step], names: Names) -> list[Round]:
    rounds: dict[int, Round] = {}
    for step in game:
        after = step.after
        round_ = rounds.setdefault(after.round, Round(after.round))
        round_.events += _events(step, names)
        round_.tally = f"Damage {after.damage} of {after.health}, glory {after.glory[0]} to {after.glory[1]}"
    return [rounds[number] for number in sorted(rounds)]


def _events(step: Step, names: Names) -> Iterator[Event]:
    before, move, after = step
    healed = before.damage - after.damage
    steered = f"Steered by {names.get(before.controller)}, the Gargant"
    match move:
        case "first", player:
            underdog = ", as the underdog" if before.underdog == player else ""
            yield Event(f"{names[player]} went first{underdog}.", player)
        case ("attack",):
            yield Event(f"{steered} found a target.", GARGANT)
        case ("blocked",):
            yield Event(f"{steered} was stuck, and Bellowed.", GARGANT, big=True)
        case ("no-target",) if before.inspired:
            yield Event(f"{steered} reached nobody, and Bellowed.", GARGANT, big=True)
        case ("no-target",):
            yield Event(f"{steered} reached nobody.", GARGANT)
        case "regenerate", _:
            yield Event(f"It Regenerated, healing {healed or 'nothing'}.", GARGANT)
        case "heal", _:
            yield Event(f"A card healed {healed or 'nothing'}.", GARGANT)
        case "hit", player, damage:
            yield Event(f"{names[player]} dealt {damage} damage.", player, _gain(step, player))
        case "hurt", damage:
            yield Event(f"It took {damage} damage from neither warband.", GARGANT)
        case "slain", player, *_:
            text = f"{names[player]} lost a fighter: bounty to {names[3 - player]}."
            yield Event(text, 3 - player, _gain(step, 3 - player))
        case "glory", player, change:
            text = f"{names[player]} {'gained' if change > 0 else 'lost'} glory by a card or a correction."
            yield Event(text, player, change)
        case "guard", word if before.guard != after.guard:
            yield Event("A card put it on Guard." if word == "on" else "A card took it off Guard.", GARGANT)
        case "health", health:
            yield Event(f"Its Health was corrected to {health}.")
        case "underdog", player:
            yield Event(f"The underdog was set by hand: {names.get(player, 'nobody')}.")
        case "goto", _, activation, _:
            place = {0: "the roll-off", END_PHASE: "the End Phase"}.get(
                activation, f"activation {activation}"
            )
            yield Event(f"Play was taken up at {place}.")

    for player, name in names.items():
        if after.wiped[player - 1] > before.wiped[player - 1]:
            yield Event(f"{name} had no fighters left.", player, big=True)
        elif after.wiped[player - 1] < before.wiped[player - 1]:
            yield Event(f"{name} had a fighter again.", player)
    if _MOMENTS["Inspired"](step):
        yield Event(f"The Gargant inspired, at {after.damage} damage.", GARGANT, big=True)
    if _MOMENTS["Slain"](step):
        yield Event("The Gargant fell.", GARGANT, big=True)
