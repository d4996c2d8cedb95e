"""A puzzle on the table. The game in progress is not touched, and is there again afterwards."""

from ...advice.actions import opening_action
from ...advice.choices import first_choice
from ...advice.practice.goals import (
    ON_THE_WAY,
    RIGHT,
    WRONG,
    Puzzle,
    ends_a_try,
    goal_text,
    level_of,
)
from ...core.links import Link
from ...core.move import DRAW, Move
from ...core.notation import read_moves
from ...text.message import message
from ..games.attempt import Attempt
from ..protocol import Action, Advice, Reply, Text
from ..table import speech
from ..table.place_names import mark_for
from ..table.view import targets_in
from .playback import Playback
from .thinking import Judged, Posed


class Exercise(Playback):
    kind = "puzzle"

    def __init__(self, link: Link, attempt: Attempt, posed: Posed, *, is_own: bool) -> None:
        """`attempt` stands at the link's position."""
        self.link, self.posed, self.game, self._is_own = link, posed, attempt.game, is_own
        self._start = len(link.moves)
        super().__init__(attempt, attempt.history.forked(self._start, []), [self._start])
        self.puzzle = Puzzle(posed[0], posed[1], read_moves(posed[2]), read_moves(link.puzzle))
        # It has been solved or missed. Only the first of those counts.
        self.is_marked = False
        # The one habit that the player chose to practise, if any.
        self.focus: str | None = None
        self.following: tuple[str, Posed] | None = None
        self._begin_again()

    def _begin_again(self) -> None:
        self.state = ON_THE_WAY
        # Since when the next move has been pointed out.
        self.hinted_at: int | None = None
        # The way on from here, and how many of the moves made are sound.
        self._line, self._sound = self.puzzle.line, 0
        self._said: Text = []

    @property
    def at(self) -> int:
        return self._history.cursor

    @property
    def lays_out_stock(self) -> bool:
        return True

    @property
    def moves(self) -> list[Move]:
        return self._history.moves_between(self._start, self.at)

    @property
    def takes_moves(self) -> bool:
        is_over = ends_a_try(self.puzzle.goal, self.game.position, self.moves)
        return self.state == ON_THE_WAY and not is_over

    @property
    def next_choice(self) -> list[Move]:
        """Empty if no short way is left, or none is known yet."""
        return first_choice(self.position, self._line)

    def make(self, moves: list[Move]) -> Text:
        """Returns what a screen reader says of them."""
        start = self.at
        for move in moves:
            self._history.append(move)
        self._line = self._line[len(moves) :] if self._line[: len(moves)] == moves else []
        self.hinted_at = self.hinted_at if self._line and moves[-1] is DRAW else None
        return speech.told(self._history, start, moves)

    def take(self, verdict: Judged) -> None:
        self.state, self._said, self._sound = verdict["kind"], verdict["text"], verdict["sound"]
        self._line = read_moves(verdict["line"])
        if self.state == WRONG:
            self._history.seek(self._start + verdict["harm"])

    def take_back(self) -> None:
        """What went wrong, or else the last card move or run of turns."""
        at = self._history.after_last_card_move(self._start)
        at -= at == self.at > self._start
        self.go_back(self._sound if self.state == WRONG else at - self._start)

    def go_back(self, kept: int) -> None:
        moves = self.moves[:kept]
        self._history.seek(self._start)
        self._begin_again()
        if moves:
            self.make(moves)

    def shown(self, today: str) -> Reply:
        view = super().shown(today)["view"]
        view["targets"] = targets_in(self.position) if self.takes_moves else {}
        view["title"] = message("title-puzzle", level=level_of(self.puzzle))
        if self._is_own:
            view["title"] = message("title-own-puzzle")
        view["can_undo"], view["can_redo"] = self.at > self._start, False
        return {"view": view, "advice": self.advice()}

    def advice(self) -> Advice:
        start = self.game.position
        if self.state == RIGHT:
            actions: list[Action] = ["share_puzzle", "leave_practice", "next_puzzle"]
            text = [
                message("puzzle-right", habit=self.puzzle.habit),
                message("puzzle-trap", **opening_action(start, self.puzzle.tempting)),
            ]
            return {"text": text, "marks": [], "actions": actions}
        if self.state == WRONG:
            actions = ["leave_practice", "try_again"]
            return {"text": self._said, "marks": [], "actions": actions, "moment": "lost"}
        goal: Text = [goal_text(self.puzzle, start, is_begun=bool(self.moves))]
        actions = ["skip_puzzle", "leave_practice"]
        if not (self.hinted_at and self._line):
            return {"text": goal + self._said, "marks": [], "actions": actions}
        return {
            "text": [message("retry-next", **opening_action(self.position, self._line))],
            "marks": [mark_for(self.position, self._line, "hint")],
            "actions": actions,
            "armed": True,
        }
