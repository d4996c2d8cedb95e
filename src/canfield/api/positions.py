"""A game that is known only from its table, and that table as JSON or as labelled rows."""

from collections.abc import Iterable
from typing import Any

from ..core.errors import CanfieldError, NotationError, UncoveredError, quoted
from ..core.game import Game
from ..core.history import History
from ..core.position import Position
from ..core.rules import Rules, changed_options, spelled, variant_of
from ..core.tables import read_stack

_STACKS = ("foundations", "reserve", "piles", "waste", "stock")
KEYS = ("base", *_STACKS, "pass")


class PartPlayed(Game):
    """A game that starts from a position. It has no deal, and its moves are those made since.

    `given` is that position in the JSON form, as it was read.
    """

    def __init__(self, start: Position, given: dict[str, Any] | None = None) -> None:
        self._history, self.start = History(start), start
        self.given = given or write_position(start)

    @property
    def cards(self) -> str:
        """Raise CanfieldError, which is how everything that needs the deal says so."""
        raise CanfieldError(
            "this needs the game's history (its deal and its moves), and a position has none"
        )

    def play(self, moves: str | Iterable[str]) -> None:
        """Make one move or several. If one uncovers a `??`, the error says where in the table."""
        try:
            super().play(moves)
        except UncoveredError as error:
            *where, cause = error.args
            ahead = self.last_number() - len(self.start.stock) if "stock" in cause else 0
            cards = " and ".join(f"card {number - ahead}" for number in error.numbers)
            order = "from its next card" if ahead else "from its bottom"
            error.args = (*where, f"{cause.partition(':')[0]}: fill in its {cards}, {order}")
            raise

    def last_number(self) -> int:
        """Return the number that the stock's last card has in a deal of this game."""
        return 48 if variant_of(self.rules).base_rank else 52


def read_position(given: dict[str, Any], rules: Rules) -> Position:
    """Return the position that its JSON form describes, or raise NotationError with the cause."""
    table = {str(key).strip().lower(): value for key, value in given.items()}
    for key in sorted(table.keys() - set(KEYS)):
        raise NotationError(f"a position has no {quoted(key)}; its keys are {', '.join(KEYS)}")
    return Position(
        rules=rules,
        base_rank=table.get("base"),  # type: ignore[arg-type]
        foundations=table.get("foundations", ()),
        reserve=table.get("reserve", ()),
        piles=table.get("piles", ()),
        waste=table.get("waste", ()),
        stock=read_stack("the stock", table.get("stock", ()))[::-1],
        current_pass=table.get("pass"),
    )


def write_position(position: Position) -> dict[str, Any]:
    """Return a position in its JSON form, where the stock runs from the next card turned."""
    return {
        "base": position.base_rank,
        "foundations": [foundation[-1] for foundation in position.foundations if foundation],
        "reserve": list(position.reserve),
        "piles": [list(pile) for pile in position.piles],
        "waste": list(position.waste),
        "stock": list(position.stock[::-1]),
        "pass": position.current_pass,
    }


def as_rows(position: Position) -> str:
    """Return a position and its rules as labelled rows, which can be read back."""
    table = write_position(position)
    rows = {"Base": table["base"]}
    for name in _STACKS:
        piles = {f"Pile {number}": pile for number, pile in enumerate(table["piles"], 1)}
        stacks = piles if name == "piles" else {name.capitalize(): table[name]}
        rows |= {label: " ".join(cards) for label, cards in stacks.items()}
    rows["Pass"] = table["pass"]
    rows |= {it.name.capitalize(): spelled(value) for it, value in changed_options(position.rules)}
    return "\n".join(f"{label}: {text}".rstrip() for label, text in rows.items())
