"""Something to tell a player: a message of the catalogue, and the values that it needs."""

from collections.abc import Sequence
from typing import TypeAlias, TypedDict

# A message stands for a name, such as a deal's. A sequence is shown as a list.
Value: TypeAlias = "str | int | Message | Sequence[Value]"


class Message(TypedDict):
    id: str
    values: dict[str, Value]


def message(name: str, **values: Value) -> Message:
    return {"id": name, "values": values}
