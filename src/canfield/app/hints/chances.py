"""Chances: the odds of winning, the best move, and the moves that are clearly worse.

It stays open in the coach's panel, and is worked out again after each move.
"""

from typing import TypeAlias, TypedDict

from ...advice.actions import opening_action
from ...advice.chances.percentages import in_round_figures, unscaled
from ...advice.chances.ranking import CLEARLY, Option, in_cards, is_unlikely, ranked
from ...advice.choices import appeal_of
from ...core.notation import read_moves, write_moves
from ...core.position import Position
from ...text.message import Message, message
from ..page.effects import Effects, Text
from ..page.intents import play_in
from ..page.jobs import Job, Topic, ask
from ..page.side_panel import PANEL, Row, Section, paragraph
from ..play.game_mode import GameMode

# The chance of winning in thousandths, as workers send every chance, and the cards up to expect in
# tenths. Either is None if the search for it ran out.
Figures: TypeAlias = tuple[int | None, int | None]


class ChancesAnswer(TypedDict):
    """A worker's estimate for the position, and the moves to estimate next."""

    figures: Figures
    # The moves that are worth comparing, and which of them is the hint's.
    options: list[list[str]]
    hinted: list[str]


CHANCES_TOPIC: Topic[[], ChancesAnswer] = Topic("chances", "chances")
OPTION_TOPIC: Topic[[list[str]], Figures] = Topic("option", "chances")
# Given the best choice and some worse ones: a sentence, or none, on what each of those costs.
COSTS_TOPIC: Topic[[list[str], list[list[str]]], list[Text]] = Topic("costs", "chances")

_WORSE_SHOWN = 3
_CLEARLY_MORE_CARDS = 0.5


@play_in(GameMode)
def chances(game: GameMode) -> Effects:
    """Open Chances, or close it if it is open."""
    if game.show_chances:
        return game.close()
    game.show_chances = lambda: game.jobs.run(_work_out(game))
    return game.show()


def _work_out(game: GameMode) -> Job:
    """Show the chance of winning as soon as it is known, and then the moves. It counts as help.

    Each move takes as long as a hint, so they are asked about one at a time. A player who moves on
    then need not wait for them all.
    """
    table, thinking = game.table, paragraph("aside", [message("thinking")])
    game.options = []
    yield _panel(None, thinking, is_busy=True)
    here = yield from ask(CHANCES_TOPIC, table.game)
    game.page.note_help(table.key)
    if not here["hinted"]:
        yield _panel(here, [])
        return
    yield _panel(here, thinking, is_busy=True)
    options, chance = [], unscaled(here["figures"][0], 1000)
    for moves in here["options"]:
        figures = yield from ask(OPTION_TOPIC, table.game, moves)
        after, cards_up = unscaled(figures[0], 1000), unscaled(figures[1], 10)
        options.append(Option(read_moves(moves), after, cards_up, moves == here["hinted"]))
    best, alike, worse = _sorted_out(game.position, ranked(options, chance), chance)
    written = [write_moves(it.moves) for it in worse]
    costs = yield from ask(COSTS_TOPIC, table.game, write_moves(best.moves), written)
    game.options = [it.moves for it in [best] + worse]
    # During Try again, Hint follows another line than the one that is weighed here.
    names_hint = not table.retry
    notes = [[message("chances-alike", count=alike)] if alike else []] + costs
    rows: list[Row] = [
        {
            "id": at,
            "text": [_label(game.position, it, names_hint)],
            "figure": _figure(it, chance),
            "note": note,
        }
        for at, (it, note) in enumerate(zip([best] + worse, notes))
    ]
    lists: list[Section] = [{"tone": "right", "text": [message("chances-best")], "rows": rows[:1]}]
    lists += (
        [{"tone": "wrong", "text": [message("chances-worse")], "rows": rows[1:]}] if worse else []
    )
    yield _panel(here, lists)


def _sorted_out(
    position: Position, options: list[Option], chance: float | None
) -> tuple[Option, int, list[Option]]:
    """Return the move to show as best, how many others are as good, and a few that are worse.

    `options` has the best first. The hint's stands for all that cannot be told from that one. The
    worse moves that are shown are the most tempting, after the hint's own if it is among them.
    """
    alike = [it for it in options if _is_alike(options[0], it, chance)]
    best = ([it for it in alike if it.is_hinted] + alike)[0]
    worse = [it for it in options if it not in alike]
    order = sorted(
        [(not it.is_hinted, -appeal_of(position, it.moves), at) for at, it in enumerate(worse)]
    )
    return best, len(alike) - 1, [worse[at] for _, _, at in order[:_WORSE_SHOWN]]


def _is_alike(best: Option, other: Option, chance: float | None) -> bool:
    """Return whether two moves show the same figure, or ones that differ by no more than noise."""
    by_cards = is_unlikely(chance)
    ahead, own = [it.cards_up if by_cards else it.chance for it in (best, other)]
    if ahead is None or own is None or _figure(best, chance) == _figure(other, chance):
        return _figure(best, chance) == _figure(other, chance)
    return round(ahead - own, 3) < (_CLEARLY_MORE_CARDS if by_cards else CLEARLY)


def _label(position: Position, option: Option, names_hint: bool) -> Message:
    """Return the words that name a move on the list, and say so if it is the hint's."""
    action = opening_action(position, option.moves)
    if option.is_hinted and names_hint:
        return message("chances-hinted", **action)
    return message("hint-order", **action)


def _figure(option: Option, chance: float | None) -> Message:
    """Return the figure beside a move: its chance, or its cards up if a win is unlikely.

    `chance` is that of the position itself, and decides which figure is shown.
    """
    if not is_unlikely(chance):
        return in_round_figures(option.chance)
    if option.cards_up is None:
        return message("figure-unknown")
    return in_cards(option.cards_up, option.chance)


def _panel(here: ChancesAnswer | None, moves: list[Section], *, is_busy: bool = False) -> Effects:
    """Return the effect that shows the position's figures, once they are known, and these moves."""
    chance = unscaled(here["figures"][0], 1000) if here else None
    return PANEL(
        {
            "title": message("chances"),
            "figure": [message("chance-to-win", chance=in_round_figures(chance))] if here else [],
            "way_out": "close_panel",
            "sections": moves
            + paragraph("aside", _notes(here, chance) if here and not is_busy else []),
            "actions": [],
            "is_busy": is_busy,
        }
    )


def _notes(here: ChancesAnswer, chance: float | None) -> Text:
    """Return what the chance means and, if a win is unlikely, the cards up to expect."""
    cards_up = unscaled(here["figures"][1], 10)
    kind = {0.0: "lost", 1.0: "won", None: "unknown"}.get(chance, "estimate")
    notes = [message("chances-note", kind=kind)]
    if not (is_unlikely(chance) and here["hinted"]):
        return notes
    if cards_up is None:
        return notes + [message("chances-cards-unknown")]
    return notes + [message("chances-cards", cards=in_cards(cards_up, chance))]
