"""Chances, in figures that claim no more than the estimate can."""

from ...text.message import Message, message


def in_round_figures(chance: float) -> Message:
    """An estimate is good to about five points. Only what is known is 0 or 1."""
    if chance in (0, 1):
        return message("chance", kind="exactly", percent=int(100 * chance))
    if chance < 0.05:
        return message("chance", kind="under", percent=5)
    if chance >= 0.95:
        return message("chance", kind="over", percent=95)
    return message("chance", kind="about", percent=10 * int(10 * chance + 0.5))
