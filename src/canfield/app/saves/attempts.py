"""Converts a game, with its Undo history, to and from the record that is saved."""

from typing import Any

from ...core.errors import CanfieldError
from ...core.game import Game, history_of
from ...core.history import History
from ...core.notation import read_moves
from ...core.position import after_line
from ..games.attempt import Attempt
from ..games.line import Line, Offer, Restart, Retry
from ..games.standing import REASONS, Standing
from .fields import read_deal, read_effort, read_offer, write_fields
from .records import VERSION, Record, bad_field, field, list_of, read_rules, versioned, write_rules
from .shortcut import read_shortcut, write_shortcut


def shared_fields(attempt: Attempt) -> Record:
    """Return the fields that a saved game and a logged result both have."""
    game = attempt.game
    record = {"version": VERSION, "cards": game.cards, "rules": write_rules(game.rules)}
    return record | write_fields(attempt.deal) | write_fields(attempt.effort)


def write_attempt(attempt: Attempt) -> Record:
    """Return the record that saves a game."""
    line, moves = attempt.line, attempt.line.moves
    own = {
        "moves": moves,
        "cursor": attempt.history.cursor,
        "steps": line.groups,
        "furthest": line.furthest,
        "longest": line.longest,
        "finished_from": line.finished_from,
        "earlier": [_write_restart(each) for each in line.earlier],
        "later": [_write_restart(each) for each in line.later],
        "retry": attempt.retry and write_retry(attempt.retry, attempt.history),
        "shortcut": write_shortcut(attempt.history, attempt.key + moves + line.furthest),
    }
    return shared_fields(attempt) | own | write_fields(line.offer) | _written(attempt.standing)


def read_attempt(saved: object) -> Attempt:
    """Return the game that a record saves. Raise an error if the record is damaged or too new.

    The moves are replayed to check them, unless the record has a valid shortcut (see shortcut.py).
    """
    record = versioned(saved)
    game = Game(field(record, "cards", str), read_rules(record))
    attempt = Attempt(game, read_deal(record), _read_standing(record))
    moves = field(record, "moves", str)
    furthest = field(record, "furthest", str)
    if read_shortcut(record.get("shortcut"), attempt.history, attempt.key + moves + furthest):
        history_of(game).branch(moves.split())
    else:
        furthest = _played_through(Game(game.cards, game.rules), furthest) if furthest else ""
        game.play(moves)
    length = attempt.history.length
    history_of(game).seek(_place(record, "cursor", length))
    earlier, later = [
        [_read_restart(each) for each in list_of(dict, record, name)]
        for name in ("earlier", "later")
    ]
    for each in earlier:
        _place({"cursor": each.cursor}, "cursor", len(each.moves.split()))
    finished_from = _place(record, "finished_from", length, optional=True)
    steps, offer = _steps_and_offer(record, length)
    longest = field(record, "longest", int)
    line = Line(attempt.history, steps, offer, finished_from, furthest, earlier, later, longest)
    attempt.restore(line, read_effort(record))
    if attempt.most_up > 52:
        raise bad_field("moves", moves)
    attempt.advised(read_retry(record.get("retry"), attempt.history))
    return attempt


def _played_through(game: Game, moves: str) -> str:
    """Play these moves in the game, and return its moves as they are normally written.

    An illegal move raises an error.
    """
    game.play(moves)
    return " ".join(game.moves)


def _written(standing: Standing) -> Record:
    """Return the fields that store a game's standing."""
    return {
        "standing": standing.kind,
        "reason": standing.reason,
        "logged_up": standing.logged_up,
        "won_at": standing.won_at,
        "badges": list(standing.badges),
        "won_in": list(standing.won_in),
    }


def _read_standing(record: Record) -> Standing:
    """Return the standing that a record holds, or raise an error if it is damaged."""
    kind, reason = field(record, "standing", str), field(record, "reason", str)
    if reason not in REASONS.get(kind, ()):
        raise bad_field("standing", f"{kind} {reason}")
    badges = tuple(list_of(str, record, "badges"))
    won_in = tuple(list_of(int, record, "won_in"))
    if len(won_in) not in (0, 2):
        raise bad_field("won_in", won_in)
    won_at = field(record, "won_at", int, optional=True)
    logged_up = field(record, "logged_up", int, optional=True) or 0
    return Standing(kind, reason, won_at, badges, won_in, logged_up)


def _write_restart(restart: Restart) -> Record:
    """Return the record that stores a Restart's snapshot."""
    own = {name: getattr(restart, name) for name in ("moves", "cursor", "undone")}
    return (
        own | {"steps": restart.groups} | write_fields(restart.offer) | _written(restart.standing)
    )


def _read_restart(record: Record) -> Restart:
    """Return the Restart's snapshot that a record holds. Its moves are not replayed here."""
    moves, undone = field(record, "moves", str), field(record, "undone", bool)
    steps, offer = _steps_and_offer(record, len(moves.split()))
    cursor = field(record, "cursor", int)
    return Restart(moves, cursor, steps, offer, undone, _read_standing(record))


def _steps_and_offer(record: Record, length: int) -> tuple[list[list[int]], Offer]:
    """Return a record's groups of moves for Undo, and its offer of Finish game.

    Raise an error if either, or the place of a win, lies outside a line of `length` moves.
    """
    steps = list_of(list, record, "steps")
    for step in steps:
        if not ([type(each) for each in step] == [int, int] and 0 <= step[0] < step[1] <= length):
            raise bad_field("steps", step)
    for name in ("won_at", "offered_from", "offered_until"):
        _place(record, name, length, optional=True)
    return steps, read_offer(record)


def _place(record: Record, name: str, length: int, *, optional: bool = False) -> Any:
    """Return a field that counts moves. Raise an error if it is damaged or exceeds `length`."""
    at = field(record, name, int, optional=optional)
    if at and at > length:
        raise bad_field(name, at)
    return at


def write_retry(retry: Retry, history: History) -> Record:
    """Return the record that stores the line of Try again, from where it leaves the game's own."""
    differ = [at for at, move in enumerate(history.written) if [move] != retry.moves[at : at + 1]]
    at = min(differ + [history.length])
    return {"at": at, "line": " ".join(retry.moves[at:]), "enough": retry.until - at}


def read_retry(saved: object, history: History) -> Retry | None:
    """Return the saved line of Try again, or None if it is missing, damaged or out of date.

    It is only advice, so damage to it raises no error and costs the game nothing.
    """
    if not isinstance(saved, dict) or history.position.won:
        return None
    try:
        before, line = history.written[: field(saved, "at", int)], field(saved, "line", str).split()
        after_line(history.position_at(len(before)), read_moves(line))
        return Retry(before + line, len(before) + field(saved, "enough", int))
    except CanfieldError:
        return None
