"""The options that the commands share, and what they name."""

import os
import sys
from collections.abc import Callable, Iterator
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Annotated, BinaryIO

from typer import Argument, Option

from ..api.reading import read_games
from ..core.deals import read_number
from ..core.errors import CanfieldError, quoted
from ..core.game import Game, deal
from ..core.rules import Rules

Command = Callable[..., None]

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
Jobs = Annotated[
    int | None,
    Option("--jobs", metavar="N", min=1, max=1024, help="Processes to use; all cores if left out."),
]
Seconds = Annotated[
    float | None, Option("--seconds", metavar="S", help="The solver gives up after this long.")
]
Nodes = Annotated[
    int, Option("--nodes", metavar="N", help="The solver gives up after this many nodes.")
]
Megabytes = Annotated[
    int, Option("--megabytes", metavar="N", help="The most memory that each search may use.")
]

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


def _supplying(supplier: Callable[..., object]) -> Callable[[Command], Command]:
    """Gives a command the supplier's options, in place of its first parameter.

    Typer reads options from a signature, and has no way for commands to share a group of them.
    """
    shared = list(signature(supplier).parameters.values())

    def decorate(command: Command) -> Command:
        supplied, *own = signature(command).parameters.values()

        @wraps(command)
        def run(**given: object) -> None:
            value = supplier(**{option.name: given.pop(option.name) for option in shared})
            command(**given, **{supplied.name: value})

        options = [option.replace(kind=Parameter.KEYWORD_ONLY) for option in shared + own]
        run.__signature__ = Signature(options)  # type: ignore[attr-defined]
        run.__annotations__ = {option.name: option.annotation for option in options}
        return run

    return decorate


def _rules(
    draw: Draw = 3,
    passes: Passes = None,
    whole_piles: WholePiles = False,
    no_build_on_base: NoBuildOnBase = False,
) -> Rules:
    return Rules(
        draw=draw, passes=passes, whole_piles=whole_piles, build_on_base=not no_build_on_base
    )


def deals_from(text: str) -> range:
    first, dash, last = text.replace("–", "-").partition("-")
    numbers = range(read_number(first), read_number(last if dash else first) + 1)
    if not numbers:
        raise CanfieldError(f"--deals goes from low to high, as in 1-1000, not {quoted(text)}")
    return numbers


def _games(
    rules: Rules, file: File = None, number: Deal = None, cards: Cards = None, moves: Moves = None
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
    games = read_games(_standard_input() if file == "-" else file, rules)
    first = next(games, None)
    if first is None:
        raise CanfieldError("the input holds no deal")
    yield first
    yield from games


def _standard_input() -> BinaryIO:
    if sys.stdin is None:
        raise CanfieldError("standard input is closed")
    # Unbuffered: a thread left waiting on `sys.stdin` would hold a lock that Python needs to exit.
    return os.fdopen(sys.stdin.fileno(), "rb", buffering=0, closefd=False)


with_rules = _supplying(_rules)
with_games = _supplying(_games)
