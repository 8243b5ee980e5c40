from gargant_box.screens.form import player_field


def items(table):
    return []


def mend_fields(table, move):
    return (player_field(table, "Player"),)


def facts(table, state):
    return [("Score", "%d-%d" % state.scores)]


def totals(now, was, meant):
    return []
