"""Judges one move on the cards seen, and finds the line to show in its place."""
