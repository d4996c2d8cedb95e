"""Chances, in figures that claim no more than the estimate can."""

from ...text.message import Message, message


def scaled(figure: float | None, by: int) -> int | None:
    """Return a figure times `by` as a whole number, to cross from a worker. None stays None."""
    return None if figure is None else round(by * figure)


def unscaled(figure: int | None, by: int) -> float | None:
    """Return a figure that crossed from a worker as a whole number of tenths or thousandths."""
    return None if figure is None else figure / by


def in_round_figures(chance: float | None) -> Message:
    """Return a chance in words: to the nearest 10%, under 5%, over 95%, or unknown for None.

    An estimate is good to about five points. Only a chance that is certain is 0 or 1, and those are
    given exactly.
    """
    if chance is None:
        return message("figure-unknown")
    if chance in (0, 1):
        return message("chance", kind="exactly", percent=int(100 * chance))
    if chance < 0.05:
        return message("chance", kind="under", percent=5)
    if chance >= 0.95:
        return message("chance", kind="over", percent=95)
    return message("chance", kind="about", percent=10 * int(10 * chance + 0.5))
