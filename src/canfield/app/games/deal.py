"""What is known of a deal, besides its cards."""

from dataclasses import dataclass

from ...core.rules import Rules, changed_options, spelled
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


def log_key(cards: str, rules: Rules) -> str:
    """A deal has one place in the log for each rule set, so no game can count twice."""
    return cards.replace(" ", "") + rules_key(rules)


def rules_part(key: str) -> str:
    """Return the part of a key in the log that names its rules."""
    return key[2 * 52 :]


def rules_key(rules: Rules) -> str:
    """It leaves out the defaults, so that a new option changes no key."""
    key = ""
    for option, value in changed_options(rules):
        name = option.name.replace("_", "-")
        if isinstance(value, bool):
            key += f"&{name}" if value else f"&no-{name}"
        else:
            key += f"&{name}={spelled(value)}"
    return key
