"""Formats a message under CPython, as web/src/shell/text.ts does in the page."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, cast

from .message import Message, Value

ENGLISH = Path(__file__).with_name("en.ftl")


class Catalogue:
    def __init__(self, path: Path, **functions: Callable[..., str]) -> None:
        # Late, since it is slow to load, and many commands need no sentence.
        from fluent.runtime import FluentBundle, FluentResource

        functions |= {"CARD": self._cards("card-face"), "NAME": self._cards("card-name")}
        self._bundle = FluentBundle([path.stem], cast("Any", functions), use_isolating=False)
        self._bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))

    def format(self, message: Message) -> str:
        pattern = self._bundle.get_message(message["id"]).value
        assert pattern
        values = {name: self._value(value) for name, value in message["values"].items()}
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise errors[0]
        return str(text)

    def _value(self, value: Value) -> str | int:
        if isinstance(value, str | int):
            return value
        if isinstance(value, dict):
            return self.format(value)
        return ", ".join(str(self._value(each)) for each in value)

    def _cards(self, name: str) -> Callable[..., str]:
        def each(card: str, case: str) -> Message:
            return {"id": name, "values": {"rank": card[0], "suit": card[1], "case": case}}

        return lambda cards, case="none": str(self._value([each(it, case) for it in cards.split()]))


@cache
def _english() -> Catalogue:
    return Catalogue(ENGLISH)


def english(*sentences: Message) -> str:
    return " ".join(map(_english().format, sentences))
