"""Opening a review, keeping its workers busy, and acting on what it has found."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.message import message
from ...core.notation import write_moves
from ..leaving import go_back_to, offer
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
    if controller.games.of_deal(attempt.key):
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
    reply, moment = _go_back(controller, review, bool(intent.get("confirmed"))), review.moment
    if "offer" in reply or not (moment and moment.instead):
        return reply
    controller.table.advised(moment.instead)
    controller.guide = None
    return reply | controller.changed()


def _go_back(controller: Controller, review: Review, confirmed: bool) -> Reply:
    """In the game on the table, or in one just left that is still to be won; else as practice."""
    reviewed = review.reviewed
    if reviewed is controller.table:
        reviewed.go_back_to(review.at)
        return controller.changed()
    for left in controller.games.just_left():
        if left.key == reviewed.key and left.counts and not left.ends_won:
            left.go_back_to(review.at, reviewed.line.moves)
            return go_back_to(controller, left)
    what = message("offer-play-on", title=title_of(reviewed), rules=name_of(reviewed.game.rules))
    return offer(controller, reviewed.for_practice(review.at), what, confirmed)
