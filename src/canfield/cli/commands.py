"""The commands, and what each says when it fails."""

import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, get_args

import click

from ..advice.practice.habits import HABITS
from ..api import solver, surveys
from ..api.players import Named
from ..api.puzzles import puzzles
from ..api.scheduler import scheduled
from ..core.errors import CanfieldError
from ..core.game import Game
from ..core.rules import STANDARD, Rules, rules_from
from . import console, flags, real_cards, reports, site, workers
from .flags import FILE_HELP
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
@click.option("--address", metavar="URL", help="Where it will be, for the picture beside a link.")
def build(folder: Path, address: str | None) -> None:
    """Write the game as a static site."""
    site.write_site(folder, address)
    console.say(f"Wrote the site to {folder}")


def _for_each_game(name: str, work: Callable[[Game], reports.Printout], is_slow: bool) -> None:
    """Add a command that prints what `work` returns for each game in its input.

    The docstring of `work` becomes the command's help. A slow command also gets `--jobs`.
    """
    command = flags.as_json(lambda **said: _show_each(work, said))
    command = flags.games(flags.jobs(command) if is_slow else command)
    canfield.command(name, help=work.__doc__, epilog=FILE_HELP)(command)


_for_each_game("replay", reports.table, is_slow=False)
_for_each_game("hint", reports.hinted, is_slow=False)
_for_each_game("chances", reports.weighed, is_slow=True)
_for_each_game("review", reports.reviewed, is_slow=True)
_for_each_game("autoplay", reports.autoplayed, is_slow=True)
_for_each_game("grade", reports.graded, is_slow=True)


@canfield.command(epilog=FILE_HELP)
@flags.games
@click.option("--short", is_flag=True, help="Look for a short line, which takes longer.")
@flags.best
@flags.limits
@flags.megabytes
@flags.jobs
@flags.as_json
def solve(**said: Any) -> None:
    """Decide whether each game can be won, seeing all cards."""
    limits = {name: said[name] for name in ("nodes", "seconds", "megabytes")}
    solver.check_limits(**limits)
    wishes = {name: said[name] for name in ("short", "best", "as_json")}
    _show_each(partial(reports.solved, **wishes, **limits), said)


@canfield.command()
@click.option("--date", metavar="2030-12-31", help="Today if left out.")
@flags.draw
@click.option("--easy", is_flag=True, help="The day's Easy deal, which is in Draw 3.")
@flags.as_json
def daily(date: str | None, draw: int, easy: bool, as_json: bool) -> None:
    """Name a day's deal."""
    reports.show([reports.of_the_day(date, draw, easy)], as_json)


@canfield.command("puzzles")
@click.option("--count", type=click.IntRange(1, 10**9), default=1, show_default=True, metavar="N")
@click.option("--seed", type=int, metavar="S", help="The same seed gives the same puzzles.")
@click.option("--habit", metavar="|".join(HABITS), help="Only puzzles about this habit.")
@flags.draw
@flags.as_json
def print_puzzles(
    count: int, seed: int | None, habit: str | None, draw: int, as_json: bool
) -> None:
    """Print puzzles, with their answers."""
    found = islice(puzzles(seed=seed, habit=habit, draw=draw), count)
    reports.show((reports.of_puzzle(puzzle, Rules(draw=draw)) for puzzle in found), as_json)


@canfield.command()
@click.argument("link", required=False, metavar="[LINK|FILE]")
@flags.rules
def coach(link: str | None, **said: Any) -> None:
    """Coach a game with real cards. A link or a position goes on with one that is part played."""
    options = flags.rules_in(said)
    if link:
        real_cards.resume(next(flags.listings_in_file(link)).game(STANDARD, options))
    else:
        real_cards.begin(rules_from(options))


@canfield.command()
@click.option("--deals", required=True, metavar="A-B", help="Deal numbers A to B inclusive.")
@click.option(
    "--player",
    metavar="|".join([*get_args(Named), "MODULE:FUNCTION"]),
    default="solver",
    show_default=True,
    help="Who plays.",
)
@click.option("--dask", metavar="ADDRESS", help="Run on the Dask cluster whose scheduler is there.")
@flags.best
@flags.rules
@flags.limits
@flags.jobs
@flags.as_json
def survey(
    deals: str,
    player: str,
    dask: str | None,
    best: bool,
    seconds: float | None,
    nodes: int,
    jobs: int | None,
    as_json: bool,
    **said: Any,
) -> None:
    """Measure wins and cards up. If it is stopped or fails, it prints the result so far."""
    numbers, plays = flags.deals_from(deals), flags.player_from(player)
    if dask and jobs:
        raise CanfieldError("--jobs is for this machine; a cluster has its own workers")
    solver.check_limits(nodes, seconds)
    rules, bar = rules_from(flags.rules_in(said)), SurveyBar(len(numbers))
    with (
        workers.cluster(dask, plays)
        if dask
        else workers.processes(jobs or workers.cores()) as executor
    ):
        try:
            with bar:
                surveys.survey(
                    numbers,
                    rules,
                    player=plays,
                    best=best,
                    nodes=nodes,
                    seconds=seconds,
                    executor=executor,
                    progress=bar.show_result,
                )
        finally:
            if bar.so_far.deals < len(numbers):
                print("Stopped early. The result so far:", file=sys.stderr)
            reports.show([reports.surveyed(bar.so_far, rules)], as_json)


def _show_each(work: Callable[[Game], reports.Printout], said: dict[str, Any]) -> None:
    """Run `work` on each game that the arguments in `said` name, and print the answers in order.

    Games after the first may be shared among several processes. It stops if the output is closed.
    """
    each = partial(reports.of_listing, work, flags.rules_in(said))
    listings, as_json = flags.listings_in(said), said["as_json"]
    with GamesBar(typed_in=said["file"] == "-" and os.isatty(0)) as bar:
        # The first is answered here and now: one game is not worth starting processes for.
        if reports.show(bar.counting(map(each, islice(listings, 1))), as_json):
            count = said.get("jobs", 1) or workers.cores()
            with workers.processes(count) as executor:
                answers = scheduled(each, listings, executor, 128 * count, in_order=True)
                reports.show(bar.counting(answers), as_json)


def run() -> None:
    """Run the command that the arguments name. An expected failure prints its cause, and exits."""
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
    """Print the cause of a failure on standard error, and exit with the status `FAILED`."""
    print(f"canfield: {cause}", file=sys.stderr)
    console.drop_output()
    sys.exit(FAILED)
