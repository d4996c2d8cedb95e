"""The log's record of one game whose result is fixed."""

from ...advice.deals.dailies import date_of_daily
from ...core.cards import is_deck
from ...core.dates import day_number
from ...core.game import Game
from ...core.notation import cards_up_after, sent_up_in
from ...core.rules import Rules, has_dailies
from ..games.attempt import Attempt
from ..games.deal import Deal
from ..games.keys import log_key
from ..games.open_games import OpenGames
from ..games.standing import LOGGED
from ..stats.results import Result
from .attempts import shared_fields
from .fields import read_deal, read_effort, write_fields
from .records import VERSION, Record, bad_field, checksum, field, list_of, read_rules, versioned

# The last moment for which JavaScript has a date.
_END_OF_TIME = 8_640_000_000_000_000
_DAY = 86_400_000


def write_result(attempt: Attempt, line: str, ended: int) -> Record:
    record = shared_fields(attempt)
    record["moves"] = line
    record["cards_up"] = cards_up_after(line, attempt.game.rules)
    record["ended"] = ended
    record["check"] = _check(attempt.key, record)
    return record


def final_result(copies: list[Attempt], ended: int) -> Record:
    """The result of the first copy, with the line of whichever got furthest."""
    lines = [copy.final_line for copy in copies]
    return write_result(copies[0], max(lines, key=sent_up_in), ended)


def joined(one: Record, other: Record) -> Record:
    """Two results of a deal with as many cards up: the better of each figure, in either order."""
    pick = min if one["cards_up"] == 52 else max
    record = pick(one, other, key=lambda each: (each["moves"].count(" "), each["moves"]))
    exported = sorted(set(list_of(int, one, "exported") + list_of(int, other, "exported")))
    return (
        record
        | write_fields(read_deal(one).joined(read_deal(other)))
        | write_fields(read_effort(one).least(read_effort(other)))
        | {"version": VERSION, "ended": min(one["ended"], other["ended"])}
        | ({"exported": exported} if exported else {})
    )


def goes_on_from(line: str, result: Result) -> bool:
    """Whether a line has all of a result's moves, and more."""
    moves = line.split()
    start = " ".join(moves[: result.moves])
    return len(moves) > result.moves and checksum(start) == result.line_check


def left_results(games: OpenGames) -> dict[str, Record]:
    """What the games that were just left will enter in the log, unless Undo brings them back."""
    return {
        attempt.key: final_result(games.with_copies(attempt), ended)
        for attempt, ended in games.left
        if attempt.counts
    }


def shown_result(games: OpenGames, entry: tuple[object, object]) -> object:
    """The record behind a row of Recent games."""
    key, logged = entry
    is_left = key in [attempt.key for attempt in games.just_left()]
    return left_results(games).get(str(key), logged) if is_left else logged


def read_result(logged: object) -> Result:
    record = versioned(logged)
    rules, moves = read_rules(record), field(record, "moves", str)
    cards, cards_up = field(record, "cards", str), field(record, "cards_up", int)
    key, ended = log_key(cards, rules), field(record, "ended", int)
    if ended > _END_OF_TIME:
        raise bad_field("ended", ended)
    if record.get("check") == _check(key, record) and _plausible(cards, rules, moves, cards_up):
        count = moves.count(" ") + 1 if moves else 0
    else:
        # Replaying is slow, so it is kept for a record that is in doubt.
        attempt = replayed(record)
        key, count = attempt.key, attempt.history.cursor
    known, effort = read_deal(record), read_effort(record)
    daily, caught_up = _as_daily(known, rules, ended)
    return Result(
        ended,
        key,
        rules,
        cards_up,
        count,
        effort.elapsed,
        effort.helped,
        checksum(moves),
        effort.undone,
        known.grade or "",
        daily,
        caught_up,
        effort.moved_at or ended,
    )


def _as_daily(known: Deal, rules: Rules, ended: int) -> tuple[str, bool]:
    """Its date, and whether it was caught up. Earlier releases did not name one dealt by number."""
    if known.daily is not None:
        return known.daily, known.caught_up
    date = date_of_daily(known.number or 0, rules.draw)
    if not date or not has_dailies(rules):
        return "", False
    # Its time zone is not known, so it gets the day after too.
    return date, ended // _DAY > day_number(date) + 1


def logged_at(key: object, record: object) -> Result:
    result = read_result(record)
    if result.key != key:
        raise bad_field("key", key)
    return result


def _plausible(cards: str, rules: Rules, moves: str, cards_up: int) -> bool:
    """A checksum shows that a record is as it was written, not that it was right."""
    whole_deck = len(cards) == 3 * 52 - 1 and is_deck(cards.split(" "))
    return whole_deck and cards_up == cards_up_after(moves, rules) <= 52


def replayed(logged: object) -> Attempt:
    """The logged game, at the furthest that it got."""
    record = versioned(logged)
    game = Game(field(record, "cards", str), read_rules(record))
    game.play(field(record, "moves", str))
    if game.cards_up != field(record, "cards_up", int):
        raise bad_field("cards_up", record["cards_up"])
    attempt = Attempt(game, read_deal(record), LOGGED)
    attempt.restore(attempt.line, read_effort(record), [])
    return attempt


def _check(key: str, record: Record) -> int:
    return checksum(f"{key} {record['cards_up']} {record['moves']}")
