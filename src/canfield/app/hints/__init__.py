"""Advice during play: Hint, Chances, the strip of seen cards, and the lesson."""
