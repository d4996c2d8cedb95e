"""How practice has gone: what to ask next, and which habit costs the player most."""

from typing import NamedTuple

# A puzzle that was solved at the first try or was not, and a mistake that Review found.
SOLVED, MISSED, SLIPPED = OUTCOMES = ("solved", "missed", "slipped")
_DAY = 86_400_000
_RETURNS_AFTER = (_DAY, 3 * _DAY, 7 * _DAY)
_MOST_ENTRIES, _MOST_OWN = 200, 100
# So many more solved than missed make the puzzles a level harder.
_PER_LEVEL, _LEVELS = 3, 3


class PracticeEntry(NamedTuple):
    time: int
    # Names the deal, and its moves as far as the tempting one.
    key: int
    habit: str
    outcome: str


class Progress:
    """It never changes. Two are merged by keeping all that either has."""

    def __init__(self, entries: list[PracticeEntry], own: list[tuple[int, str]]) -> None:
        """`own` has the key and link of each mistake that is a puzzle."""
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
        return Progress(self.entries + other.entries, self.own + other.own)

    @property
    def level(self) -> int:
        ahead = 0
        for entry in self.entries:
            ahead += {SOLVED: 1, MISSED: -1}.get(entry.outcome, 0)
            ahead = min(max(ahead, 0), _PER_LEVEL * _LEVELS - 1)
        return 1 + ahead // _PER_LEVEL

    def misses(self, habit: str) -> int:
        return len([it for it in self.entries if it.habit == habit and it.outcome != SOLVED])

    def costliest(self, habits: tuple[str, ...]) -> str | None:
        """Of two that are missed as often, the one that gains more."""
        most = max([0] + [self.misses(habit) for habit in habits])
        return next((habit for habit in habits if most and self.misses(habit) == most), None)

    def next_habit(self, habits: tuple[str, ...], seed: int) -> str:
        """By lot. A habit has one ticket, one for each miss of late, and more if it costs most."""
        misses = [entry.habit for entry in self.entries[-20:] if entry.outcome != SOLVED]
        tickets = list(habits) + misses + [self.costliest(habits)] * (len(habits) // 2)
        tickets = [habit for habit in tickets if habit in habits]
        return str(tickets[seed % len(tickets)])

    def due(self, now: int) -> list[str]:
        """The player's own puzzles that it is time to try again, longest waiting first."""
        times = []
        for key, link in self.own:
            entries = [entry for entry in self.entries if entry.key == key]
            wait = _RETURNS_AFTER[min(len(entries), len(_RETURNS_AFTER)) - 1]
            if [entry.outcome for entry in entries[-2:]] != [SOLVED, SOLVED]:
                times.append((entries[-1].time + wait, link))
        return [link for time, link in sorted(times) if time <= now]
