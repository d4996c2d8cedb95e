"""The advice worker's side: takes a question as JSON text, thinks, and answers as JSON text."""

from __future__ import annotations

import json
from binascii import hexlify, unhexlify
from typing import TYPE_CHECKING

from ..advice.dailies import daily_deal
from ..advice.dead_ends import is_dead_end
from ..advice.finishing import finishing_moves
from ..advice.hints import Coach
from ..advice.review import Findings
from ..advice.winnable_deals import winnable_deal
from ..core.game import Game, history_of
from ..core.notation import write_moves
from ..core.rules import rules_from
from ..engine.kernel import Kernel
from ..engine.search import NODES, Search
from ..engine.shortening import shortened
from .review_view import shown

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..core.history import History
    from .protocol import Answer, Question, Topic


class AdviceWorker:
    def __init__(self, kernel: Kernel) -> None:
        self._kernel = kernel
        self._coach = Coach(kernel)
        self._game: Game | None = None
        self._topics: dict[Topic, Callable[[Question], Answer]] = {
            "outlook": self._outlook,
            "finish": self._finish,
            "hint": self._hint,
            "verdict": self._verdict,
            "review": self._review,
            "deal": self._deal,
        }

    def send(self, text: str) -> str:
        question: Question = json.loads(text)
        return json.dumps(self._topics[question["topic"]](question))

    def _outlook(self, question: Question) -> Answer:
        position = self._history(question).position
        if finishing_moves(position):
            return {"can_finish": True, "dead_end": False}
        return {"can_finish": False, "dead_end": is_dead_end(self._kernel, position)}

    def _finish(self, question: Question) -> Answer:
        position = self._history(question).position
        routine = finishing_moves(position)
        return {"moves": write_moves(routine and shortened(self._kernel, position, routine))}

    def _hint(self, question: Question) -> Answer:
        history = self._history(question)
        plan, reason, _ = self._coach.hint(history)
        return {"moves": write_moves(plan[:2]), "reason": reason}

    def _verdict(self, question: Question) -> Answer:
        position = self._history(question).position
        return {"verdict": Search(self._kernel, NODES).decide(position)[0]}

    def _review(self, question: Question) -> Answer:
        found = Findings(self._kernel, self._history(question))
        return {
            "start": found.winnable or 0,
            "moves": write_moves(found.win),
            "advice": shown(found),
        }

    def _deal(self, question: Question) -> Answer:
        rules = rules_from(question["rules"])
        if "daily" in question:
            return {"number": daily_deal(self._kernel, rules, question["daily"])}
        return {"number": winnable_deal(self._kernel, rules, question["first"])}

    def _history(self, question: Question) -> History:
        """The game in question. Only the moves that are new since the last one are replayed."""
        rules, game = rules_from(question["rules"]), self._game
        if not game or game.cards != question["cards"] or game.rules != rules:
            game = self._game = Game(question["cards"], rules)
            self._coach = Coach(self._kernel)
        history, moves, shared = history_of(game), question["moves"].split(), 0
        for known, move in zip(history.written, moves):
            if known != move:
                break
            shared += 1
        history.seek(shared)
        history.branch(moves[shared:])
        history.seek(len(moves))
        return history


def _exchange(request: bytes) -> bytes:
    import wasm_kernel  # Only the browser's worker has it.

    # Text crosses to JavaScript ten times faster than bytes do.
    return unhexlify(wasm_kernel.exchange(hexlify(request).decode()))


send = AdviceWorker(Kernel(_exchange)).send
