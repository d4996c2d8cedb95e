"""What a review says and draws at each of its marks, and between them."""

from typing import NamedTuple

from ...advice.actions import opening_action
from ...advice.choices import first_choice
from ...advice.review.losing_move import cost_in_plan
from ...advice.visible import unseen_stock
from ...core.history import History
from ...core.move import Move
from ...core.notation import read_move, read_moves
from ...core.position import Position
from ...text.message import Message, message
from ..games.retry import Retry
from ..protocol import Action, Advice, MomentKind, Text
from ..table.place_names import mark_for
from .percentages import in_round_figures
from .second_try import what_went_wrong
from .thinking import Finding, Weighed

# Over this chance, a win was never in doubt.
_SAFE = 0.9


class Moment(NamedTuple):
    kind: MomentKind
    at: int
    # What happened, and any better move.
    text: Text
    # The choice that did harm, if one did.
    made: list[Move]
    instead: Retry | None


def mistake(history: History, at: int, made: list[Move], given: Weighed) -> Moment:
    """The better line is the hint's, so all of this could have been known."""
    position, plan = history.position_at(at), read_moves(given["plan"])
    instead = Retry(history.written[:at], made, plan, len(plan), given["chances"])
    cost = cost_in_plan(position, made, plan)
    order = message("moment-better", **opening_action(position, plan))
    if not cost:
        order = message("moment-better-because", hint=given["reason"][0])
    return Moment("mistake", at, what_went_wrong(position, instead) + cost + [order], made, instead)


def bad_luck(at: int, before: Position, expected: float, after: Position, chance: float) -> Moment:
    only_reserve = after.reserve and unseen_stock(before) == unseen_stock(after)
    told = message(
        "moment-luck",
        card=after.reserve[-1] if only_reserve else "stock",
        before=in_round_figures(expected),
        after=in_round_figures(chance),
    )
    return Moment("luck", at, [told], [], None)


def closest_call(at: int, chance: float, then: Text, moves: int, par: int | None) -> Moment:
    told = [message("moment-closest", chance=in_round_figures(chance))] + then
    text = [message("moment-never-in-doubt")] if chance > _SAFE else told
    return Moment("closest", at, text + ([against_par(moves, par)] if par else []), [], None)


def against_par(moves: int, par: int | None) -> Message:
    return message("review-par", moves=moves, par=par or 0)


def finding(history: History, given: Finding) -> Moment:
    """Where the game was lost, or else what is known of it. With no reason yet, one is coming."""
    at = given["at"]
    made = [history.move_at(at)] if given["lost"] else []
    text = [message("moment-lost", number=at + 1)] if made else []
    text += given.get("reason", [message("review-waiting")])
    win, instead = [read_move(each) for each in given.get("win", [])], None
    if win:
        enough = max(given["better"], len(first_choice(history.position_at(at), win)))
        instead = Retry(history.written[:at], made, win, enough, [])
    return Moment("lost" if made else "verdict", at, text, made, instead)


def joined(main: Moment, other: Moment | None) -> Moment:
    """Of two at one place. The luck that led there is told first."""
    if not other:
        return main
    if other.kind == "mistake" and not main.instead:
        return Moment(other.kind, main.at, main.text + other.text, other.made, other.instead)
    lead = other.text if other.kind == "luck" and main.kind != "lost" else []
    return Moment(main.kind, main.at, lead + main.text, main.made, main.instead)


def advice_at(position: Position, moment: Moment) -> Advice:
    instead = moment.instead
    marks = [mark_for(position, instead.line, "keeps")] if instead else []
    marks += [mark_for(position, moment.made, "loses")] if moment.made else []
    watch: list[Action] = ["better" if moment.kind == "mistake" else "win"] if instead else []
    return {
        "text": moment.text,
        "marks": marks,
        "actions": [] if moment.kind == "verdict" and not instead else watch + ["play_on"],
        "moment": moment.kind,
    }


def plain_advice(position: Position, made: list[Move], last: Text) -> Advice:
    """`last` is what to say once no move is left."""
    if not made:
        text = last or [message("review-end", count=position.cards_up)]
        return {"text": text, "marks": [], "actions": [] if position.won else ["play_on"]}
    marks = [mark_for(position, made, "made")]
    return {"text": what_was_made(position, made), "marks": marks, "actions": ["play_on"]}


def what_was_made(position: Position, made: list[Move]) -> Text:
    return [message("review-made", **opening_action(position, made))] if made else []
