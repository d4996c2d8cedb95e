"""What a worker keeps from one question to the next."""

from ...advice.hints.coach import Coach
from ...advice.recent import Recent
from ...advice.review.findings import Findings
from ...core.game import Game, history_of
from ...core.history import History
from ...core.rules import STANDARD, Rules
from ...engine.kernel import Kernel


class Desk:
    def __init__(self, kernel: Kernel) -> None:
        self.kernel, self.rules, self.cards = kernel, STANDARD, ""
        self.recent = Recent()

    def lay_out(self, cards: str, rules: Rules, moves: list[str]) -> None:
        """The game in question. Only the moves that are new since the last one are replayed."""
        if (cards, rules) != (self.cards, self.rules):
            self.cards, self.rules = cards, rules
            self.history: History = history_of(Game(cards, rules))
            self.coach = Coach(self.kernel)
        history, shared = self.history, 0
        for known, move in zip(history.written, moves):
            if known != move:
                break
            shared += 1
        history.seek(shared)
        history.branch(moves[shared:])
        history.seek(len(moves))

    def findings(self) -> Findings:
        return self.recent.answer(_findings, self, self.cards, self.rules, self.history.written[:])


def _findings(desk: Desk, *_game: object) -> Findings:
    return Findings(desk.kernel, desk.history)
