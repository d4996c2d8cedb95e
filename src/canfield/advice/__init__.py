"""Advice for the player: hints, chances, Finish game, review, graded deals and puzzles.

Some words that are used throughout:

- A card "goes up" when it moves to its foundation.
- A "line" is a list of moves in order.
- A "choice" is one card move, with the turns of the stock that lead to it.
- A card "comes to light" when the player sees it for the first time.
- A "plan" is the hint's line, as far as the next card that comes to light.
- A "trial" is a short search on one guess at where the unseen cards lie.
- A position named `seen` has been through `visible.disguised`, so it gives no unseen card away.

This package runs under both CPython and MicroPython.
"""
