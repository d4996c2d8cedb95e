"""The options that the commands share, and what they name."""

import sys
from collections.abc import Iterator
from typing import Annotated

from typer import Argument, Option

from ..core.deals import read_number
from ..core.errors import CanfieldError
from ..core.game import Game, deal
from ..core.rules import Rules
from .reading import read_games

File = Annotated[
    str | None,
    Argument(metavar="[FILE]", help="A file of deals or JSON lines; - for standard input."),
]
Deal = Annotated[str | None, Option("--deal", metavar="N", help="A deal number.")]
Cards = Annotated[str | None, Option("--cards", metavar="TEXT", help="A deal as 52 cards.")]
Moves = Annotated[
    str | None, Option("--moves", metavar="TEXT", help="Moves to play first, as in 'draw 7H:f'.")
]
Json = Annotated[bool, Option("--json", help="Print one JSON object a line.")]

Draw = Annotated[
    int, Option("--draw", metavar="1|3", help="Cards in a turn.", rich_help_panel="Rules")
]
Passes = Annotated[
    int | None,
    Option("--passes", metavar="1|2|3", help="Limit the passes.", rich_help_panel="Rules"),
]
WholePiles = Annotated[
    bool, Option("--whole-piles", help="Move only whole piles.", rich_help_panel="Rules")
]
NoBuildOnBase = Annotated[
    bool,
    Option("--no-build-on-base", help="Build nothing on a base card.", rich_help_panel="Rules"),
]


def rules_from(draw: int, passes: int | None, whole_piles: bool, no_build_on_base: bool) -> Rules:
    return Rules(
        draw=draw, passes=passes, whole_piles=whole_piles, build_on_base=not no_build_on_base
    )


def games_from(
    file: str | None, number: str | None, cards: str | None, moves: str | None, rules: Rules
) -> Iterator[Game]:
    if sum(source is not None for source in (file, number, cards)) != 1:
        raise CanfieldError("give one of --deal N, --cards TEXT, a file, or - for standard input")
    if file is None:
        game = deal(read_number(number) if number is not None else str(cards), rules)
        game.play(moves or "")
        yield game
        return
    if moves is not None:
        raise CanfieldError("--moves goes with --deal or --cards; a file gives its own moves")
    games = read_games(sys.stdin.buffer if file == "-" else file, rules)
    first = next(games, None)
    if first is None:
        raise CanfieldError("the input holds no deal")
    yield first
    yield from games
