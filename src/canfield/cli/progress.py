"""A survey's progress bar, on standard error."""

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from ..api.surveys import Survey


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
