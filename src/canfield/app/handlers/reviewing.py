"""Opening a review, keeping its workers busy, and acting on what it has found."""

from collections.abc import Callable

from ...core.links import Link, write_link
from ...core.notation import write_moves
from ...text.message import message
from ..coach.questions import together
from ..coach.review import Review
from ..coach.thinking import Finding, Taught, Weighed
from ..coach.topics import EXPLANATION, REVIEWED_PAR, STOP, TURNING_POINT
from ..coach.walkthrough import Walkthrough
from ..controller import Controller
from ..games.standing import LESSON, LINK
from ..intents import intent
from ..leaving import cost_of_going_back, go_back_to, propose
from ..protocol import (
    Entry,
    Reply,
)
from ..stats.practice import SLIPPED, Mark, Progress
from ..storage.practice import key_of
from ..table.names import name_of, title_of


@intent
def review(controller: Controller, entry: Entry | None = None) -> Reply:
    attempt = controller.game_for(entry)
    controller.questions.cancel()
    if controller.games.of_deal(attempt.key):
        controller.note_help(attempt.key)
    opened = controller.playback = Review(attempt)
    controller.guide = None
    analysis = _Analysis(controller, opened)
    return together(controller.shown(), analysis.ask_finding(), analysis.ask_chance())


class _Analysis:
    """One worker finds the turning point, while the other weighs the stops one by one."""

    def __init__(self, controller: Controller, review: Review) -> None:
        self._controller, self._review = controller, review
        self._questions, self._game = controller.questions, review.reviewed.game

    def ask_finding(self) -> Reply:
        review, ask, game = self._review, self._questions.ask, self._game

        def explained(found: Finding) -> Reply:
            if "taught" in found:
                self._note_slip(found["at"], game.moves[found["at"] :][:1], found["taught"])
            return self._told(lambda: review.take_finding(found))

        def placed(found: Finding) -> Reply:
            return together(explained(found), ask(EXPLANATION, game, explained))

        if game.won:
            return ask(REVIEWED_PAR, game, lambda par: self._told(lambda: review.take_par(par)))
        return ask(TURNING_POINT, game, placed)

    def ask_chance(self) -> Reply:
        review, at = self._review, self._review.unweighed()
        if at is None or self._questions.awaits(STOP):
            return {}

        made = write_moves(review.choice_at(at))

        def heard(found: Weighed) -> Reply:
            if "taught" in found:
                self._note_slip(at, made, found["taught"])
            return self._told(lambda: review.take_chance(at, found))

        return self._questions.ask(STOP, self._game, heard, at, made)

    def _note_slip(self, at: int, made: list[str], taught: Taught) -> None:
        """Unless the moves are someone else's."""
        reviewed, game = self._review.reviewed, self._game
        if not taught["habit"] or reviewed.standing.reason in (LINK, LESSON):
            return
        cards = tuple(game.cards.split())
        link = Link(game.rules, cards, reviewed.deal.number, None, game.moves[:at], made)
        mark = Mark(self._controller.now, key_of(link), taught["habit"], SLIPPED)
        own = [(mark.key, write_link(link))] if taught["is_puzzle"] else []
        self._controller.store.add_progress(Progress([mark], own))

    def _told(self, take: Callable[[], None]) -> Reply:
        """Take in an answer, and show what it changed."""
        controller, review, was_at = self._controller, self._review, self._review.at
        take()
        if controller.playback is not review:
            return self.ask_chance()
        return self.ask_chance() | (review.news() if review.at == was_at else controller.shown())


@intent
def next_mark(controller: Controller) -> Reply:
    if not isinstance(controller.playback, Review):
        return {}
    controller.playback.go_to_next_moment()
    return controller.shown()


@intent
def watch(controller: Controller) -> Reply:
    """Play the better line from this mark."""
    review = controller.playback
    moment = review.moment if isinstance(review, Review) else None
    if not (isinstance(review, Review) and moment and moment.instead):
        return {}
    review.go_to(review.stop)
    line, is_plan = moment.instead.line, moment.kind == "mistake"
    walkthrough = Walkthrough(review.reviewed, review.at, line, is_plan=is_plan)
    controller.playback = walkthrough
    walkthrough.behind, walkthrough.playing = review, not walkthrough.at_end
    return controller.shown()


@intent
def play_on(controller: Controller, confirmed: bool = False) -> Reply:
    review = controller.playback
    if not isinstance(review, Review):
        return {}
    review.go_to(review.stop)
    reply, moment = _go_back(controller, review, confirmed), review.moment
    if "proposal" in reply or not (moment and moment.instead):
        return reply
    controller.table.advised(moment.instead)
    controller.guide = None
    return reply | controller.changed()


def _go_back(controller: Controller, review: Review, confirmed: bool) -> Reply:
    """Rewind the game if it is on the table, or was just left unwon. Else practise a copy."""
    reviewed = review.reviewed
    if reviewed is controller.table:
        reviewed.go_back_to(review.at)
        return controller.changed()
    games, left = controller.games, controller.games.left
    is_left = left and left.key == reviewed.key and left.counts and not left.ends_won
    if left and is_left and (confirmed or not cost_of_going_back(games, left)):
        left.go_back_to(review.at, reviewed.line.moves)
        return go_back_to(controller, left)
    what = message("proposal-play-on", title=title_of(reviewed), rules=name_of(reviewed.game.rules))
    return propose(controller, reviewed.for_practice(review.at), what, confirmed)
