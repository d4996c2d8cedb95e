"""Choosing the next puzzle, and putting it on the table."""

from collections.abc import Generator
from typing import Any, TypeAlias

from ...advice.practice.habits import habits_in
from ...core.dates import day_number
from ...core.errors import CanfieldError
from ...core.game import Game, game_after
from ...core.links import Link, read_link
from ...core.notation import read_moves
from ...core.position import after_line
from ...core.rules import STANDARD, Rules
from ...text.message import message
from ..games.attempt import random_number
from ..games.deal import log_key
from ..page.controller import Page
from ..page.effects import NOTICE, Effects
from ..page.intents import intent, intent_in
from ..page.jobs import Job, Question, Topic, ask
from .progress import MISSED
from .puzzle_mode import PuzzleMode, WrittenPuzzle

# Given a draw, the first deal to try, the habits wanted and a rating: a link and its puzzle.
NewPuzzle: TypeAlias = Topic[[int, int, list[str], int], tuple[str, WrittenPuzzle]]
NEW_PUZZLE_TOPIC: NewPuzzle = Topic("new_puzzle", "thinking")
NEXT_PUZZLE_TOPIC: NewPuzzle = Topic("next_puzzle", "none")
# Given a tempting move: the puzzle that it makes of the position, if that is fair.
PUZZLE_TOPIC: Topic[[list[str]], WrittenPuzzle | None] = Topic("puzzle", "thinking")


@intent
def practise(page: Page, habit: str | None = None) -> Job:
    """Put a puzzle on the table, about any habit that was chosen or that a review has open."""
    return _set_puzzle(page, habit or page.mode.habit, None)


@intent_in(PuzzleMode)
def next_puzzle(puzzle: PuzzleMode) -> Job:
    """Go on to another puzzle. If this one has not been solved, it counts as missed."""
    if rated := puzzle.record(MISSED):
        yield NOTICE(rated)
    yield from _set_puzzle(puzzle.page, puzzle.habit, puzzle.following)


@intent
def last_puzzle(page: Page) -> Job:
    """Go back to the last puzzle that was solved or missed. Trying it again changes no rating."""
    if not (yield from _open_saved(page, page.store.progress.last[1], page.mode.habit)):
        yield NOTICE([message("link-refused"), message("fault-no-puzzle")])


def _set_puzzle(page: Page, habit: str | None, ready: tuple[str, WrittenPuzzle] | None) -> Job:
    """Open one of the player's own puzzles that is due, or else the `ready` one, or a new one.

    Their own are passed over if a habit was asked for.
    """
    mode, rules = page.mode, page.mode.position.rules
    if mode.jobs.awaits(NEW_PUZZLE_TOPIC) or mode.jobs.awaits(PUZZLE_TOPIC):
        return
    for text in [] if habit else page.store.progress.due(day_number(page.today)):
        if (yield from _open_saved(page, text, None)):
            return
    draw = _draw_for(rules, habit)
    text, written = ready or (yield from _find_new(page, NEW_PUZZLE_TOPIC, draw, habit))
    yield _open(page, read_link(text), written, habit)


def _open_saved(
    page: Page, text: str, habit: str | None
) -> Generator[Effects | Question, Any, bool]:
    """Open the puzzle of a saved link. Return False if it is damaged, or no longer fair."""
    try:
        link = read_link(text)
        game = _game_for(link)
    except CanfieldError:
        return False
    written = yield from ask(PUZZLE_TOPIC, game, link.puzzle)
    if written:
        yield _open(page, link, written, habit)
    return bool(written)


def open_puzzle(page: Page, link: Link) -> Effects:
    """Start opening the puzzle that a link names. A link that plainly names none is an error."""
    return page.mode.jobs.run(_open_linked(page, link, _game_for(link)))


def _open_linked(page: Page, link: Link, game: Game) -> Job:
    """Open a link's puzzle if a worker finds it fair, and otherwise say that it is refused."""
    written = yield from ask(PUZZLE_TOPIC, game, link.puzzle)
    if not written:
        yield NOTICE([message("link-refused"), message("fault-no-puzzle")])
        return
    # The player's own game of this deal may be still to come, with these moves in mind.
    page.note_help(log_key(game.cards, link.rules))
    yield _open(page, link, written, None)


def _game_for(link: Link) -> Game:
    """Return the game at a puzzle link's position. Raise an error if the link can be no puzzle."""
    if not (link.puzzle and link.cards):
        raise CanfieldError(message("fault-no-puzzle"))
    game = game_after(" ".join(link.cards), link.rules, link.moves)
    # An illegal move is refused here, and never reaches the worker.
    after_line(game.position, read_moves(link.puzzle))
    return game


def _draw_for(rules: Rules, habit: str | None) -> int:
    """Return the draw for new puzzles: that of these rules, if the habit or any applies there."""
    applies = habit in habits_in(rules) if habit else bool(habits_in(rules))
    return rules.draw if applies else STANDARD.draw


def _find_new(
    page: Page, topic: NewPuzzle, draw: int, habit: str | None
) -> Generator[Question, Any, tuple[str, WrittenPuzzle]]:
    """Have a worker find a puzzle near the player's rating, and return its link and the puzzle."""
    progress, usual = page.store.progress, habits_in(Rules(draw=draw))
    habits = [habit] if habit else [progress.next_habit(usual, page.seed)] + list(usual)
    first = random_number(page.seed)
    return (yield from ask(topic, page.table.game, draw, first, habits, progress.rating))


def _open(page: Page, link: Link, written: WrittenPuzzle, habit: str | None) -> Effects:
    """Show a puzzle in place of any other, and start looking for the one to follow it."""
    puzzle = PuzzleMode(page, link, written, habit)
    page.modes[0].guide = None
    page.push(puzzle)
    draw = _draw_for(link.rules, habit)
    return puzzle.show() + puzzle.jobs.run(_find_following(puzzle, draw))


def _find_following(puzzle: PuzzleMode, draw: int) -> Job:
    """Find the puzzle to follow this one while it is being tried, so that Next needs no wait."""
    puzzle.following = yield from _find_new(puzzle.page, NEXT_PUZZLE_TOPIC, draw, puzzle.habit)
