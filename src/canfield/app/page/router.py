"""The page's only way into Python: an intent as JSON text, and its effects as JSON text."""

import json
from typing import Any, TypedDict

from ...core.errors import CanfieldError, explanation
from ..deals import casino, daily, links, new_game, sharing
from ..help import rules_help
from ..hints import chances, hint, verdict
from ..play import endgame, ending, moves, stock, undo
from ..play.game_mode import GameMode
from ..practice import choosing, overview
from ..review import handlers as review
from ..saves import handlers as saves
from ..saves.records import Write
from ..statistics import sheet
from . import playback
from .controller import Page
from .effects import ERROR, Effect, Effects
from .intents import HANDLERS, Intent, intent
from .jobs import Panel, WorkersReply

# Importing these registers their handlers.
FEATURES = (
    (casino, daily, links, new_game, sharing),
    (chances, hint, rules_help, verdict),
    (endgame, ending, moves, playback, stock, undo),
    (choosing, overview, review, saves, sheet),
)

WRITE: Effect[Write] = Effect("write")


class Envelope(TypedDict):
    """An intent, with what Python cannot find out for itself."""

    intent: Intent
    seed: int
    now: int
    # On the player's own calendar.
    today: str
    # Milliseconds for which the table has been in view since the last intent.
    spent: int


class Router:
    """Calls the handler that each intent names."""

    def __init__(self) -> None:
        self.page = Page(GameMode)

    def send(self, text: str) -> str:
        """Handle an envelope, and return its effects, with any write. Both are JSON text."""
        envelope: Envelope = json.loads(text)
        page, fields = self.page, dict(envelope["intent"])
        kind = fields.pop("type")
        if not page.modes and kind != "open":
            return "[]"
        page.now, page.today, page.seed = envelope["now"], envelope["today"], envelope["seed"]
        if page.modes:
            page.mode.spend(envelope["spent"])
        try:
            effects = self._handle(kind, fields)
        except CanfieldError as error:
            effects = ERROR(explanation(error))
        write = page.store.take_write() if page.modes else {}
        if write:
            effects = effects + WRITE(write)
        if write.get("log") and page.store.needs_recount:
            effects += saves.RECOUNT(True)
        return json.dumps(effects + page.workers.take_dropped())

    def _handle(self, kind: str, fields: dict[str, Any]) -> Effects:
        """Call an intent's handler, if the mode on show takes it, and return the effects."""
        page, (function, mode, is_play, is_query) = self.page, HANDLERS[kind]
        if mode and not (isinstance(page.mode, mode) and (page.mode.takes_moves or not is_play)):
            return page.mode.refuse(kind) if is_play else []
        reply = function(page.mode if mode else page, **fields)
        if is_query:
            return [(kind, reply)]
        return reply if isinstance(reply, list) else page.mode.jobs.run(reply)


@intent
def answer(page: Page, question: int, panel: Panel, reply: WorkersReply | None = None) -> Effects:
    """Give a worker's reply to the job that waits for it. A worker that keeps failing has none.

    `panel` is only for the page's listeners, which go by it to tell whose effects these are.
    """
    return [effect for jobs in page.all_jobs() for effect in jobs.hear(question, reply)]


@intent
def cancel(page: Page, panel: Panel) -> Effects:
    """Cancel every job whose wait shows in this panel, because the player no longer wants it."""
    for jobs in page.all_jobs():
        jobs.cancel(panel)
    return []


send = Router().send
