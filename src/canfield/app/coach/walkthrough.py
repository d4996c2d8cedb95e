"""A line that was not played, shown beside the game: the rest of a plan, or the best line."""

from ...advice.actions import opening_action
from ...core.move import DRAW, Move
from ...text.message import message
from ..games.attempt import Attempt
from ..protocol import Advice, Reply
from ..table.place_names import mark_for
from .playback import Playback


class Walkthrough(Playback):
    kind = "walkthrough"
    tick_ms = 900

    def __init__(self, attempt: Attempt, start: int, line: list[Move], *, is_plan: bool) -> None:
        history = attempt.history.forked(start, line)
        stops = [start] + [start + at + 1 for at, move in enumerate(line[:-1]) if move is not DRAW]
        self._count = len(stops)
        # The last move of a plan may bring a card to light, so it is only pointed out.
        stops += [history.cursor] if history.position.won or not is_plan else []
        super().__init__(attempt, history, stops)
        self._line, self._start = line, start

    def shown(self, today: str) -> Reply:
        label = message("walk-label", number=min(self.stop + 1, self._count), count=self._count)
        timeline = self._timeline(label, message("walk-close"))
        return super().shown(today) | {"advice": self._advice(), "timeline": timeline}

    def _advice(self) -> Advice:
        rest = self._line[self.at - self._start :]
        if not rest:
            count = self.position.cards_up
            end = message("walk-won") if count == 52 else message("walk-cards", count=count)
            return {"text": [end], "marks": [], "actions": []}
        action = opening_action(self.position, rest)
        text = [message("walk-step", number=self.stop + 1, count=self._count, **action)]
        text += [message("walk-plan-ends")] if self.at_end else []
        return {"text": text, "marks": [mark_for(self.position, rest, "hint")], "actions": []}
