"""A puzzle on the table. The game in progress is not touched, and is there again afterwards."""

from typing import TypeAlias, TypedDict

from ...advice.actions import opening_action
from ...advice.practice.goals import (
    ON_THE_WAY,
    RIGHT,
    WRONG,
    Puzzle,
    ends_a_try,
    goal_text,
    level_of,
)
from ...core.game import game_after
from ...core.links import Link
from ...core.move import Move
from ...core.notation import read_moves, write_moves
from ...text.message import message
from ..games.attempt import Attempt
from ..hints.guide import ADVICE, Action, Advice, Guide
from ..page.controller import Mode, Page
from ..page.effects import SAY, Effects, Text
from ..page.intents import intent_in
from ..page.jobs import Job, Topic, ask
from ..play import speech
from ..play.view import View, Viewer, targets_in
from ..saves.practice import key_of
from .progress import MISSED, SOLVED, PracticeEntry, Progress

# A puzzle as it crosses to and from a worker: its goal, its habit, and the line that solves it.
WrittenPuzzle: TypeAlias = tuple[str, str, list[str]]


class TryAnswer(TypedDict):
    """A worker's judgement of the moves tried so far. advice/practice/judging.py has the fields."""

    kind: str
    text: Text
    sound: int
    line: list[str]
    harm: int


JUDGE_TOPIC: Topic[[WrittenPuzzle, list[str]], TryAnswer] = Topic("judge", "notice")

_WHILE_TRYING: list[Action] = ["skip_puzzle", "leave_practice"]


class PuzzleMode(Mode):
    """A puzzle that is being tried. It takes moves, and a worker judges each of them."""

    shows_balance = False
    taps_choose = False

    def __init__(self, page: Page, link: Link, written: WrittenPuzzle, habit: str | None) -> None:
        """Set up the puzzle at the link's position. The link also names the tempting move.

        `habit` is the habit that the player asked to practise, or None.
        """
        attempt = Attempt(game_after(" ".join(link.cards), link.rules, link.moves))
        self._start, self._game = len(link.moves), attempt.game
        super().__init__(page, attempt.history.forked(self._start, []))
        self.link, self._key, self.written, self._habit = link, key_of(link), written, habit
        self.puzzle = Puzzle(
            written[0], written[1], read_moves(written[2]), read_moves(link.puzzle)
        )
        self._viewer = Viewer(attempt, self.history)
        self._is_own = self._key in dict(page.store.progress.own)
        # It has been solved or missed. Only the first of those counts.
        self._is_recorded = False
        # The next puzzle and its link, once a worker has found it ahead of time.
        self.following: tuple[str, WrittenPuzzle] | None = None
        # The way on from here, if one is known.
        self._line: list[Move] = []
        self._go_back(0)

    @property
    def moves(self) -> list[Move]:
        """The moves that the player has made since the puzzle's start."""
        return self.history.moves_between(self._start, self.history.cursor)

    @property
    def takes_moves(self) -> bool:
        """Whether the try is still going on: it has not gone wrong, nor done what was asked."""
        is_over = ends_a_try(self.puzzle.goal, self._game.position, self.moves)
        return self._state == ON_THE_WAY and not is_over

    @property
    def lays_out_stock(self) -> bool:
        """Always true, since a puzzle must be solvable from what is on show."""
        return True

    @property
    def habit(self) -> str | None:
        """The habit that the player chose to practise, or None if any will do."""
        return self._habit

    def view(self) -> View:
        """Return the puzzle's table, with its moves on offer while the try goes on."""
        view = self._viewer.view_in("puzzle", self.history.cursor, self.page.today)
        view["targets"] = targets_in(self.position) if self.takes_moves else {}
        view["title"] = [message("title-puzzle", level=level_of(self.puzzle))]
        if self._is_own:
            view["title"] = [message("title-own-puzzle")]
        view["can_undo"], view["can_redo"] = bool(self.moves), False
        return view

    def beside_the_table(self) -> Effects:
        """Return the caption: the goal, a hint, or the verdict on the try."""
        return ADVICE(self._advice())

    def _advice(self) -> Advice:
        """Return the caption and buttons for the state that the try is in."""
        start = self._game.position
        if self._state == RIGHT:
            actions: list[Action] = ["share_puzzle", "leave_practice", "next_puzzle"]
            text = [
                message("puzzle-right", habit=self.puzzle.habit),
                message("puzzle-trap", **opening_action(start, self.puzzle.tempting)),
            ]
            return {"text": text, "arrows": [], "actions": actions}
        if self._state == WRONG:
            actions = ["leave_practice", "try_again"]
            return {"text": self._said, "arrows": [], "actions": actions, "moment": "lost"}
        if self.guide:
            return self.guide.advice(self.history)
        goal = goal_text(self.puzzle, start, is_begun=bool(self.moves))
        return {"text": [goal] + self._said, "arrows": [], "actions": _WHILE_TRYING}

    def move(self, moves: list[Move], *, with_last: bool = False) -> Effects:
        """Make the player's moves, and have a worker judge the try so far."""
        start = self.history.cursor
        self._make(moves)
        return self._show_and_judge() + SAY(speech.told(self.history, start, moves))

    def undo(self, *, held: bool = False) -> Effects:
        """Take back what went wrong, or else the last card move or run of turns."""
        self._take_back()
        return self._show_and_judge()

    def try_again(self) -> Effects:
        """Go back to the start, since moves that did no harm may still have made the way longer."""
        self._go_back(0)
        return self._show_and_judge()

    def find_hint(self) -> Effects:
        """Point out the next move, going back first if the try went wrong. The puzzle is missed."""
        if not (self.takes_moves or self._state == WRONG):
            return []
        self.record(MISSED)
        if self._state == WRONG:
            self._take_back()
        if not self._line:
            self._go_back(0)
        self.guide = Guide(self.history, self._line, [message("retry-next")], self.page.now)
        self.guide.actions = _WHILE_TRYING
        return self._show_and_judge()

    def refuse(self, kind: str) -> Effects:
        """Take a tap after a wrong try as Try again, and ignore any other play."""
        is_tap = kind in ("tap", "draw", "activate")
        return self.try_again() if is_tap and self._state == WRONG else []

    def record(self, outcome: str) -> None:
        """Add the puzzle to the record of practice as solved or missed, unless it is there."""
        if not self._is_recorded:
            entry = PracticeEntry(self.page.now, self._key, self.puzzle.habit, outcome)
            self.page.store.add_progress(Progress([entry], []))
        self._is_recorded = True

    def _make(self, moves: list[Move]) -> None:
        """Add moves to the try. The known way on, and any hint, last only if they are kept to."""
        for move in moves:
            self.history.append(move)
        is_kept_to = self._line[: len(moves)] == moves
        self._line = self._line[len(moves) :] if is_kept_to else []
        if self.guide and not self.guide.still_applies(self.history):
            self.guide = None

    def _take_back(self) -> None:
        """Go back to just before a wrong try did its harm, or else go back by one step."""
        at = self.history.after_last_card_move(self._start)
        at -= at == self.history.cursor > self._start
        self._go_back(self._sound if self._state == WRONG else at - self._start)

    def _go_back(self, kept: int) -> None:
        """Start the try afresh, with only so many of its moves made again."""
        moves = self.moves[:kept]
        self.history.seek(self._start)
        self._state, self.guide = ON_THE_WAY, None
        self._line = self.puzzle.line
        # How many of the moves made are sound.
        self._sound = 0
        self._said: Text = []
        self._make(moves)

    def _show_and_judge(self) -> Effects:
        """Show the try, and have a worker judge it in place of any earlier one."""
        self.jobs.cancel(JUDGE_TOPIC.panel)
        return self.show() + (self.jobs.run(self._judge()) if self.moves else [])

    def _judge(self) -> Job:
        """Have a worker judge the moves so far, show its verdict, and record a finished try."""
        found = yield from ask(JUDGE_TOPIC, self._game, self.written, write_moves(self.moves))
        self._state, self._said, self._sound = found["kind"], found["text"], found["sound"]
        self._line = read_moves(found["line"])
        if self._state == ON_THE_WAY:
            yield ADVICE(self._advice())
            return
        self.guide = None
        if self._state == WRONG:
            self.history.seek(self._start + found["harm"])
        # A look through the stock can do harm, and must be taken back, but it is not a try.
        if self.moves[-1].card:
            self.record(SOLVED if self._state == RIGHT else MISSED)
        yield self.show()


@intent_in(PuzzleMode)
def try_again(puzzle: PuzzleMode) -> Effects:
    """Put the puzzle back to its start."""
    return puzzle.try_again()
