"""The worker's side: takes a question as JSON text, thinks, and answers as JSON text."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..advice.dead_ends import is_dead_end
from ..advice.deals import daily_deal, winnable_deal
from ..advice.finishing import finishing_moves
from ..advice.hints import Coach
from ..advice.review import NODES_EACH, turning_point
from ..core.game import Game, history_of
from ..engine.search import Search
from .records import read_rules

if TYPE_CHECKING:
    from ..core.history import History
    from ..engine.kernel import Kernel
    from .records import Json


class Adviser:
    """Each `on_` method answers the topic of that name."""

    def __init__(self, kernel: Kernel) -> None:
        self._kernel = kernel
        self._coach = Coach(kernel)
        self._game: Game | None = None

    def send(self, text: str) -> str:
        question = json.loads(text)
        return json.dumps(getattr(self, "on_" + question["topic"])(question))

    def on_outlook(self, question: Json) -> Json:
        position = self._history(question).position
        if finishing_moves(position):
            return {"can_finish": True, "dead_end": False}
        return {"can_finish": False, "dead_end": is_dead_end(self._kernel, position)}

    def on_finish(self, question: Json) -> Json:
        return {"moves": finishing_moves(self._history(question).position)}

    def on_hint(self, question: Json) -> Json:
        history = self._history(question)
        plan, reason = self._coach.hint(history)
        return {"plan": plan, "reason": reason}

    def on_verdict(self, question: Json) -> Json:
        position = self._history(question).position
        return {"verdict": Search(self._kernel, 3 * NODES_EACH).decide(position)[0]}

    def on_review(self, question: Json) -> Json:
        winnable, lost, win = turning_point(self._kernel, self._history(question))
        return {"winnable": winnable, "lost": lost, "win": win}

    def on_deal(self, question: Json) -> Json:
        rules = read_rules(question)
        if question["daily"]:
            return {"number": daily_deal(self._kernel, rules, question["daily"])}
        return {"number": winnable_deal(self._kernel, rules, question["first"])}

    def _history(self, question: Json) -> History:
        """The game in question. Only the moves that are new since the last one are replayed."""
        rules, game = read_rules(question), self._game
        if not game or game.cards != question["cards"] or game.rules != rules:
            game = self._game = Game(question["cards"], rules)
            self._coach = Coach(self._kernel)
        history, moves, shared = history_of(game), question["moves"].split(), 0
        for known, move in zip(history.line, moves):
            if known != move:
                break
            shared += 1
        history.seek(shared)
        history.branch(moves[shared:])
        history.seek(len(moves))
        return history
