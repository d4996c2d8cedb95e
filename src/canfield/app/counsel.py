"""The intents that need thought. Each becomes a question, which the worker answers later."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.errors import CanfieldError
from ..core.game import deal
from ..core.moves import DRAW
from ..core.rules import Rules
from .places import mark_for
from .records import read_rules, write_rules
from .results import replayed, shown_result
from .scenes import Finishing, Review
from .sitting import Sitting, random_number

if TYPE_CHECKING:
    from collections.abc import Callable

    from .controller import Controller
    from .records import Json

_VERDICTS = {
    "winnable": "Yes. A look at the hidden cards shows a way to win from here.",
    "unwinnable": "No. A look at the hidden cards shows no way to win from here.",
    "unknown": "Could not tell, even with a look at the hidden cards.",
}
# These can take seconds, so they go to a worker of their own.
_DEEP = ("verdict", "review")


class Counsel:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._awaited: dict[str, tuple[int, int, Callable[[Json], None]]] = {}

    def on_answer(self, intent: Json) -> None:
        """An answer is dropped if its question was asked again, or the table has changed since."""
        awaited = self._awaited.get(intent["topic"])
        if awaited and awaited[:2] == (intent["id"], self._controller.changes):
            del self._awaited[intent["topic"]]
            awaited[2](intent["answer"])

    def on_never_mind(self, intent: Json) -> None:
        self._awaited.pop(intent["topic"], None)

    def on_outlook(self, intent: Json) -> None:
        if not self._controller.scene and not self._controller.sitting.game.won:
            self._ask_about(self._controller.sitting, intent, self._show_outlook)

    def _show_outlook(self, answer: Json) -> None:
        self._controller.reply["outlook"] = answer

    def on_hint(self, intent: Json) -> None:
        self._ask_about(self._controller.sitting, intent, self._show_hint)

    def _show_hint(self, answer: Json) -> None:
        plan = answer["plan"]
        self._controller.reply["advice"] = {
            "text": answer["reason"],
            "marks": [mark_for(move, "hint") for move in plan[:1]],
            # A hint to turn to a card stays up until that card is on top.
            "leads_on": len(plan) > 1 and plan[0] == DRAW,
        }
        self._note_help()

    def on_verdict(self, intent: Json) -> None:
        self._ask_about(self._controller.sitting, intent, self._show_verdict)

    def _show_verdict(self, answer: Json) -> None:
        lost = answer["verdict"] == "unwinnable"
        self._controller.reply["verdict"] = {"text": _VERDICTS[answer["verdict"]], "lost": lost}
        self._note_help()

    def on_finish(self, intent: Json) -> None:
        self._ask_about(self._controller.sitting, intent, self._finish)

    def _finish(self, answer: Json) -> None:
        if answer["moves"]:
            Finishing(self._controller, answer["moves"]).open()

    def on_review(self, intent: Json) -> None:
        """Of a game from the log, or else of the one on the table."""
        controller = self._controller
        sitting = self._logged(intent) if intent.get("key") else controller.sitting
        if sitting.game.won:
            raise CanfieldError("a game that is won has no losing move to find")

        def show(answer: Json) -> None:
            self._note_help(sitting.key)
            Review(controller, sitting, answer).open()

        self._ask_about(sitting, intent, show)

    def on_replay(self, intent: Json) -> None:
        sitting = self._logged(intent)
        sitting.history.seek(0)
        sitting.elapsed = 0
        self._controller.new_game.offer(sitting, intent)

    def _logged(self, intent: Json) -> Sitting:
        return replayed(shown_result(self._controller.games, intent["key"], intent["record"]))

    def on_deal(self, intent: Json) -> None:
        """A winnable deal, or that of the day named in `daily`."""
        controller, daily, chosen = self._controller, intent["daily"], read_rules(intent)
        rules = Rules(draw=chosen.draw) if daily else chosen

        def begin(answer: Json) -> None:
            if not answer["number"]:
                raise CanfieldError("no winnable deal was found, since these rules make them rare")
            number = answer["number"]
            controller.new_game.begin(Sitting(deal(number, rules), number, daily))
            changes = {} if daily else {"winnable": True}
            controller.on_settings({"changes": dict(changes, rules=intent["rules"])})

        first = random_number(intent["seed"])
        self._ask(intent, {"rules": write_rules(rules), "daily": daily, "first": first}, begin)

    def _ask_about(self, sitting: Sitting, intent: Json, hear: Callable[[Json], None]) -> None:
        game = sitting.game
        moves = " ".join(game.moves)
        self._ask(
            intent, {"cards": game.cards, "rules": write_rules(game.rules), "moves": moves}, hear
        )

    def _ask(self, intent: Json, question: Json, hear: Callable[[Json], None]) -> None:
        topic = intent["type"]
        self._awaited[topic] = intent["seed"], self._controller.changes, hear
        question.update({"topic": topic, "id": intent["seed"], "deep": topic in _DEEP})
        self._controller.reply["question"] = question

    def _note_help(self, key: str = "") -> None:
        """On every copy of that game, or else of the one on the table."""
        controller = self._controller
        for sitting in controller.games.copies(key or controller.sitting.key):
            if not sitting.helped and not sitting.fixed:
                sitting.helped = True
                controller.shelf.keep_games()
