"""Puzzles, and the player's progress in them."""
