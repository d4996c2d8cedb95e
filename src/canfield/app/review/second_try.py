"""Review's advice, kept up after Try again until its line has been played or it is closed."""

from ...advice.actions import opening_action
from ...advice.review.losing_move import cost_of
from ...core.history import History
from ...core.move import DRAW, Move
from ...core.position import Position
from ...text.message import message
from ..games.line import Retry
from ..hints.guide import Advice, Guide, about_next_move
from ..hints.percentages import in_round_figures
from ..page.effects import Text
from ..play.places import arrow_for


def what_went_wrong(position: Position, retry: Retry) -> Text:
    """Return a sentence on what the move to be replaced cost, or an empty list if there is none.

    For a mistake it gives the fall in the chance. For a losing move it says how that broke the win.
    """
    if retry.chances:
        before, after = [in_round_figures(each / 1000) for each in retry.chances]
        action = opening_action(position, retry.made)
        return [message("moment-mistake", before=before, after=after, **action)]
    return cost_of(position, retry.made[0], retry.line) if retry.made else []


class SecondTry(Guide):
    """The guide that points out a review's better line while the player tries again."""

    is_saved = True

    def __init__(self, history: History, retry: Retry) -> None:
        told = what_went_wrong(history.position_at(retry.at), retry)
        super().__init__(history, retry.line[: retry.enough], told, None)
        self._start, self._retry = retry.at, retry

    def still_applies(self, history: History) -> bool:
        """Return whether the advice still applies, as `Retry.stands` decides."""
        return self._retry.stands(history)

    def overrules(self, history: History, plan: list[Move]) -> bool:
        """Return whether Hint should show this advice in place of its own plan.

        It should while the player is on the better line, and also if the plan is empty or would
        repeat the move that went wrong.
        """
        first = [move for move in plan if move is not DRAW][:1]
        return not plan or bool(self.rest(history)) or first == self._retry.made[-1:]

    def advice(self, history: History) -> Advice:
        """Return what went wrong and the next move, or how to get back to the better line."""
        rest = self.rest(history)
        if rest:
            order = about_next_move(message("retry-next"), history, rest)
        else:
            order = message("retry-left", way="redo" if history.cursor < self._start else "undo")
        return {
            "text": self._text + [order],
            "arrows": [arrow_for(history.position, rest, "keeps")] if rest else [],
            "actions": ["dismiss"],
            "armed": bool(rest) and self.armed_at is not None,
        }
