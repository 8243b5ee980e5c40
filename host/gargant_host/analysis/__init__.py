"""Odds, and the Health that makes a close game."""
