"""The advice worker's side: takes a question as JSON text, thinks, and answers as JSON text."""

from __future__ import annotations

import json
from binascii import hexlify, unhexlify
from typing import TYPE_CHECKING

from ..advice.blame import blame_for, in_words, way_to_win
from ..advice.chances import chance_after, chance_at, sensible_moves
from ..advice.dailies import daily_deal
from ..advice.dead_ends import is_dead_end
from ..advice.deal_search import graded_deal
from ..advice.finishing import finish_from
from ..advice.grades import grade_of
from ..advice.hints import Coach
from ..advice.planner import outcome_in_view
from ..advice.reasons import reason_for
from ..advice.review import Findings
from ..advice.timeline import is_mistake, weighed
from ..advice.visible import disguised
from ..core.game import Game, history_of
from ..core.notation import read_move, write_moves
from ..core.places import FOUNDATION
from ..core.position import after_line
from ..core.rules import rules_from
from ..engine.kernel import LOST, Kernel
from ..engine.search import NODES, Search
from ..engine.shortening import par_for, shortened

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..core.history import History
    from ..core.move import Move
    from .protocol import Answer, Question, Topic

# Nobody waits for a grade, but a hint may be waiting behind it.
_GRADING_NODES = 1_000_000


class AdviceWorker:
    def __init__(self, kernel: Kernel) -> None:
        self._kernel = kernel
        self._coach = Coach(kernel)
        self._game: Game | None = None
        # The turning point that was last found, and of what, to spare finding it again.
        self._found: tuple[object, Findings] | None = None
        self._topics: dict[Topic, Callable[[Question], Answer]] = {
            "outlook": self._outlook,
            "finish": self._finish,
            "hint": self._hint,
            "next_plan": self._next_plan,
            "chances": self._chances,
            "verdict": self._verdict,
            "turning_point": self._turning_point,
            "timeline": self._timeline,
            "review": self._review,
            "deal": self._deal,
            "next_deal": self._deal,
            "daily": self._deal,
            "grade": self._grade,
            "par": self._par,
        }

    def send(self, text: str) -> str:
        question: Question = json.loads(text)
        return json.dumps(self._topics[question["topic"]](question))

    def _outlook(self, question: Question) -> Answer:
        position = self._history(question).position
        win = finish_from(self._kernel, position, question["offered"])
        if win:
            return {"moves": write_moves(win)}
        lost = question["offered"] and outcome_in_view(self._kernel, position)[0] == LOST
        return {"moves": [], "dead_end": is_dead_end(self._kernel, position), "lost": lost}

    def _finish(self, question: Question) -> Answer:
        position = self._history(question).position
        win = finish_from(self._kernel, position, question["offered"])
        if not win:
            return self._outlook(question)
        return {"moves": write_moves(shortened(self._kernel, position, win))}

    def _hint(self, question: Question) -> Answer:
        history = self._history(question)
        plan, reason, _ = self._coach.hint(history)
        rising = len([move for move in plan if move.to is FOUNDATION])
        wins = history.position.cards_up + rising == 52
        return {"moves": write_moves(plan), "reason": reason, "wins": wins}

    def _next_plan(self, question: Question) -> Answer:
        self._coach.plan_at(after_line(self._history(question).position, _line(question)))
        return {}

    def _chances(self, question: Question) -> Answer:
        history = self._history(question)
        if "line" in question:
            return {"chances": _thousandths([chance_after(self._coach, history, _line(question))])}
        lines, hinted = sensible_moves(self._coach, history)
        return {
            "chances": _thousandths([chance_at(self._coach, history)]),
            "options": [write_moves(moves) for moves in lines],
            "moves": write_moves(hinted),
        }

    def _verdict(self, question: Question) -> Answer:
        position = self._history(question).position
        return {"verdict": Search(self._kernel, NODES).decide(position)[0]}

    def _turning_point(self, question: Question) -> Answer:
        found = Findings(self._kernel, self._history(question))
        self._found = _game_in(question), found
        return _places_in(found)

    def _review(self, question: Question) -> Answer:
        history, kept = self._history(question), self._found
        if history.position.won:
            return self._par(question)
        self._found = None
        found = (
            kept[1] if kept and kept[0] == _game_in(question) else Findings(self._kernel, history)
        )
        found.go_deeper()
        answer, reason = _places_in(found), found.reason()
        if found.losing:
            blame = blame_for(Coach(self._kernel), history, answer["at"])
            reason += in_words(blame, found.position, found.win)
        elif found.win:
            reason.append(way_to_win(found.position, found.win))
        moves = write_moves(found.win)
        return answer | {"reason": reason, "moves": moves, "better": len(found.better)}

    def _timeline(self, question: Question) -> Answer:
        history, coach = self._history(question), self._coach
        chances = weighed(coach, history, _line(question))
        answer: Answer = {"chances": _thousandths(list(chances))}
        if not is_mistake(*chances):
            return answer
        plan = coach.plan(history)
        reason = reason_for(disguised(history.position), plan, coach.estimate)[0]
        return answer | {"moves": write_moves(plan), "reason": reason}

    def _deal(self, question: Question) -> Answer:
        rules = rules_from(question["rules"])
        if "daily" in question:
            return {"number": daily_deal(self._kernel, rules, question["daily"])}
        found = graded_deal(self._kernel, rules, question["first"], question["grade"])
        return {"number": found[0], "grade": found[1]} if found else {"number": None}

    def _grade(self, question: Question) -> Answer:
        deal = self._history(question).position_at(0)
        return {"grade": grade_of(self._kernel, deal, _GRADING_NODES)}

    def _par(self, question: Question) -> Answer:
        history = self._history(question)
        played = history.moves_between(0, history.cursor)
        return {"par": par_for(self._kernel, history.position_at(0), played)}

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


def _game_in(question: Question) -> object:
    return question["cards"], rules_from(question["rules"]), question["moves"]


def _places_in(found: Findings) -> Answer:
    return {"at": found.winnable or 0, "lost": bool(found.losing), "lost_from": found.lost}


def _line(question: Question) -> list[Move]:
    return [read_move(text) for text in question["line"].split()]


def _thousandths(chances: list[float]) -> list[int]:
    return [round(1000 * chance) for chance in chances]


def _exchange(request: bytes) -> bytes:
    import wasm_kernel  # Only the browser's worker has it.

    # Text crosses to JavaScript ten times faster than bytes do.
    return unhexlify(wasm_kernel.exchange(hexlify(request).decode()))


send = AdviceWorker(Kernel(_exchange)).send
