"""What a review says and draws at each of its marks, one idea at a time, and between them."""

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
    """A worker's judgement of one choice of the game."""

    # In thousandths: before the choice, and after it but before any card that it turned up.
    chances: list[int | None]
    # If the choice was a mistake: the hint's plan there, its reason, and what that teaches.
    plan: list[str]
    reason: Text
    takeaway: Takeaway | None


@dataclass(frozen=True)
class Idea:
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
    kind: MomentKind
    at: int
    ideas: list[Idea]
    # The choice that did harm, if one did.
    made: list[Move]
    instead: Retry | None


def _remark(text: Text) -> Idea:
    return Idea("more", text, [], "made")


def _with_teaching(ideas: list[Idea], takeaway: Takeaway | None, line: list[Move]) -> list[Idea]:
    """The habit follows the move and its cost, and the way to the reserve's card comes last."""
    if not takeaway:
        return ideas
    habit, way = takeaway["habit"], takeaway["way"]
    told = [message("moment-habit", habit=habit or "")]
    named = [Idea("more", told, ideas[0].line, "loses", habit)] if habit else []
    shown = [Idea("more", way, line, "keeps", None, True)] if way else []
    return ideas[:2] + named + ideas[2:] + shown


def mistake(history: History, at: int, made: list[Move], given: ChoiceAnswer) -> Moment:
    """The better line is the hint's, so all of this could have been known."""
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
    only_reserve = after.reserve and unseen_stock(before) == unseen_stock(after)
    told = message(
        "moment-luck",
        card=after.reserve[-1] if only_reserve else "stock",
        before=in_round_figures(expected),
        after=in_round_figures(chance),
    )
    return Moment("luck", at, [_remark([told])], [], None)


def closest_call(at: int, chance: float, history: History, made: list[Move], par: int) -> Moment:
    """`par` is 0 until it is known."""
    against = [against_par(history.cursor, par)] if par else []
    if chance > _SAFE:
        ideas = [_remark([message("moment-never-in-doubt")] + against)]
    else:
        told = [message("moment-closest", chance=in_round_figures(chance))]
        ideas = [Idea("more", told + what_was_made(history.position_at(at), made), made, "made")]
        ideas += [_remark(against)] if against else []
    return Moment("closest", at, ideas, [], None)


def against_par(moves: int, par: int) -> Message:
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
    """Return the mark where a game of a lost deal last had the most cards up in reach."""
    at, line = short["at"], read_moves(short["line"])
    ideas = [_remark([message("review-unwinnable"), short["allows"]])]
    made = [history.move_at(at)] if short["cost"] else []
    if made:
        played = what_was_made(history.position_at(at), made) + short["cost"]
        ideas.append(Idea("more", played, made, "loses"))
    ideas.append(Idea("instead" if made else "more", short["way"], line, "keeps"))
    return Moment("behind", at, ideas, made, Retry(history.written[:at], [], line, len(line), []))


def joined(main: Moment, other: Moment | None) -> Moment:
    """Of two at one place. The luck that led there is told first."""
    if not other:
        return main
    if (other.kind, main.kind) == ("behind", "verdict"):
        return Moment(other.kind, main.at, main.ideas + other.ideas[1:], other.made, other.instead)
    if other.kind == "mistake" and not main.instead:
        return Moment(other.kind, main.at, main.ideas + other.ideas, other.made, other.instead)
    lead = other.ideas if other.kind == "luck" and main.kind != "lost" else []
    return Moment(main.kind, main.at, lead + main.ideas, main.made, main.instead)


def advice_at(position: Position, moment: Moment, at: int) -> Advice:
    """One of its ideas. The last offers to play the better line."""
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
    """`last` is what to say once no move is left."""
    if not made:
        text = last or [message("review-end", count=position.cards_up)]
        return {"text": text, "arrows": [], "actions": [] if position.won else ["play_on"]}
    arrows = [arrow_for(position, made, "made")]
    return {"text": what_was_made(position, made), "arrows": arrows, "actions": ["play_on"]}


def what_was_made(position: Position, made: list[Move]) -> Text:
    return [message("review-made", **opening_action(position, made))] if made else []
