"""The page's only way in: an intent as JSON text, and a reply as JSON text."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..core.errors import CanfieldError
from .controller import Controller

if TYPE_CHECKING:
    from .counsel import Counsel
    from .ledger import Ledger
    from .records import Json

# A scene takes these as an interruption, and they go no further.
_PLAYING = ("move", "draw", "tap", "activate", "undo", "undo_card_move", "redo")
_ADVISING = ("hint", "verdict", "finish")
_OF_SCENES = ("step", "stop", "watch", "play_on")
_OF_THE_LOG = ("statistics", "recent", "counted", "export")


class Door:
    """Until the first `open` there is no game, and other intents go unanswered."""

    _controller: Controller | None = None
    _ledger: Ledger | None
    _counsel: Counsel | None

    def send(self, text: str) -> str:
        intent = json.loads(text)
        if intent["type"] == "keys":
            from .journals import keys_in

            return json.dumps({"keys": keys_in(intent["unmerged"])})
        if intent["type"] == "open":
            self._controller, self._ledger, self._counsel = Controller(intent), None, None
        controller = self._controller
        if not controller:
            return "{}"
        controller.answer(intent)
        try:
            self._route(controller, intent["type"], intent)
        except CanfieldError as error:
            controller.reply["error"] = str(error)
        write = controller.shelf.take_write()
        if write:
            controller.reply["write"] = write
        return json.dumps(controller.reply)

    def _route(self, controller: Controller, kind: str, intent: Json) -> None:
        scene, handler = controller.scene, "on_" + kind
        if scene and kind in _PLAYING + _ADVISING:
            scene.interrupt(kind)
        elif kind not in _OF_SCENES:
            getattr(self._owner(controller, kind), handler)(intent)
        elif hasattr(scene, handler):  # A step can arrive just after its scene has closed.
            getattr(scene, handler)(intent)

    def _owner(self, controller: Controller, kind: str) -> object:
        """The ledger and the counsel are imported late, so that the page opens without them."""
        for owner in (controller, controller.new_game):
            if hasattr(owner, "on_" + kind):
                return owner
        if kind in _OF_THE_LOG:
            from .ledger import Ledger

            self._ledger = self._ledger or Ledger(controller)
            return self._ledger
        from .counsel import Counsel

        self._counsel = self._counsel or Counsel(controller)
        return self._counsel


send = Door().send
