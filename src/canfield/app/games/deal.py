"""What is known of a deal, besides its cards."""

from dataclasses import dataclass

from ...core.rules import Rules, changed_options, spelled
from ...engine.verdicts import UNKNOWN


@dataclass(frozen=True)
class Deal:
    """The facts that are known about a deal.

    None means that a fact is unknown or does not apply.
    """

    number: int | None = None
    # The date on which this is the daily deal, or "" if it is not a daily deal.
    daily: str = ""
    # The daily deal was started after its day had passed.
    caught_up: bool = False
    # How hard the deal is. A numbered deal's title shows that only if it was asked for by grade.
    grade: str | None = None
    by_grade: bool = False
    # The number of moves in a short win.
    par: int | None = None
    # The most cards that can go up, if the deal cannot be won and that number is proved.
    most_up: int | None = None

    def joined(self, other: "Deal") -> "Deal":
        """Return a deal with all that either knows. The order of the two makes no difference."""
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
            min(self.par, other.par) if self.par and other.par else self.par or other.par,
            max(self.most_up or 0, other.most_up or 0) or None,
        )


UNNAMED = Deal()


def log_key(cards: str, rules: Rules) -> str:
    """Return the key under which the log stores the result of this deal under these rules.

    A deal has one place in the log for each rule set, so no game can count twice.
    """
    return cards.replace(" ", "") + rules_key(rules)


def rules_part(key: str) -> str:
    """Return the part of a key in the log that names its rules."""
    return key[2 * 52 :]


def rules_key(rules: Rules) -> str:
    """Return the text that names a rule set in a key, such as "&draw=1", or "" for the standard.

    Options at their defaults are left out, so that adding a new option changes no key.
    """
    key = ""
    for option, value in changed_options(rules):
        name = option.name.replace("_", "-")
        if isinstance(value, bool):
            key += f"&{name}" if value else f"&no-{name}"
        else:
            key += f"&{name}={spelled(value)}"
    return key
