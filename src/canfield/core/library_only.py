"""Marks what only the library needs, so that the page does not download it."""

from typing import TypeVar

Method = TypeVar("Method")


def library_only(method: Method) -> Method:
    """Return the method unchanged. tools/portable.py leaves it out of the page."""
    return method
