"""The page's only way in: an intent as JSON text, and a reply as JSON text."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..core.errors import CanfieldError
from .controller import Controller

if TYPE_CHECKING:
    from .ledger import Ledger


class Door:
    """The first intent must be `open`."""

    _controller: Controller
    _ledger: Ledger | None

    def send(self, text: str) -> str:
        intent = json.loads(text)
        if intent["type"] == "open":
            self._controller, self._ledger = Controller(intent), None
        controller = self._controller
        controller.answer(intent)
        handler = "on_" + intent["type"]
        try:
            getattr(self._owner(handler), handler)(intent)
        except CanfieldError as error:
            controller.reply["error"] = str(error)
        write = controller.shelf.take_write()
        if write:
            controller.reply["write"] = write
        return json.dumps(controller.reply)

    def _owner(self, handler: str) -> object:
        if hasattr(self._controller, handler):
            return self._controller
        if not self._ledger:
            from .ledger import Ledger  # Late, so that opening the page does not wait for it.

            self._ledger = Ledger(self._controller)
        return self._ledger


send = Door().send
