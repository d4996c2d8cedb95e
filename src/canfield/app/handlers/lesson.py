"""Beginning the first game, and leaving it. Neither costs the game that was on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.rules import rules_from
from ..leaving import switch_to
from ..lesson import first_game
from ..storage.attempt import numbered, random_number

if TYPE_CHECKING:
    from ..controller import Controller
    from ..protocol import Plain, Reply


def begin(controller: Controller, intent: Plain) -> Reply:
    games, lesson = controller.games, first_game()
    games.waiting.append(lesson)
    reply = switch_to(controller, lesson)
    _drop_lessons(controller)
    return reply | controller.shown() | {"dealt": True, "say": []}


def leave(controller: Controller, intent: Plain) -> Reply:
    games = controller.games
    if not controller.table.lesson:
        return {}
    put_aside = bool(games.waiting)
    if not put_aside:
        rules = rules_from(controller.store.settings["rules"])
        games.waiting.append(numbered(random_number(controller.seed), rules))
    reply = switch_to(controller, games.waiting[-1])
    _drop_lessons(controller)
    return reply | controller.shown() | ({} if put_aside else {"dealt": True, "say": []})


def _drop_lessons(controller: Controller) -> None:
    games = controller.games
    games.waiting = [game for game in games.waiting if not game.lesson]
    controller.store.keep_games()
