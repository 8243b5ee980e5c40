"""A whole game in as little as it can be, to prove that a game is one package and one line."""

from gargant_box.core.rules import Field, Rules, best, scored
from gargant_box.games import Game


class Tally(Rules):
    NAME = "tally"
    SETTINGS = (Field("target", range(1, 10), 3),)
    MOVES = (("score", (Field("player", (1, 2)),)), ("stop", ()), ("joined", ()))
    ANSWERS = {"play": ("score", "stop", "joined")}

    def __init__(self, settings):
        self.target = settings["target"]
        self.waiting, self.round, self.result, self.scores = "play", 1, None, (0, 0)

    def on_score(self, player):
        self.scores = scored(self.scores, player, 1, "points")
        if self.target in self.scores:
            self.on_stop()

    def on_stop(self):
        self.waiting, self.result = "over", best(self.scores)


GAME = Game(Tally, "TallyTable")
