"""A worker's way in: a question as JSON text, and its answer as JSON text."""

import json
from binascii import hexlify, unhexlify

from ...core.rules import rules_from
from ...engine.kernel import Kernel
from ..protocol import Question
from .thinking import Thinker
from .topics import TOPICS


class Worker:
    def __init__(self, kernel: Kernel) -> None:
        self._thinker = Thinker(kernel)

    def send(self, text: str) -> str:
        question: Question = json.loads(text)
        cards, rules, moves = question["game"]
        self._thinker.lay_out(cards, rules_from(rules), moves.split())
        work = TOPICS[question["topic"]].work(self._thinker)
        return json.dumps({"found": work(*question["given"])})


def _exchange(request: bytes) -> bytes:
    import wasm_kernel  # Only the browser's worker has it.

    # Text crosses to JavaScript ten times faster than bytes do.
    return unhexlify(wasm_kernel.exchange(hexlify(request).decode()))


send = Worker(Kernel(_exchange)).send
