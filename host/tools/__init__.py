"""For contributors, and not in the wheel."""
