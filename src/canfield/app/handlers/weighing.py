"""Chances: the position's at once, and then each move's, one question at a time."""

from ...advice.actions import opening_action
from ...advice.chances.options import CLEARLY, Option, ranked
from ...core.notation import read_moves
from ...text.message import Message, message
from ..coach.guide import Guide
from ..coach.percentages import SLIM, in_round_figures
from ..coach.second_try import SecondTry
from ..coach.thinking import Listed
from ..coach.topics import CHANCES, OPTION
from ..controller import Controller
from ..intents import play_intent
from ..protocol import (
    Odds,
    Reply,
    Text,
)

_OPTIONS_SHOWN = 4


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
        return _listed(controller, position, ranked(weighed))
    moves = position["options"][len(weighed)]

    def heard(chance: int) -> Reply:
        option = Option(read_moves(moves), chance / 1000, moves == position["hinted"])
        return _weigh(controller, position, weighed + [option])

    return controller.questions.ask(OPTION, controller.table.game, heard, moves)


def _listed(controller: Controller, position: Listed, options: list[Option]) -> Reply:
    if not options or options[0].chance < SLIM:
        slim = [message("chances-all-slim")] if position["chance"] % 1000 else []
        return {"odds": _odds(position, slim, [])}
    history, saved = controller.table.history, controller.saved_guide()
    plan = read_moves(position["hinted"])
    if isinstance(saved, SecondTry) and saved.differs_from(history, plan):
        controller.options = options[:_OPTIONS_SHOWN]
        rows = [_row(controller, Option(it.moves, it.chance, False)) for it in controller.options]
        return {"odds": _odds(position, [message("chances-second-try")], rows)}
    hinted = [option for option in options if option.is_hinted]
    others = [option for option in options if not option.is_hinted]
    controller.options = ranked(hinted + others[: _OPTIONS_SHOWN - len(hinted)])
    rows = [_row(controller, option) for option in controller.options]
    behind = [
        message(
            "chances-hint-behind",
            by="much" if options[0].chance - it.chance >= CLEARLY else "little",
        )
        for it in hinted
        if in_round_figures(it.chance) != rows[0][1]
    ]
    return {"odds": _odds(position, behind, rows)}


def _row(controller: Controller, option: Option) -> tuple[Message, Message]:
    action = opening_action(controller.table.game.position, option.moves)
    order = (
        message("chances-hinted", **action) if option.is_hinted else message("hint-order", **action)
    )
    return order, in_round_figures(option.chance)


def _odds(position: Listed, more: Text, rows: list[tuple[Message, Message]] | None) -> Odds:
    chance = position["chance"]
    note = message("chances-note", kind={0: "lost", 1000: "won"}.get(chance, "estimate"))
    return {"chance": in_round_figures(chance / 1000), "note": [note] + more, "options": rows}


@play_intent
def choose(controller: Controller, option: int) -> Reply:
    """Point out one of the moves that Chances lists."""
    history = controller.table.history
    for moves, chance, _ in controller.options[option:][:1]:
        text = [message("chances-chosen", chance=in_round_figures(chance))]
        controller.guide = Guide(history, moves, text, controller.now)
        return {"advice": controller.guide.advice(history)}
    return {}
