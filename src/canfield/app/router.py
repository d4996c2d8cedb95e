"""The page's only way in: an intent as JSON text, and its handler's reply as JSON text."""

import json
from collections.abc import Callable
from typing import Any

from ..core.errors import CanfieldError, explanation
from .controller import Controller
from .handlers import (
    answers,
    daily,
    finishing,
    hinting,
    new_game,
    playing,
    reviewing,
    saves,
    sharing,
    statistics,
    stepping,
    switching,
    teaching,
    weighing,
)
from .protocol import Envelope, Reply

# When an intent is handled. During playback, one that is for PLAY interrupts it instead.
ALWAYS, ONCE_OPEN, PLAY = range(3)

ROUTES: dict[str, tuple[int, Callable[[Controller, Any], Reply]]] = {
    "open": (ALWAYS, saves.open_saves),
    "keys": (ALWAYS, saves.keys),
    "logged": (ONCE_OPEN, saves.logged),
    "pause": (ONCE_OPEN, saves.pause),
    "settings_sheet": (ONCE_OPEN, saves.settings_sheet),
    "settings": (ONCE_OPEN, saves.settings),
    "export": (ONCE_OPEN, saves.export),
    "move": (PLAY, playing.move),
    "draw": (PLAY, playing.draw),
    "tap": (PLAY, playing.tap),
    "misdrop": (PLAY, playing.misdrop),
    "activate": (PLAY, playing.activate),
    "undo": (PLAY, playing.undo),
    "undo_card_move": (PLAY, playing.undo_card_move),
    "redo": (PLAY, playing.redo),
    "restart": (ONCE_OPEN, playing.restart),
    "foundations": (ONCE_OPEN, playing.foundations),
    "new_sheet": (ONCE_OPEN, new_game.new_sheet),
    "preview": (ONCE_OPEN, new_game.preview),
    "deal": (ONCE_OPEN, new_game.deal),
    "link": (ONCE_OPEN, switching.link),
    "calendar": (ONCE_OPEN, daily.calendar),
    "play_daily": (ONCE_OPEN, daily.play_daily),
    "new_day": (ONCE_OPEN, daily.new_day),
    "lesson": (ONCE_OPEN, teaching.begin),
    "leave_lesson": (PLAY, teaching.leave),
    "win_sheet": (ONCE_OPEN, sharing.win_sheet),
    "share": (ONCE_OPEN, sharing.share),
    "replay": (ONCE_OPEN, switching.replay),
    "leaving": (ONCE_OPEN, switching.leaving),
    "unfinished": (ONCE_OPEN, switching.unfinished),
    "switch": (ONCE_OPEN, switching.switch),
    "outlook": (ONCE_OPEN, finishing.outlook),
    "finish": (PLAY, finishing.finish),
    "play_out": (PLAY, finishing.play_out),
    "hint": (PLAY, hinting.hint),
    "show_plan": (PLAY, hinting.show_plan),
    "dismiss": (PLAY, hinting.dismiss),
    "chances": (PLAY, weighing.chances),
    "choose": (PLAY, weighing.choose),
    "point": (ONCE_OPEN, answers.point),
    "verdict": (PLAY, answers.verdict),
    "answer": (ONCE_OPEN, answers.answer),
    "never_mind": (ONCE_OPEN, answers.never_mind),
    "step": (ONCE_OPEN, stepping.step),
    "stop": (ONCE_OPEN, stepping.stop),
    "seek": (ONCE_OPEN, stepping.seek),
    "back": (ONCE_OPEN, stepping.back),
    "forward": (ONCE_OPEN, stepping.forward),
    "play_or_pause": (ONCE_OPEN, stepping.play_or_pause),
    "review": (ONCE_OPEN, reviewing.review),
    "next_mark": (ONCE_OPEN, reviewing.next_mark),
    "watch": (ONCE_OPEN, reviewing.watch),
    "play_on": (ONCE_OPEN, reviewing.play_on),
    "statistics": (ONCE_OPEN, statistics.statistics),
    "recent": (ONCE_OPEN, statistics.recent),
    "counted": (ONCE_OPEN, statistics.counted),
}


class Router:
    def __init__(self) -> None:
        self._controller = Controller()

    def send(self, text: str) -> str:
        return json.dumps(self._reply_to(json.loads(text)))

    def _reply_to(self, envelope: Envelope) -> Reply:
        controller, intent = self._controller, envelope["intent"]
        when, handler = ROUTES[intent["type"]]
        if when != ALWAYS and not controller.is_open:
            return {}
        controller.tick(envelope)
        try:
            if when == PLAY and controller.playback:
                reply = stepping.interrupt(controller, intent)
            else:
                reply = handler(controller, intent)
        except CanfieldError as error:
            reply = {"error": explanation(error)}
        write = controller.store.take_write() if controller.is_open else None
        if write:
            reply["write"] = write
        return reply


send = Router().send
