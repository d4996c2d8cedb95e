"""The public library, which is what `import canfield` offers. It runs under CPython only."""
