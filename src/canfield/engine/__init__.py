"""The solver's Python side: it asks the C search kernel, and turns the answers into moves.

The kernel is the program in kernel/, built as WebAssembly. A "line" is a list of moves in order,
and a card "goes up" when it moves to its foundation. This package runs under both CPython and
MicroPython.
"""
