"""What the page asks and is told. Runs under CPython and MicroPython."""
