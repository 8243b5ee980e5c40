"""The Bad Moon, for Warcry."""

from gargant_box.games import Game
from gargant_box.games.bad_moon.rules import BadMoon

GAME = Game(BadMoon, "MoonTable", "log")
