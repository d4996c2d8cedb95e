"""Progress bars, on standard error."""

import sys
from collections.abc import Iterable, Iterator
from threading import Timer
from typing import Self, TypeVar

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from ..api.scheduler import GLANCE_SECONDS
from ..api.survey_results import Survey

Answer = TypeVar("Answer")

_LONG_SECONDS = 0.5


class SurveyBar(Progress):
    """A survey's progress bar, shown only on a terminal. `so_far` holds the latest result."""

    def __init__(self, deals: int) -> None:
        console = Console(stderr=True)
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        super().__init__(*columns, console=console, transient=True, disable=not console.is_terminal)
        self.so_far = Survey()
        self._survey = self.add_task("", total=deals)

    def show_result(self, so_far: Survey) -> None:
        """Store the survey's result so far, and show its progress and its range of win rates."""
        self.so_far = so_far
        rate = f"{so_far.low:.1%} to {so_far.high:.1%}"
        self.update(self._survey, completed=so_far.deals, description=rate)


class GamesBar(Progress):
    """A bar that counts the games answered, and appears only if the command takes a while.

    The input is read as it comes, so there is no total. The bar is never shown if the games are
    being typed in, or if standard error is not a terminal.
    """

    def __init__(self, typed_in: bool) -> None:
        console = Console(stderr=True, soft_wrap=True)
        super().__init__(
            BarColumn(),
            "{task.completed:,.0f} done",
            TimeElapsedColumn(),
            console=console,
            transient=True,
            # Answers that go to the same screen are printed above the bar.
            redirect_stdout=sys.stdout.isatty(),
            disable=typed_in or not console.is_terminal,
        )
        self._games = self.add_task("", total=None)
        self._appearing = Timer(_LONG_SECONDS, self.start)

    def __enter__(self) -> Self:
        """Start the timer that shows the bar after half a second."""
        self._appearing.start()
        return self

    def stop(self) -> None:
        """Cancel the timer, and remove the bar if it has appeared."""
        self._appearing.cancel()
        while self._appearing.is_alive():
            self._appearing.join(GLANCE_SECONDS)
        if self.live.is_started:
            super().stop()

    def counting(self, answers: Iterable[Answer]) -> Iterator[Answer]:
        """Yield the answers unchanged, and advance the bar for each."""
        for answer in answers:
            self.advance(self._games)
            yield answer
