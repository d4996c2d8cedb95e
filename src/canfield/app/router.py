"""The page's only way in: an intent as JSON text, and its handler's reply as JSON text."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..core.errors import CanfieldError, explanation
from .controller import Controller
from .handlers import (
    advice,
    chances,
    daily,
    finishing,
    hints,
    lesson,
    new_game,
    play,
    playback,
    results,
    review,
    saves,
    statistics,
    switching,
)

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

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
    "move": (PLAY, play.move),
    "draw": (PLAY, play.draw),
    "tap": (PLAY, play.tap),
    "misdrop": (PLAY, play.misdrop),
    "activate": (PLAY, play.activate),
    "undo": (PLAY, play.undo),
    "undo_card_move": (PLAY, play.undo_card_move),
    "redo": (PLAY, play.redo),
    "restart": (ONCE_OPEN, play.restart),
    "foundations": (ONCE_OPEN, play.foundations),
    "new_sheet": (ONCE_OPEN, new_game.new_sheet),
    "preview": (ONCE_OPEN, new_game.preview),
    "deal": (ONCE_OPEN, new_game.deal),
    "link": (ONCE_OPEN, switching.link),
    "calendar": (ONCE_OPEN, daily.calendar),
    "play_daily": (ONCE_OPEN, daily.play_daily),
    "new_day": (ONCE_OPEN, daily.new_day),
    "lesson": (ONCE_OPEN, lesson.begin),
    "leave_lesson": (PLAY, lesson.leave),
    "win_sheet": (ONCE_OPEN, results.win_sheet),
    "share": (ONCE_OPEN, results.share),
    "replay": (ONCE_OPEN, switching.replay),
    "leaving": (ONCE_OPEN, switching.leaving),
    "unfinished": (ONCE_OPEN, switching.unfinished),
    "switch": (ONCE_OPEN, switching.switch),
    "outlook": (ONCE_OPEN, finishing.outlook),
    "finish": (PLAY, finishing.finish),
    "play_out": (PLAY, finishing.play_out),
    "hint": (PLAY, hints.hint),
    "show_plan": (PLAY, hints.show_plan),
    "dismiss": (PLAY, hints.dismiss),
    "chances": (PLAY, chances.chances),
    "choose": (PLAY, chances.choose),
    "point": (ONCE_OPEN, advice.point),
    "verdict": (PLAY, advice.verdict),
    "answer": (ONCE_OPEN, advice.answer),
    "never_mind": (ONCE_OPEN, advice.never_mind),
    "step": (ONCE_OPEN, playback.step),
    "stop": (ONCE_OPEN, playback.stop),
    "seek": (ONCE_OPEN, playback.seek),
    "back": (ONCE_OPEN, playback.back),
    "forward": (ONCE_OPEN, playback.forward),
    "play_or_pause": (ONCE_OPEN, playback.play_or_pause),
    "review": (ONCE_OPEN, review.review),
    "next_mark": (ONCE_OPEN, review.next_mark),
    "watch": (ONCE_OPEN, review.watch),
    "play_on": (ONCE_OPEN, review.play_on),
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
                reply = playback.interrupt(controller, intent)
            else:
                reply = handler(controller, intent)
        except CanfieldError as error:
            reply = {"error": explanation(error)}
        write = controller.store.take_write() if controller.is_open else None
        if write:
            reply["write"] = write
        return reply


send = Router().send
