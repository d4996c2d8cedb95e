"""The log's record of one game whose result is fixed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...advice.dailies import date_of_daily
from ...advice.finishing import finishing_moves
from ...core.cards import is_deck
from ...core.dates import day_number
from ...core.errors import CanfieldError
from ...core.notation import cards_up_after, read_move, write_moves
from ...core.position import after_line
from ..stats.results import Result
from .attempt import read_daily, read_deal_number, read_grade, read_undone, shared_fields, unplayed
from .keys import log_key
from .records import bad_field, checksum, field, read_rules, versioned

if TYPE_CHECKING:
    from ...core.rules import Rules
    from .attempt import Attempt
    from .open_games import OpenGames
    from .records import Record

# The last moment for which JavaScript has a date.
_END_OF_TIME = 8_640_000_000_000_000
_DAY = 86_400_000


def write_result(attempt: Attempt, line: str, ended: int) -> Record:
    record = shared_fields(attempt)
    record["moves"] = line
    record["cards_up"] = cards_up_after(line)
    record["ended"] = ended
    record["check"] = _check(attempt.key, record)
    return record


def final_line(attempt: Attempt) -> str:
    """The furthest that a game got. If Finish game is on offer, that is the win."""
    win = _offered_win(attempt) or write_moves(finishing_moves(attempt.game.position))
    return " ".join(attempt.game.moves + win) if win else attempt.best_line


def _offered_win(attempt: Attempt) -> list[str]:
    """It may come from a file, so it is played through."""
    win = attempt.finish.split()
    try:
        return win if after_line(attempt.game.position, map(read_move, win)).won else []
    except CanfieldError:
        return []


def final_result(copies: list[Attempt], ended: int) -> Record:
    """Of a game that is won or left. Its other copies, listed after it, may have got further."""
    lines = [final_line(copy) for copy in copies]
    return write_result(copies[0], max(lines, key=cards_up_after), ended)


def goes_on_from(line: str, result: Result) -> bool:
    """Whether a line has all of a result's moves, and more."""
    moves = line.split()
    start = " ".join(moves[: result.moves])
    return len(moves) > result.moves and checksum(start) == result.line_check


def left_result(games: OpenGames) -> Record | None:
    """What the game that was just left will enter in the log, unless Undo brings it back."""
    left = games.left
    return final_result(games.with_copies(left), left.ended) if left and left.counts else None


def shown_result(games: OpenGames, entry: tuple[object, object]) -> object:
    """The record behind a row of Recent games."""
    key, logged = entry
    return (games.left and games.left.key == key and left_result(games)) or logged


def read_result(logged: object) -> Result:
    record = versioned(logged)
    rules, moves = read_rules(record), field(record, "moves", str)
    cards, cards_up = field(record, "cards", str), field(record, "cards_up", int)
    key, ended = log_key(cards, rules), field(record, "ended", int)
    if ended > _END_OF_TIME:
        raise bad_field("ended", ended)
    if record.get("check") == _check(key, record) and _plausible(cards, moves, cards_up):
        count = moves.count(" ") + 1 if moves else 0
    else:
        # Replaying is slow, so it is kept for a record that is in doubt.
        attempt = replayed(record)
        key, count = attempt.key, attempt.history.cursor
    elapsed, helped = field(record, "elapsed", int), field(record, "helped", bool)
    undone, grade = read_undone(record), read_grade(record) or ""
    daily, caught_up = _as_daily(record, rules)
    line_check = checksum(moves)
    return Result(
        ended,
        key,
        rules,
        cards_up,
        count,
        elapsed,
        helped,
        line_check,
        undone,
        grade,
        daily,
        caught_up,
    )


def _as_daily(record: Record, rules: Rules) -> tuple[str, bool]:
    """Its date, and whether it was caught up. One that was opened by its number counts too."""
    date, number = read_daily(record), read_deal_number(record)
    if date:
        return date, bool(field(record, "caught_up", bool, optional=True))
    date = date_of_daily(number, rules.draw) if number else None
    # Its time zone is not known, so it gets the day after too.
    return (date, record["ended"] // _DAY > day_number(date) + 1) if date else ("", False)


def logged_at(key: object, record: object) -> Result:
    result = read_result(record)
    if result.key != key:
        raise bad_field("key", key)
    return result


def _plausible(cards: str, moves: str, cards_up: int) -> bool:
    """A checksum shows that a record is as it was written, not that it was right."""
    whole_deck = len(cards) == 3 * 52 - 1 and is_deck(cards.split(" "))
    return whole_deck and cards_up == cards_up_after(moves) <= 52


def replayed(logged: object) -> Attempt:
    """The logged game, at the furthest that it got."""
    record = versioned(logged)
    attempt = unplayed(record)
    attempt.game.play(field(record, "moves", str))
    if attempt.game.cards_up != field(record, "cards_up", int):
        raise bad_field("cards_up", record["cards_up"])
    attempt.fixed = True
    return attempt


def _check(key: str, record: Record) -> int:
    return checksum(f"{key} {record['cards_up']} {record['moves']}")
