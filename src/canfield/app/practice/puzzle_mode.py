"""A puzzle on the table. The game in progress is not touched, and is there again afterwards."""

from typing import TypeAlias, TypedDict

from ...advice.choices import card_moves
from ...advice.practice.goals import (
    ON_THE_WAY,
    RIGHT,
    TURNED_PAST,
    WRONG,
    Puzzle,
    ends_a_try,
    goal_text,
)
from ...core.dates import day_number
from ...core.game import game_after
from ...core.links import Link, write_link
from ...core.move import Move
from ...core.notation import read_moves, write_moves
from ...text.message import message
from ..games.attempt import Attempt
from ..hints.guide import ADVICE, Action, Advice, Guide
from ..page.controller import Mode, Page
from ..page.effects import SAY, Effects, Text
from ..page.jobs import Job, Topic, ask
from ..play import speech
from ..play.view import TableView, Viewer, targets_in
from ..saves.practice import key_of
from .progress import MISSED, SOLVED, PracticeEntry, Progress

# A puzzle as it crosses to and from a worker: the fields of `Puzzle`, and then its rating.
WrittenPuzzle: TypeAlias = tuple[str, str, list[str], list[str], int]


class TryAnswer(TypedDict):
    """A worker's judgement of the moves tried so far. advice/practice/judging.py has the fields."""

    kind: str
    text: Text
    sound: int
    line: list[str]
    harm: int


JUDGE_TOPIC: Topic[[WrittenPuzzle, list[str]], TryAnswer] = Topic("judge", "notice")


def read_puzzle(written: WrittenPuzzle) -> Puzzle:
    """Return the puzzle that has crossed to or from a worker."""
    return Puzzle(written[0], written[1], read_moves(written[2]), read_moves(written[3]))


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
        self.link: Link = link
        self._key, self.written, self._habit = key_of(link), written, habit
        self.puzzle, progress = read_puzzle(written), page.store.progress
        self._viewer = Viewer(attempt, self.history)
        self._is_own = self._key in dict(progress.own)
        # How solving or missing it has changed the player's rating.
        self._rated: Text = []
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
        is_over = ends_a_try(self.puzzle, self._game.position, self.moves)
        return self._state in (ON_THE_WAY, TURNED_PAST) and not is_over

    @property
    def lays_out_stock(self) -> bool:
        """Always true, since a puzzle must be solvable from what is on show."""
        return True

    @property
    def habit(self) -> str | None:
        """The habit that the player chose to practise, or None if any will do."""
        return self._habit

    def view(self) -> TableView:
        """Return the puzzle's table, with its moves on offer while the try goes on."""
        view = self._viewer.view_in("puzzle", self.history.cursor, self.page.today)
        view["targets"] = targets_in(self.position) if self.takes_moves else {}
        view["title"] = [message("title-puzzle", rating=self.written[4])]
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
            right = message("puzzle-right", habit=self.puzzle.habit or "none")
            return {"text": [right] + self._said + self._rated, "arrows": [], "actions": actions}
        if self._state == WRONG:
            actions = ["leave_practice", "try_again"]
            return {
                "text": self._said + self._rated,
                "arrows": [],
                "actions": actions,
                "is_wrong": True,
            }
        if self.guide:
            return self.guide.advice(self.history)
        goal = goal_text(self.puzzle, start, is_begun=bool(self.moves))
        return {"text": [goal] + self._said, "arrows": [], "actions": self._while_trying()}

    def _while_trying(self) -> list[Action]:
        """Return the buttons of a try that goes on. One leads back, if another puzzle came last."""
        last = self.page.store.progress.last[1]
        back: list[Action] = ["last_puzzle"] if last not in ("", write_link(self.link)) else []
        return back + ["skip_puzzle", "leave_practice"]

    def move(self, moves: list[Move], *, with_last: bool = False) -> Effects:
        """Make the player's moves, and have a worker judge the try so far."""
        start = self.history.cursor
        self._make(moves)
        return self._show_and_judge() + SAY(speech.told(self.history, start, moves))

    def undo(self, *, held: bool = False) -> Effects:
        """Take back what went wrong, or else the last card move or run of turns."""
        self._take_back()
        return self._show_and_judge()

    def try_again(self, *, confirmed: bool = False) -> Effects:
        """Go back to the start, since moves that did no harm may still have made the way longer."""
        self._go_back(0)
        return self._show_and_judge()

    def find_hint(self) -> Effects:
        """Point out the next move, going back first if the try went wrong. The puzzle is missed."""
        if not (self.takes_moves or self._state == WRONG):
            return []
        self.record(MISSED)
        if self._state != ON_THE_WAY:
            self._take_back()
        if not self._line:
            self._go_back(0)
        self.guide = Guide(self.history, self._line, [message("retry-next")], self.page.now)
        self.guide.actions = self._while_trying()
        return self._show_and_judge()

    def refuse(self, kind: str) -> Effects:
        """Take a tap after a wrong try as Try again, and ignore any other play."""
        is_tap = kind in ("tap", "draw", "activate")
        return self.try_again() if is_tap and self._state == WRONG else []

    def record(self, outcome: str) -> Text:
        """Record the puzzle as solved or missed if this try counts. Return words on the rating."""
        page, before = self.page, self.page.store.progress
        day, rating = day_number(page.today), self.written[4]
        if before.counts(self._key, day):
            entry = PracticeEntry(page.now, self._key, self.puzzle.habit, outcome, day, rating)
            page.store.add_progress(Progress([entry], [], (page.now, write_link(self.link))))
            now = page.store.progress.rating
            way = "up" if now > before.rating else "down"
            self._rated = [message("puzzle-rating", way=way, rating=now)]
            return self._rated
        return []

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
        self._go_back(self._sound if self._state in (WRONG, TURNED_PAST) else at - self._start)

    def _go_back(self, kept: int) -> None:
        """Start the try afresh, with only so many of its moves made again."""
        moves = self.moves[:kept]
        self.history.seek(self._start)
        self._state, self.guide = ON_THE_WAY, None
        self._line = self.puzzle.line
        # How many of the moves made are sound.
        self._sound = 0
        self._said: Text = []
        self._rated = []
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
        if self._state == TURNED_PAST and (
            not self.takes_moves or card_moves(self.moves[self._sound :])
        ):
            # The player has played on from a look that did harm, or has turned up an unseen card.
            self._go_back(self._sound)
            self._said, self._line = (
                found["text"][:1] + [message("puzzle-put-back")],
                read_moves(found["line"]),
            )
            yield self.show()
        elif self._state in (ON_THE_WAY, TURNED_PAST):
            yield ADVICE(self._advice())
        else:
            self.guide = None
            if self._state == WRONG:
                self.history.seek(self._start + found["harm"])
            self.record(SOLVED if self._state == RIGHT else MISSED)
            yield self.show()
