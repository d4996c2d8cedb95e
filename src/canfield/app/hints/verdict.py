"""The answer to "Can I still win?", which looks at the hidden cards."""

from typing import TypedDict

from ...core.visible import unknowns
from ...engine.verdicts import UNWINNABLE
from ...text.message import message
from ..page.effects import Effect, Text
from ..page.intents import play_in
from ..page.jobs import Job, Topic, ask
from ..play.game_mode import GameMode, WayOut


class VerdictNotice(TypedDict):
    """The answer to "Can I still win?", and the buttons that go with it."""

    text: Text
    ways_out: list[WayOut]


VERDICT_TOPIC: Topic[[], str] = Topic("verdict", "verdict", is_slow=True)
VERDICT: Effect[VerdictNotice] = Effect("verdict")


@play_in(GameMode)
def verdict(game: GameMode) -> Job:
    """Say whether the game can still be won, looking at the hidden cards too. It counts as help."""
    table = game.page.table
    found = yield from ask(VERDICT_TOPIC, table.game)
    game.page.note_help(table.key)
    text = [message("verdict-in-view", verdict=found)]
    if unknowns(game.position):
        text = [message("verdict", verdict=found)]
    can_go_back = found == UNWINNABLE and game.history.cursor
    yield VERDICT({"text": text, "ways_out": ["undo", "review"] if can_go_back else []})
