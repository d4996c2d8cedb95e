"""The logic behind the web page: the player's actions come in, and what to show goes out.

It runs under both CPython and MicroPython.
"""
