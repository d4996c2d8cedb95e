"""Writes, reads and compares results, which are the log's records of games that have ended."""

from ...advice.deals.dailies import kind_of_daily
from ...core.game import Game
from ...core.notation import cards_up_after
from ...core.rules import Rules
from ..games.attempt import Attempt
from ..games.deal import Deal, rules_key
from ..games.standing import LOGGED, Effort
from ..statistics.totals import Result
from .attempts import shared_fields
from .fields import check_fields, read_deal, read_effort, write_fields
from .records import Record, bad_field, checksum, field, read_rules, versioned

# The last moment for which JavaScript has a date.
_END_OF_TIME = 8_640_000_000_000_000
_DEAL_LENGTH = 3 * 52 - 1
# Each `rules` field that has been read, with its rule set and its part of a key. A log of any size
# has only a few, and making them again for each result would double the time of a recount.
_RULE_SETS: list[tuple[object, Rules, str]] = []


def write_result(attempt: Attempt, line: str, ended: int) -> Record:
    """Return the log's record of a game that ended at the time `ended`, with these moves."""
    record = shared_fields(attempt)
    record["moves"] = line
    record["cards_up"] = cards_up_after(line, attempt.game.rules)
    record["ended"] = ended
    record["check"] = _check(attempt.key, record["cards_up"], line)
    return record


def better(one: Record, other: Record) -> Record:
    """Return the result that stands, of two for the same game. Their order makes no difference.

    The one with more cards up stands. Two with as many become one, with the better of each figure.
    """
    if one["cards_up"] != other["cards_up"]:
        return max(one, other, key=lambda each: each["cards_up"])
    # The shorter of two wins is better, and the longer of two losses holds more of the play.
    pick = min if one["cards_up"] == 52 else max
    record = pick(one, other, key=lambda each: (each["moves"].count(" "), each["moves"]))
    return (
        record
        | write_fields(read_deal(one).joined(read_deal(other)))
        | write_fields(read_effort(one).least(read_effort(other)))
        | {"ended": min(one["ended"], other["ended"])}
    )


def read_result(logged: object) -> Result:
    """Check a record of the log, and return its figures. Raise an error if it cannot be read."""
    record = versioned(logged)
    (rules, ending), moves = _rule_set(record), field(record, "moves", str)
    cards, cards_up = field(record, "cards", str), field(record, "cards_up", int)
    key, ended = cards.replace(" ", "") + ending, field(record, "ended", int)
    if ended > _END_OF_TIME:
        raise bad_field("ended", ended)
    check_fields(Deal, record)
    check_fields(Effort, record)
    # A checksum shows that a record is as it was written, and not that it was right.
    adds_up = len(cards) == _DEAL_LENGTH and cards_up == cards_up_after(moves, rules) <= 52
    # Replaying is slow, so it is kept for a record that is in doubt.
    if not (adds_up and record.get("check") == _check(key, cards_up, moves)):
        _check_by_replay(record)
    return Result(
        ended,
        key,
        rules,
        cards_up,
        moves.count(" ") + 1 if moves else 0,
        record["elapsed"],
        record["helped"],
        record["undone"],
        record.get("grade") or "",
        record["daily"],
        kind_of_daily(record.get("number")) == "easy",
        record["caught_up"],
        record["moved_at"] or ended,
    )


def logged_at(key: object, record: object) -> Result:
    """Return the result that is stored under this key.

    Raise an error if the record cannot be read, or is for a game with another key.
    """
    result = read_result(record)
    if result.key != key:
        raise bad_field("key", key)
    return result


def replayed(logged: object) -> Attempt:
    """Replay a result's moves, and return the game at their end.

    Raise an error if it is damaged.
    """
    record = versioned(logged)
    game = Game(field(record, "cards", str), read_rules(record))
    game.play(field(record, "moves", str))
    if game.cards_up != field(record, "cards_up", int):
        raise bad_field("cards_up", record["cards_up"])
    attempt = Attempt(game, read_deal(record), LOGGED)
    attempt.restore(attempt.line, read_effort(record))
    return attempt


def _check_by_replay(record: Record) -> None:
    """Raise an error unless a result's moves can be played and give its number of cards up.

    The deal must also be spelled as it is always written, or one game could have two keys.
    """
    if replayed(record).game.cards != record["cards"]:
        raise bad_field("cards", record["cards"])


def _rule_set(record: Record) -> tuple[Rules, str]:
    """Return a record's rules and their part of a key, from the cache if they were read before."""
    for values, rules, ending in _RULE_SETS:
        if values == record.get("rules"):
            return rules, ending
    rules = read_rules(record)
    _RULE_SETS.append((record["rules"].copy(), rules, rules_key(rules)))
    return rules, rules_key(rules)


def _check(key: str, cards_up: int, moves: str) -> int:
    """Return the checksum of a result's key, cards up and moves, which shows up later damage."""
    return checksum(key + " " + str(cards_up) + " " + moves)
