"""The names of the keys."""

# In the order they are wired: row by row from the top left, then the knob's own switch.
KEYS = ("a", "b", "c", "p1-1", "roll", "p2-1", "p1-2", "undo", "p2-2", "p1-3", "next", "p2-3", "knob")

# The players' columns: key -> (player, number printed on it).
COLUMNS = {"p1-1": (1, 1), "p1-2": (1, 2), "p1-3": (1, 3), "p2-1": (2, 1), "p2-2": (2, 2), "p2-3": (2, 3)}
