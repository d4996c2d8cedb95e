"""The buttons that go back and forth in a game: Undo, Redo and Restart."""

from ..deals.leaving import restarted
from ..page.controller import Page
from ..page.effects import Effects
from ..page.intents import intent, play_in
from .game_mode import GameMode


@intent
def undo(page: Page, held: bool = False) -> Effects:
    """Press Undo in whichever mode is on show. `held` says that its key is being held down."""
    return page.mode.undo(held=held)


@intent
def redo(page: Page) -> Effects:
    """Press Redo in whichever mode is on show."""
    return page.mode.redo()


@play_in(GameMode)
def undo_card_move(game: GameMode) -> Effects:
    """Take back the last card move, and the turns of the stock since. A dead end offers this."""
    if not game.page.games.undo_goes_back:
        game.table.go_back_to(game.history.after_last_card_move(1))
    return game.undo()


@intent
def restart(page: Page) -> Effects:
    """Go back to the start of the game on the table, in a way that Undo can take back."""
    page.table.restart()
    return page.show_change() + restarted(page.table)
