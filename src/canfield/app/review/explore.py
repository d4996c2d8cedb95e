"""Explore: moving cards freely from a position of a review. It changes no record."""

from typing import TypedDict

from ...advice.chances.percentages import in_round_figures, unscaled
from ...advice.review.wording import steps_of
from ...core.move import Move
from ...core.notation import read_moves
from ...engine.verdicts import UNWINNABLE, WINNABLE
from ...text.message import Message, message
from ..hints.guide import ADVICE, Guide, only_words
from ..page.effects import SAY, Effects, Text
from ..page.jobs import Job, Topic, ask
from ..page.playback import TIMELINE, Playback, step_rows
from ..page.side_panel import PANEL, Row, SidePanel
from ..play import speech
from ..play.view import ModeName


class Assessment(TypedDict):
    """A worker's view of one position: its chance, its verdict, and the hint there."""

    # In thousandths, on the cards seen.
    chance: int | None
    verdict: str
    plan: list[str]
    reason: Text


# Given all the moves from the deal.
EXPLORE_TOPIC: Topic[[list[str]], Assessment] = Topic("explore", "notice")


class ExploreMode(Playback):
    """The player's own line from a position of a review, with the chance after each move."""

    name: ModeName = "explore"
    shows_balance = False
    tick_ms = 900

    def __init__(self, playback: Playback) -> None:
        """Start from the position that a review, or one of its lines, has on show."""
        history = playback.history.forked(playback.at, [])
        super().__init__(playback.page, playback.attempt, history, [playback.at])
        # The words for each step, and what is known of the position at each stop.
        self._steps: list[Message] = []
        self._known: list[Assessment | None] = [None]
        # Hint was pressed here before the worker had answered.
        self._owes_hint = False

    @property
    def takes_moves(self) -> bool:
        """Always true."""
        return True

    @property
    def lays_out_stock(self) -> bool:
        """Always true, as in the review."""
        return True

    def go_to(self, stop: int) -> None:
        """Go to a stop, from which the next move will branch."""
        super().go_to(stop)
        self.history.seek(self.at)
        self.guide, self._owes_hint = None, False

    def choose(self, row: int) -> Effects:
        """Show the position after this step."""
        self.go_to(row + 1)
        return self.show()

    def move(self, moves: list[Move], *, with_last: bool = False) -> Effects:
        """Make moves in place of any that follow. Turns are one step with their card."""
        start, guide = self.at, self.guide
        for move in moves:
            self.history.append(move)
        is_joined = self.stop > 0 and len(self._steps_from(self.stop - 1)) == 1
        kept = self.stop + 1 - is_joined
        self._steps = self._steps[: kept - 1] + self._steps_from(kept - 1)[:1]
        self.stops, self._known = (
            self.stops[:kept] + [self.history.cursor],
            self._known[:kept] + [None],
        )
        self.go_to(kept)
        self.guide = guide if guide and guide.still_applies(self.history) else None
        return self.show() + SAY(speech.told(self.history, start, moves))

    def _steps_from(self, stop: int) -> list[Message]:
        """Return the words for each choice between a stop and the last move made."""
        at, history = self.stops[stop], self.history
        return steps_of(history.position_at(at), history.moves_between(at, history.cursor))

    def find_hint(self) -> Effects:
        """Point out the hint's move, now or as soon as the worker has told it."""
        found = self._known[self.stop]
        self._owes_hint = not found
        if not (found and found["plan"]):
            return ADVICE(only_words(found["reason"])) if found else []
        self.guide = Guide(self.history, read_moves(found["plan"]), found["reason"], self.page.now)
        return ADVICE(self.guide.advice(self.history))

    def beside_the_table(self) -> Effects:
        """Return the timer, any hint, the buttons and the panel, and ask about a new position."""
        self.jobs.cancel()
        pointed = ADVICE(self.guide.advice(self.history)) if self.guide else []
        buttons = TIMELINE(self.timeline(message("explore-close")))
        asked = [] if self._known[self.stop] else self.jobs.run(self._assess())
        return super().beside_the_table() + pointed + buttons + PANEL(self._panel()) + asked

    def _assess(self) -> Job:
        """Have a worker assess the position on show, and show that."""
        moves = self.history.written[: self.at]
        self._known[self.stop] = yield from ask(EXPLORE_TOPIC, self.attempt.game, moves)
        yield PANEL(self._panel()) + (self.find_hint() if self._owes_hint else [])

    def _panel(self) -> SidePanel:
        """Return the panel: the chance here, whether a win is left, and the steps made so far."""
        found, rows = self._known[self.stop], self._rows()
        verdicts = {WINNABLE: message("review-still-winnable"), UNWINNABLE: message("puzzle-lost")}
        told = verdicts.get(found["verdict"]) if found else message("thinking")
        told = message("hint-won") if self.position.won else told
        about = [] if rows else [message("explore-about")]
        return {
            "title": message("explore"),
            "figure": [message("chance-to-win", chance=_chance(found))] if found else [],
            "way_out": "close_panel",
            "sections": [
                {"tone": "heading", "text": [told] if told else []},
                {"tone": "plain", "text": about, "rows": rows},
            ],
            "actions": ["hint", "close_line"],
            "is_busy": not found,
        }

    def _rows(self) -> list[Row]:
        """Return a row for each step, with the chance after it where that is known."""
        rows = step_rows(self._steps, self.stop - 1)
        for row, found in zip(rows, self._known[1:]):
            if found:
                row["figure"] = _chance(found)
        return rows


def _chance(found: Assessment) -> Message:
    """Return an assessment's chance in words."""
    return in_round_figures(unscaled(found["chance"], 1000))


def explore_from(playback: Playback, moves: list[Move]) -> Effects:
    """Open Explore at the position on show, and make these moves there."""
    playback.is_running = False
    exploring = ExploreMode(playback)
    playback.page.push(exploring)
    return exploring.move(moves) if moves else exploring.show()
