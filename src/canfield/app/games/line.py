"""A game's moves, as Undo and Redo see them.

A line is a list of moves from the deal. The history's cursor says how many of them are made, and
the rest are there to redo. A place in the line is likewise a number of moves.

Undo usually takes back one move, but moves can be grouped. Suppose that after 10 moves the player
sends three cards up at once. The group [10, 13] is stored, so Undo goes from 13 to 10, and Redo
from 10 to 13.

Restart goes back to place 0, and pushes a snapshot of the game onto `earlier`. Undo at place 0
returns to that snapshot, and keeps any new play in `later` for Redo. Moves that get replaced are
kept in `furthest` if they sent the most cards up, since a game is scored by its best line.
"""

from dataclasses import dataclass

from ...core.history import History
from ...core.move import Move
from ...core.notation import cards_up_after, read_move, read_moves, sent_up_in, write_move
from ...core.position import after_line
from .standing import Standing


@dataclass(frozen=True)
class Offer:
    """The stretch of a line in which Finish game is on offer, and the win that it would play."""

    # The place where the offer began, and the place where the win was lost. Each is None if that
    # has not happened.
    offered_from: int | None = None
    offered_until: int | None = None
    # The last win that the worker found, as all its moves from the deal. The button stays while
    # the worker looks at the next position, so a game that is left meanwhile has this result.
    win: str = ""

    def began_by(self, at: int) -> bool:
        """Return whether Finish game was first offered at or before this place."""
        return self.offered_from is not None and self.offered_from <= at

    def stands_at(self, at: int) -> bool:
        """Return whether Finish game is on offer at this place."""
        return self.began_by(at) and (self.offered_until is None or at < self.offered_until)

    def knowing(self, at: int, win: str) -> "Offer":
        """Return the offer, updated with a search at place `at` that found this win, or "" for
        none.
        """
        start, end = self.offered_from, self.offered_until
        if win and not self.began_by(at):
            start = at
        elif bool(win) != self.stands_at(at):
            end = None if win else at
        return Offer(start, end, win or self.win)

    def cut_at(self, at: int) -> "Offer":
        """Return the offer without any start or end after this place, where the line branches."""
        end = self.offered_until if (self.offered_until or 0) <= at else None
        return Offer(self.offered_from if self.began_by(at) else None, end, self.win)


@dataclass(frozen=True)
class Retry:
    """The line that Try again keeps the player on, as all its moves from the deal, in notation."""

    moves: list[str]
    # Its moves are pointed out unasked as far as this place. That is the review's better line.
    until: int

    def rest(self, history: History) -> list[Move]:
        """Return the line's moves that are still to make, or [] if the player has left it."""
        at = history.cursor
        return read_moves(self.moves[at:]) if history.written[:at] == self.moves[:at] else []

    def wins(self, history: History) -> bool:
        """Return whether the line goes all the way to a win."""
        return cards_up_after(" ".join(self.moves), history.position.rules) == 52


@dataclass(frozen=True)
class Restart:
    """A snapshot of the game on the far side of a Restart, which was made after `cursor` moves."""

    moves: str
    cursor: int
    groups: list[list[int]]
    offer: Offer
    undone: bool
    standing: Standing


@dataclass
class Line:
    """A game's history, with all that Undo, Redo, Restart and Finish game need to remember."""

    history: History
    # Stretches that Undo and Redo take as one move, each a start and an end.
    groups: list[list[int]]
    offer: Offer
    # Where Finish game took over, until a move or an Undo follows it.
    finished_from: int | None
    # Of the lines that were replaced or played in another copy, the line with the most cards up.
    furthest: str
    # The Restarts that Undo and Redo come to, nearest last.
    earlier: list[Restart]
    later: list[Restart]
    # The most card moves in any line that the player made, and not just a link or a replay.
    longest: int

    @property
    def moves(self) -> str:
        """The moves made, and those that can be redone."""
        return " ".join(self.history.written)

    @property
    def best(self) -> str:
        """The moves that got the most cards up."""
        return max(self.moves, self.furthest, key=sent_up_in)

    @property
    def can_finish(self) -> bool:
        """Whether Finish game is on offer at the present position."""
        return self.offer.stands_at(self.history.cursor)

    @property
    def can_undo(self) -> bool:
        """Whether there is a move or a Restart to take back."""
        return bool(self.history.cursor or self.earlier)

    @property
    def can_redo(self) -> bool:
        """Whether there is a move or a Restart to make again."""
        return bool(self.history.ahead) or self.redoes_restart

    @property
    def redoes_restart(self) -> bool:
        """Whether the next Redo makes a Restart again, rather than a move."""
        return bool(self.later) and self.history.cursor == self.later[-1].cursor

    def undo_place(self) -> int:
        """Return where Undo goes to: the start of a finish or a group, or one move back."""
        at = self.history.cursor
        if self.finished_from is not None and self.finished_from < at:
            return self.finished_from
        starts = [start for start, end in self.groups if end == at]
        return (starts or [at - 1])[0]

    def redo_place(self) -> int:
        """Return the place that Redo goes to: the end of the present group, or one move on."""
        at = self.history.cursor
        ends = [end for start, end in self.groups if start <= at < end]
        return (ends or [at + 1])[0]

    def reached(self, moves: str) -> None:
        """Keep these moves as `furthest`, if they send more cards up than it does."""
        self.furthest = max(self.furthest, moves, key=sent_up_in)

    def seek(self, at: int) -> None:
        """Move the cursor to this place.

        Going back to where Finish game began forgets that finish.
        """
        self.history.seek(at)
        if at <= (self.finished_from or 0):
            self.finished_from = None

    def add_group(self, moves: list[Move]) -> None:
        """Make moves that Undo takes as one. They replace any moves ahead."""
        start, played_over = self.history.cursor, self.moves if self.history.ahead else ""
        self.history.append(moves[0])
        if played_over:
            self.reached(played_over)
            self.groups = [group for group in self.groups if group[1] <= start]
            self.offer = self.offer.cut_at(start)
        if moves[1:]:
            self.history.branch([write_move(move) for move in moves[1:]])
            self.groups = self.groups + [[start, start + len(moves)]]
        if any([move.card for move in moves]):
            self.longest = max(self.longest, self.moves.count(":"))
        self.finished_from, self.later = None, []
        self.seek(start + len(moves))

    def group_from(self, start: int) -> None:
        """Group the moves from this place to the cursor, so that Undo takes them back together."""
        earlier = [group for group in self.groups if group[1] <= start]
        self.groups = earlier + [[start, self.history.cursor]]

    def change_to(self, moves: str, at: int) -> None:
        """Replace all the moves with these, put the cursor at `at`, and clear the groups and offer.

        The moves may come from a file, so they are played through first. An illegal move raises an
        error before anything changes.
        """
        after_line(self.history.position_at(0), map(read_move, moves.split()))
        self.reached(self.moves)
        self.history.seek(0)
        self.history.branch(moves.split())
        self.history.seek(at)
        self.groups, self.offer, self.finished_from = [], Offer(), None

    def restart(self, undone: bool, standing: Standing) -> None:
        """Go back to the deal, keeping a snapshot for Undo with `undone` and `standing`."""
        here = Restart(self.moves, self.history.cursor, self.groups, self.offer, undone, standing)
        self.earlier, self.later = self.earlier + [here], []
        self.seek(0)

    def cross_restart(self, undone: bool, standing: Standing) -> Restart:
        """Undo the last Restart if the cursor is at the deal, or else redo it.

        Return the snapshot that was restored. `undone` and `standing` go into the snapshot of the
        side that is being left.
        """
        back = not self.history.cursor
        there = (self.earlier if back else self.later)[-1]
        here = Restart(self.moves, there.cursor, self.groups, self.offer, undone, standing)
        self.change_to(there.moves, there.cursor if back else 0)
        self.groups, self.offer = there.groups, there.offer
        self.earlier = self.earlier[:-1] if back else self.earlier + [here]
        # A Restart that led to nothing new is not worth redoing.
        led_on = [here] if self.later or here.moves != there.moves else []
        self.later = self.later + led_on if back else self.later[:-1]
        return there


def plain_line(history: History, *, is_own: bool) -> Line:
    """Return a line of these moves, with nothing undone. `is_own` if the player made them."""
    card_moves = " ".join(history.written).count(":") if is_own else 0
    return Line(history, [], Offer(), None, "", [], [], card_moves)


def leads_to(moves: str, longer: str) -> bool:
    """Return whether the line `longer` starts with all of `moves`. The two may be equal."""
    return not moves or (longer + " ").startswith(moves + " ")
