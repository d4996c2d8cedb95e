"""What things are stored under. A key that has been released can never change."""

from ...core.rules import Rules, changed_options, spelled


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
