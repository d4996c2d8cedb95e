"""Hints, chances, finishing, review and deals. Runs under CPython and MicroPython."""
