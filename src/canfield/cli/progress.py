"""Progress bars, on standard error."""

import sys
from collections.abc import Iterable, Iterator
from threading import Timer
from typing import Self, TypeVar

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from ..api.scheduler import GLANCE_SECONDS
from ..api.surveys import Survey

Answer = TypeVar("Answer")

_LONG_SECONDS = 0.5


class SurveyBar(Progress):
    def __init__(self, deals: int) -> None:
        console = Console(stderr=True)
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        super().__init__(*columns, console=console, transient=True, disable=not console.is_terminal)
        self.so_far = Survey()
        self._survey = self.add_task("", total=deals)

    def heard(self, so_far: Survey) -> None:
        self.so_far = so_far
        rate = f"{so_far.low:.1%} to {so_far.high:.1%}"
        self.update(self._survey, completed=so_far.deals, description=rate)


class GamesBar(Progress):
    """It appears only if the command takes a while. The input streams, so there is no total."""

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
        self._appearing.start()
        return self

    def stop(self) -> None:
        self._appearing.cancel()
        while self._appearing.is_alive():
            self._appearing.join(GLANCE_SECONDS)
        if self.live.is_started:
            super().stop()

    def counting(self, answers: Iterable[Answer]) -> Iterator[Answer]:
        for answer in answers:
            self.advance(self._games)
            yield answer
