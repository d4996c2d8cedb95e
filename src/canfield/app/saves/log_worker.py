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
    """What the worker is asked to do. With no file and no reset, the log is only counted."""

    reset: Reset
    # For an import: the games in progress, whose results the page must be told.
    keys: list[str]


# A result's key in the log, the result, and its number in the imported file. A stored result has a
# key, and 0 for its number. A result from the file has a number, counting from 1.
LogRow: TypeAlias = tuple[object, object, int]


# What the database should do with a result: leave it as it is, write it, or set it aside as
# damaged. "put" comes with the result's key and any fields to change.
Counted: TypeAlias = tuple[Literal["keep", "put", "aside"], str | None, Records | None]


class Rivalry(TypedDict):
    """How a result from a file compares with the other results for the same cards."""

    # The index of the other result for the same game, and the record that replaces that result.
    # Each is None if there is none.
    at: int | None
    better: object


class LogOutcome(TypedDict, total=False):
    """What a job sends back: the new totals, what any import did, and any notice or error."""

    tally: object
    union: Union
    notice: Text
    error: Text


class LogWorker:
    """Carries out one job on the log, a step at a time. Each public method but `send` is a step."""

    def send(self, text: str) -> str:
        """Run the step that this JSON names, and return its value or its error as JSON.

        The step's `type` is the name of a method, and its other fields are the arguments.
        """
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
        """Return, for each of these keys, whether the reset erases its result."""
        return [self._erased_rules in (None, rules_part(str(key))) for key in keys]

    def rival(self, row: LogRow, others: list[LogRow]) -> Rivalry:
        """Find the result among `others` that is for the same game as `row`, and compare the two.

        `row` comes from the file. The others have the same cards, but may have other rules. If a
        stored result is improved, that is counted for the import's report.
        """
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
        """Add one result to the totals, in today's format, and return what to do with it."""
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
        """Return what to do with a result that cannot be read, or raise an error if it is the
        file's.

        A stored result from a later release is kept, and a damaged one is set aside.
        """
        if number:
            raise _refusal(error, number)
        if isinstance(error, NewerError):
            self._tally.older.count += 1
            return "keep", None, None
        self._set_aside = True
        return "aside", None, None

    def finish(self) -> LogOutcome:
        """Return the job's outcome, once every result has been counted."""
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
    """Return the error that refuses a file because its result with this number cannot be read."""
    return DamagedError(message("fault-in-log", number=number), *explanation(error))


send = LogWorker().send
