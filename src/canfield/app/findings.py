"""A review's findings, in words and as marks on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..advice.reasons import action, opening_action
from .places import mark_for

if TYPE_CHECKING:
    from ..core.history import History
    from ..core.moves import Move
    from .records import Json

_DOING = {"put": "Putting", "send": "Sending", "turn": "Turning"}


def findings(history: History, winnable: int | None, lost: int | None, win: list[Move]) -> Json:
    """`winnable` is the last place in the line proved so, and `lost` the first."""
    if winnable is None:
        return {"text": _without_a_win(lost), "marks": []}
    position = history.position_at(winnable)
    better, marks = opening_action(position, win), [mark_for(win[0], "keeps")]
    there = f"after move {winnable}" if winnable else "as dealt"
    if lost == winnable + 1:
        losing = history.line[winnable]
        marks.append(mark_for(losing, "loses"))
        verb, _, rest = action(position, losing).partition(" ")
        text = f"{_DOING[verb]} {rest} lost it, at move {lost}. To keep the win, {better}."
    elif lost is not None:
        text = f"It was winnable {there}, and lost by move {lost}. The moves between are undecided."
    elif winnable < history.cursor:
        text = f"It was winnable {there}. The positions after that are undecided."
    else:
        text = f"It can still be won from here. Next, {better}."
    return {"text": text, "marks": marks}


def _without_a_win(lost: int | None) -> str:
    if lost == 0:
        return "This deal cannot be won, so no move is to blame."
    if lost is None:
        return "Undecided: the search found neither a win nor proof that there is none."
    return f"It was lost by move {lost}. Whether the deal could be won is undecided."
