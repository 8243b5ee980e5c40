"""Seeded records that wander anywhere the rules allow."""

import random

from gargant_box.core.rules import Refused
from gargant_host.formats.record import parse_record


def random_record(game, seed, moves):
    dice = random.Random(seed)
    lines = [f"game {game}", f"set rounds {dice.randint(1, 5)}"]
    if game == "gargant":
        lines += [f"set health {dice.randint(14, 60)}", f"set control {dice.choice(['round', 'rampage'])}"]
    else:
        players = dice.randint(2, 4)
        gitz = dice.sample(range(1, players + 1), dice.randint(1, players))
        lines += [f"set players {players}", "set gitz " + " ".join(map(str, gitz))]
    state = parse_record("\n".join(lines).encode(), "random").states[0]
    grammar = dict(state.MOVES)
    while moves and state.waiting != "over":
        name = dice.choice(state.ANSWERS[state.waiting] if dice.random() < 0.65 else state.ANY_TIME)
        chosen = [(field, dice.choice(field.values)) for field in grammar[name]]
        chosen = [(field, value) for field, value in chosen if value is not None]
        try:
            state = state.after((name, *(value for _, value in chosen)))
        except Refused:
            continue
        lines.append(" ".join([name, *(field.spell(value) for field, value in chosen)]))
        moves -= 1
    return "\n".join(lines) + "\n"
