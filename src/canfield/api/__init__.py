"""The public library. Runs under CPython only."""
