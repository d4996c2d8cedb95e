"""Chances: the position's at once, and then each move's, one question at a time."""

from ...advice.actions import opening_action
from ...advice.chances.ranking import CLEARLY, Option, in_cards, is_unlikely, ranked
from ...core.notation import read_moves
from ...text.message import Message, message
from ..coach.guide import Guide
from ..coach.percentages import in_round_figures, unscaled
from ..coach.second_try import SecondTry
from ..coach.thinking import Figures, Listed
from ..coach.topics import CHANCES, OPTION
from ..controller import Controller
from ..intents import play_intent
from ..protocol import (
    Odds,
    Reply,
    Text,
)

_OPTIONS_SHOWN = 4
_CLEARLY_MORE_CARDS = 1


@play_intent
def chances(controller: Controller) -> Reply:
    def heard(listed: Listed) -> Reply:
        controller.note_help(controller.table.key)
        so_far: Reply = {"odds": _odds(listed, [], None)}
        return so_far | _weigh(controller, listed, [])

    return controller.questions.ask(CHANCES, controller.table.game, heard)


def _weigh(controller: Controller, position: Listed, weighed: list[Option]) -> Reply:
    """Each move takes as long as a hint, so a player who closes the sheet must not wait for all."""
    if len(weighed) == len(position["options"]):
        return _listed(controller, position, weighed)
    moves = position["options"][len(weighed)]

    def heard(figures: Figures) -> Reply:
        chance, cards_up = unscaled(figures[0], 1000), unscaled(figures[1], 10)
        option = Option(read_moves(moves), chance, cards_up, moves == position["hinted"])
        return _weigh(controller, position, weighed + [option])

    return controller.questions.ask(OPTION, controller.table.game, heard, moves)


def _listed(controller: Controller, position: Listed, options: list[Option]) -> Reply:
    history, saved, chance = controller.table.history, controller.saved_guide(), _chance(position)
    plan, options = read_moves(position["hinted"]), ranked(options, chance)
    if not plan:
        return {"odds": _odds(position, [], [])}
    if isinstance(saved, SecondTry) and saved.differs_from(history, plan):
        shown = [Option(it.moves, it.chance, it.cards_up, False) for it in options[:_OPTIONS_SHOWN]]
        note = [message("chances-second-try")]
    else:
        hinted = [option for option in options if option.is_hinted]
        others = [option for option in options if not option.is_hinted]
        shown = ranked(hinted + others[: _OPTIONS_SHOWN - 1], chance)
        note = _behind(hinted[0], shown[0], chance)
    controller.options = [(option.moves, _once_chosen(option, chance)) for option in shown]
    rows = [(_order(controller, option), _figure(option, chance)) for option in shown]
    return {"odds": _odds(position, note, rows)}


def _chance(position: Listed) -> float | None:
    return unscaled(position["figures"][0], 1000)


def _behind(hinted: Option, first: Option, chance: float | None) -> Text:
    """Return a note, if the first move on the list has a better figure than the hint's."""
    by_cards = is_unlikely(chance)
    ahead, own = [it.cards_up if by_cards else it.chance for it in (first, hinted)]
    if ahead is None or own is None or _figure(hinted, chance) == _figure(first, chance):
        return []
    is_far = round(ahead - own, 3) >= (_CLEARLY_MORE_CARDS if by_cards else CLEARLY)
    return [message("chances-hint-behind", by="much" if is_far else "little")]


def _order(controller: Controller, option: Option) -> Message:
    action = opening_action(controller.table.game.position, option.moves)
    if option.is_hinted:
        return message("chances-hinted", **action)
    return message("hint-order", **action)


def _figure(option: Option, chance: float | None) -> Message:
    if not is_unlikely(chance):
        return in_round_figures(option.chance)
    if option.cards_up is None:
        return message("figure-unknown")
    return in_cards(option.cards_up, option.chance)


def _once_chosen(option: Option, chance: float | None) -> Message:
    if is_unlikely(chance) and option.cards_up is not None:
        return message("chances-chosen-cards", cards=_figure(option, chance))
    return message("chances-chosen", chance=in_round_figures(option.chance))


def _odds(position: Listed, more: Text, rows: list[tuple[Message, Message]] | None) -> Odds:
    chance, cards_up = _chance(position), unscaled(position["figures"][1], 10)
    kind = {0.0: "lost", 1.0: "won", None: "unknown"}.get(chance, "estimate")
    note = [message("chances-note", kind=kind)]
    if is_unlikely(chance) and position["hinted"]:
        if cards_up is None:
            note.append(message("chances-cards-unknown"))
        else:
            note.append(message("chances-cards", cards=in_cards(cards_up, chance)))
    return {"chance": in_round_figures(chance), "note": note + more, "options": rows}


@play_intent
def choose(controller: Controller, option: int) -> Reply:
    """Point out one of the moves that Chances lists."""
    history = controller.table.history
    for moves, told in controller.options[option:][:1]:
        controller.guide = Guide(history, moves, [told], controller.now)
        return {"advice": controller.guide.advice(history)}
    return {}
