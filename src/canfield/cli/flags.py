"""The flags that the commands share, and what they name."""

import os
import pkgutil
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, BinaryIO, cast, get_args

import click

from ..api import solver
from ..api.players import Named, Player
from ..api.reading.games import read_listings
from ..api.reading.listings import Listing
from ..core.deals import read_number
from ..core.errors import CanfieldError, quoted
from ..core.game import deal
from ..core.rules import OPTIONS, VARIANT, Option, is_switch, read_option, spellings_of
from ..engine.search import NODES

Decorator = Callable[[Callable[..., None]], Callable[..., None]]


def rules_in(said: dict[str, Any]) -> dict[str, object]:
    """Return the rule options that were given among the arguments. They override a game's own."""
    given = [option for option in OPTIONS if said[option.name] is not None]
    return {option.name: read_option(option, said[option.name]) for option in given}


def listings_in(said: dict[str, Any]) -> Iterator[Listing]:
    """Yield each game that the arguments name, by `--deal`, `--cards`, a link, a file or `-`.

    Raise an error unless exactly one of those is given, and it holds at least one deal.
    """
    file, number, cards, moves = (said[name] for name in ("file", "deal", "cards", "moves"))
    if [file, number, cards].count(None) != 2:
        raise CanfieldError(
            "give one of --deal N, --cards TEXT, a link, a file, or - for standard input"
        )
    if file is None:
        yield Listing("", deal(read_number(number)).cards if cards is None else cards, moves or "")
        return
    if moves is not None:
        raise CanfieldError("--moves goes with --deal or --cards; a file gives its own moves")
    yield from listings_in_file(file)


def listings_in_file(file: str) -> Iterator[Listing]:
    """Yield each game in a link, a file or `-`. Raise an error if there is none."""
    listings = read_listings(_standard_input() if file == "-" else file)
    first = next(listings, None)
    if first is None:
        raise CanfieldError("the input holds no deal")
    yield first
    yield from listings


def _standard_input() -> BinaryIO:
    """Return standard input as an unbuffered binary stream, or raise an error if it is closed."""
    if sys.stdin is None:
        raise CanfieldError("standard input is closed")
    # Unbuffered: a thread left waiting on `sys.stdin` would hold a lock that Python needs to exit.
    return os.fdopen(sys.stdin.fileno(), "rb", buffering=0, closefd=False)


def deals_from(text: str) -> range:
    """Return the deal numbers in text such as "1-1000" or "7", including both ends."""
    first, dash, last = text.replace("–", "-").partition("-")
    numbers = range(read_number(first), read_number(last if dash else first) + 1)
    if not numbers:
        raise CanfieldError(f"--deals goes from low to high, as in 1-1000, not {quoted(text)}")
    return numbers


def player_from(text: str) -> Player:
    """Return the player that `--player` names: a built-in one, or a function as `module:function`.

    The module is looked for in the current folder first, as `python -m` would.
    """
    if text in get_args(Named):
        return cast("Named", text)
    module, _, name = text.partition(":")
    if not name:
        names = ", ".join(get_args(Named))
        raise CanfieldError(f"--player must be {names} or MODULE:FUNCTION, not {quoted(text)}")
    sys.path.insert(0, str(Path.cwd()))
    try:
        function = pkgutil.resolve_name(f"{module.removesuffix('.py')}:{name}")
    except Exception as fault:
        cause = f"{type(fault).__name__}: {fault}"
        raise CanfieldError(f"--player {text} cannot be loaded: {cause}") from None
    if not callable(function):
        raise CanfieldError(f"--player {text} is not a function")
    return cast("Player", function)


def _rule_flag(option: Option) -> Decorator:
    """Return the decorator that adds one rule option's flag to a command.

    Every value can be given, the default too, so that a game's own rules can be overridden.
    """
    flag = option.flag.removeprefix("no-")
    if is_switch(option):
        names, default = f"--{flag}/--no-{flag}", "yes" if option.values[0] else "no"
        return click.option(
            names, option.name, default=None, help=f"{option.help}  [default: {default}]"
        )
    usual = option.values[0] if option is VARIANT else "the variant's usual"
    told = f"{option.help}  [default: {usual}]"
    return click.option(f"--{flag}", option.name, metavar="|".join(spellings_of(option)), help=told)


def _all_of(*decorators: Decorator) -> Decorator:
    """Return one decorator that applies all of these, as if they were stacked in this order."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        """Return the command with every decorator applied, the last one first."""
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


rules = _all_of(*map(_rule_flag, OPTIONS))
games = _all_of(
    click.argument("file", required=False),
    click.option("--deal", metavar="N", help="A deal number."),
    click.option("--cards", metavar="TEXT", help="A deal as 52 cards."),
    click.option("--moves", metavar="TEXT", help="Moves to play first, as in 'draw 7H:f'."),
    rules,
)
FILE_HELP = (
    "FILE is a link; or - for standard input; or a file of deals, deal numbers, links or JSON, "
    "a table, an export from the page, a deal from Solvitaire, or a deal or a position in labelled "
    "rows."
)

draw = click.option(
    "--draw", type=int, default=3, show_default=True, metavar="1|3", help="Cards in a turn."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
best = click.option(
    "--best", is_flag=True, help="The solver plays a lost game for the most cards up."
)
jobs = click.option(
    "--jobs", type=click.IntRange(1, 1024), metavar="N", help="Processes; all cores if left out."
)
limits = _all_of(
    click.option("--seconds", type=float, metavar="S", help="The solver gives up after this long."),
    click.option(
        "--nodes",
        default=NODES,
        show_default=True,
        metavar="N",
        help="The solver gives up after this many nodes.",
    ),
)
megabytes = click.option(
    "--megabytes",
    default=solver.MEGABYTES,
    show_default=True,
    metavar="N",
    help="The most memory that each search may use.",
)
