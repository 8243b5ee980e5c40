"""Tells a battle under the Bad Moon. Every figure is read off the states that the rules gave."""

from collections.abc import Iterator

from gargant_box.core.rules import winner
from gargant_box.games.bad_moon.rules import BadMoon
from gargant_box.games.bad_moon.views import face_name
from gargant_box.ui.view import count
from gargant_host.formats.record import Record
from gargant_host.report.story import (
    Event,
    Fact,
    Names,
    Plot,
    Round,
    Score,
    Series,
    Step,
    Story,
    Timeline,
    in_rounds,
    listed,
    spread_out,
    steps,
)

_MOON = 0  # as the owner of an event
_ABILITY = {"grinnin": "Onslaught", "howlin": "Rush"}
_ASKING = {
    "roller": "the Gitz players' roll-off",
    "face": "the roll for the moon's face",
    "initiative": "the initiative",
    "glower": "the moon's victim to be picked",
    "meteors": "the roll for meteors",
    "strike": "the meteors to strike",
    "lurk": "the rolls for reserves",
    "combat": "the combat phase to end",
    "final": "the last points and the result",
}


def tell(record: Record, names: Names) -> Story:
    game, end = list(steps(record)), record.states[-1]
    faces: dict[str, list[Step]] = {}
    for step in game:
        if step.after.face:
            faces.setdefault(step.after.face, []).append(step)
    by_round = [[step for step in game if step.after.round == number] for number in range(1, end.round + 1)]
    victor = winner(end.result)
    return Story(
        game="The Bad Moon",
        theme="moonlit",
        headline=f"Victory for {names[victor]}" if victor else "A draw" if end.result else "Still in play",
        outcome=_outcome(game, end, list(faces)),
        winner=victor,
        emblem=list(faces)[-1] if end.face is None and faces else end.face,
        units=("point", "points"),
        scores=[_score(by_round, end, player, name) for player, name in names.items()],
        facts=[_face(face, its_steps, names) for face, its_steps in faces.items()],
        timeline=_timeline(by_round, names),
        rounds=[_round(its_steps, names) for its_steps in by_round if its_steps],
        settings=f"{end.players} players; Gitz led by {listed(names[p] for p in sorted(end.gitz))}; "
        f"{count(record.settings['rounds'], 'round')} planned.",
    )


def _outcome(game: list[Step], end: BadMoon, faces: list[str]) -> str:
    if not end.result:
        return f"Round {end.round} is waiting for {_ASKING[end.waiting]}."
    how = "on points" if game[-1].move == ("next",) else "by the players"
    return f"Decided {how} after {count(end.round, 'round')}, under a {listed(map(face_name, faces))} moon."


def _score(by_round: list[list[Step]], end: BadMoon, player: int, name: str) -> Score:
    parts = [
        (f"in round {number}", sum(step.move[2] for step in its_steps if step.move[:2] == ("points", player)))
        for number, its_steps in enumerate(by_round, 1)
        if any(step.move[0] == "points" for step in its_steps)
    ]
    return Score(player, name, end.points[player - 1], parts, "Leads Gitz" if player in end.gitz else "")


def _face(face: str, game: list[Step], names: Names) -> Fact:
    """What one face did, over all the rounds that it showed."""
    rolls = [step.after for step in game if step.move[0] == "roll"]
    gitz, others = (sum(state.passes(is_gitz) for state in rolls) for is_gitz in (True, False))
    rolled = (
        f"{count(len(rolls), 'roll')}: {gitz} enough for Gitz, {others} for anyone." if rolls else "No rolls."
    )
    if face in _ABILITY:
        did = f"{_ABILITY[face]} could cost no ability dice. {rolled}"
    elif face == "glowin":
        did = 'Gitz with a visible friend within 3" could use no abilities.'
    elif face == "glowerin":
        did = "One fighter a round lost 1 Attack, or 2 if Gitz."
        if pickers := sorted({step.after.active for step in game if step.after.waiting == "glower"}):
            did += f" Picked by {listed(names[player] for player in pickers)}."
    elif face == "spittin":
        strikes = [step.move[1] for step in game if step.move[0] == "strike"]
        did = f"Meteors struck {count(len(strikes), 'fighter')}, for {sum(strikes)} damage in all."
    else:
        did = f"Reserves could arrive early. {rolled}"
    return Fact(in_rounds(step.after.round for step in game).capitalize(), face_name(face), did, face)


def _timeline(by_round: list[list[Step]], names: Names) -> Timeline | None:
    timed = list(spread_out([step for step in each if step.move[0] == "points"] for each in by_round))
    if not timed:  # some battleplans have no points
        return None
    series = [
        Series(name, player, [(time, step.after.points[player - 1]) for time, step in timed])
        for player, name in names.items()
    ]
    slots: list[tuple[int, int | None]] = [(number, None) for number in range(1, len(by_round) + 1)]
    return Timeline("The race for points", slots, [Plot("Victory points", series)])


def _round(game: list[Step], names: Names) -> Round:
    last = game[-1].after
    tally = "Points " + ", ".join(map(str, last.points))
    events = [event for step in game for event in _events(step, names)]
    return Round(last.round, events, f"{face_name(last.face)}. {tally}" if last.face else tally, last.face)


def _events(step: Step, names: Names) -> Iterator[Event]:
    before, move, after = step
    actor = names.get(before.active)
    match move:
        case "roller", player:
            yield Event(f"{names[player]} won the roll-off to chase the moon.", player)
        case "face", roll:
            yield Event(f"{actor} rolled a {roll}: the moon rose {face_name(after.face)}.", _MOON, big=True)
        case "initiative", player, *_:
            yield Event(f"Initiative: {', then '.join(names[p] for p in after.initiative)}.", player)
        case ("next",) if before.waiting == "glower":
            yield Event(f"{actor} picked an enemy for the moon to glower at.", _MOON)
        case "meteors", roll:
            yield Event(f"{actor} had {count(roll, 'meteor')} to aim.", _MOON)
        case "strike", roll:
            yield Event(f"A meteor struck for {roll} damage.", _MOON)
        case "roll", roll:
            passes = "any fighter" if after.passes(False) else "Gitz only" if after.passes(True) else "nobody"
            purpose = (
                f"{actor} rolled a {roll} for a reserve" if actor else f"A {roll} for {_ABILITY[after.face]}"
            )
            yield Event(f"{purpose}: enough for {passes}.", before.active or _MOON)
        case ("pass",):
            yield Event(f"{actor} had no more reserves.", before.active)
        case "points", player, change:
            yield Event(f"{names[player]} {'scored' if change > 0 else 'lost points'}.", player, change)
        case ("end",):
            yield Event("The battle was decided.")
        case ("extra-round",):
            yield Event("The battle went to an extra round.")
        case "winner", player:
            yield Event(f"The players named {names[player]} the winner.", player, big=True)
        case ("draw",):
            yield Event("The players called it a draw.", big=True)
