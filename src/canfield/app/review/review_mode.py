"""A game to go over, with what the workers have found out about it so far."""

from ...advice.chances.percentages import in_round_figures, unscaled
from ...advice.chances.ranking import is_unlikely
from ...advice.review.analysis import Report
from ...advice.review.findings import Findings
from ...advice.review.moments import Moment
from ...advice.review.stops import choices_made
from ...advice.review.wording import cards_named, what_was_made
from ...core.move import Move
from ...core.notation import read_moves, write_moves
from ...text.message import message
from ..deals.leaving import go_back_to, leave_for, needs_asking
from ..deals.names import name_of, title_of
from ..games.attempt import Attempt
from ..games.line import Retry
from ..hints.guide import ADVICE
from ..page.controller import Page
from ..page.effects import PROPOSAL, Effects, Text
from ..page.playback import TIMELINE, Playback, Timeline, Walkthrough, step_rows
from ..page.side_panel import PANEL, Row, SidePanel
from ..play.places import Arrow, ArrowKind, arrow_for
from ..play.view import ModeName, TableView
from . import pages
from .explore import explore_from

# How long each step of a moment's line stays on show, which is time enough to read it.
_READING_MS = 2000


class ReviewMode(Playback):
    """Shows a game's report, one of its moments, or its moves, over a chart of its chances.

    Its stops are the positions where the player made a choice. Stepping to a stop that has a moment
    opens that moment.
    """

    name: ModeName = "review"
    stays_under_others = True
    shows_balance = False
    tick_ms = 700

    def __init__(self, page: Page, reviewed: Attempt) -> None:
        self.choices = choices_made(reviewed.history)
        super().__init__(page, reviewed, reviewed.history, [at for at, _ in self.choices])
        self.stop = len(self.stops) - 1
        # The choices that no worker has been given yet.
        self.unjudged = list(self.choices)
        # The workers' answers. `chances` has a pair in thousandths for each stop that is judged,
        # under the number of moves that lead to it.
        self.chances: dict[int, list[int | None]] = {}
        self.report: Report | None = None
        self.findings: Findings | None = None
        self.par = 0
        # What to say of each moment that was saved as a puzzle, by the moves that lead to it.
        self.saved: dict[int, Text] = {}
        # The moment that is open. With none, the panel has the report or else the moves.
        self.moment: Moment | None = None
        self._shows_report = True
        self._made: list[Text] = []

    @property
    def moments(self) -> list[Moment]:
        """The moments as the report lists them: the one that decided the game comes first.

        An overlooked move is left out if it is still the way to go on.
        """
        main = self.report["moment"] if self.report else None
        others = self.findings["moments"] if self.findings else []
        return [main] + [it for it in others if not pages.repeats(it, main)] if main else others

    @property
    def at(self) -> int:
        """How many moves lead to the position on show. A moment may lie between two stops."""
        return pages.shown_at(self.moment) if self.moment else self.stops[self.stop]

    @property
    def takes_moves(self) -> bool:
        """Always true, since a move starts to explore."""
        return True

    @property
    def lays_out_stock(self) -> bool:
        """Always true, so that the cards that the review names are on show."""
        return True

    @property
    def shows_unseen(self) -> bool:
        """Whether the open moment's line may play cards that the player had not seen."""
        return self.moment is not None and pages.uses_hidden_cards(self.moment)

    @property
    def habit(self) -> str | None:
        """The habit that the open moment offers practice in, or None."""
        return self.moment["habit"] if self.moment else None

    @property
    def pauses_here(self) -> bool:
        """Whether playback pauses at this stop, which it does at every moment."""
        return self.moment is not None

    # Going from page to page.

    def go_to(self, stop: int) -> None:
        """Go to the stop with this index, and open its moment if it has one."""
        super().go_to(stop)
        here = [it for it in self.moments if self._stop_of(it) == self.stop]
        here = [it for it in here if it["kind"] != "luck"] + here
        self.moment, self._shows_report = here[0] if here else None, False

    def open(self, moment: Moment) -> Effects:
        """Show one moment."""
        self.go_to(self._stop_of(moment))
        self.moment = moment
        return self.show()

    def open_list(self, *, is_report: bool) -> Effects:
        """Show the report, or else the list of moves."""
        self.moment, self._shows_report, self.is_running = None, is_report, False
        return self.show()

    def open_next(self) -> Effects:
        """Show the game's next moment, or its first after the last. With none, do nothing."""
        order = [
            index
            for _, index in sorted(
                [(pages.shown_at(it), index) for index, it in enumerate(self.moments)]
            )
        ]
        moments = [self.moments[index] for index in order]
        later = [it for it in moments if pages.shown_at(it) >= self.at]
        later = moments[moments.index(self.moment) + 1 :] if self.moment else later
        return self.open((later + moments)[0]) if moments else []

    def choose(self, row: int) -> Effects:
        """Open the moment, the step of a better line, or the move that a row stands for."""
        if self.moment:
            return self.watch(read_moves(self.moment["better"]), row)
        if self._shows_report:
            return self.open(self.moments[row]) if row < len(self.moments) else []
        self.go_to(row)
        return self.show()

    def watch(self, line: list[Move], step: int | None = None) -> Effects:
        """Show a line from the open moment: at this step, or else running from its start."""
        if not (self.moment and line):
            return []
        self.is_running, shown = False, BetterLine(self, self.moment, line)
        shown.go_to(step or 0)
        shown.is_running = step is None
        self.page.push(shown)
        return shown.show()

    def _stop_of(self, moment: Moment) -> int:
        """Return the index of the last stop at or before the position that shows a moment."""
        return len([at for at in self.stops if at <= pages.shown_at(moment)]) - 1

    # Playing from it.

    def move(self, moves: list[Move], *, with_last: bool = False) -> Effects:
        """Start to explore from the position on show, with these moves."""
        return explore_from(self, moves)

    def try_again(self, *, confirmed: bool = False) -> Effects:
        """Play on from the position on show, with any better line pointed out.

        The game itself is rewound if it is on the table, or was left unwon and can be brought back.
        Otherwise a copy is played as practice. The player is asked first if that ends another game.
        """
        page, reviewed, left, at = self.page, self.attempt, self.page.games.left, self.at
        is_left = left and left.key == reviewed.key and left.counts and not left.ends_won
        again = left if left and is_left else reviewed.for_practice(at)
        again = reviewed if reviewed is page.table else again
        if again is not page.table and needs_asking(page.games, again) and not confirmed:
            rules = name_of(reviewed.game.rules)
            return PROPOSAL([message("proposal-play-on", title=title_of(reviewed), rules=rules)])
        line = self.history.written[:at] + (self.moment["better"] if self.moment else [])
        again.go_back_to(at, reviewed.line.moves)
        again.advised(Retry(line, len(line)))
        page.modes[0].guide = None
        if again is page.table:
            return page.show_change()
        return go_back_to(page, again) if again is left else leave_for(page, again)

    # Showing it.

    def view(self) -> TableView:
        """Return the table at the position on show, with the open moment's cards kept in view."""
        view = super().view()
        view["named"] = cards_named(self.moment) if self.moment else []
        return view

    def beside_the_table(self) -> Effects:
        """Return the timer, the arrows, the chart and the panel for the position on show."""
        pointed = ADVICE({"text": [], "arrows": self._arrows(), "actions": []})
        return super().beside_the_table() + pointed + self.show_news()

    def show_chart(self) -> Effects:
        """Return the chart as it now stands, if this mode is on show."""
        return TIMELINE(self._chart()) if self.is_shown else []

    def show_news(self) -> Effects:
        """Return the chart and the panel as they now stand, if this mode is on show."""
        return self.show_chart() + PANEL(self._panel()) if self.is_shown else []

    def moment_page(self, moment: Moment, steps: list[Row]) -> SidePanel:
        """Return the panel for a moment, with these rows for its better line."""
        saved = self.saved.get(moment["at"], []) if moment["puzzle"] else []
        return pages.moment_page(self.history, moment, steps, saved)

    def _arrows(self) -> list[Arrow]:
        """Return the arrows for the move made here or, at a moment, for that and the better one."""
        position, moment = self.position, self.moment
        if not moment:
            made = [] if self._shows_report else self.choices[self.stop][1]
            return [arrow_for(position, made, "made")] if made else []
        made = [] if moment["kind"] == "luck" else read_moves(moment["made"])
        kind: ArrowKind = "loses" if pages.is_at_fault(moment) else "made"
        arrows = [arrow_for(position, made, kind)] if made else []
        better = read_moves(moment["better"])
        return arrows + ([arrow_for(position, better, "keeps")] if better else [])

    def _panel(self) -> SidePanel:
        """Return the page of the review that is open."""
        if self.moment:
            return self.moment_page(self.moment, step_rows(self.moment["steps"], None))
        if not self._shows_report:
            return pages.moves_page(self._move_rows(), not self.position.won)
        rows = [
            pages.moment_row(
                self.history, it, index, self.saved.get(it["at"], []) if it["puzzle"] else []
            )
            for index, it in enumerate(self.moments)
        ]
        return pages.report_page(self.history, self.report, self.par, self.findings, rows)

    def _move_rows(self) -> list[Row]:
        """Return a row for the choice at each stop, and one for the game's end."""
        if not self._made:
            self._made = [
                what_was_made(self.history.position_at(at), made) for at, made in self.choices
            ]
            self._made[-1] = [message("review-end", count=self.history.position.cards_up)]
        rows: list[Row] = [{"id": stop, "text": text} for stop, text in enumerate(self._made)]
        for row, at in zip(rows, self.stops[:-1]):
            row["number"] = at + 1
        for moment in self.moments:
            rows[self._stop_of(moment)]["sign"] = pages.sign_of(moment)
        rows[self.stop]["is_current"] = True
        return rows

    def _chart(self) -> Timeline:
        """Return the chart: the chance at each stop, the moments, and the present stop's label."""
        label = message("timeline-move", number=self.at, count=self.history.cursor)
        lost = self.report["lost_from"] if self.report else None
        if self.at in self.chances:
            chance = unscaled(self.chances[self.at][0], 1000)
            # The chance rests on the cards seen, so it can stay high when no win is left.
            if lost is not None and self.at >= lost and not is_unlikely(chance):
                label = message("timeline-lost", move=label, chance=in_round_figures(chance))
            else:
                label = message("timeline-chance", move=label, chance=in_round_figures(chance))
        timeline = self.timeline(message("review-close"))
        timeline["chart"] = {
            "stop": self.stop,
            "stops": len(self.stops),
            "label": label,
            "chances": self._curve(lost),
            "moments": [(self._stop_of(it), pages.sign_of(it)) for it in self.moments],
            "is_busy": not self.findings,
        }
        return timeline

    def _curve(self, lost: int | None) -> list[int | None]:
        """Return each stop's chance as a percentage, as far as the first that is not judged yet.

        It stays at 0 from the first position that is lost, whatever the chance looked like.
        """
        curve: list[int | None] = []
        for at in self.stops:
            if at not in self.chances:
                break
            chance = 0 if lost is not None and at >= lost else unscaled(self.chances[at][0], 1000)
            curve.append(None if chance is None else round(100 * chance))
        return curve


class BetterLine(Walkthrough):
    """A line from one of a review's moments, shown step by step in that moment's own panel."""

    shows_balance = False
    shows_end = True

    def __init__(self, review: ReviewMode, moment: Moment, line: list[Move]) -> None:
        super().__init__(review.page, review.attempt, moment["at"], line)
        self._review, self._moment = review, moment
        self._is_moments_own = write_moves(line) == moment["better"]
        if self._is_moments_own:
            self.steps, self.tick_ms = moment["steps"], _READING_MS

    @property
    def takes_moves(self) -> bool:
        """Always true, since a move starts to explore."""
        return True

    @property
    def lays_out_stock(self) -> bool:
        """Always true, as in the review."""
        return True

    @property
    def shows_unseen(self) -> bool:
        """Whether the line may play cards that the player had not seen."""
        return pages.uses_hidden_cards(self._moment) or not self._is_moments_own

    @property
    def habit(self) -> str | None:
        """The habit that the moment offers practice in, or None."""
        return self._moment["habit"]

    def move(self, moves: list[Move], *, with_last: bool = False) -> Effects:
        """Start to explore from the position on show, with these moves."""
        return explore_from(self, moves)

    def try_again(self, *, confirmed: bool = False) -> Effects:
        """Play on from the moment itself."""
        return self._review.try_again(confirmed=confirmed)

    def panel(self, rows: list[Row]) -> SidePanel:
        """Return the moment's panel with the step on show marked, or for a whole win just that."""
        is_win = not self._is_moments_own
        panel = super().panel(rows) if is_win else self._review.moment_page(self._moment, rows)
        panel["title"] = message("walk-win") if is_win else panel["title"]
        panel["way_out"], panel["actions"] = "close_panel", ["close_line", "try_it"]
        for section in panel["sections"]:
            section["actions"] = []
        return panel
