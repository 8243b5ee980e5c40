from gargant_box.games.tally import Tally

from gargant_box.core.rules import Field
from gargant_box.screens.checklist import Checklist
from gargant_box.ui.view import View


def setting_fields(ctx, settings):
    return Tally.SETTINGS


def join_fields(ctx, state):
    return tuple(Field(name, range(state.target)) for name in ctx.names[:2])


def join_moves(state, values):
    return [("score", 1)] * values[0] + [("score", 2)] * values[1]


class LastCheck(Checklist):
    def view(self):
        return View("Tally", ["NEXT starts."], ("", "Set-up", ""))
