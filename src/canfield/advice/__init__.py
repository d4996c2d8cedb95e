"""Solving, hints, finishing, review and winnable deals. Runs under CPython and MicroPython."""
