"""The page's only door: controller, saves and statistics. Runs under CPython and MicroPython."""
