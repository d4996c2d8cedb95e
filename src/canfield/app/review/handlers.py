"""Opening a review, keeping its workers busy, and its buttons."""

from typing import TypeAlias

from ...advice.practice.goals import link_to_mistake
from ...advice.review.analysis import Report
from ...advice.review.findings import Findings
from ...advice.review.moments import Moment
from ...core.dates import day_number
from ...core.links import write_link
from ...core.notation import read_moves, write_moves
from ...text.message import message
from ..games.standing import LESSON, LINK
from ..page.controller import Page
from ..page.effects import Effects, Entry
from ..page.intents import intent, intent_in
from ..page.jobs import Job, Topic, ask
from ..page.playback import Playback
from ..practice.progress import SLIPPED, PracticeEntry, Progress
from ..saves.log import replayed
from ..saves.practice import key_of
from .explore import explore_from
from .review_mode import ReviewMode
from .second_try import WIN_TOPIC

REPORT_TOPIC: Topic[[], Report] = Topic("report", "notice", is_slow=True)
REVIEWED_PAR_TOPIC: Topic[[], int] = Topic("reviewed_par", "notice", is_slow=True)
# Given a position, as the number of moves that lead to it, and the choice that was made there: the
# chances in thousandths before that choice, and after it but before any card that it turned up.
ChoiceTopic: TypeAlias = Topic[[int, list[str]], list[int | None]]
CHOICE_TOPIC: ChoiceTopic = Topic("choice", "notice")
# The same, put to the second worker.
LATE_CHOICE_TOPIC: ChoiceTopic = Topic("late_choice", "notice", is_slow=True)
# Given those chances for every stop.
FINDINGS_TOPIC: Topic[[list[list[int | None]], Report], Findings] = Topic("findings", "notice")


@intent
def review(page: Page, entry: Entry | None = None) -> Effects:
    """Open a review of a game from the log, or else of the one on the table.

    It counts as help if that game can still count. One worker judges the choices from the first
    on. The other finds where the game was lost, and then judges them from the last back, until the
    two meet. The other moments are picked once both are done.
    """
    attempt = replayed(entry[1]) if entry else page.table
    if page.games.of_deal(attempt.key):
        page.note_help(attempt.key)
    page.keep_modes(1)
    page.mode.guide = None
    opened = ReviewMode(page, attempt)
    page.push(opened)
    effects = opened.show() + opened.jobs.run(_explain(opened))
    return effects + opened.jobs.run(_judge(opened, CHOICE_TOPIC, 0))


def _explain(review: ReviewMode) -> Job:
    """Find where the game was lost and why, or a win's par. Then help to judge the choices."""
    game = review.attempt.game
    report = yield from ask(REPORT_TOPIC, game)
    review.report = report
    _note_mistakes(review, review.moments)
    yield review.show_news() + review.jobs.run(_find_moments(review))
    if game.won:
        review.par = yield from ask(REVIEWED_PAR_TOPIC, game)
        yield review.show_news()
    yield review.jobs.run(_judge(review, LATE_CHOICE_TOPIC, -1))


def _judge(review: ReviewMode, topic: ChoiceTopic, end: int) -> Job:
    """Judge the choices that are left, taking each from this end of their list: 0 or -1.

    Choices that are close together share most of their plans, so each worker keeps to its own end.
    """
    while review.unjudged:
        at, made = review.unjudged.pop(end)
        review.chances[at] = yield from ask(topic, review.attempt.game, at, write_moves(made))
        yield review.show_chart() + review.jobs.run(_find_moments(review))


def _find_moments(review: ReviewMode) -> Job:
    """Find the other moments that mattered, if the report and all the chances have come."""
    if review.report and len(review.chances) == len(review.choices):
        chances = [review.chances[at] for at in review.stops]
        found = yield from ask(FINDINGS_TOPIC, review.attempt.game, chances, review.report)
        review.findings = found
        _note_mistakes(review, found["moments"])
        yield review.show_news()


def _note_mistakes(review: ReviewMode, moments: list[Moment]) -> None:
    """Add each mistake to the record of practice, with any puzzle, if it is the player's own."""
    reviewed, page, today = review.attempt, review.page, day_number(review.page.today)
    for moment in [] if reviewed.standing.reason in (LINK, LESSON) else moments:
        at, tempting = moment["at"], moment["puzzle"]
        if tempting or moment["habit"]:
            link = link_to_mistake(
                reviewed.game, reviewed.deal.number, at, tempting or moment["made"]
            )
            entry = PracticeEntry(page.now, key_of(link), moment["habit"] or "", SLIPPED, today, 0)
            own = [(entry.key, write_link(link))] if tempting else []
            page.store.add_progress(Progress([entry], own))
            is_new = page.store.progress.due_on(entry.key) == today + 1
            review.saved[at] = [message("moment-saved", when="tomorrow" if is_new else "earlier")]


@intent_in(ReviewMode)
def show_report(review: ReviewMode) -> Effects:
    """Go back to the review's report."""
    return review.open_list(is_report=True)


@intent_in(ReviewMode)
def show_moves(review: ReviewMode) -> Effects:
    """List the game's own moves."""
    return review.open_list(is_report=False)


@intent_in(ReviewMode)
def next_moment(review: ReviewMode) -> Effects:
    """Show the review's next moment, or its first one after the last."""
    return review.open_next()


@intent_in(ReviewMode)
def watch(review: ReviewMode) -> Effects:
    """Play the open moment's better line."""
    return review.watch(read_moves(review.moment["better"])) if review.moment else []


@intent_in(ReviewMode)
def watch_win(review: ReviewMode) -> Job:
    """Play a whole win from the open moment, if that moment is still open when one is found."""
    moment = review.moment
    if moment:
        found = yield from ask(WIN_TOPIC, review.attempt.game, moment["at"], moment["better"])
        if review.is_shown and review.moment is moment:
            yield review.watch(read_moves(found["line"]))


@intent_in(Playback)
def explore(playback: Playback) -> Effects:
    """Start to explore from the position on show, if cards may be moved there."""
    return explore_from(playback, []) if playback.takes_moves else []
