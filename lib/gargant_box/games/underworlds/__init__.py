"""Warhammer Underworlds, and all that its variants share."""
