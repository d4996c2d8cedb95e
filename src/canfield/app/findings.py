"""A review's findings, in words and as marks on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..advice.reasons import action, opening_action
from ..core.message import message
from .places import mark_for

if TYPE_CHECKING:
    from ..core.history import History
    from ..core.message import Message
    from ..core.move import Move
    from .protocol import Advice


def findings(history: History, winnable: int | None, lost: int | None, win: list[Move]) -> Advice:
    """`winnable` is the last place in the line proved so, and `lost` the first."""
    if winnable is None:
        return {"text": [_without_a_win(lost)], "marks": []}
    position = history.position_at(winnable)
    better, marks = opening_action(position, win), [mark_for(win[0], "keeps")]
    if lost == winnable + 1:
        losing = history.move_at(winnable)
        marks.append(mark_for(losing, "loses"))
        blame = message("review-lost-it", lost=lost, **action(position, losing))
        text = [blame, message("review-keep-the-win", **better)]
    elif lost is not None:
        text = [message("review-lost-between", winnable=winnable, lost=lost)]
    elif winnable < history.cursor:
        text = [message("review-undecided-after", winnable=winnable)]
    else:
        text = [message("review-still-winnable", **better)]
    return {"text": text, "marks": marks}


def _without_a_win(lost: int | None) -> Message:
    if lost is None:
        return message("review-undecided")
    return message("review-lost-by", lost=lost) if lost else message("review-unwinnable")
