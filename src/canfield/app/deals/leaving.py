"""Putting another game on the table, and what that does to the one that is there."""

from typing import TypedDict

from ...core.position import score_for
from ...core.rules import is_casino
from ...core.variants import CANFIELD
from ...text.message import Message, message
from ..games.attempt import Attempt
from ..games.open_games import OpenGames
from ..page.controller import Page
from ..page.effects import ASIDE, NOTICE, PROPOSAL, SAY, Effect, Effects, Text
from ..play import speech
from .bankroll import cards_paid_for
from .names import name_of, title_of


class Cost(TypedDict):
    """What leaving would do to the game on the table."""

    text: Text
    button: Message


# The cards were dealt afresh, so the page shows them flying from the stock.
DEALT: Effect[bool] = Effect("dealt")


def propose(page: Page, attempt: Attempt, what: Message, confirmed: bool) -> Effects:
    """Put a game on the table, or first ask the player if that would end a game in progress.

    `what` is the sentence that describes the new game, and `confirmed` says that they have agreed.
    """
    if needs_asking(page.games, attempt) and not confirmed:
        return PROPOSAL([what])
    return leave_for(page, attempt)


def needs_asking(games: OpenGames, attempt: Attempt) -> bool:
    """Return whether putting this game on the table would end one that is in progress."""
    ends_one = not game_to_resume(games, attempt) or bool(cost_of_going_back(games, attempt))
    return games.table.in_progress and ends_one


def game_to_resume(games: OpenGames, attempt: Attempt) -> Attempt | None:
    """Return the unfinished game, off the table, that asking for this deal goes back to, or None.

    A game that counts is preferred to practice. Asking for practice never goes back to a game.
    """
    found = [game for game in games.of_deal(attempt.key) if game is not games.table]
    found = [game for game in found if game.in_progress and attempt.is_open]
    return max(found, key=lambda game: game.is_open) if found else None


def is_on_table(games: OpenGames, attempt: Attempt) -> bool:
    """Return whether the deal that is asked for is on the table already.

    Practice on the table will not do if an open game of the same deal is unfinished elsewhere.
    """
    begun = game_to_resume(games, attempt)
    return attempt.key == games.table.key and (games.table.is_open or not (begun and begun.is_open))


def leave_for(page: Page, attempt: Attempt) -> Effects:
    """Log the game on the table, deal `attempt` in its place, and return the effects that show it.

    If an unfinished game of that deal is waiting or was left, go back to that game instead.
    """
    games, begun = page.games, game_to_resume(page.games, attempt)
    if begun:
        begun.asked_for(attempt.deal)
        return go_back_to(page, begun)
    before, is_waiting = games.table, games.table.is_lesson and before_lesson(games)
    page.store.log_table(page.now)
    games.leave_for(attempt)
    say, rules = [message("say-dealt", title=title_of(attempt))], attempt.game.rules
    if rules.variant != CANFIELD.name:
        say += [
            message("say-dealt", title=name_of(rules)),
            message("variant-note", value=rules.variant),
        ]
    say += speech.foundations_text(attempt.game.position)
    effects = page.show_new_game() + DEALT(True) + SAY(say)
    if is_waiting:
        return effects + NOTICE([message("lesson-game-waits")])
    if games.left and games.left.in_progress and not (before.game.won or is_casino(rules)):
        return effects + ASIDE(message("undo-brings-back"))
    return effects


def restarted(table: Attempt) -> Effects:
    """Return the words that follow a Restart, which say that Undo takes it back if that is so."""
    said = SAY([message("say-restarted")])
    return said + ASIDE(message("undo-takes-back-restart")) if table.line.earlier else said


def go_back_to(page: Page, attempt: Attempt, *, by_undo: bool = False) -> Effects:
    """Put back on the table the game that was left, or a game that is waiting, and show it.

    Going back to the game that was left logs the game on the table, unless that has hardly been
    played.
    """
    games = page.games
    if attempt in games.waiting:
        games.switch_to(attempt)
    else:
        if not games.table.is_barely_played:
            page.store.log_table(page.now)
        games.take_back(by_undo=by_undo)
    effects = page.show_new_game() + SAY([message("say-back", title=title_of(attempt))])
    return effects + ASIDE(message("redo-brings-back")) if games.redo_goes_back else effects


def cost_of_going_back(games: OpenGames, asked: Attempt) -> Text:
    """Return the sentences that say what going back to a begun game does to the game on the table.

    The list is empty if nothing is lost, as when the begun game is waiting.
    """
    ends_one = game_to_resume(games, asked) is games.left and not games.table.is_barely_played
    return cost_of_leaving(games)["text"] if ends_one and games.table.counts else []


def before_lesson(games: OpenGames) -> Attempt | None:
    """Return the game to go back to after the lesson, which is the last to wait, or None."""
    waiting = [game for game in games.waiting if not game.is_lesson]
    return waiting[-1] if waiting else None


def cost_of_leaving(games: OpenGames) -> Cost:
    """Return the warning and the button's label for leaving the game on the table.

    They say whether it would be logged as won or lost, paid out by the casino, or just put away.
    """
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
