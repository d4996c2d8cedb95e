"""The coach's panel, which Review, Explore, Chances and a hint's plan all use.

It lies beside the table on a wide screen, and under the piles on a phone. A view that comes with no
panel puts it away.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from ...advice.review.moments import MomentKind
from ...text.message import Message
from ..hints.guide import Action
from .effects import Effect, Text

# How a section is drawn. "summary" keeps room for a sentence that is still to come.
Tone: TypeAlias = Literal["plain", "summary", "heading", "wrong", "right", "aside"]


class Row(TypedDict):
    """One entry of a list. A click on it sends `choose` with its `id`."""

    id: int
    text: Text
    # What stands before the words, after them, and under them.
    number: NotRequired[int]
    sign: NotRequired[MomentKind]
    figure: NotRequired[Message]
    note: NotRequired[Text]
    is_current: NotRequired[bool]


class Section(TypedDict):
    """A paragraph, and then any bar of shares, list, or small buttons."""

    tone: Tone
    text: Text
    # Each part's label and percentage. An empty list is a bar that has yet to be filled.
    shares: NotRequired[list[tuple[Message, int]]]
    rows: NotRequired[list[Row]]
    actions: NotRequired[list[Action]]


class SidePanel(TypedDict):
    """All that the panel shows. The sections scroll, and the rest stays in view."""

    title: Message
    figure: Text
    # The button in the panel's head, which leads out of it.
    way_out: Action
    sections: list[Section]
    actions: list[Action]
    is_busy: bool


PANEL: Effect[SidePanel] = Effect("panel")


def paragraph(tone: Tone, text: Text) -> list[Section]:
    """Return a list with one section of just these words, or an empty list if there are none."""
    return [{"tone": tone, "text": text}] if text else []
