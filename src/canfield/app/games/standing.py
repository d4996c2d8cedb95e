"""Whether a game still counts toward the statistics, and the time and help that it has taken."""

from dataclasses import dataclass

# An open game can still change the log. A fixed one is a win that the log has. Practice is never
# counted.
OPEN, FIXED, PRACTICE = "open", "fixed", "practice"
# Why a game is practice: its deal was played before, it is the lesson, or a link gave its moves.
PLAYED, LESSON, LINK = "played", "lesson", "link"
# Why an open game has a result already, which it can only improve: the player left it, or it ended
# in another browser or tab.
LEFT, ELSEWHERE = "left", "elsewhere"
REASONS = {OPEN: ("", LEFT, ELSEWHERE), FIXED: ("",), PRACTICE: (PLAYED, LESSON, LINK)}


@dataclass(frozen=True)
class Standing:
    """Whether a game counts: `kind` is OPEN, FIXED or PRACTICE, and `reason` is from `REASONS`."""

    kind: str
    reason: str = ""
    # For a win: the place in the line where it was counted, and the records that it set.
    won_at: int | None = None
    badges: tuple[str, ...] = ()
    # Its moves and time as the log has them, whatever is played afterwards.
    won_in: tuple[int, ...] = ()
    # For an open game that has a result: the cards up in that result.
    logged_up: int = 0


UNDECIDED, LOGGED, REPLAYED = Standing(OPEN), Standing(FIXED), Standing(PRACTICE, PLAYED)


@dataclass(frozen=True)
class Effort:
    """What a game has taken: the milliseconds played, and whether help or Undo was used."""

    elapsed: int = 0
    helped: bool = False
    undone: bool = False
    # When its last move was made, or 0 if that is not known.
    moved_at: int = 0

    def most(self, other: "Effort") -> "Effort":
        """Return the greater of each field, for two copies of an open game.

        Any time, help or Undo that either copy took counts for both.
        """
        elapsed = max(self.elapsed, other.elapsed)
        helped, undone = self.helped or other.helped, self.undone or other.undone
        return Effort(elapsed, helped, undone, max(self.moved_at, other.moved_at))

    def least(self, other: "Effort") -> "Effort":
        """Return the lesser of each field, for two equally good results of a deal.

        Merging the results then makes neither of them worse.
        """
        elapsed = min(self.elapsed, other.elapsed)
        helped, undone = self.helped and other.helped, self.undone and other.undone
        return Effort(elapsed, helped, undone, min(self.moved_at, other.moved_at))
