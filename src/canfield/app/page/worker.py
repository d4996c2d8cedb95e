"""A worker's way into Python: a question as JSON text, and its answer as JSON text."""

import json
from binascii import hexlify, unhexlify

from ...core.rules import rules_from
from ...engine.kernel import Kernel
from ..deals import work as deals
from ..hints import work as hints
from ..play import work as play
from ..practice import work as practice
from ..review import work as review
from .jobs import Question
from .workbench import ANSWERS, Workbench

# Importing these registers their answers. The page itself never imports them, or what they need.
FEATURES = deals, hints, play, practice, review


class Worker:
    """Answers questions one at a time, with one kernel."""

    def __init__(self, kernel: Kernel) -> None:
        self._bench = Workbench(kernel)

    def send(self, text: str) -> str:
        """Answer a question, and return the reply. Both are JSON text."""
        question: Question = json.loads(text)
        cards, rules, moves = question["game"]
        self._bench.set_game(cards, rules_from(rules), moves.split())
        return json.dumps({"answer": ANSWERS[question["topic"]](self._bench, *question["given"])})


def _exchange(request: bytes) -> bytes:
    """Send a request to the browser's copy of the kernel, and return the kernel's reply."""
    import wasm_kernel  # Only the browser's worker has it.

    # Text crosses to JavaScript ten times faster than bytes do.
    return unhexlify(wasm_kernel.exchange(hexlify(request).decode()))


send = Worker(Kernel(_exchange)).send
