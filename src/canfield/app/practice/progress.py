"""How practice has gone: what to ask next, and which habit costs the player most."""

from typing import NamedTuple

# A puzzle that was solved at the first try or was not, and a mistake that Review found.
SOLVED, MISSED, SLIPPED = OUTCOMES = ("solved", "missed", "slipped")
_DAY = 86_400_000
# How long a player's own puzzle waits after its first entry, its second, and any later entry.
_RETURNS_AFTER = (_DAY, 3 * _DAY, 7 * _DAY)
_MOST_ENTRIES, _MOST_OWN = 200, 100
# So many more solved than missed make the puzzles a level harder.
_PER_LEVEL, _LEVELS = 3, 3


class PracticeEntry(NamedTuple):
    """One event in practice: a puzzle that was solved or missed, or a mistake that Review found."""

    time: int
    # A checksum of the deal, and of its moves as far as the tempting one.
    key: int
    habit: str
    outcome: str


class Progress:
    """The record of practice, and the puzzles that were made from the player's own mistakes.

    A `Progress` is never changed. Adding to it makes a new one, with `joined`.
    """

    def __init__(self, entries: list[PracticeEntry], own: list[tuple[int, str]]) -> None:
        """Sort the entries, and drop repeats and the oldest.

        `own` has the key and link of each of the player's mistakes that is a puzzle. The entries of
        the puzzles that are kept stay, however old they are.
        """
        links = dict(sorted(own))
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
        return Progress(self.entries + other.entries, self.own + other.own)

    @property
    def level(self) -> int:
        """The level of puzzle to set, from 1 to 3.

        Solving puzzles raises it, and missing lowers it.
        """
        ahead = 0
        for entry in self.entries:
            ahead += {SOLVED: 1, MISSED: -1}.get(entry.outcome, 0)
            ahead = min(max(ahead, 0), _PER_LEVEL * _LEVELS - 1)
        return 1 + ahead // _PER_LEVEL

    def misses(self, habit: str) -> int:
        """Return how many puzzles were missed, and mistakes were made, on this habit."""
        return len([it for it in self.entries if it.habit == habit and it.outcome != SOLVED])

    def costliest(self, habits: tuple[str, ...]) -> str | None:
        """Return the habit that has been missed most, or None if none has been missed.

        A tie goes to the earlier in `habits`, which are listed with the most valuable first.
        """
        most = max([0] + [self.misses(habit) for habit in habits])
        return next((habit for habit in habits if most and self.misses(habit) == most), None)

    def next_habit(self, habits: tuple[str, ...], seed: int) -> str:
        """Return the habit for the next puzzle, drawn by lot with the seed.

        Each habit has one ticket, and another for each recent miss. The habit that is missed most
        has extra tickets.
        """
        misses = [entry.habit for entry in self.entries[-20:] if entry.outcome != SOLVED]
        tickets = list(habits) + misses + [self.costliest(habits)] * (len(habits) // 2)
        tickets = [habit for habit in tickets if habit in habits]
        return str(tickets[seed % len(tickets)])

    def due(self, now: int) -> list[str]:
        """Return the links of the player's own puzzles that are due again, longest overdue first.

        A puzzle that was solved the last two times is not due again.
        """
        times = []
        for key, link in self.own:
            entries = [entry for entry in self.entries if entry.key == key]
            wait = _RETURNS_AFTER[min(len(entries), len(_RETURNS_AFTER)) - 1]
            if [entry.outcome for entry in entries[-2:]] != [SOLVED, SOLVED]:
                times.append((entries[-1].time + wait, link))
        return [link for time, link in sorted(times) if time <= now]
