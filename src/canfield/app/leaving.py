"""Putting another game on the table, and what that does to the one that is there."""

from ..core.position import score_for
from ..core.rules import is_casino
from ..core.variants import CANFIELD
from ..text.message import Message, message
from .bankroll import cards_paid_for
from .controller import Controller
from .games.attempt import Attempt
from .games.open_games import OpenGames
from .protocol import Cost, Reply, Text
from .table import speech
from .table.names import name_of, title_of


def propose(controller: Controller, attempt: Attempt, what: Message, confirmed: bool) -> Reply:
    """Put a game on the table, but ask first if that ends one in progress."""
    games = controller.games
    ends_one = cost_of_going_back(games, attempt) if begun_as(games, attempt) else True
    if games.table.in_progress and ends_one and not confirmed:
        return {"proposal": [what]}
    return leave_for(controller, attempt)


def begun_as(games: OpenGames, attempt: Attempt) -> Attempt | None:
    """The unfinished game, off the table, that asking for this deal goes back to."""
    found = [game for game in games.of_deal(attempt.key) if game is not games.table]
    found = [game for game in found if game.in_progress and attempt.is_open]
    return max(found, key=lambda game: game.is_open) if found else None


def is_on_table(games: OpenGames, attempt: Attempt) -> bool:
    """Whether the table has this deal. Practice will not do if its real game is still open."""
    begun = begun_as(games, attempt)
    return attempt.key == games.table.key and (games.table.is_open or not (begun and begun.is_open))


def leave_for(controller: Controller, attempt: Attempt) -> Reply:
    games, begun = controller.games, begun_as(controller.games, attempt)
    if begun:
        begun.asked_for(attempt.deal)
        return go_back_to(controller, begun)
    before, is_waiting = games.table, games.table.is_lesson and before_lesson(games)
    controller.store.log_table(controller.now)
    games.leave_for(attempt)
    say, rules = [message("say-dealt", title=title_of(attempt))], attempt.game.rules
    if rules.variant != CANFIELD.name:
        say += [
            message("say-dealt", title=name_of(rules)),
            message("variant-note", value=rules.variant),
        ]
    reply: Reply = {"dealt": True, "say": say + speech.foundations_text(attempt.game.position)}
    if is_waiting:
        reply["notice"] = [message("lesson-game-waits")]
    elif games.left and games.left.in_progress and not (before.game.won or is_casino(rules)):
        reply["aside"] = message("undo-brings-back")
    return controller.seated() | reply


def restarted(table: Attempt) -> Reply:
    reply: Reply = {"say": [message("say-restarted")]}
    return reply | {"aside": message("undo-takes-back-restart")} if table.line.earlier else reply


def go_back_to(controller: Controller, attempt: Attempt, *, by_undo: bool = False) -> Reply:
    """Put back on the table the game that was left, or one that is waiting."""
    games = controller.games
    if attempt in games.waiting:
        games.switch_to(attempt)
    else:
        if not games.table.is_slip:
            controller.store.log_table(controller.now)
        games.take_back(by_undo=by_undo)
    reply: Reply = {"say": [message("say-back", title=title_of(attempt))]}
    if games.redo_goes_back:
        reply["aside"] = message("redo-brings-back")
    return controller.seated() | reply


def cost_of_going_back(games: OpenGames, asked: Attempt) -> Text:
    """Say what it costs to go back to a begun game of this deal. A waiting game costs nothing."""
    ends_one = begun_as(games, asked) is games.left and not games.table.is_slip
    return cost_of_leaving(games)["text"] if ends_one and games.table.counts else []


def before_lesson(games: OpenGames) -> Attempt | None:
    waiting = [game for game in games.waiting if not game.is_lesson]
    return waiting[-1] if waiting else None


def cost_of_leaving(games: OpenGames) -> Cost:
    if not games.table.counts:
        return {"text": [message("leaving-put-away")], "button": message("leaving-put-away-yes")}
    copies = games.with_copies(games.table)
    if any([copy.ends_won for copy in copies]):
        text, button = [message("leaving-won")], message("leaving-won-yes")
    elif is_casino(games.table.game.rules):
        text = [message("leaving-paid", money=score_for(cards_paid_for(games)))]
        button = message("leaving-paid-yes")
    else:
        text, button = [message("leaving-lost")], message("leaving-lost-yes")
    if copies[1:]:
        text.append(message("leaving-copy"))
    return {"text": text + [message("leaving-undo")], "button": button}
