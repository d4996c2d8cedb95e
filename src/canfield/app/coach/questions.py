"""The questions that the workers have yet to answer, and who is to hear each answer."""

from collections.abc import Callable
from typing import Any

from ...core.game import Game
from ..protocol import Question, Reply
from ..storage.records import write_rules
from .topics import TOPICS, Found, Given, Topic


class Questions:
    def __init__(self) -> None:
        self._awaited: dict[str, tuple[int, Callable[[Any], Reply]]] = {}
        self._asked = 0
        self._dropped: list[int] = []

    def ask(
        self,
        topic: Topic[Given, Found],
        game: Game,
        hear: Callable[[Found], Reply],
        *given: Given.args,
        **_: Given.kwargs,
    ) -> Reply:
        """It replaces any earlier question on its topic."""
        self._drop(topic.name)
        self._asked += 1
        self._awaited[topic.name] = self._asked, hear
        question: Question = {
            "id": self._asked,
            "topic": topic.name,
            "waiter": topic.waiter,
            "deep": topic.deep,
            "game": (game.cards, write_rules(game.rules), " ".join(game.moves)),
            "given": list(given),
        }
        return {"questions": [question]}

    def awaits(self, topic: Topic[..., Any]) -> bool:
        return topic.name in self._awaited

    def listener_for(self, question: int) -> Callable[[Any], Reply] | None:
        """None if the answer is no longer wanted."""
        names = [name for name, (asked, _) in self._awaited.items() if asked == question]
        return self._awaited.pop(names[0])[1] if names else None

    def cancel(self, waiter: str = "") -> None:
        """Drop one waiter's questions. With no waiter, drop all that a changed table outdates."""
        for name in list(self._awaited):
            if TOPICS[name].waiter == waiter if waiter else not TOPICS[name].lasting:
                self._drop(name)

    def take_dropped(self) -> list[int]:
        """Return the questions dropped since the last call, so that the page can stop the work."""
        dropped, self._dropped = self._dropped, []
        return dropped

    def _drop(self, name: str) -> None:
        if name in self._awaited:
            self._dropped.append(self._awaited.pop(name)[0])


def together(*replies: Reply) -> Reply:
    """One reply, which asks the questions of each."""
    whole: Reply = {}
    for reply in replies:
        whole |= reply
    whole["questions"] = [question for reply in replies for question in reply.get("questions", [])]
    return whole
