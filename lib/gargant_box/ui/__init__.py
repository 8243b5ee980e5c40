"""Keys in, and pixels, lights and sound out. Nothing here knows a game."""
