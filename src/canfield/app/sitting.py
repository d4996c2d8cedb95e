"""The game on the table, with what the page adds to it: a name, a clock, help taken, a result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.deals import checked_number
from ..core.game import Game, history_of
from .records import VERSION, DamagedError, field, log_key, read_rules, versioned, write_rules
from .shortcut import read_shortcut, write_shortcut

if TYPE_CHECKING:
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
        # Where Finish game took over, until a move or an undo follows it.
        self.finished_from: int | None = None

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
    def title(self) -> str:
        if self.daily:
            return "Daily deal"
        return f"Deal {self.number}" if self.number else "Custom deal"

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
        record = self.identity()
        record["moves"] = " ".join(self.history.line)
        record["cursor"] = self.history.cursor
        record["fixed"] = self.fixed
        record["shortcut"] = write_shortcut(self.history, self.key + record["moves"])
        return record


def random_number(seed: int) -> int:
    return seed % (1 << 32) + 1


def unplayed(record: Json) -> Sitting:
    """The deal in a save or a result, before its first move."""
    number = field(record, "number", int, optional=True)
    sitting = Sitting(
        Game(field(record, "cards", str), read_rules(record)),
        None if number is None else checked_number(number),
        field(record, "daily", str, optional=True),
    )
    sitting.elapsed = field(record, "elapsed", int)
    sitting.helped = field(record, "helped", bool)
    return sitting


def load(saved: object) -> Sitting:
    record = versioned(saved)
    sitting = unplayed(record)
    sitting.fixed = field(record, "fixed", bool)
    moves, cursor = field(record, "moves", str), field(record, "cursor", int)
    if read_shortcut(record.get("shortcut"), sitting.history, sitting.key + moves):
        sitting.history.branch(moves.split())
    else:
        sitting.game.play(moves)
    if cursor > len(sitting.history.line):
        raise DamagedError("cursor lies beyond the last move")
    sitting.history.seek(cursor)
    return sitting
