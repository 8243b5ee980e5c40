"""The Smoulder-mad Gargant, for Warhammer Underworlds."""

from gargant_box.games import Game
from gargant_box.games.gargant.rules import Gargant
from gargant_box.games.gargant.table import GargantTable

GAME = Game(Gargant, GargantTable)
