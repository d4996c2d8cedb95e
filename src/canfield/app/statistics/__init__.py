"""Totals of the log, and the figures that are shown from them."""
