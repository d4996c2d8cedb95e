"""Habits, and the puzzles that teach them."""
