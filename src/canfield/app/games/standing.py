"""Whether a game still counts."""

from dataclasses import dataclass

# An open game has no result yet. A fixed one's is in the log. Practice is never counted.
OPEN, FIXED, PRACTICE = "open", "fixed", "practice"
# Why a game is practice.
PLAYED, LESSON, LINK = "played", "lesson", "link"


@dataclass(frozen=True)
class Standing:
    kind: str
    reason: str = ""
    # For a win: the place in the line where it was counted, and the records that it set.
    won_at: int | None = None
    badges: tuple[str, ...] = ()
    # Its moves and time as the log has them, whatever is played afterwards.
    won_in: tuple[int, ...] = ()


UNDECIDED, LOGGED, REPLAYED = Standing(OPEN), Standing(FIXED), Standing(PRACTICE, PLAYED)
