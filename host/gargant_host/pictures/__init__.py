"""What the box looks like: its panel, its text read back, and pictures of it."""
