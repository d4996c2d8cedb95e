"""Exit statuses. That for a signal is 128 plus the signal's number, as in a shell."""

FAILED, INTERRUPTED, TERMINATED = 2, 130, 143
