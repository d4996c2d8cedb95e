"""A game to step through, with what the workers have found out about it so far."""

from ...advice.chances.ranking import is_unlikely
from ...advice.choices import first_choice
from ...advice.review.analysis import Report, TurningPoint
from ...advice.review.timeline import choice_points, is_bad_luck
from ...core.move import Move
from ...text.message import message
from ..games.attempt import Attempt
from ..hints.guide import ADVICE, Advice
from ..hints.percentages import in_round_figures, unscaled
from ..page.controller import Page
from ..page.effects import Effects
from ..page.playback import TIMELINE, Playback, Timeline
from ..play.view import ModeName
from . import moments
from .moments import ChoiceAnswer, Moment, Takeaway


class ReviewMode(Playback):
    """Steps through a game that has been played, with a chart of its chances and marks on that.

    Its stops are the positions where the player made a choice. The chances and marks are filled in
    as the workers' answers come.
    """

    name: ModeName = "review"
    stays_under_others = True
    shows_balance = False
    tick_ms = 700

    def __init__(self, page: Page, reviewed: Attempt) -> None:
        super().__init__(page, reviewed, reviewed.history, choice_points(reviewed.history))
        self.reviewed = reviewed
        self.stop = len(self.stops) - 1
        # Until the player takes over, it goes by itself to the moment that matters most.
        self._leads = True
        # By place in the line: the chance there, and after the choice that was made.
        # Either is None if the search for it ran out.
        self._chances: dict[int, tuple[float | None, float | None]] = {}
        # The marks for mistakes and bad luck, by the number of moves that lead to each.
        self._on_the_way: dict[int, Moment] = {}
        # The mark at the turning point or, in a win, at the closest call.
        self._main: Moment | None = None
        # In a deal that cannot be won, the mark where the most cards could last have gone up.
        self._behind: Moment | None = None
        self._lost_from: int | None = None
        self._par = 0
        # The place of the mark that is being read, and which of its ideas is on show.
        self._reading = 0, 0
        self._is_explained = False

    def go_to(self, stop: int) -> None:
        """Go to the stop with this index. From then on, the review does not move by itself."""
        was_at = self.at
        super().go_to(stop)
        self._leads = False
        if self.at != was_at:
            self._reading = self.at, 0

    def step(self, way: int) -> Effects:
        """Step forward (1) or back (-1): through the ideas of any mark here, and then to the next
        stop.
        """
        moment, idea = self.moment, self._idea + way
        if moment and 0 <= idea < len(moment.ideas):
            self._reading, way = (self.at, idea), 0
        return super().step(way)

    @property
    def _idea(self) -> int:
        """The index of the idea on show at this mark, or 0 where there is no mark."""
        moment, (at, idea) = self.moment, self._reading
        return min(idea, len(moment.ideas) - 1) if moment and at == self.at else 0

    @property
    def habit(self) -> str | None:
        """The habit that the idea on show offers practice in, or None."""
        moment = self.moment
        return moment.ideas[self._idea].habit if moment else None

    @property
    def lays_out_stock(self) -> bool:
        """Whether the idea on show needs the strip of seen cards."""
        moment = self.moment
        return moment is not None and moment.ideas[self._idea].lays_out_stock

    @property
    def pauses_here(self) -> bool:
        """Whether playback pauses at this stop, which it does at every mark."""
        return self.moment is not None

    def choice_at(self, at: int) -> list[Move]:
        """Return the player's move at the stop after `at` moves, with any turns that led to its
        card.

        The list is empty at the last stop.
        """
        end = self.stops[min(self.stops.index(at) + 1, len(self.stops) - 1)]
        return first_choice(self.history.position_at(at), self.history.moves_between(at, end))

    def first_unjudged(self) -> int | None:
        """Return the move count of the first stop that has yet to be judged, or None if all have
        been.
        """
        return next((at for at in self.stops if at not in self._chances), None)

    def take_chance(self, at: int, given: ChoiceAnswer) -> None:
        """Store a worker's judgement of the stop after `at` moves, and mark any mistake or bad
        luck.

        In a won game, the last judgement also settles the closest call.
        """
        chance, after_choice = [unscaled(each, 1000) for each in given["chances"]]
        self._chances[at] = chance, after_choice
        position, stop = self.history.position_at(at), self.stops.index(at)
        if given["plan"]:
            self._on_the_way[at] = moments.mistake(self.history, at, self.choice_at(at), given)
        elif stop and self.stops[stop - 1] in self._chances:
            earlier = self.stops[stop - 1]
            before, expected = self.history.position_at(earlier), self._chances[earlier][1]
            if is_bad_luck(self.history, earlier, expected, at, chance):
                self._on_the_way[at] = moments.bad_luck(at, before, expected, position, chance)
        if self.reviewed.game.won:
            self._find_closest_call()

    def take_par(self, par: int) -> None:
        """Store a won game's par, which is all the explanation that a win waits for.

        It is added to the mark at the closest call, if that is known.
        """
        self._par, self._is_explained = par, True
        self._find_closest_call()

    def _find_closest_call(self) -> None:
        """Mark the stop with the lowest chance, once every stop's chance is known."""
        known = [(pair[0], at) for at, pair in self._chances.items() if pair[0] is not None]
        if len(known) == len(self.stops):
            chance, at = min(known)
            made = self.choice_at(at)
            self._main = moments.closest_call(at, chance, self.history, made, self._par)
            self._lead_to(at)

    def take_turning_point(self, point: TurningPoint) -> None:
        """Mark where the game was lost, while the reasons are still being worked out."""
        self._main, self._lost_from = (
            moments.awaiting_reasons(self.history, point),
            point["lost_from"],
        )
        self._add_stop(point["at"])

    def take_report(self, report: Report, takeaway: Takeaway | None) -> None:
        """Fill in the turning point's mark and, in an unwinnable deal, mark where the game fell
        behind.
        """
        self._main, self._is_explained = moments.reported(self.history, report, takeaway), True
        short = report["shortfall"]
        if short and short["proved"] and short["line"]:
            self._behind = moments.behind(self.history, short)
        self._add_stop((self._behind or self._main).at)

    def _add_stop(self, at: int) -> None:
        """Make a position one of the stops, and go to it unless the player has taken over."""
        shown = self.at
        self.stops = sorted(set(self.stops) | {at})
        self.stop = self.stops.index(shown)
        self._lead_to(at)

    def _lead_to(self, at: int) -> None:
        """Go to the stop after `at` moves, unless the player has taken over the stepping."""
        if self._leads:
            self.stop = self.stops.index(at)

    def moments(self) -> dict[int, Moment]:
        """Return all the marks, by the number of moves that lead to each.

        A losing move gets a single mark, even if it was also marked as a mistake before the turns
        of the stock that led to it.
        """
        found = dict(self._on_the_way)
        for main in [each for each in (self._behind, self._main) if each]:
            if main.kind in ("lost", "behind") and main.made:
                found = {
                    at: it for at, it in found.items() if not at <= main.at < at + len(it.made)
                }
            found[main.at] = moments.joined(main, found.get(main.at))
        return found

    @property
    def moment(self) -> Moment | None:
        """The mark at the position on show, or None."""
        return self.moments().get(self.at)

    def go_to_next_moment(self) -> None:
        """Go to the next mark, or to the first after the last. Do nothing if there are no marks."""
        places = sorted(self.moments())
        for at in ([place for place in places if place > self.at] + places)[:1]:
            self.go_to(self.stops.index(at))

    def beside_the_table(self) -> Effects:
        """Return the timer, the caption and the chart for the stop on show."""
        return super().beside_the_table() + ADVICE(self._advice()) + TIMELINE(self._chart())

    def show_news(self, was_at: int) -> Effects:
        """Return the effects that show a worker's answer, if this mode is on show.

        The table is drawn again only if the answer has led away from the position `was_at`.
        """
        if not self.is_shown:
            return []
        return (
            ADVICE(self._advice()) + TIMELINE(self._chart()) if self.at == was_at else self.show()
        )

    def _advice(self) -> Advice:
        """Return the caption for the position on show: its mark's idea, or else the move made
        there.
        """
        moment = self.moment
        if moment:
            return moments.advice_at(self.position, moment, self._idea)
        ended = self.reviewed.game.won and self._par
        last = [moments.against_par(self.at, self._par)] if ended else []
        return moments.plain_advice(self.position, self.choice_at(self.at), last)

    def _chart(self) -> Timeline:
        """Return the chart: the chance at each stop, the marks, and the present stop's label."""
        here = self._chances.get(self.at)
        label = message("timeline-move", number=self.at, count=self.history.cursor)
        if here:
            chance, lost = in_round_figures(here[0]), self._lost_from
            # The chance rests on the cards seen, so it can stay high when no win is left.
            if lost is not None and self.at >= lost and not is_unlikely(here[0]):
                label = message("timeline-lost", move=label, chance=chance)
            else:
                label = message("timeline-chance", move=label, chance=chance)
        timeline = self.timeline(label, message("review-close"))
        chances = [self._chances.get(at, (None, None))[0] for at in self.stops]
        timeline["chances"] = [None if it is None else round(100 * it) for it in chances]
        found = self.moments()
        timeline["moments"] = [(self.stops.index(at), found[at].kind) for at in sorted(found)]
        moment = found.get(self.at)
        timeline["can_back"] |= self._idea > 0
        timeline["can_forward"] |= bool(moment and moment.ideas[self._idea + 1 :])
        timeline["busy"] = self.first_unjudged() is not None or not self._is_explained
        return timeline
