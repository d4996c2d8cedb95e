"""Chances, which lists the best moves with their odds, and "Can I still win?"."""

from typing import TypeAlias, TypedDict

from ...advice.actions import opening_action
from ...advice.chances.ranking import CLEARLY, Option, in_cards, is_unlikely, ranked
from ...advice.choices import first_choice
from ...advice.visible import unknowns
from ...core.move import Move
from ...core.notation import read_moves
from ...core.position import Position
from ...engine.verdicts import UNWINNABLE
from ...text.message import Message, message
from ..games.attempt import Attempt
from ..page.effects import Effect, Effects, Text
from ..page.intents import play_in
from ..page.jobs import Job, Topic, ask
from ..play.game_mode import GameMode, WayOut
from .guide import ADVICE, Guide
from .hint import saved_guide
from .percentages import in_round_figures, unscaled

# The chance of winning in thousandths, as workers send every chance, and the cards up to expect in
# tenths. Either is None if the search for it ran out.
Figures: TypeAlias = tuple[int | None, int | None]


class ChancesAnswer(TypedDict):
    """A worker's estimate for the position, and the moves to estimate next."""

    figures: Figures
    # The moves that are worth comparing, and which of them is the hint's.
    options: list[list[str]]
    hinted: list[str]


class Odds(TypedDict):
    """What the Chances sheet shows."""

    chance: Message
    note: Text
    # The best few moves, each with its chance or its cards up. None until they are all estimated.
    options: list[tuple[Message, Message]] | None


class VerdictNotice(TypedDict):
    """The answer to "Can I still win?", and the buttons that go with it."""

    text: Text
    ways_out: list[WayOut]


CHANCES_TOPIC: Topic[[], ChancesAnswer] = Topic("chances", "chances")
OPTION_TOPIC: Topic[[list[str]], Figures] = Topic("option", "chances")
VERDICT_TOPIC: Topic[[], str] = Topic("verdict", "verdict", is_slow=True)
ODDS: Effect[Odds] = Effect("odds")
VERDICT: Effect[VerdictNotice] = Effect("verdict")

_OPTIONS_SHOWN = 4
_CLEARLY_MORE_CARDS = 1


@play_in(GameMode)
def chances(game: GameMode) -> Job:
    """Show the chance of winning at once, and then the best moves. It counts as help.

    Each move takes as long as a hint, so they are asked about one at a time. A player who closes
    the sheet then need not wait for them all.
    """
    table = game.page.table
    position = yield from ask(CHANCES_TOPIC, table.game)
    game.page.note_help(table.key)
    yield ODDS(_odds(position, [], None))
    options = []
    for moves in position["options"]:
        chance, cards_up = yield from ask(OPTION_TOPIC, table.game, moves)
        figures = unscaled(chance, 1000), unscaled(cards_up, 10)
        options.append(
            Option(read_moves(moves), figures[0], figures[1], moves == position["hinted"])
        )
    yield ODDS(_list_options(game, position, options))


def _list_options(game: GameMode, position: ChancesAnswer, options: list[Option]) -> Odds:
    """Return the Chances sheet with its best few moves, and keep those for `choose`."""
    chance = _chance(position)
    plan, options = read_moves(position["hinted"]), ranked(options, chance)
    if not plan:
        return _odds(position, [], [])
    if _is_overruled(game.page.table, plan):
        shown = [Option(it.moves, it.chance, it.cards_up, False) for it in options[:_OPTIONS_SHOWN]]
        note = [message("chances-second-try")]
    else:
        hinted = [option for option in options if option.is_hinted]
        others = [option for option in options if not option.is_hinted]
        shown = ranked(hinted + others[: _OPTIONS_SHOWN - 1], chance)
        note = _hint_behind_note(hinted[0], shown[0], chance)
    game.options = [(option.moves, _once_chosen(option, chance)) for option in shown]
    rows = [(_move_label(game.position, option), _figure(option, chance)) for option in shown]
    return _odds(position, note, rows)


def _is_overruled(table: Attempt, choice: list[Move]) -> bool:
    """Return whether Hint now gives the advice of Try again, which differs from this choice."""
    saved, history = saved_guide(table), table.history
    rest = saved.rest(history) if saved else []
    agrees = bool(rest) and first_choice(history.position, rest) == choice
    return saved is not None and saved.overrules(history, choice) and not agrees


def _chance(position: ChancesAnswer) -> float | None:
    """Return the position's chance of winning from 0 to 1, or None if it is unknown."""
    return unscaled(position["figures"][0], 1000)


def _hint_behind_note(hinted: Option, first: Option, chance: float | None) -> Text:
    """Return a note if the list's first move has a better figure than the hint's, or else []."""
    by_cards = is_unlikely(chance)
    ahead, own = [it.cards_up if by_cards else it.chance for it in (first, hinted)]
    if ahead is None or own is None or _figure(hinted, chance) == _figure(first, chance):
        return []
    is_far = round(ahead - own, 3) >= (_CLEARLY_MORE_CARDS if by_cards else CLEARLY)
    return [message("chances-hint-behind", by="much" if is_far else "little")]


def _move_label(position: Position, option: Option) -> Message:
    """Return the words that name a move on the list, and say so if it is the hint's."""
    action = opening_action(position, option.moves)
    if option.is_hinted:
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


def _once_chosen(option: Option, chance: float | None) -> Message:
    """Return the caption to show on the table if the player chooses this move from the list."""
    if is_unlikely(chance) and option.cards_up is not None:
        return message("chances-chosen-cards", cards=_figure(option, chance))
    return message("chances-chosen", chance=in_round_figures(option.chance))


def _odds(position: ChancesAnswer, more: Text, rows: list[tuple[Message, Message]] | None) -> Odds:
    """Return the Chances sheet for a position, with `more` added to its note, and these rows."""
    chance, cards_up = _chance(position), unscaled(position["figures"][1], 10)
    kind = {0.0: "lost", 1.0: "won", None: "unknown"}.get(chance, "estimate")
    note = [message("chances-note", kind=kind)]
    if is_unlikely(chance) and position["hinted"]:
        if cards_up is None:
            note.append(message("chances-cards-unknown"))
        else:
            note.append(message("chances-cards", cards=in_cards(cards_up, chance)))
    return {"chance": in_round_figures(chance), "note": note + more, "options": rows}


@play_in(GameMode)
def choose(game: GameMode, option: int) -> Effects:
    """Point out on the table one of the moves that Chances last listed, by its number."""
    for moves, told in game.options[option:][:1]:
        game.guide = Guide(game.history, moves, [told], game.page.now)
        return ADVICE(game.guide.advice(game.history))
    return []


@play_in(GameMode)
def verdict(game: GameMode) -> Job:
    """Say whether the game can still be won, looking at the hidden cards too. It counts as help."""
    table = game.page.table
    found = yield from ask(VERDICT_TOPIC, table.game)
    game.page.note_help(table.key)
    text = [message("verdict-in-view", verdict=found)]
    if unknowns(game.position):
        text = [message("verdict", verdict=found)]
    can_go_back = found == UNWINNABLE and game.history.cursor
    yield VERDICT({"text": text, "ways_out": ["undo", "review"] if can_go_back else []})
