"""Cards, deals, rules and a game's history. Runs under CPython and MicroPython."""
