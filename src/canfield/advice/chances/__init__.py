"""Estimates the chance of winning, by searching on many guesses at the unseen cards."""
