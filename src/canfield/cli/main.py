"""The entry point of the `canfield` command. It handles Ctrl+C before anything slow is loaded."""

import os
import signal
import sys

from .statuses import INTERRUPTED, TERMINATED


def main() -> None:
    """Run the command line, and exit quietly with the usual status on Ctrl+C or SIGTERM."""
    interrupt = signal.getsignal(signal.SIGINT)
    # A run in the background starts with Ctrl+C ignored, and stays so.
    leave = (lambda *_: os._exit(INTERRUPTED)) if callable(interrupt) else interrupt
    # Before and after the command there is nothing to put away, and an exception would be printed.
    signal.signal(signal.SIGINT, leave)
    from .commands import run

    # As an exception, so that the workers are stopped on the way out.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(TERMINATED))
    try:
        signal.signal(signal.SIGINT, interrupt)
        run()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    finally:
        signal.signal(signal.SIGINT, leave)
