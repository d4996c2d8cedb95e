"""Hints, finishing, review and winnable deals. Runs under CPython and MicroPython."""
