"""What is known of a deal, besides its cards."""

from dataclasses import dataclass

from ...engine.verdicts import UNKNOWN


@dataclass(frozen=True)
class Deal:
    number: int | None = None
    # Its date, or empty if it is no daily.
    daily: str = ""
    # The daily was taken up after its day.
    caught_up: bool = False
    # It is shown only if the deal was asked for by grade.
    grade: str | None = None
    by_grade: bool = False
    par: int | None = None
    # If it cannot be won, and this is proved.
    most_up: int | None = None

    def joined(self, other: "Deal") -> "Deal":
        """All that either knows, and the same whichever comes first."""
        both = (self, other)
        dailies = sorted([(each.caught_up, each.daily) for each in both if each.daily])
        caught_up, daily = dailies[0] if dailies else (False, "")
        grades = sorted([(each.grade == UNKNOWN, each.grade) for each in both if each.grade])
        return Deal(
            max(self.number or 0, other.number or 0) or None,
            daily,
            caught_up,
            grades[0][1] if grades else None,
            self.by_grade or other.by_grade,
            self.par or other.par,
            max(self.most_up or 0, other.most_up or 0) or None,
        )


UNNAMED = Deal()
