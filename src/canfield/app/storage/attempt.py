"""One attempt at a deal: the game, and what the page adds to it, such as a clock and help taken."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.deals import checked_number
from ...core.game import Game, deal, history_of
from ...core.notation import cards_up_after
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
from .shortcut import read_shortcut, write_shortcut

if TYPE_CHECKING:
    from typing import Any

    from ...core.move import Move
    from ...core.rules import Rules
    from .records import Record


class Attempt:
    def __init__(self, game: Game, number: int | None = None, daily: str | None = None) -> None:
        self.game = game
        self.history = history_of(game)
        self.key = log_key(game.cards, game.rules)
        self.number = number
        self.daily = daily
        self.elapsed = 0
        self.helped = False
        # Once the result is in the log, playing on is practice.
        self.fixed = False
        # The best line that was undone and played over.
        self.furthest = ""
        # Where Finish game took over, until a move or an undo follows it.
        self.finished_from: int | None = None
        # Where the win was counted and the records that it set, until Undo goes back past there.
        self.won_at: int | None = None
        self.badges: list[str] = []
        # When it was left for another game.
        self.ended = 0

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

    def restart(self) -> None:
        self.history.seek(0)
        self.finished_from = None

    def _before_branching(self) -> None:
        if self.history.ahead and not self.fixed:
            self.reached(self.line)
        self.finished_from = None

    def absorb(self, copy: Attempt) -> None:
        """Take from another copy of this game whatever counts toward their one result."""
        self.reached(copy.best_line)
        self.helped = self.helped or copy.helped
        self.elapsed = max(self.elapsed, copy.elapsed)
        self.number, self.daily = self.number or copy.number, self.daily or copy.daily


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
        "finished_from": attempt.finished_from,
        "won_at": attempt.won_at,
        "badges": attempt.badges,
        "shortcut": write_shortcut(attempt.history, attempt.key + line + attempt.furthest),
    }


def random_number(seed: int) -> int:
    return seed % (1 << 32) + 1


def read_deal_number(record: Record) -> int | None:
    number = field(record, "number", int, optional=True)
    return None if number is None else checked_number(number)


def unplayed(record: Record) -> Attempt:
    """The deal in a save or a result, before its first move."""
    attempt = Attempt(
        Game(field(record, "cards", str), read_rules(record)),
        read_deal_number(record),
        field(record, "daily", str, optional=True),
    )
    attempt.elapsed = field(record, "elapsed", int)
    attempt.helped = field(record, "helped", bool)
    return attempt


def read_attempt(saved: object) -> Attempt:
    """Format 1 lacks the optional fields."""
    record = versioned(saved)
    attempt = unplayed(record)
    history = attempt.history
    attempt.fixed = field(record, "fixed", bool)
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
    attempt.badges = texts(record, "badges")
    return attempt


def _place_in_line(record: Record, name: str, attempt: Attempt, *, optional: bool = False) -> Any:
    at = field(record, name, int, optional=optional)
    if at and at > attempt.history.length:
        raise bad_field(name, at)
    return at
