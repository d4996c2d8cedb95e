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
_PLAYING = ("move", "draw", "tap", "activate", "undo", "redo", "hint", "verdict", "finish")
_OF_SCENES = ("step", "stop", "watch", "play_on")
_OF_THE_LOG = (
    "statistics",
    "recent",
    "recount",
    "count",
    "counted",
    "total",
    "export",
    "import",
    "merge",
)


class Door:
    """The first intent must be `open`."""

    _controller: Controller
    _ledger: Ledger | None
    _counsel: Counsel | None

    def send(self, text: str) -> str:
        intent = json.loads(text)
        if intent["type"] == "open":
            self._controller, self._ledger, self._counsel = Controller(intent), None, None
        controller = self._controller
        controller.answer(intent)
        try:
            self._route(intent["type"], intent)
        except CanfieldError as error:
            controller.reply["error"] = str(error)
        write = controller.shelf.take_write()
        if write:
            controller.reply["write"] = write
        return json.dumps(controller.reply)

    def _route(self, kind: str, intent: Json) -> None:
        scene, handler = self._controller.scene, "on_" + kind
        if scene and kind in _PLAYING:
            scene.interrupt(kind)
        elif kind not in _OF_SCENES:
            getattr(self._owner(kind), handler)(intent)
        elif hasattr(scene, handler):  # A step can arrive just after its scene has closed.
            getattr(scene, handler)(intent)

    def _owner(self, kind: str) -> object:
        """The ledger and the counsel are imported late, so that the page opens without them."""
        if hasattr(self._controller, "on_" + kind):
            return self._controller
        if kind in _OF_THE_LOG:
            from .ledger import Ledger

            self._ledger = self._ledger or Ledger(self._controller)
            return self._ledger
        from .counsel import Counsel

        self._counsel = self._counsel or Counsel(self._controller)
        return self._counsel


send = Door().send
