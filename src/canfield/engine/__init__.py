"""The search kernel's protocol, and its steps as moves. Runs under CPython and MicroPython."""
