"""Chooses and grades deals: winnable ones, those of a given difficulty, and each day's deal."""
