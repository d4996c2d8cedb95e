"""What a review says and draws at each of its marks, and between them.

A mark on the review's chart is a `Moment`: a position that is worth stopping at. Its kind is "lost"
for the move that lost the game, "mistake" for a move that cut the chance of winning, "luck" for new
cards that did so, "closest" for the lowest chance in a win, "behind" for where an unwinnable deal's
best result was still possible, or "verdict" when no losing move can be named.

A mark is told as a series of `Idea`s, each one caption with at most one arrow. For a mistake, the
first might show that the player put the 8♠ on the 9♥, the second what that cost, the third the
habit that it broke, and the fourth the move to play instead.
"""

from dataclasses import dataclass
from typing import NamedTuple, TypedDict

from ...advice.actions import opening_action
from ...advice.choices import first_choice
from ...advice.review.analysis import Report, TurningPoint
from ...advice.review.losing_move import cost_in_plan
from ...advice.review.most_up import Shortfall
from ...advice.visible import unseen_stock
from ...core.history import History
from ...core.move import Move
from ...core.notation import read_moves
from ...core.position import Position
from ...text.message import Message, message
from ..games.line import Retry
from ..hints.guide import Action, Advice, MomentKind
from ..hints.percentages import in_round_figures
from ..page.effects import Text
from ..play.places import ArrowKind, arrow_for
from .second_try import what_went_wrong

# Over this chance, a win was never in doubt.
_SAFE = 0.9


class Takeaway(TypedDict):
    """What a mistake has to teach."""

    # How the better line frees the reserve's card, if it soon does.
    way: Text
    # The habit that the mistake broke, if any, and whether it makes a fair puzzle.
    habit: str | None
    is_puzzle: bool


class ChoiceAnswer(TypedDict):
    """A worker's judgement of one choice: a card move, with any turns that led to it."""

    # In thousandths: before the choice, and after it but before any card that it turned up.
    chances: list[int | None]
    # If the choice was a mistake: the hint's plan there, its reason, and what that teaches.
    plan: list[str]
    reason: Text
    takeaway: Takeaway | None


@dataclass(frozen=True)
class Idea:
    """One step of a mark's explanation: a caption, and perhaps a move to point out."""

    # The button that leads to it from the idea before.
    opener: Action
    text: Text
    # The move that it points out, if any, is the first of this line.
    line: list[Move]
    arrow: ArrowKind
    # The habit that it offers practice in, and whether it needs the strip of seen cards.
    habit: str | None = None
    lays_out_stock: bool = False


class Moment(NamedTuple):
    """A mark in a review, at the position after `at` moves, and the ideas that explain it."""

    kind: MomentKind
    at: int
    ideas: list[Idea]
    # The harmful move, after any turns of the stock that led to it. Empty if no move did harm.
    made: list[Move]
    # The advice for Try again, or None if there is no better line to offer.
    instead: Retry | None


def _remark(text: Text) -> Idea:
    """Return an idea that is only a caption, with no arrow."""
    return Idea("more", text, [], "made")


def _with_teaching(ideas: list[Idea], takeaway: Takeaway | None, line: list[Move]) -> list[Idea]:
    """Return the ideas, with what the mistake teaches added if there is a takeaway.

    The broken habit follows the move and its cost. How the better `line` frees the reserve's card
    comes last.
    """
    if not takeaway:
        return ideas
    habit, way = takeaway["habit"], takeaway["way"]
    told = [message("moment-habit", habit=habit or "")]
    named = [Idea("more", told, ideas[0].line, "loses", habit)] if habit else []
    shown = [Idea("more", way, line, "keeps", None, True)] if way else []
    return ideas[:2] + named + ideas[2:] + shown


def mistake(history: History, at: int, made: list[Move], given: ChoiceAnswer) -> Moment:
    """Return the mark for a mistake: the moves `made` after `at` moves, their cost, and a better
    way.

    The better line is the hint's, so the player could have known all of this.
    """
    position, plan = history.position_at(at), read_moves(given["plan"])
    chances = [chance for chance in given["chances"] if chance is not None]
    instead = Retry(history.written[:at], made, plan, len(plan), chances)
    cost = cost_in_plan(position, made, plan)
    order = message("moment-better", **opening_action(position, plan))
    if not cost:
        order = message("moment-better-because", hint=given["reason"][0])
    ideas = [
        Idea("more", what_was_made(position, made), made, "loses"),
        Idea("cost", what_went_wrong(position, instead) + cost, made, "loses"),
        Idea("instead", [order], plan, "keeps"),
    ]
    return Moment("mistake", at, _with_teaching(ideas, given["takeaway"], plan), made, instead)


def bad_luck(
    at: int, before: Position, expected: float | None, after: Position, chance: float | None
) -> Moment:
    """Return the mark for new cards that cut the chance of winning from `expected` to `chance`.

    It names the reserve's new top card, unless new cards of the stock were seen or the reserve is
    empty.
    """
    only_reserve = after.reserve and unseen_stock(before) == unseen_stock(after)
    told = message(
        "moment-luck",
        card=after.reserve[-1] if only_reserve else "stock",
        before=in_round_figures(expected),
        after=in_round_figures(chance),
    )
    return Moment("luck", at, [_remark([told])], [], None)


def closest_call(at: int, chance: float, history: History, made: list[Move], par: int) -> Moment:
    """Return the mark where a won game's chance was lowest, or that says it was never in doubt.

    It also compares the game's length with `par`, which is 0 until it is known.
    """
    against = [against_par(history.cursor, par)] if par else []
    if chance > _SAFE:
        ideas = [_remark([message("moment-never-in-doubt")] + against)]
    else:
        told = [message("moment-closest", chance=in_round_figures(chance))]
        ideas = [Idea("more", told + what_was_made(history.position_at(at), made), made, "made")]
        ideas += [_remark(against)] if against else []
    return Moment("closest", at, ideas, [], None)


def against_par(moves: int, par: int) -> Message:
    """Return the sentence that compares a win's number of moves with the deal's par."""
    return message("review-par", moves=moves, par=par)


def awaiting_reasons(history: History, point: TurningPoint) -> Moment:
    """Return the mark at the turning point, as it is shown until the report on it has come."""
    return _at_turning_point(history, point, [message("review-waiting")])


def _at_turning_point(history: History, point: TurningPoint, reason: Text) -> Moment:
    """Return the mark at the turning point: the losing move and this reason, or just the reason."""
    at = point["at"]
    if not point["has_losing_move"]:
        return Moment("verdict", at, [_remark(reason)], [], None)
    made = [history.move_at(at)]
    played = what_was_made(history.position_at(at), made) + [message("moment-lost", number=at + 1)]
    ideas = [Idea("more", played, made, "loses"), Idea("cost", reason, made, "loses")]
    return Moment("lost", at, ideas, made, None)


def reported(history: History, report: Report, takeaway: Takeaway | None) -> Moment:
    """Return the mark at the turning point in full, with its blame and what to play instead."""
    blame = [message("review-blame", blame=report["blame"])] if report["blame"] else []
    kind, at, ideas, made, _ = _at_turning_point(history, report, report["reason"] + blame)
    win, instead = read_moves(report["win"]), None
    if win:
        enough = max(report["better"], len(first_choice(history.position_at(at), win)))
        instead = Retry(history.written[:at], made, win, enough, [])
    if not made:
        told = report["reason"] + [sentence for sentence, _ in report["ways"]]
        most = [_remark([report["shortfall"]["allows"]])] if report["shortfall"] else []
        return Moment(kind, at, [Idea("more", told, win, "keeps")] + most, made, instead)
    for sentence, line in report["ways"]:
        ideas.append(
            Idea("more" if ideas[2:] else "instead", [sentence], read_moves(line), "keeps")
        )
    return Moment(kind, at, _with_teaching(ideas, takeaway, win), made, instead)


def behind(history: History, short: Shortfall) -> Moment:
    """Return the mark where the best result of an unwinnable deal was last possible."""
    at, line = short["at"], read_moves(short["line"])
    ideas = [_remark([message("review-unwinnable"), short["allows"]])]
    made = [history.move_at(at)] if short["cost"] else []
    if made:
        played = what_was_made(history.position_at(at), made) + short["cost"]
        ideas.append(Idea("more", played, made, "loses"))
    ideas.append(Idea("instead" if made else "more", short["way"], line, "keeps"))
    return Moment("behind", at, ideas, made, Retry(history.written[:at], [], line, len(line), []))


def joined(main: Moment, other: Moment | None) -> Moment:
    """Return one mark in place of two at the same position, or just `main` if `other` is None.

    Bad luck that led there is told first, unless `main` is the losing move. A mistake follows
    `main` if that has no better line of its own, and a "behind" mark follows a verdict. Otherwise
    `other` is dropped.
    """
    if not other:
        return main
    if (other.kind, main.kind) == ("behind", "verdict"):
        return Moment(other.kind, main.at, main.ideas + other.ideas[1:], other.made, other.instead)
    if other.kind == "mistake" and not main.instead:
        return Moment(other.kind, main.at, main.ideas + other.ideas, other.made, other.instead)
    lead = other.ideas if other.kind == "luck" and main.kind != "lost" else []
    return Moment(main.kind, main.at, lead + main.ideas, main.made, main.instead)


def advice_at(position: Position, moment: Moment, at: int) -> Advice:
    """Return the caption, arrow and buttons for a mark's idea with the index `at`.

    A button leads to the next idea. The last idea offers to show the better line, if there is one.
    """
    idea = moment.ideas[at]
    watch: list[Action] = ["better" if moment.kind in ("mistake", "behind") else "win"]
    onward = [later.opener for later in moment.ideas[at + 1 : at + 2]]
    again: list[Action] = [] if moment.kind == "verdict" and not moment.instead else ["play_on"]
    again = ["practise"] if idea.habit else again
    return {
        "text": idea.text,
        "arrows": [arrow_for(position, idea.line, idea.arrow)] if idea.line else [],
        "actions": again + (onward or (watch if moment.instead else [])),
        "moment": moment.kind,
    }


def plain_advice(position: Position, made: list[Move], last: Text) -> Advice:
    """Return the caption for a position with no mark, which points out the move made there.

    At the end of the game `made` is empty. The caption is then `last`, or else the cards up.
    """
    if not made:
        text = last or [message("review-end", count=position.cards_up)]
        return {"text": text, "arrows": [], "actions": [] if position.won else ["play_on"]}
    arrows = [arrow_for(position, made, "made")]
    return {"text": what_was_made(position, made), "arrows": arrows, "actions": ["play_on"]}


def what_was_made(position: Position, made: list[Move]) -> Text:
    """Return a sentence that names the player's move, or an empty list if there was none."""
    return [message("review-made", **opening_action(position, made))] if made else []
