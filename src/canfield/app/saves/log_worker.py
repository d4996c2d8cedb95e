"""Goes through the whole log, away from the page: to count it afresh, import into it or reset it.

The worker's TypeScript holds the results, and hands them over in batches, in the order in which
they ended. Python keeps only the totals, because MicroPython slows down as its heap fills.
"""

import json
from typing import Any, Literal, TypeAlias, TypedDict

from ...core.errors import CanfieldError, explanation
from ...core.rules import rules_from
from ...text.message import message
from ..games.deal import rules_key, rules_part
from ..page.effects import Text
from .backup import Reset, Union, read_export
from .log import logged_at, read_result
from .merge import improved
from .records import DamagedError, NewerError, Records, write_rules
from .store import Store
from .tally import Tally
from .upgrade import changes_to_result, upgraded_result


class LogJob(TypedDict, total=False):
    """With no file and no reset, the log is only counted."""

    reset: Reset
    # For an import: the games in progress, whose results the page must be told.
    keys: list[str]


# A result's key in the log, the result, and its number in the file. It has a key or a number.
LogRow: TypeAlias = tuple[object, object, int]


# What to do with a result. For "put", its key and any fields to change.
Counted: TypeAlias = tuple[Literal["keep", "put", "aside"], str | None, Records | None]


class Rivalry(TypedDict):
    # Which of the other results is for the same game, and what replaces that one, if anything.
    at: int | None
    better: object


class LogOutcome(TypedDict, total=False):
    tally: object
    union: Union
    notice: Text
    error: Text


class LogWorker:
    """Each method is one step. `send` calls the one that a step names, with its other fields."""

    def send(self, text: str) -> str:
        step = json.loads(text)
        try:
            return json.dumps({"value": getattr(self, step.pop("type"))(**step)})
        except CanfieldError as error:
            return json.dumps({"error": explanation(error)})

    def begin(self, job: LogJob, now: int, head: list[object]) -> list[object]:
        """Start a job, and return any results that a file has outside its log.

        `head` holds the file to import, with its log emptied, or else nothing.
        """
        self._tally, self._set_aside = Tally(), False
        self._watched = job.get("keys", [])
        rules = job["reset"]["rules"] if "reset" in job else None
        self._erased_rules = rules_key(rules_from(rules)) if rules else None
        self._union: Union = {
            "added": 0,
            "improved": 0,
            "rules": None,
            "records": {},
            "results": {},
        }
        if not head:
            return []
        self._union["records"], results = read_export(head[0], now)
        self._watched += [game.key for game in Store(self._union["records"]).games.all()]
        return results

    def erased(self, keys: list[object]) -> list[bool]:
        """Return whether the reset erases each of these results."""
        return [self._erased_rules in (None, rules_part(str(key))) for key in keys]

    def rival(self, row: LogRow, others: list[LogRow]) -> Rivalry:
        """Set a result of the file against those for the same cards, which may have other rules."""
        _, record, number = row
        record = upgraded_result(record)
        key = _key_of_row(None, record, number)
        for at, (its_key, other, its_number) in enumerate(others):
            if key == _key_of_row(its_key, upgraded_result(other), its_number):
                best = improved(key, other, record)
                self._union["improved"] += best is not None and not its_number
                return {"at": at, "better": best}
        return {"at": None, "better": None}

    def count(self, rows: list[LogRow]) -> list[Counted]:
        """Add these results to the totals, and return what the database should do with each."""
        return [self._count(*row) for row in rows]

    def _count(self, key: object, record: Any, number: int) -> Counted:
        changes = changes_to_result(record)
        record = record | changes if changes else record
        try:
            result = read_result(record) if number else logged_at(key, record)
        except CanfieldError as error:
            return self._unreadable(error, number)
        self._tally.add(result, record)
        if result.key in self._watched:
            self._union["results"][result.key] = record
        if number:
            self._union["added"] += 1
            self._newest = result.rules
        return ("put", result.key, changes) if number or changes else ("keep", None, None)

    def _unreadable(self, error: CanfieldError, number: int) -> Counted:
        if number:
            raise _refusal(error, number)
        if isinstance(error, NewerError):
            self._tally.older.count += 1
            return "keep", None, None
        self._set_aside = True
        return "aside", None, None

    def finish(self) -> LogOutcome:
        outcome: LogOutcome = {"tally": self._tally.written()}
        if self._union["added"]:
            self._union["rules"] = write_rules(self._newest)
        if self._union["records"]:
            outcome["union"] = self._union
        if self._set_aside:
            outcome["notice"] = [message("result-set-aside")]
        return outcome


def _key_of_row(key: object, record: object, number: int) -> str:
    """Return the key of a row's game, or "" for a stored result that is damaged."""
    try:
        return (read_result(record) if number else logged_at(key, record)).key
    except CanfieldError as error:
        if number:
            raise _refusal(error, number) from None
        return str(key) if isinstance(error, NewerError) else ""


def _refusal(error: CanfieldError, number: int) -> DamagedError:
    return DamagedError(message("fault-in-log", number=number), *explanation(error))


send = LogWorker().send
