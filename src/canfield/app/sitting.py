"""One game, with what the page adds to it: a name, a clock, help taken, a result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.deals import checked_number
from ..core.game import Game, history_of
from ..core.moves import UP
from .records import (
    VERSION,
    DamagedError,
    field,
    log_key,
    read_rules,
    texts,
    versioned,
    write_rules,
)
from .shortcut import read_shortcut, write_shortcut

if TYPE_CHECKING:
    from typing import Any

    from ..core.moves import Move
    from .records import Json


class Sitting:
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
        return bool(self.history.line)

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
    def title(self) -> str:
        if self.daily:
            return "Daily deal"
        return f"Deal {self.number}" if self.number else "Custom deal"

    @property
    def line(self) -> str:
        """The moves made, and those that can be redone."""
        return " ".join(self.history.line)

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

    def branch(self, moves: list[Move], cursor: int) -> None:
        """Replace the moves ahead, and go to a place in the new line."""
        self._before_branching()
        self.history.branch(moves)
        self.history.seek(cursor)

    def _before_branching(self) -> None:
        if self.history.ahead and not self.fixed:
            self.reached(self.line)
        self.finished_from = None

    def absorb(self, copy: Sitting) -> None:
        """Take from another copy of this game whatever counts toward their one result."""
        self.reached(copy.best_line)
        self.helped = self.helped or copy.helped
        self.elapsed = max(self.elapsed, copy.elapsed)
        self.number, self.daily = self.number or copy.number, self.daily or copy.daily

    def identity(self) -> Json:
        """The fields that a save and a logged result share."""
        return {
            "version": VERSION,
            "cards": self.game.cards,
            "rules": write_rules(self.game.rules),
            "number": self.number,
            "daily": self.daily,
            "elapsed": self.elapsed,
            "helped": self.helped,
        }

    def save(self) -> Json:
        record, line = self.identity(), self.line
        record["moves"] = line
        record["cursor"] = self.history.cursor
        record["fixed"] = self.fixed
        record["furthest"] = self.furthest
        record["finished_from"] = self.finished_from
        record["won_at"] = self.won_at
        record["badges"] = self.badges
        record["shortcut"] = write_shortcut(self.history, self.key + line + self.furthest)
        return record


def cards_up_after(line: str) -> int:
    """No card comes back down, and the first is dealt there."""
    return 1 + line.count(":" + UP)


def random_number(seed: int) -> int:
    return seed % (1 << 32) + 1


def read_deal_number(record: Json) -> int | None:
    number = field(record, "number", int, optional=True)
    return None if number is None else checked_number(number)


def unplayed(record: Json) -> Sitting:
    """The deal in a save or a result, before its first move."""
    sitting = Sitting(
        Game(field(record, "cards", str), read_rules(record)),
        read_deal_number(record),
        field(record, "daily", str, optional=True),
    )
    sitting.elapsed = field(record, "elapsed", int)
    sitting.helped = field(record, "helped", bool)
    return sitting


def load(saved: object) -> Sitting:
    """Format 1 lacks the optional fields."""
    record = versioned(saved)
    sitting = unplayed(record)
    history = sitting.history
    sitting.fixed = field(record, "fixed", bool)
    moves = field(record, "moves", str)
    furthest = field(record, "furthest", str, optional=True) or ""
    if read_shortcut(record.get("shortcut"), history, sitting.key + moves + furthest):
        history.branch(moves.split())
        sitting.furthest = furthest
    else:
        if furthest:
            sitting.game.play(furthest)
            sitting.furthest = sitting.line
            history.seek(0)
            history.branch([])
        sitting.game.play(moves)
    if cards_up_after(sitting.best_line) > 52:
        raise DamagedError("its moves send more than 52 cards up")
    history.seek(_place_in_line(record, "cursor", sitting))
    sitting.finished_from = _place_in_line(record, "finished_from", sitting, optional=True)
    sitting.won_at = _place_in_line(record, "won_at", sitting, optional=True)
    sitting.badges = texts(record, "badges")
    return sitting


def _place_in_line(record: Json, name: str, sitting: Sitting, *, optional: bool = False) -> Any:
    at = field(record, name, int, optional=optional)
    if at and at > len(sitting.history.line):
        raise DamagedError(f"{name} lies beyond the last move")
    return at
