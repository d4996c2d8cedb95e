"""The options that the commands share, and what they name."""

import os
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, BinaryIO

import click

from ..api import solver
from ..api.reading.games import read_listings
from ..api.reading.listings import Listing
from ..core.deals import read_number
from ..core.errors import CanfieldError, quoted
from ..core.game import deal
from ..core.rules import OPTIONS, Option, Rules, is_switch, read_option, rules_from, spellings_of
from ..engine.search import NODES

Decorator = Callable[[Callable[..., None]], Callable[..., None]]


@dataclass
class Given:
    """What was said of the games and their rules. A command gets it as its first argument."""

    said: dict[str, Any] = field(default_factory=dict)

    @property
    def rules(self) -> Rules:
        return rules_from(self.flags)

    @property
    def flags(self) -> dict[str, object]:
        """The rule options that were given, which override a game's own."""
        given = [option for option in OPTIONS if option.name in self.said]
        return {option.name: read_option(option, self.said[option.name]) for option in given}

    def listings(self) -> Iterator[Listing]:
        said = self.said
        if len(said.keys() & {"file", "deal", "cards"}) != 1:
            raise CanfieldError(
                "give one of --deal N, --cards TEXT, a link, a file, or - for standard input"
            )
        if "file" not in said:
            cards = deal(read_number(said["deal"])).cards if "deal" in said else said["cards"]
            yield Listing("", cards, said.get("moves", ""))
            return
        if "moves" in said:
            raise CanfieldError("--moves goes with --deal or --cards; a file gives its own moves")
        listings = read_listings(_standard_input() if said["file"] == "-" else said["file"])
        first = next(listings, None)
        if first is None:
            raise CanfieldError("the input holds no deal")
        yield first
        yield from listings


def _standard_input() -> BinaryIO:
    if sys.stdin is None:
        raise CanfieldError("standard input is closed")
    # Unbuffered: a thread left waiting on `sys.stdin` would hold a lock that Python needs to exit.
    return os.fdopen(sys.stdin.fileno(), "rb", buffering=0, closefd=False)


def deals_from(text: str) -> range:
    first, dash, last = text.replace("–", "-").partition("-")
    numbers = range(read_number(first), read_number(last if dash else first) + 1)
    if not numbers:
        raise CanfieldError(f"--deals goes from low to high, as in 1-1000, not {quoted(text)}")
    return numbers


def _note(context: click.Context, parameter: click.Parameter, value: object) -> None:
    if value is not None:
        context.ensure_object(Given).said[str(parameter.name)] = value


def _noted(*names: str, **settings: Any) -> Decorator:
    return click.option(*names, default=None, expose_value=False, callback=_note, **settings)


def _rule_flag(option: Option) -> Decorator:
    """Every value has a flag, the default too, so that a game's own rules can be overridden."""
    flag = option.flag.removeprefix("no-")
    if is_switch(option):
        names, default = f"--{flag}/--no-{flag}", "yes" if option.values[0] else "no"
        return _noted(names, option.name, help=f"{option.help}  [default: {default}]")
    told = f"{option.help}  [default: {option.values[0] or 'unlimited'}]"
    return _noted(f"--{flag}", option.name, metavar="|".join(spellings_of(option)), help=told)


def _all_of(*decorators: Decorator) -> Decorator:
    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


rules = _all_of(*map(_rule_flag, OPTIONS), click.make_pass_decorator(Given, ensure=True))
games = _all_of(
    click.argument("file", required=False, expose_value=False, callback=_note),
    _noted("--deal", metavar="N", help="A deal number."),
    _noted("--cards", metavar="TEXT", help="A deal as 52 cards."),
    _noted("--moves", metavar="TEXT", help="Moves to play first, as in 'draw 7H:f'."),
    rules,
)
FILE_HELP = (
    "FILE is a link; or - for standard input; or a file of deals, deal numbers, links or JSON, "
    "a table, an export from the page, or one deal in labelled rows or from Solvitaire."
)

as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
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
