"""Opening a review, keeping its workers busy, and acting on what it has found."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.message import message
from ...core.notation import write_moves
from ..leaving import offer
from ..names import name_of, title_of
from ..playback.review import Review
from ..playback.walkthrough import Walkthrough
from ..storage.results import replayed, shown_result

if TYPE_CHECKING:
    from .. import protocol
    from ..controller import Controller
    from ..protocol import Answer, Plain, PlayOn, Question, Reply, Topic


def review(controller: Controller, intent: protocol.Review) -> Reply:
    entry = intent.get("entry")
    attempt = replayed(shown_result(controller.games, entry)) if entry else controller.table
    controller.advice.forget()
    controller.note_help(attempt.key)
    opened = controller.playback = Review(attempt)
    controller.guide = None
    analysis = _Analysis(controller, opened)
    first = analysis.ask("review" if attempt.game.won else "turning_point")
    return controller.shown() | {"questions": [first] + analysis.ask_chance()}


class _Analysis:
    """One worker finds the turning point, while the other weighs the stops one by one."""

    def __init__(self, controller: Controller, review: Review) -> None:
        self._controller, self._review = controller, review

    def ask(self, topic: Topic) -> Question:
        def heard(given: Answer) -> Reply:
            review, at = self._review, self._review.at
            review.is_explained = topic == "review"
            if "par" in given:
                review.take_par(given["par"])
            else:
                review.take_finding(given)
            return self._told(at, [] if review.is_explained else [self.ask("review")])

        return self._controller.advice.ask_about(topic, self._review.reviewed.game, heard)

    def ask_chance(self) -> list[Question]:
        review, advice = self._review, self._controller.advice
        place = review.unweighed()
        if place is None or advice.awaits("timeline"):
            return []

        def heard(given: Answer) -> Reply:
            at = review.at
            review.take_chance(place, given)
            return self._told(at, [])

        question = advice.ask_about("timeline", review.reviewed.game, heard)
        question["moves"] = " ".join(review.reviewed.history.written[:place])
        question["line"] = " ".join(write_moves(review.choice_at(place)))
        return [question]

    def _told(self, was_at: int, questions: list[Question]) -> Reply:
        controller, review = self._controller, self._review
        reply: Reply = {"questions": questions + self.ask_chance()}
        if controller.playback is not review:
            return reply
        return reply | (review.news() if review.at == was_at else controller.shown())


def next_mark(controller: Controller, intent: Plain) -> Reply:
    if not isinstance(controller.playback, Review):
        return {}
    controller.playback.go_to_next_moment()
    return controller.shown()


def watch(controller: Controller, intent: Plain) -> Reply:
    """The better line from this mark."""
    review = controller.playback
    moment = review.moment if isinstance(review, Review) else None
    if not (isinstance(review, Review) and moment and moment.instead):
        return {}
    review.go_to(review.stop)
    walkthrough = controller.playback = Walkthrough(review.reviewed, review.at, moment.instead.line)
    walkthrough.behind, walkthrough.playing = review, not walkthrough.at_end
    return controller.shown()


def play_on(controller: Controller, intent: PlayOn) -> Reply:
    review = controller.playback
    if not isinstance(review, Review):
        return {}
    review.go_to(review.stop)
    attempt, moment = review.reviewed, review.moment
    what = message("offer-play-on", title=title_of(attempt), rules=name_of(attempt.game.rules))
    reply = offer(controller, attempt, what, bool(intent.get("confirmed")), review.at)
    if "offer" in reply or not (moment and moment.instead):
        return reply
    controller.table.retry, controller.guide = moment.instead, None
    return reply | controller.changed()
