"""The questions that the advice worker has yet to answer, and who is to hear each answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .storage.records import write_rules

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..core.game import Game
    from ..core.rules import Rules
    from .protocol import Answer, Question, Reply, Topic

    Listener = Callable[[Answer], Reply]

_DEEP = ("verdict", "turning_point", "review", "par")
# Their answers hold whatever is played meanwhile.
_LASTING = ("grade", "next_deal", "daily")


class AdviceClient:
    def __init__(self) -> None:
        self._awaited: dict[Topic, tuple[int, Listener]] = {}
        self._asked = 0

    def ask(self, topic: Topic, rules: Rules, hear: Listener) -> Question:
        """It replaces any earlier question on its topic."""
        self._asked += 1
        self._awaited[topic] = self._asked, hear
        deep = topic in _DEEP
        return {"topic": topic, "id": self._asked, "deep": deep, "rules": write_rules(rules)}

    def ask_about(self, topic: Topic, game: Game, hear: Listener) -> Question:
        question = self.ask(topic, game.rules, hear)
        question["cards"], question["moves"] = game.cards, " ".join(game.moves)
        return question

    def awaits(self, topic: Topic) -> bool:
        return topic in self._awaited

    def listener_for(self, topic: Topic, question: int) -> Listener | None:
        """None if the answer is no longer wanted."""
        awaited = self._awaited.get(topic)
        return self._awaited.pop(topic)[1] if awaited and awaited[0] == question else None

    def forget(self, topic: Topic | None = None) -> None:
        """One question, or all of them, since the table that they were about has changed."""
        if topic:
            self._awaited.pop(topic, None)
        else:
            self._awaited = {name: each for name, each in self._awaited.items() if name in _LASTING}
