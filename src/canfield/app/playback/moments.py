"""What a review says and draws at each of its marks, and between them."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from ...advice.actions import opening_action
from ...advice.choices import first_choice
from ...advice.losing_move import cost_in_plan
from ...advice.visible import unseen_stock
from ...core.message import message
from ...core.notation import read_move
from ..chances import in_round_figures
from ..places import mark_for

if TYPE_CHECKING:
    from ...core.message import Message
    from ...core.move import Move
    from ...core.position import Position
    from ..protocol import Action, Advice, Answer, MomentKind, Text

# Over this chance, a win was never in doubt.
_SAFE = 0.9


class Instead(NamedTuple):
    """A line to play in place of the game's."""

    line: list[Move]
    # How many of its moves settle the matter.
    enough: int
    # What to keep in mind on a second try, and the sentence that gives its first move.
    lesson: Text
    order: Message


class Moment(NamedTuple):
    kind: MomentKind
    at: int
    # What happened.
    text: Text
    # The choice that did harm, if one did.
    made: list[Move]
    instead: Instead | None


def mistake(at: int, position: Position, made: list[Move], given: Answer) -> Moment:
    """The better line is the hint's, so all of this could have been known."""
    chance, left = [each / 1000 for each in given["chances"]]
    plan = [read_move(each) for each in given["moves"]]
    fall = {"before": in_round_figures(chance), "after": in_round_figures(left)}
    cost = cost_in_plan(position, made, plan)
    text = [message("moment-mistake", **fall, **opening_action(position, made))]
    order = message("moment-better", **opening_action(position, plan))
    if not cost:
        order = message("moment-better-because", hint=given["reason"][0])
    instead = Instead(plan, len(plan), text, order)
    return Moment("mistake", at, text + ([cost] if cost else []), made, instead)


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


def finding(at: int, position: Position, made: list[Move], given: Answer) -> Moment:
    """Where the game was lost, or else what is known of it. With no reason yet, one is coming."""
    text = [message("moment-lost", number=at + 1)] if made else []
    reason = given.get("reason", [message("review-waiting")])
    win, instead = [read_move(each) for each in given.get("moves", [])], None
    if win:
        action = opening_action(position, win)
        order = message("moment-to-win", **action)
        if reason[-1]["id"] == "review-blame-seen":
            order = message("moment-to-win-unseen", **action)
        enough = max(given["better"], len(first_choice(win)))
        instead = Instead(win, enough, reason[:1] if made else [], order)
    return Moment("lost" if made else "verdict", at, text + reason, made, instead)


def joined(main: Moment, other: Moment | None) -> Moment:
    """Of two at one place. The luck that led there is told first."""
    if not other:
        return main
    if other.kind == "mistake" and not main.instead:
        return Moment(other.kind, main.at, main.text + other.text, other.made, other.instead)
    lead = other.text if other.kind == "luck" and main.kind != "lost" else []
    return Moment(main.kind, main.at, lead + main.text, main.made, main.instead)


def advice_at(moment: Moment) -> Advice:
    instead = moment.instead
    marks = [mark_for(instead.line, "keeps")] if instead else []
    marks += [mark_for(moment.made, "loses")] if moment.made else []
    watch: list[Action] = ["better" if moment.kind == "mistake" else "win"] if instead else []
    return {
        "text": moment.text + ([instead.order] if instead else []),
        "marks": marks,
        "actions": [] if moment.kind == "verdict" and not instead else watch + ["play_on"],
        "moment": moment.kind,
    }


def plain_advice(position: Position, made: list[Move], last: Text) -> Advice:
    """`last` is what to say once no move is left."""
    if not made:
        text = last or [message("review-end", count=position.cards_up)]
        return {"text": text, "marks": [], "actions": [] if position.won else ["play_on"]}
    marks = [mark_for(made, "made")]
    return {"text": what_was_made(position, made), "marks": marks, "actions": ["play_on"]}


def what_was_made(position: Position, made: list[Move]) -> Text:
    return [message("review-made", **opening_action(position, made))] if made else []
