"""Moving playback along, and leaving it. An intent can arrive just after its playback has ended."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.message import message
from ..leaving import offer
from ..names import name_of, title_of
from ..playback import Finishing, Review
from .play import undo

if TYPE_CHECKING:
    from ..controller import Controller
    from ..playback import Playback
    from ..protocol import Intent, Plain, PlayOn, Reply

_BEFORE_THE_WIN_MS = 500


def step(controller: Controller, intent: Plain) -> Reply:
    return advance(controller, controller.playback) if controller.playback else {}


def advance(controller: Controller, playback: Playback) -> Reply:
    playback.advance()
    if not playback.at_end:
        return controller.shown() | {"step_in": playback.step_ms}
    if isinstance(playback, Review):
        return controller.shown() | {"advice": {"text": [message("review-watched")], "marks": []}}
    controller.playback = None
    return controller.shown()


def stop(controller: Controller, intent: Plain) -> Reply:
    playback = controller.playback
    if isinstance(playback, Finishing):
        controller.table.history.seek(playback.at)
        return controller.changed() | {"say": [message("say-finish-stopped")]}
    return controller.changed() if playback else {}


def interrupt(controller: Controller, intent: Intent) -> Reply:
    """The player tried to play. That stops a finish, and does nothing to a review."""
    if not isinstance(controller.playback, Finishing):
        return {}
    if intent["type"] == "undo":
        return undo(controller, {"type": "undo"})
    return stop(controller, {"type": "stop"})


def watch(controller: Controller, intent: Plain) -> Reply:
    review = controller.playback
    if not isinstance(review, Review):
        return {}
    review.at = review.start
    return controller.shown() | {"step_in": _BEFORE_THE_WIN_MS}


def play_on(controller: Controller, intent: PlayOn) -> Reply:
    review = controller.playback
    if not isinstance(review, Review):
        return {}
    attempt = review.reviewed
    attempt.history.seek(review.start)
    what = message("offer-play-on", title=title_of(attempt), rules=name_of(attempt.game.rules))
    return offer(controller, attempt, what, bool(intent.get("confirmed")))
