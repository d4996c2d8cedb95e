"""The `canfield` command."""

import io
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from ..api import solver, surveys
from ..core.errors import CanfieldError
from ..core.game import Game
from ..core.rules import Rules
from . import options, reports, site, workers
from .progress import SurveyBar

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
@options.with_rules
@options.with_games
def replay(games: Iterator[Game], as_json: options.Json = False) -> None:
    """Play the moves and show the table."""
    reports.show(map(reports.table, games), as_json)


@app.command()
@options.with_rules
@options.with_games
def solve(
    games: Iterator[Game],
    seconds: options.Seconds = None,
    nodes: options.Nodes = solver.NODES,
    megabytes: options.Megabytes = solver.MEGABYTES,
    jobs: options.Jobs = None,
    as_json: options.Json = False,
) -> None:
    """Decide whether each game can be won, seeing all cards."""
    solver.check_limits(nodes, seconds, megabytes)
    work = partial(reports.solved, nodes=nodes, seconds=seconds, megabytes=megabytes)
    _show_each(work, games, jobs, as_json)


@app.command()
@options.with_rules
@options.with_games
def hint(games: Iterator[Game], as_json: options.Json = False) -> None:
    """Suggest a move, using only the cards that have been seen."""
    reports.show(map(reports.hinted, games), as_json)


@app.command()
@options.with_rules
@options.with_games
def autoplay(
    games: Iterator[Game], jobs: options.Jobs = None, as_json: options.Json = False
) -> None:
    """Follow the hints to the end."""
    _show_each(reports.autoplayed, games, jobs, as_json)


@app.command()
@options.with_rules
def survey(
    rules: Rules,
    deals: Annotated[str, typer.Option(metavar="A-B", help="Deal numbers A to B inclusive.")],
    player: Annotated[surveys.Player, typer.Option(help="Who plays.")] = "solver",
    seconds: options.Seconds = None,
    nodes: options.Nodes = solver.NODES,
    jobs: options.Jobs = None,
    as_json: options.Json = False,
) -> None:
    """Measure a win rate. Ctrl+C prints the result so far."""
    numbers = options.deals_from(deals)
    bar = SurveyBar(len(numbers))
    try:
        with bar, workers.processes(jobs or workers.cores()) as executor:
            surveys.survey(
                numbers,
                rules,
                player=player,
                nodes=nodes,
                seconds=seconds,
                executor=executor,
                progress=bar.heard,
            )
    except KeyboardInterrupt:
        print("Interrupted. The result so far:", file=sys.stderr)
        reports.show([reports.surveyed(bar.so_far)], as_json)
        raise
    reports.show([reports.surveyed(bar.so_far)], as_json)


def _show_each(
    work: Callable[[Game], reports.Report], games: Iterator[Game], jobs: int | None, as_json: bool
) -> None:
    # The first is answered here and now: one game is not worth starting processes for.
    if reports.show(map(work, islice(games, 1)), as_json):
        count = jobs or workers.cores()
        with workers.processes(count) as executor:
            reports.show(workers.in_order(work, games, executor, 128 * count), as_json)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Not every console has suit symbols.
    try:
        app(prog_name="canfield")
    except CanfieldError as error:
        _fail(str(error))
    except BrokenExecutor:
        _fail("a worker process was killed; if memory ran out, try fewer --jobs")
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))


def _fail(cause: str) -> None:
    print(f"canfield: {cause}", file=sys.stderr)
    sys.exit(2)
