"""The page's review, as the library offers it."""

from dataclasses import dataclass
from typing import Literal, cast

from ..advice.chances.percentages import unscaled
from ..advice.cost import cost_of
from ..advice.mistakes.blame import chances_around
from ..advice.practice.goals import link_to_mistake
from ..advice.proofs import short_win
from ..advice.review import moments
from ..advice.review.analysis import Analysis
from ..advice.review.better_line import better_line
from ..advice.review.findings import findings
from ..advice.review.stops import choices_made
from ..advice.review.wording import in_words, what_was_made
from ..core.game import Game, history_of
from ..core.history import History
from ..core.links import write_link
from ..core.move import Move
from ..core.notation import write_moves
from ..core.position import Position, after_line
from ..text.catalogue import english
from ..text.message import Message
from .arguments import dealt_game, in_full_view
from .coaching import fresh_coach
from .solver import Verdict
from .wasm import kernel

Blame = Literal["mistake", "luck", "unknown"]
Kind = Literal["mistake", "luck", "lost"]


@dataclass(frozen=True)
class Moment:
    """A moment of a game that mattered, as Review lists it.

    `at` is the move's number, counting from 1. `before` and `after` are the chances of winning on
    either side of it, or None if the search ran out. `better` is a line from just before that move,
    as far as its point, and is empty for bad luck. `puzzle` is a link that sets the position as a
    puzzle, if it makes a fair one. `text` is what the page says, in English.

    A good move that was overlooked is a `mistake` at the first move for which it was on offer.
    """

    at: int
    kind: Kind
    before: float | None
    after: float | None
    better: tuple[str, ...]
    puzzle: str | None
    text: str


@dataclass(frozen=True)
class Review:
    """Where a game was lost, why, and what would have been better.

    `dealt` is the verdict on the deal itself. `lost_at` is the number of the losing move, counting
    from 1. It is None if no move is named, and then `blame` is None and `better` is empty. `better`
    starts from the position before that move. `reason` says what the move cost, or else why none is
    named.

    For a deal that cannot be won, `best` is a whole game that gets `most_up` cards up. It keeps to
    the moves made until `behind_at`, the first after which so many could not go up. `proved` says
    that no line gets more. If it is false, `most_up` is only the most that was found.

    `moments` are the few that mattered most, in the game's order. `to_mistakes` and `to_luck` are
    the shares, from 0 to 1, of the chance that was lost. Both are 0 if little was.
    """

    dealt: Verdict
    lost_at: int | None
    better: tuple[str, ...]
    blame: Blame | None
    reason: str
    most_up: int | None = None
    behind_at: int | None = None
    best: tuple[str, ...] = ()
    proved: bool | None = None
    moments: tuple[Moment, ...] = ()
    to_mistakes: float = 0
    to_luck: float = 0


def review(game: Game) -> Review:
    """Find the move that lost the game, and the other moments that mattered."""
    history, coach = history_of(dealt_game(game)), fresh_coach()
    in_full_view(history.position)
    analysis = Analysis(kernel(), history)
    report = analysis.report(coach)
    curve = {
        at: chances_around(coach, history.forked(at, []), made)
        for at, made in choices_made(history)
    }
    found = findings(coach, history, curve, report)
    main, short, reason = report["moment"], report["shortfall"], report["reason"]
    lost = [main] if main and main["kind"] == "lost" else []
    listed = sorted(found["moments"] + lost, key=lambda it: it["at"])
    better: list[Move] = []
    if analysis.losing:
        better, reason = _better_and_cost(analysis.position, analysis.losing, analysis.win)
    elif short:
        reason = [*reason, short["allows"], *short["cost"], *short["way"]]
    elif main:
        reason = [*reason, *in_words(history, main)]
    best = game.moves[: short["at"]] + short["line"] if short and short["line"] else game.moves
    return Review(
        cast("Verdict", report["dealt"]),
        lost[0]["at"] + 1 if lost else None,
        tuple(write_moves(better)),
        cast("Blame | None", report["blame"]),
        english(*reason),
        most_up=short["most_up"] if short else None,
        behind_at=short["at"] + 1 if short and short["cost"] else None,
        best=tuple(best) if short else (),
        proved=short["proved"] if short else None,
        moments=tuple(_public_moment(game, history, it) for it in listed),
        to_mistakes=found["to_mistakes"] / 100,
        to_luck=found["to_luck"] / 100,
    )


def _better_and_cost(
    position: Position, losing: Move, win: list[Move]
) -> tuple[list[Move], list[Message]]:
    """Return the fewest moves that make a losing move harmless, and words on what it cost."""
    better = better_line(kernel(), position, losing, win)
    if better != win[: len(better)]:
        win = better + short_win(kernel(), after_line(position, better))[1]
    return better, what_was_made(position, [losing]) + cost_of(position, [losing], win)


def _public_moment(game: Game, history: History, found: moments.Moment) -> Moment:
    """Return a moment as the library's Moment, with its words in English."""
    link = link_to_mistake(game, None, found["at"], found["puzzle"])
    return Moment(
        found["at"] + 1,
        cast("Kind", "mistake" if found["kind"] == "overlooked" else found["kind"]),
        unscaled(found["before"], 1000),
        unscaled(found["after"], 1000),
        tuple(found["better"]),
        write_link(link) if found["puzzle"] else None,
        english(*in_words(history, found)),
    )
