"""One attempt at a deal: the game, and what the page adds to it, such as a clock and help taken."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...advice.grades import GRADES
from ...core.cards import UNSEEN
from ...core.dates import is_date
from ...core.deals import checked_number
from ...core.errors import CanfieldError, explained
from ...core.game import Game, deal, history_of
from ...core.message import message
from ...core.notation import cards_up_after
from ...engine.search import UNKNOWN, UNWINNABLE
from .keys import log_key
from .records import (
    VERSION,
    bad_field,
    field,
    read_rules,
    texts,
    versioned,
    write_rules,
)
from .retry import read_retry, write_retry
from .shortcut import read_shortcut, write_shortcut

if TYPE_CHECKING:
    from typing import Any

    from ...core.move import Move
    from ...core.rules import Rules
    from .records import Record
    from .retry import Retry


class Attempt:
    def __init__(self, game: Game, number: int | None = None, daily: str | None = None) -> None:
        if UNSEEN in game.cards:
            raise explained(CanfieldError(), message("fault-unseen"))
        self.game = game
        self.history = history_of(game)
        self.key = log_key(game.cards, game.rules)
        self.number = number
        self.daily = daily
        # The daily deal was taken up after its day.
        self.caught_up = False
        # Of the deal, once a worker has found it. It is shown only if it was asked for.
        self.grade: str | None = None
        self.by_grade = False
        self.par: int | None = None
        self.lesson = False
        self.borrowed = False
        self.undone = False
        self.elapsed = 0
        self.helped = False
        # Once the result is in the log, playing on is practice.
        self.fixed = False
        # The best line that was undone and played over.
        self.furthest = ""
        # Stretches of the line that Undo and Redo take as one move, each a start and an end.
        self.steps: list[list[int]] = []
        # Finish game is on offer from one place in the line, until the place where it was lost.
        self.offered_from: int | None = None
        self.offered_until: int | None = None
        # While it is on offer, a win from the cursor.
        self.finish = ""
        # Where Finish game took over, until a move or an undo follows it.
        self.finished_from: int | None = None
        # Where the win was counted and the records that it set, until Undo goes back past there.
        self.won_at: int | None = None
        self.badges: list[str] = []
        self.retry: Retry | None = None
        # When it was left for another game.
        self.ended = 0

    def borrow(self) -> None:
        """Its moves came in a link. Under a key of its own, none can pass to a game that counts."""
        self.borrowed = self.fixed = True
        self.key += "&borrowed"

    @property
    def begun(self) -> bool:
        """Undo and restart leave the moves there to redo, so a game never ceases to be begun."""
        return bool(self.history.written)

    @property
    def in_progress(self) -> bool:
        return self.begun and not self.game.won

    @property
    def counts(self) -> bool:
        """Whether the statistics are still waiting for this game's result."""
        return self.begun and not self.fixed

    @property
    def practice(self) -> bool:
        return self.fixed and self.won_at is None and not self.game.won

    @property
    def timed(self) -> bool:
        return self.in_progress and self.won_at is None

    @property
    def can_finish(self) -> bool:
        at, start, end = self.history.cursor, self.offered_from, self.offered_until
        return start is not None and start <= at and (end is None or at < end)

    def offer_finish(self, win: list[str]) -> None:
        """Take in whether there is a win to offer from the cursor."""
        at, self.finish = self.history.cursor, " ".join(win)
        if win and not self.can_finish:
            if self.was_offered:
                self.offered_until = None
            else:
                self.offered_from = at
        elif self.can_finish and not win:
            self.offered_until = at

    @property
    def was_offered(self) -> bool:
        return self.offered_from is not None and self.offered_from <= self.history.cursor

    @property
    def line(self) -> str:
        """The moves made, and those that can be redone."""
        return " ".join(self.history.written)

    @property
    def best_line(self) -> str:
        """The line with the most cards up."""
        line = self.line
        return self.furthest if cards_up_after(self.furthest) > cards_up_after(line) else line

    def leads_to(self, line: str) -> bool:
        """Whether that line holds every move of this one."""
        return not self.begun or (line + " ").startswith(self.line + " ")

    def reached(self, line: str) -> None:
        if cards_up_after(line) > cards_up_after(self.furthest):
            self.furthest = line

    def play(self, move: Move) -> None:
        self._before_branching()
        self.history.play(move)

    def branch(self, moves: list[str], cursor: int) -> None:
        """Replace the moves ahead, and go to a place in the new line."""
        self._before_branching()
        self.history.branch(moves)
        self.history.seek(cursor)

    def play_as_one(self, moves: list[str]) -> None:
        start = self.history.cursor
        self.branch(moves, start + len(moves))
        if moves[1:]:
            self.steps.append([start, self.history.cursor])

    def undo_to(self) -> int:
        at = self.history.cursor
        return ([start for start, end in self._whole_steps() if end == at] or [at - 1])[0]

    def redo_to(self) -> int:
        at = self.history.cursor
        return ([end for start, end in self._whole_steps() if start == at] or [at + 1])[0]

    def _whole_steps(self) -> list[list[int]]:
        """None leaps over the place that is being tried again."""
        at = self.retry.at if self.retry else 0
        return [step for step in self.steps if not step[0] < at < step[1]]

    def restart(self) -> None:
        self.history.seek(0)
        self.finished_from = None

    def _before_branching(self) -> None:
        if self.history.ahead and not self.fixed:
            self.reached(self.line)
        at, self.finished_from = self.history.cursor, None
        if self.history.ahead:
            self.steps = [step for step in self.steps if step[1] <= at]
            self.offered_from = self.offered_from if self.was_offered else None
            if (self.offered_until or 0) > at:
                self.offered_until = None

    def absorb(self, copy: Attempt) -> None:
        """Take from another copy of this game whatever counts toward their one result."""
        self.reached(copy.best_line)
        self.helped = self.helped or copy.helped
        self.elapsed = max(self.elapsed, copy.elapsed)
        self.undone = self.undone or copy.undone
        self.number, self.grade = self.number or copy.number, self.grade or copy.grade
        self.name_as(copy)

    def name_as(self, other: Attempt) -> None:
        """Become the daily deal, if the other is and this is not yet."""
        if not self.daily:
            self.daily, self.caught_up = other.daily, other.caught_up


def numbered(number: int, rules: Rules, daily: str | None = None) -> Attempt:
    return Attempt(deal(number, rules), number, daily)


def shared_fields(attempt: Attempt) -> Record:
    """Those that a save and a logged result both have."""
    return {
        "version": VERSION,
        "cards": attempt.game.cards,
        "rules": write_rules(attempt.game.rules),
        "number": attempt.number,
        "daily": attempt.daily,
        "caught_up": attempt.caught_up,
        "grade": attempt.grade,
        "by_grade": attempt.by_grade,
        "undone": attempt.undone,
        "elapsed": attempt.elapsed,
        "helped": attempt.helped,
    }


def write_attempt(attempt: Attempt) -> Record:
    line = attempt.line
    return shared_fields(attempt) | {
        "moves": line,
        "cursor": attempt.history.cursor,
        "fixed": attempt.fixed,
        "furthest": attempt.furthest,
        "lesson": attempt.lesson,
        "borrowed": attempt.borrowed,
        "steps": attempt.steps,
        "offered_from": attempt.offered_from,
        "offered_until": attempt.offered_until,
        "finish": attempt.finish,
        "finished_from": attempt.finished_from,
        "won_at": attempt.won_at,
        "badges": attempt.badges,
        "retry": attempt.retry and write_retry(attempt.retry),
        "shortcut": write_shortcut(attempt.history, attempt.key + line + attempt.furthest),
    }


def random_number(seed: int) -> int:
    return seed % (1 << 32) + 1


def read_deal_number(record: Record) -> int | None:
    number = field(record, "number", int, optional=True)
    return None if number is None else checked_number(number)


def read_daily(record: Record) -> str | None:
    date: str | None = field(record, "daily", str, optional=True)
    return date if date and is_date(date) else None


def read_grade(record: Record) -> str | None:
    grade: str | None = field(record, "grade", str, optional=True)
    if grade not in GRADES + (UNWINNABLE, UNKNOWN, None):
        raise bad_field("grade", grade)
    return grade


def read_undone(record: Record) -> bool:
    """Earlier formats did not note Undo, so none of their games is known to be without."""
    undone = field(record, "undone", bool, optional=True)
    return bool(record.get("moves") if undone is None else undone)


def unplayed(record: Record) -> Attempt:
    """The deal in a save or a result, before its first move."""
    attempt = Attempt(
        Game(field(record, "cards", str), read_rules(record)),
        read_deal_number(record),
        read_daily(record),
    )
    attempt.caught_up = bool(field(record, "caught_up", bool, optional=True))
    attempt.grade, attempt.undone = read_grade(record), read_undone(record)
    attempt.by_grade = bool(field(record, "by_grade", bool, optional=True))
    attempt.elapsed = field(record, "elapsed", int)
    attempt.helped = field(record, "helped", bool)
    return attempt


def read_attempt(saved: object) -> Attempt:
    """Earlier formats lack the optional fields."""
    record = versioned(saved)
    attempt = unplayed(record)
    history = attempt.history
    attempt.fixed = field(record, "fixed", bool)
    if field(record, "borrowed", bool, optional=True):
        attempt.borrow()
    moves = field(record, "moves", str)
    furthest = field(record, "furthest", str, optional=True) or ""
    if read_shortcut(record.get("shortcut"), history, attempt.key + moves + furthest):
        history.branch(moves.split())
        attempt.furthest = furthest
    else:
        if furthest:
            attempt.game.play(furthest)
            attempt.furthest = attempt.line
            history.seek(0)
            history.branch([])
        attempt.game.play(moves)
    if cards_up_after(attempt.best_line) > 52:
        raise bad_field("moves", moves)
    history.seek(_place_in_line(record, "cursor", attempt))
    attempt.finished_from = _place_in_line(record, "finished_from", attempt, optional=True)
    attempt.won_at = _place_in_line(record, "won_at", attempt, optional=True)
    attempt.offered_from = _place_in_line(record, "offered_from", attempt, optional=True)
    attempt.offered_until = _place_in_line(record, "offered_until", attempt, optional=True)
    attempt.finish = field(record, "finish", str, optional=True) or ""
    attempt.lesson = bool(field(record, "lesson", bool, optional=True))
    attempt.steps = _steps(record, history.length)
    attempt.badges = texts(record, "badges")
    attempt.retry = read_retry(record.get("retry"), history)
    return attempt


def _steps(record: Record, length: int) -> list[list[int]]:
    steps = field(record, "steps", list, optional=True) or []
    for step in steps:
        whole = isinstance(step, list) and [type(each) for each in step] == [int, int]
        if not (whole and 0 <= step[0] < step[1] <= length):
            raise bad_field("steps", step)
    return list(steps)


def _place_in_line(record: Record, name: str, attempt: Attempt, *, optional: bool = False) -> Any:
    at = field(record, name, int, optional=optional)
    if at and at > attempt.history.length:
        raise bad_field(name, at)
    return at
