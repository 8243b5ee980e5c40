from gargant_box.core.rules import Refused
from gargant_box.screens.table import Table
from gargant_box.ui.view import View


class TallyTable(Table):
    MENDABLE = ("score",)

    def act(self, key):
        if key not in ("a", "c"):
            raise Refused
        self.play(("score", 1 if key == "a" else 2))

    def view(self):
        score = "{} to {}".format(*self.state.scores)
        if self.state.result and self.state.result != "draw":
            return self.winner_view("Tally", score)
        return View("Tally", [score], (self.name(1), "", self.name(2)))

    def lights(self):
        return [0] * len(self.ctx.layout.spots)

    def describe(self, before, move):
        return f"{self.name(move[1])} scored" if move[0] == "score" else "the end"

    def ending(self):
        return ["The leader wins."], ("stop",)
