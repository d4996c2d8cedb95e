"""What a worker's functions work on, and how each is registered as the answer to a topic."""

from collections.abc import Callable
from typing import Concatenate, TypeAlias

from ...advice.hints.coach import Coach
from ...advice.recent import Recent
from ...core.game import Game, history_of
from ...core.history import History
from ...core.rules import STANDARD, Rules
from ...engine.kernel import Kernel
from .jobs import Answer, Given, Topic


class Workbench:
    """The game that is being asked about, and all that a worker keeps between questions."""

    def __init__(self, kernel: Kernel) -> None:
        self.kernel, self.rules, self.cards = kernel, STANDARD, ""
        self.recent = Recent()

    def set_game(self, cards: str, rules: Rules, moves: list[str]) -> None:
        """Put `history` at this game. Only the moves that it lacks are played."""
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


# The function that answers each topic, by the topic's name.
ANSWERS: dict[str, Callable[..., object]] = {}

Work: TypeAlias = Callable[Concatenate[Workbench, Given], Answer]


def answers(topic: Topic[Given, Answer]) -> Callable[[Work[Given, Answer]], Work[Given, Answer]]:
    """Return a decorator that makes a function the workers' answer to a topic."""

    def register(work: Work[Given, Answer]) -> Work[Given, Answer]:
        ANSWERS[topic.name] = work
        return work

    return register
