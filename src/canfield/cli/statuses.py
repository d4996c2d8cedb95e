"""Exit statuses. A signal's is 128 and its number, as in a shell."""

FAILED, INTERRUPTED, TERMINATED = 2, 130, 143
