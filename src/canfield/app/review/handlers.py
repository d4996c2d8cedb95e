"""Opening a review, keeping its workers busy, and acting on what it has found."""

from ...advice.review.analysis import Report, TurningPoint
from ...core.links import Link, write_link
from ...core.notation import write_moves
from ...text.message import message
from ..deals.leaving import go_back_to, leave_for, needs_asking
from ..deals.names import name_of, title_of
from ..games.standing import LESSON, LINK
from ..page.controller import Page
from ..page.effects import PROPOSAL, Effects, Entry
from ..page.intents import intent, intent_in
from ..page.jobs import Job, Topic, ask
from ..page.playback import Walkthrough
from ..practice.progress import SLIPPED, PracticeEntry, Progress
from ..saves.log import replayed
from ..saves.practice import key_of
from .moments import ChoiceAnswer, Takeaway
from .review_mode import ReviewMode

TURNING_POINT_TOPIC: Topic[[], TurningPoint] = Topic("turning_point", "notice", is_slow=True)
REPORT_TOPIC: Topic[[], tuple[Report, Takeaway | None]] = Topic("report", "notice", is_slow=True)
REVIEWED_PAR_TOPIC: Topic[[], int] = Topic("reviewed_par", "notice", is_slow=True)
# Given a position, as the number of moves that lead to it, and the choice that was made there.
CHOICE_TOPIC: Topic[[int, list[str]], ChoiceAnswer] = Topic("choice", "notice")


@intent
def review(page: Page, entry: Entry | None = None) -> Effects:
    """Open a review of a game from the log, or else of the one on the table.

    It counts as help if that game can still count. One worker explains the game as a whole, while
    the other judges its choices one by one.
    """
    attempt = replayed(entry[1]) if entry else page.table
    if page.games.of_deal(attempt.key):
        page.note_help(attempt.key)
    page.keep_modes(1)
    page.mode.guide = None
    opened = ReviewMode(page, attempt)
    page.push(opened)
    return (
        opened.show() + opened.jobs.run(_explain(opened)) + opened.jobs.run(_judge_choices(opened))
    )


def _explain(review: ReviewMode) -> Job:
    """Find a win's par, or else where the game was lost and then why, and show each as it comes."""
    game = review.reviewed.game
    if game.won:
        par = yield from ask(REVIEWED_PAR_TOPIC, game)
        was_at = review.at
        review.take_par(par)
    else:
        point = yield from ask(TURNING_POINT_TOPIC, game)
        was_at = review.at
        review.take_turning_point(point)
        yield review.show_news(was_at) + _judge_new_stops(review)
        report, takeaway = yield from ask(REPORT_TOPIC, game)
        was_at = review.at
        review.take_report(report, takeaway)
        _note_mistake(review, report["at"], game.moves[report["at"] :][:1], takeaway)
    yield review.show_news(was_at) + _judge_new_stops(review)


def _judge_choices(review: ReviewMode) -> Job:
    """Find the chance at each stop that has none yet, and show each as it comes."""
    while (at := review.first_unjudged()) is not None:
        made = write_moves(review.choice_at(at))
        found = yield from ask(CHOICE_TOPIC, review.reviewed.game, at, made)
        was_at = review.at
        review.take_chance(at, found)
        _note_mistake(review, at, made, found["takeaway"])
        yield review.show_news(was_at)


def _judge_new_stops(review: ReviewMode) -> Effects:
    """Start judging choices again, if that had finished before the turning point added a stop."""
    return [] if review.jobs.awaits(CHOICE_TOPIC) else review.jobs.run(_judge_choices(review))


def _note_mistake(review: ReviewMode, at: int, made: list[str], takeaway: Takeaway | None) -> None:
    """Add a mistake that broke a habit to the record of practice, if it is the player's own."""
    reviewed, game, page = review.reviewed, review.reviewed.game, review.page
    if not (takeaway and takeaway["habit"]) or reviewed.standing.reason in (LINK, LESSON):
        return
    cards = tuple(game.cards.split())
    link = Link(game.rules, cards, reviewed.deal.number, None, game.moves[:at], made)
    entry = PracticeEntry(page.now, key_of(link), takeaway["habit"], SLIPPED)
    own = [(entry.key, write_link(link))] if takeaway["is_puzzle"] else []
    page.store.add_progress(Progress([entry], own))


@intent_in(ReviewMode)
def next_mark(review: ReviewMode) -> Effects:
    """Show the review's next mark, or its first one after the last."""
    review.go_to_next_moment()
    return review.show()


@intent_in(ReviewMode)
def watch(review: ReviewMode) -> Effects:
    """Open a running walkthrough of the better line from the mark on show, if it has one."""
    moment = review.moment
    if not (moment and moment.instead):
        return []
    review.go_to(review.stop)
    line, is_plan = moment.instead.line, moment.kind == "mistake"
    walkthrough = Walkthrough(review.page, review.reviewed, review.at, line, is_plan=is_plan)
    walkthrough.is_running = not walkthrough.at_end
    review.page.push(walkthrough)
    return walkthrough.show()


@intent_in(ReviewMode)
def play_on(review: ReviewMode, confirmed: bool = False) -> Effects:
    """Try again from the position on show, with any better line pointed out.

    The game itself is rewound if it is on the table, or was left unwon and can be brought back.
    Otherwise a copy is played as practice. The player is asked first if that ends another game.
    """
    page, reviewed, left = review.page, review.reviewed, review.page.games.left
    review.go_to(review.stop)
    is_left = left and left.key == reviewed.key and left.counts and not left.ends_won
    again = left if left and is_left else reviewed.for_practice(review.at)
    again = reviewed if reviewed is page.table else again
    if again is not page.table and needs_asking(page.games, again) and not confirmed:
        rules = name_of(reviewed.game.rules)
        return PROPOSAL([message("proposal-play-on", title=title_of(reviewed), rules=rules)])
    again.go_back_to(review.at, reviewed.line.moves)
    if review.moment and review.moment.instead:
        again.advised(review.moment.instead)
    if again is page.table:
        return page.show_change()
    return go_back_to(page, again) if again is left else leave_for(page, again)
