"""Rules, dice and the saved games. Nothing here knows of keys or screens."""
