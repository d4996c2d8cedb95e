"""How practice has gone: the player's rating, what is due, and which habit costs them most."""

from typing import NamedTuple

from ...advice.practice.goals import TENFOLD
from ...advice.practice.habits import WORTH

# A puzzle that was solved at the first try or was not, and a mistake that Review found.
SOLVED, MISSED, SLIPPED = OUTCOMES = ("solved", "missed", "slipped")
# How many days a player's own puzzle waits after its first entry, its second, and any later entry.
_RETURNS_AFTER = (1, 3, 7)
_MOST_ENTRIES, _MOST_OWN = 200, 100
# A newcomer's rating, and the most that one puzzle can change it by.
_FIRST_RATING, _LARGEST_STEP = 800, 60
# Fewer misses than this say nothing of a player's habits.
_ENOUGH_MISSES = 3


class PracticeEntry(NamedTuple):
    """One event in practice: a puzzle that was solved or missed, or a mistake that Review found."""

    time: int
    # A checksum of the deal, and of its moves as far as the tempting one.
    key: int
    # Empty if it was about none of the habits.
    habit: str
    outcome: str
    # The day on the player's own calendar, counted from 1970.
    day: int
    # The puzzle's rating, or 0 for a mistake.
    rating: int


class Progress:
    """The record of practice, and the puzzles that were made from the player's own mistakes.

    A `Progress` is never changed. Adding to it makes a new one, with `joined`.
    """

    def __init__(
        self,
        entries: list[PracticeEntry],
        own: list[tuple[int, str]],
        last: tuple[int, str] = (0, ""),
    ) -> None:
        """Sort the entries, and drop repeats and the oldest.

        `own` has the key and link of each of the player's mistakes that is a puzzle. The entries of
        the puzzles that are kept stay, however old they are. `last` has the time and link of the
        last puzzle that was solved or missed.
        """
        links, self.last = dict(sorted(own)), last
        self.entries: list[PracticeEntry] = []
        slips: list[int] = []
        for entry in sorted(entries):
            # A game may be reviewed again, but its mistake was made once.
            is_again = entry.outcome == SLIPPED and entry.key in slips
            if not is_again and self.entries[-1:] != [entry]:
                self.entries.append(entry)
                slips += [entry.key] if entry.outcome == SLIPPED else []
        keys = [key for key in slips if key in links][-_MOST_OWN:]
        self.own = [(key, links[key]) for key in keys]
        older = [entry for entry in self.entries[:-_MOST_ENTRIES] if entry.key in keys]
        self.entries = older + self.entries[-_MOST_ENTRIES:]

    def joined(self, other: "Progress") -> "Progress":
        """Return the progress that has the entries and puzzles of both."""
        return Progress(
            self.entries + other.entries, self.own + other.own, max(self.last, other.last)
        )

    @property
    def rating(self) -> int:
        """The player's rating. As in chess, a hard puzzle gains more and an easy one loses more.

        It is worked out afresh from the entries, so two devices that have merged theirs agree.
        """
        rating = _FIRST_RATING
        for entry in self.entries:
            if entry.outcome != SLIPPED:
                expected = 1 / (1 + 10 ** ((entry.rating - rating) / TENFOLD))
                if entry.outcome == SOLVED:
                    rating += max(1, round(_LARGEST_STEP * (1 - expected)))
                else:
                    rating -= max(1, round(_LARGEST_STEP * expected))
        return rating

    def outcomes(self, habit: str) -> list[str]:
        """Return how each puzzle and mistake on this habit went, oldest first."""
        return [entry.outcome for entry in self.entries if entry.habit == habit]

    def misses(self, habit: str) -> int:
        """Return how many puzzles were missed, and mistakes were made, on this habit."""
        return len([outcome for outcome in self.outcomes(habit) if outcome != SOLVED])

    def costliest(self, habits: tuple[str, ...]) -> str | None:
        """Return the habit whose misses cost most wins, or None if none has been missed enough.

        Each miss counts for what its habit is worth.
        """
        missed = [habit for habit in habits if self.misses(habit) >= _ENOUGH_MISSES]
        return max(missed, key=lambda it: self.misses(it) * WORTH[it]) if missed else None

    def next_habit(self, habits: tuple[str, ...], seed: int) -> str:
        """Return the habit for the next puzzle, drawn by lot with the seed.

        Each habit has one ticket, and another for each recent miss. The habit that is missed most
        has extra tickets.
        """
        misses = [entry.habit for entry in self.entries[-20:] if entry.outcome != SOLVED]
        tickets = list(habits) + misses + [self.costliest(habits)] * (len(habits) // 2)
        tickets = [habit for habit in tickets if habit in habits]
        return str(tickets[seed % len(tickets)])

    def due_on(self, key: int) -> int | None:
        """Return the day on which one of the player's own puzzles is next due, or None if never.

        A puzzle that was solved the last two times is not due again.
        """
        entries = [entry for entry in self.entries if entry.key == key]
        if key not in dict(self.own) or [it.outcome for it in entries[-2:]] == [SOLVED, SOLVED]:
            return None
        return entries[-1].day + _RETURNS_AFTER[min(len(entries), len(_RETURNS_AFTER)) - 1]

    def due(self, day: int) -> list[str]:
        """Return the links of the player's own puzzles that are due by this day, oldest first."""
        days = [(self.due_on(key), at) for at, (key, _) in enumerate(self.own)]
        return [
            self.own[at][1] for _, at in sorted([(it, at) for it, at in days if it and it <= day])
        ]

    def counts(self, key: int, day: int) -> bool:
        """Return whether a try at this puzzle counts: it is the first, or the puzzle is due."""
        is_tried = any([it.key == key and it.outcome != SLIPPED for it in self.entries])
        return not is_tried or (self.due_on(key) or day + 1) <= day
