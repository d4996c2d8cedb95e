"""A review's findings, in words and as marks on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..advice.actions import action, opening_action
from ..core.message import message
from .places import mark_for

if TYPE_CHECKING:
    from ..advice.review import Findings
    from .protocol import Advice


def shown(found: Findings) -> Advice:
    marks = [mark_for(move, "keeps") for move in found.win[:1]]
    if not (found.losing and found.lost):
        return {"text": found.reason(), "marks": marks}
    text = [
        message("review-lost-it", lost=found.lost, **action(found.position, found.losing)),
        message("review-keep-the-win", **opening_action(found.position, found.win)),
    ]
    return {"text": text, "marks": marks + [mark_for(found.losing, "loses")]}
