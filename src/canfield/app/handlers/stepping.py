"""Moving playback along, and leaving it. An intent can arrive just after its playback has ended."""

from collections.abc import Callable

from ...text.message import message
from ..coach.exercise import Exercise
from ..coach.playback import Finishing, Playback
from ..controller import Controller
from ..intents import intent
from ..protocol import Reply
from .solving import instead_of
from .undoing import undo


@intent
def tick(controller: Controller) -> Reply:
    playback = controller.playback
    return advance(controller, playback) if playback and playback.playing else {}


def advance(controller: Controller, playback: Playback) -> Reply:
    playback.advance()
    if playback.at_end and isinstance(playback, Finishing):
        controller.playback = None
    return controller.shown()


@intent
def stop(controller: Controller) -> Reply:
    playback = controller.playback
    if isinstance(playback, Finishing):
        controller.table.go_back_to(playback.at)
        return controller.changed() | {"say": [message("say-finish-stopped")]}
    if not playback:
        return {}
    controller.playback, controller.is_turning = playback.behind, False
    controller.questions.cancel("hint" if playback.behind else "")
    return controller.shown()


@intent
def seek(controller: Controller, stop: int) -> Reply:
    return _go(controller, lambda playback: playback.go_to(stop))


@intent
def back(controller: Controller) -> Reply:
    return _go(controller, lambda playback: playback.step(-1))


@intent
def forward(controller: Controller) -> Reply:
    return _go(controller, lambda playback: playback.step(1))


def _go(controller: Controller, move: Callable[[Playback], None]) -> Reply:
    playback = controller.playback
    if not playback or isinstance(playback, (Finishing, Exercise)):
        return {}
    move(playback)
    return controller.shown()


@intent
def play_or_pause(controller: Controller) -> Reply:
    playback = controller.playback
    if not playback or playback.playing:
        return _go(controller, lambda playback: playback.go_to(playback.stop))
    if not playback.at_end:
        return advance(controller, playback)
    playback.go_to(0)
    playback.playing = not playback.at_end
    return controller.shown()


# During playback, the stock's key plays or pauses, Undo and Redo move along, and Escape closes.
_INSTEAD = {"draw": play_or_pause, "undo": back, "redo": forward, "dismiss": stop}


def interrupt(controller: Controller, kind: str) -> Reply:
    """The player tried to play. That stops a finish."""
    if controller.picked and kind == "dismiss":
        return controller.pick(None)
    if controller.exercise and kind != "dismiss":
        return instead_of(controller, controller.exercise, kind)
    if isinstance(controller.playback, Finishing):
        return (undo if kind == "undo" else stop)(controller)
    return _INSTEAD[kind](controller) if kind in _INSTEAD else {}
