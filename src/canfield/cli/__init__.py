"""The commands: arguments in, text out, and the local server. Runs under CPython only."""
