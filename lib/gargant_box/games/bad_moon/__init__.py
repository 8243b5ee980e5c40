"""The Bad Moon, for Warcry."""

from gargant_box.games import Game
from gargant_box.games.bad_moon.rules import BadMoon
from gargant_box.games.bad_moon.table import MoonTable

GAME = Game(BadMoon, MoonTable)
