"""The commands, and what each says when it fails."""

import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from functools import partial
from itertools import islice
from pathlib import Path
from typing import get_args

import click

from ..api import solver, surveys
from ..core.errors import CanfieldError
from ..core.game import Game
from . import console, options, reports, site, workers
from .options import FILE_HELP, Given
from .progress import GamesBar, SurveyBar
from .statuses import FAILED


@click.group(invoke_without_command=True, context_settings={"max_content_width": 100})
@click.pass_context
def canfield(context: click.Context) -> None:
    """Canfield (Demon) solitaire. With no command, serves the game and opens the browser."""
    if context.invoked_subcommand is None:
        site.serve(site.PORT, open_browser=True)


@canfield.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=site.PORT,
    show_default=True,
    metavar="N",
    help="Each has its own saves.",
)
@click.option("--no-open", is_flag=True, help="Do not open a browser.")
def serve(port: int, no_open: bool) -> None:
    """Serve the game on this machine."""
    site.serve(port, open_browser=not no_open)


@canfield.command()
@click.argument("folder", metavar="DIR", type=Path)
def build(folder: Path) -> None:
    """Write the game as a static site."""
    site.write_site(folder)
    console.say(f"Wrote the site to {folder}")


@canfield.command(epilog=FILE_HELP)
@options.games
@options.as_json
def replay(given: Given, as_json: bool) -> None:
    """Play the moves and show the table."""
    _show_each(reports.table, given, 1, as_json)


@canfield.command(epilog=FILE_HELP)
@options.games
@click.option("--short", is_flag=True, help="Look for a short win, which takes longer.")
@options.limits
@options.megabytes
@options.jobs
@options.as_json
def solve(
    given: Given,
    short: bool,
    seconds: float | None,
    nodes: int,
    megabytes: int,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Decide whether each game can be won, seeing all cards."""
    solver.check_limits(nodes, seconds, megabytes)
    work = partial(
        reports.solved,
        nodes=nodes,
        seconds=seconds,
        megabytes=megabytes,
        short=short,
        as_json=as_json,
    )
    _show_each(work, given, jobs, as_json)


@canfield.command(epilog=FILE_HELP)
@options.games
@options.as_json
def hint(given: Given, as_json: bool) -> None:
    """Suggest a move, using only the cards that have been seen."""
    _show_each(reports.hinted, given, 1, as_json)


@canfield.command(epilog=FILE_HELP)
@options.games
@options.jobs
@options.as_json
def chances(given: Given, jobs: int | None, as_json: bool) -> None:
    """Estimate the chance of winning, and each move's, on the cards seen."""
    _show_each(reports.weighed, given, jobs, as_json)


@canfield.command(epilog=FILE_HELP)
@options.games
@options.jobs
@options.as_json
def review(given: Given, jobs: int | None, as_json: bool) -> None:
    """Find the move that lost each game, and a better line."""
    _show_each(reports.reviewed, given, jobs, as_json)


@canfield.command(epilog=FILE_HELP)
@options.games
@options.jobs
@options.as_json
def autoplay(given: Given, jobs: int | None, as_json: bool) -> None:
    """Follow the hints to the end."""
    _show_each(reports.autoplayed, given, jobs, as_json)


@canfield.command(epilog=FILE_HELP)
@options.games
@options.jobs
@options.as_json
def grade(given: Given, jobs: int | None, as_json: bool) -> None:
    """Say how hard each deal is, and give its par."""
    _show_each(reports.graded, given, jobs, as_json)


@canfield.command()
@click.option("--date", metavar="2030-12-31", help="Today if left out.")
@click.option(
    "--draw", type=int, default=3, show_default=True, metavar="1|3", help="Cards in a turn."
)
@options.as_json
def daily(date: str | None, draw: int, as_json: bool) -> None:
    """Name a day's deal."""
    reports.show([reports.of_the_day(date, draw)], as_json)


@canfield.command()
@click.option("--deals", required=True, metavar="A-B", help="Deal numbers A to B inclusive.")
@click.option(
    "--player",
    type=click.Choice(get_args(surveys.Player)),
    default="solver",
    show_default=True,
    help="Who plays.",
)
@click.option("--dask", metavar="ADDRESS", help="Run on the Dask cluster whose scheduler is there.")
@options.rules
@options.limits
@options.jobs
@options.as_json
def survey(
    given: Given,
    deals: str,
    player: surveys.Player,
    dask: str | None,
    seconds: float | None,
    nodes: int,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Measure a win rate. If it is stopped or fails, it prints the result so far."""
    numbers = options.deals_from(deals)
    if dask and jobs:
        raise CanfieldError("--jobs is for this machine; a cluster has its own workers")
    solver.check_limits(nodes, seconds)
    rules, bar = given.rules, SurveyBar(len(numbers))
    with workers.cluster(dask) if dask else workers.processes(jobs or workers.cores()) as executor:
        try:
            with bar:
                surveys.survey(
                    numbers,
                    rules,
                    player=player,
                    nodes=nodes,
                    seconds=seconds,
                    executor=executor,
                    progress=bar.heard,
                )
        finally:
            if bar.so_far.deals < len(numbers):
                print("Stopped early. The result so far:", file=sys.stderr)
            reports.show([reports.surveyed(bar.so_far, rules)], as_json)


def _show_each(
    work: Callable[[Game], reports.Report], given: Given, jobs: int | None, as_json: bool
) -> None:
    each, listings = partial(reports.of_listing, work, given.rules, given.flags), given.listings()
    with GamesBar(typed_in=given.said.get("file") == "-" and os.isatty(0)) as bar:
        # The first is answered here and now: one game is not worth starting processes for.
        if reports.show(bar.counting(map(each, islice(listings, 1))), as_json):
            count = jobs or workers.cores()
            with workers.processes(count) as executor:
                answers = workers.in_order(each, listings, executor, 128 * count)
                reports.show(bar.counting(answers), as_json)


def run() -> None:
    console.prepare()
    threading.excepthook = workers.report_thread_fault
    try:
        canfield(prog_name="canfield", standalone_mode=False)
    except click.Abort:
        raise KeyboardInterrupt from None
    except click.ClickException as error:
        error.show()
        sys.exit(error.exit_code)
    except CanfieldError as error:
        _fail(str(error))
    except BrokenExecutor:
        _fail("a worker process was killed; if memory ran out, try fewer --jobs")
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))


def _fail(cause: str) -> None:
    print(f"canfield: {cause}", file=sys.stderr)
    console.drop_output()
    sys.exit(FAILED)
