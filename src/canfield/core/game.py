"""A game: a deal, the moves made, and a cursor into them."""

from collections.abc import Iterable

from .deals import numbered_deal, read_deal, read_number
from .errors import CanfieldError, IllegalMoveError, prefixed
from .history import History
from .library_only import library_only
from .links import Link, write_link
from .notation import read_move, spelled_out, split_moves
from .position import Position, after, opening
from .rules import STANDARD, Rules, checked_rules
from .view import View


class Game:
    """A game in play, with unlimited undo and redo. `deal` starts one."""

    def __init__(self, cards: str, rules: Rules = STANDARD) -> None:
        if not isinstance(cards, str):
            raise TypeError("a Game takes 52 cards as text; canfield.deal also takes a number")
        dealt = read_deal(cards)
        self._cards = " ".join(dealt)
        self._history = History(opening(dealt, checked_rules(rules)))

    @property
    def cards(self) -> str:
        """The deal, in notation."""
        return self._cards

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def position(self) -> Position:
        return self._history.position

    @property
    @library_only
    def view(self) -> View:
        """Only what the player has seen."""
        return View(self.position)

    @property
    @library_only
    def link(self) -> str:
        """The part of an address, from its `#`, that opens this game in the page."""
        return write_link(Link(self.rules, tuple(self.cards.split()), None, None, self.moves, []))

    @property
    def moves(self) -> list[str]:
        """The moves that led to this position."""
        return self._history.written[: self._history.cursor]

    @property
    def legal_moves(self) -> list[str]:
        return self.position.legal_moves

    @property
    def cards_up(self) -> int:
        return self.position.cards_up

    @property
    def score(self) -> int:
        return self.position.score

    @property
    def won(self) -> bool:
        return self.position.won

    def play(self, moves: str | Iterable[str]) -> None:
        """Make one move or several. If any is refused, none is made."""
        texts = spelled_out(split_moves(moves) if isinstance(moves, str) else moves)
        position = self.position
        line = []
        for number, text in enumerate(texts, 1):
            try:
                line.append(read_move(text))
                position = after(position, line[-1])
            except CanfieldError as error:
                if isinstance(error, IllegalMoveError):
                    error.move = str(text)
                raise prefixed(f"move {number}:", error) if texts[1:] else error from None
        for move in line:
            self._history.append(move)

    def undo(self) -> str:
        """Take back the last move, and return it."""
        if not self._history.cursor:
            raise IllegalMoveError("there is no move to undo")
        self._history.seek(self._history.cursor - 1)
        return self._history.written[self._history.cursor]

    def redo(self) -> str:
        """Make the last move undone again, and return it."""
        if not self._history.ahead:
            raise IllegalMoveError("there is no move to redo")
        self._history.seek(self._history.cursor + 1)
        return self._history.written[self._history.cursor - 1]

    @library_only
    def __copy__(self) -> "Game":
        """With a history of its own, moves to redo included."""
        copy = object.__new__(type(self))
        copy.__dict__.update(self.__dict__, _history=History(self._history.position_at(0)))
        copy._history.branch(self._history.written)
        copy._history.seek(self._history.cursor)
        return copy

    @library_only
    def _repr_svg_(self) -> str:
        return self.position._repr_svg_()

    @library_only
    def __str__(self) -> str:
        return str(self.position)

    @library_only
    def __repr__(self) -> str:
        return f"<Game: {self.rules}, {self._history.cursor} moves, {self.cards_up} cards up>"


def deal(which: int | str, rules: Rules = STANDARD) -> Game:
    """Start a game from a deal number, or from 52 cards as text."""
    if isinstance(which, str) and which.strip().isdigit():
        which = read_number(which)
    return Game(which if isinstance(which, str) else " ".join(numbered_deal(which)), rules)


def game_after(cards: str, rules: Rules, moves: Iterable[str]) -> Game:
    game = Game(cards, rules)
    game.play(moves)
    return game


def history_of(game: Game) -> History:
    return game._history
