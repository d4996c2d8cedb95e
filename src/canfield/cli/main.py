"""The `canfield` command."""

import io
import sys
from pathlib import Path
from typing import Annotated

import typer

from ..core.errors import CanfieldError
from . import options, reports, site

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback(invoke_without_command=True)
def play(context: typer.Context) -> None:
    """Canfield (Demon) solitaire. With no command, serves the game and opens the browser."""
    if context.invoked_subcommand is None:
        site.serve(site.PORT, open_browser=True)


@app.command()
def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="Each has its own saves.")
    ] = site.PORT,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
) -> None:
    """Serve the game on this machine."""
    site.serve(port, open_browser=not no_open)


@app.command()
def build(folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Write the game as a static site."""
    site.write_site(folder)
    print(f"Wrote the site to {folder}")


@app.command()
def replay(
    file: options.File = None,
    deal: options.Deal = None,
    cards: options.Cards = None,
    moves: options.Moves = None,
    draw: options.Draw = 3,
    passes: options.Passes = None,
    whole_piles: options.WholePiles = False,
    no_build_on_base: options.NoBuildOnBase = False,
    as_json: options.Json = False,
) -> None:
    """Play the moves and show the table."""
    rules = options.rules_from(draw, passes, whole_piles, no_build_on_base)
    reports.show(map(reports.table, options.games_from(file, deal, cards, moves, rules)), as_json)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Not every console has suit symbols.
    try:
        app(prog_name="canfield")
    except CanfieldError as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))


def _fail(cause: str) -> None:
    print(f"canfield: {cause}", file=sys.stderr)
    sys.exit(2)
