"""What Python tells the page to do. A reply is a list of effects, so replies join with `+`.

Each feature declares its own effects. tools/protocol.py writes the page's TypeScript types from
those declarations. The ones here are used by many features.
"""

from collections.abc import Sequence
from typing import Generic, NotRequired, TypeAlias, TypedDict, TypeVar

from ...text.message import Message

Payload = TypeVar("Payload")

# Each effect is its name and its value.
Effects: TypeAlias = list[tuple[str, object]]
# Whole sentences, in order.
Text: TypeAlias = list[Message]
# A key of the log, and the result that is stored under it.
Entry: TypeAlias = tuple[object, object]


class Effect(Generic[Payload]):
    """One kind of thing that the page can be told. In the page, `on(name, …)` listens for it."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __call__(self, value: Payload) -> Effects:
        """Return a reply that holds just this effect, with this value."""
        return [(self._name, value)]


class Control(TypedDict):
    """A rule option or a setting. A switch has two values, off and then on, with no labels."""

    name: str
    label: Message
    values: Sequence[object]
    labels: list[Message]
    # A line that says what it does.
    note: NotRequired[Message]


# The intent could not be carried out.
ERROR: Effect[Text] = Effect("error")
# A message that stays on the table for some seconds.
NOTICE: Effect[Text] = Effect("notice")
# A passing word in the caption, such as why a move was refused.
ASIDE: Effect[Message] = Effect("aside")
# Words for a screen reader alone.
SAY: Effect[Text] = Effect("say")
# What the intent would do. The page asks the player, and then sends it again as confirmed.
PROPOSAL: Effect[Text] = Effect("proposal")
# The write that comes with this reply is the clock or a repair, and nothing that the player did.
CHORE: Effect[bool] = Effect("chore")
