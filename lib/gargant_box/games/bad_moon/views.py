"""What the screen shows at each point of a battle under the Bad Moon."""

from __future__ import annotations

from gargant_box.games.bad_moon.rules import FACES, BadMoon
from gargant_box.ui.view import MOONS, WIDTH, View, first_fit, pad, spread

_OWN_D6 = ["Own D6: left keys 1-3", "and right keys 4-6"]
_COMBAT_KEYS = ("Round+", "Points", "End it")
# What each face is about, for the screen on which it first shows.
GIST = {
    "grinnin": "Onslaught may be free",
    "howlin": "Rush may be free",
    "glowin": "Gitz: spread out!",
    "glowerin": "Last player curses",
    "spittin": "Last player: meteors",
    "lurkin": "Reserves come early",
}
# Reminders that must stay in view through the combat phase.
_IN_COMBAT = {
    "glowin": ["No abilities for Gitz", 'seeing a friend in 3"'],
    "glowerin": ["Picked foe: -1 Attack", "(Gitz -2), at least 1"],
}


def face_name(face: str) -> str:
    return face[0].upper() + face[1:] + "'"


def roller(game: BadMoon, names: list[str]) -> View:
    lines = ["Winner rolls the Moon", "ROLL off, or pick one", _seats(game, game.gitz, names)]
    return View("Gitz players roll off", lines, sides(game, names))


def face(game: BadMoon, names: list[str]) -> View:
    return View(
        _title(game, "Moonrise"), [f"{_active(game, names)}: ROLL its face"] + _OWN_D6, ("", "Points", "")
    )


def initiative(game: BadMoon, names: list[str], picked: list[int]) -> View:
    ask = ("Who has the", "initiative?") if not picked else ("Who comes after", names[picked[-1] - 1] + "?")
    left = [player for player in range(1, game.players + 1) if player not in picked]
    hint = _seats(game, left, names) or GIST[game.face or ""]
    lines = [pad("", 6) + ask[0], pad("", 6) + ask[1], hint]
    return View(_title(game), lines, sides(game, names), ((0, _moon(game)),))


def glower(game: BadMoon, names: list[str]) -> View:
    lines = [f"{_active(game, names)} picks an enemy", "-1 Attacks (Gitz -2)", "this round. Then NEXT"]
    return View(_title(game), lines, ("", "Points", ""))


def meteors(game: BadMoon, names: list[str]) -> View:
    lines = [f"{_active(game, names)}: ROLL a D3", "for how many meteors.", "Own D3: keys 1-3"]
    return View(_title(game), lines, ("", "Points", ""))


def strike(game: BadMoon, names: list[str]) -> View:
    who, done = _active(game, names), len(game.strikes)
    to_do = "ROLL; NEXT when done" if done < game.meteors else "All struck. NEXT"
    if not done:
        foes = "enemies" if game.meteors > 1 else "enemy"
        lines = [f"{who} picks up to {game.meteors}", foes + ". ROLL damage", "for each, or keys 1-3"]
        return View(_title(game), lines, ("", "Points", ""))
    large = tuple((4 * at, str(damage)) for at, damage in enumerate(game.strikes))
    lines = [spread("", "damage"), spread("", f"foe {done} of {game.meteors}"), to_do]
    return View(_title(game), lines, ("", "Points", ""), large)


def lurk(game: BadMoon, names: list[str], just_rolled: bool) -> View:
    who, soft = _active(game, names), ("Pass", "Points", "Combat")
    ask = first_fit(f"{who}: ROLL a reserve", f"{who}: ROLL or Pass")
    if just_rolled:
        return _verdict(
            game, f"{names[game.roller - 1]} rolled", ("wait", "arrive"), f"Next, {who}: ROLL", soft
        )
    return View(_title(game), [ask] + _OWN_D6, soft)


def combat(game: BadMoon, names: list[str], just_rolled: bool) -> View:
    if game.rolls_for_abilities():
        ask = "Onslaught? ROLL or D6" if game.face == "grinnin" else "Rush? ROLL or own D6"
        if just_rolled:
            return _verdict(game, f"Roll {game.rolls[0]}", ("pay dice", "free"), ask, _COMBAT_KEYS)
        return _scoreboard(game, names, _title(game), ask, _COMBAT_KEYS)
    if game.face in _IN_COMBAT:
        return View(_title(game), [points_row(game)] + _IN_COMBAT[game.face], _COMBAT_KEYS)
    return _scoreboard(game, names, _title(game), "NEXT ends the round", _COMBAT_KEYS)


def final(game: BadMoon, names: list[str]) -> View:
    return _scoreboard(
        game, names, "Any last points?", "NEXT: most points win", ("Extra", "Points", "Winner")
    )


def points(game: BadMoon, names: list[str], dialled: int | None) -> View:
    if dialled is not None:
        ask = f"{dialled:+d}: press the player"
    else:
        ask = "Your column adds 1-3" if game.players == 2 else "Player's key adds 1"
    seats = _seats(game, range(1, game.players + 1), names) or "Knob: more, or minus"
    return View("Victory points", [points_row(game), ask, seats], ("Back", "", ""))


def points_row(game: BadMoon) -> str:
    if game.players == 2:
        return spread(pad(str(game.points[0]), 7) + "points", str(game.points[1]))
    scores = [str(score) for score in game.points]
    return first_fit("Points " + " : ".join(scores), "Points " + ":".join(scores), ":".join(scores))


def sides(game: BadMoon, names: list[str]) -> tuple[str, str, str]:
    return (names[0], "Points", names[1]) if game.players == 2 else ("", "Points", "")


def _title(game: BadMoon, right: str = "") -> str:
    rounds = game.settings["rounds"]
    left = f"Round {game.round}/{rounds}" if game.round <= rounds else f"Round {game.round}"
    return spread(left, right or face_name(game.face or ""))


def _active(game: BadMoon, names: list[str]) -> str:
    return names[(game.active or 1) - 1]


def _moon(game: BadMoon) -> str:
    return MOONS[FACES.index(game.face)]


def _seats(game: BadMoon, players: tuple[int, ...] | list[int] | range, names: list[str]) -> str:
    """Which key picks whom. Two players need no telling: each has a side."""
    if game.players == 2:
        return ""
    for letters in (6, 4, 3, 2):
        text = " ".join(f"{player}={names[player - 1][:letters]}" for player in players)
        if len(text) <= WIDTH:
            break
    return first_fit("Keys " + text, text)


def _verdict(
    game: BadMoon, whose: str, words: tuple[str, str], then: str, soft: tuple[str, str, str]
) -> View:
    """`words` are for a roll that fails, and one that passes."""
    lines = ["    Gitz:   " + words[game.passes(True)], "    Others: " + words[game.passes(False)], then]
    return View(spread(whose, face_name(game.face or "")), lines, soft, ((0, str(game.last_roll)),))


def _scoreboard(
    game: BadMoon, names: list[str], title: str, message: str, soft: tuple[str, str, str]
) -> View:
    """The moon, with the points either side of it."""
    scores, large = [str(score) for score in game.points], [(8, _moon(game))]
    if game.players == 2 and max(game.points) < 10_000:
        large += [(0, scores[0]), (WIDTH - 2 * len(scores[1]), scores[1])]
        return View(title, ["", "", message], soft, tuple(large))
    cells = [f"{name[: 7 - len(score)]} {score}" for name, score in zip(names, scores)] + ["", ""]
    return View(title, [spread(cells[0], cells[1]), spread(cells[2], cells[3]), message], soft, tuple(large))
