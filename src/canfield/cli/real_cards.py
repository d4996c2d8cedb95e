"""`canfield coach`: hints for a game with real cards. The player types each card as it is seen."""

import sys
from contextlib import suppress

from ..advice.choices import first_choice
from ..api.coaching import hint
from ..api.positions import PartPlayed, as_rows, read_position, write_position
from ..core.cards import SUITS, UNSEEN
from ..core.deals import read_cards
from ..core.english import counted
from ..core.errors import CanfieldError, UncoveredError
from ..core.game import Game, game_after
from ..core.notation import in_short, read_moves, spelled_out, split_moves, write_moves
from ..core.rules import Rules, variant_of
from .console import say

_HOW = """Type a card as 7H, 10C or KS. At any question, u undoes and q leaves.
A move is d to turn the stock, a card alone, 7H:f to send it up, or 7H:3 for pile 3."""


class _UndoError(Exception):
    """The player asked to go back."""


def begin(rules: Rules) -> None:
    """Ask for the face-up cards of a new deal, and coach the game until it is won or left."""
    say(f"Coaching a game with real cards ({rules}).\n{_HOW}")
    with suppress(EOFError):
        while True:
            with suppress(_UndoError):
                return _coach(_dealt(rules))


def resume(game: Game) -> None:
    """Go on coaching a game that is part played, until it is won or left."""
    say(_HOW)
    while True:
        try:
            return _coach(_like(game, _cards_of(game), game.moves))
        except _UndoError:
            say("There is nothing to undo.")
            game = _like(game, _cards_of(game), [])


def _cards_of(game: Game) -> list[str]:
    """Return a game's 52 cards, in the order in which an `UncoveredError` numbers them.

    For a position that is its reserve, the cards that have been seen elsewhere, and its stock.
    """
    rank = variant_of(game.rules).base_rank
    if isinstance(game, PartPlayed):
        start = game.start
        seen = sum(start.piles + start.foundations, start.waste)
        cards = [*start.reserve, *seen, *reversed(start.stock)]
    else:
        cards = game.cards.split()
    # The cards that start up go last, so that each of the others keeps its number.
    return sorted(cards, key=lambda card: card[0] == rank)


def _like(game: Game, cards: list[str], moves: list[str]) -> Game:
    """Return a game like this one, with these cards as its `_cards_of`, after these moves."""
    if not isinstance(game, PartPlayed):
        return game_after(" ".join(cards), game.rules, moves)
    start, last = game.start, game.last_number()
    known = {"reserve": cards[: len(start.reserve)], "stock": cards[last - len(start.stock) : last]}
    filled = PartPlayed(read_position(write_position(start) | known, game.rules))
    filled.play(moves)
    return filled


def _asked(question: str) -> str:
    """Ask a question, and return the answer. A request for help prints that, and asks again.

    Raise `EOFError` if the player quits, and `_UndoError` if they ask to undo.
    """
    answer = input(f"{question}: ").strip()
    if answer.lower() in ("q", "quit", "exit"):
        raise EOFError
    if answer.lower() in ("u", "undo"):
        raise _UndoError
    if answer.lower() in ("?", "h", "help"):
        say(_HOW)
        return _asked(question)
    return answer


def _fill(cards: list[str], places: list[int], question: str) -> None:
    """Ask until the player gives a new card for each of these indexes, and put them in `cards`."""
    while True:
        try:
            given = read_cards(_asked(question))
        except CanfieldError as error:
            say(str(error))
            continue
        twice = [card for at, card in enumerate(given) if card in cards + given[:at]]
        if len(given) != len(places) or UNSEEN in given:
            say(f"That needs {counted(len(places), 'card')}, such as 7H.")
        elif twice:
            say(f"The {twice[0]} has been seen already. If that was a slip, type u to go back.")
        else:
            for place, card in zip(places, given, strict=True):
                cards[place] = card
            return


def _dealt(rules: Rules) -> Game:
    """Ask for the cards that are face up at the start, and return a game with the rest unseen."""
    variant = variant_of(rules)
    size, rank = variant.reserve, variant.base_rank
    bases = [rank + suit for suit in SUITS if rank]
    cards = [UNSEEN] * (52 - len(bases)) + bases
    if variant.open_reserve:
        _fill(cards, list(range(size)), "The reserve, from its bottom card to its top")
    else:
        _fill(cards, [size - 1], "The reserve's top card")
    if not rank:
        _fill(cards, [size], "The card on the foundation")
    first = size + (not rank)
    _fill(cards, list(range(first, first + variant.piles)), f"Piles 1 to {variant.piles}")
    return Game(" ".join(cards), rules)


def _coach(game: Game) -> None:
    """Show hints and take moves until the game is won or left, and then print how to resume it.

    Undo at the very first position raises `_UndoError`, so that the deal can be typed again.
    """
    # The games to go back to, one for each answer that was typed.
    earlier: list[Game] = []
    try:
        while not game.won:
            try:
                earlier, game = [*earlier, game], _one_move(game)
            except _UndoError:
                if not game.moves:
                    raise
                game = earlier.pop() if earlier else _without_last_move(game)
                say("Undone.")
        say("All 52 cards are up. You won.")
    except EOFError:
        pass
    finally:
        if not isinstance(sys.exception(), _UndoError):
            _say_how_to_resume(game)


def _without_last_move(game: Game) -> Game:
    """Return a copy of the game with its last move taken back."""
    return _like(game, _cards_of(game), game.moves[:-1])


def _say_how_to_resume(game: Game) -> None:
    """Print the command that goes on with this game or, for a position, the file to give it."""
    if isinstance(game, PartPlayed):
        say(f"\nTo go on, save this as a file for canfield coach:\n{as_rows(game.position)}")
    else:
        say(f'\nThe game so far:\ncanfield coach "{game.link}"')


def _one_move(game: Game) -> Game:
    """Show the table and a hint, ask until a legal move is given, and return the game after it.

    Enter alone takes the hint. Any cards that the move turns up are asked for.
    """
    advice = hint(game)
    hinted = write_moves(first_choice(game.position, read_moves(advice.plan)))
    say(f"\n{game}\n{advice.reason}")
    offer = f"Enter for {' '.join(in_short(hinted))}, or another move" if hinted else "Your move"
    while True:
        answer = _asked(offer)
        try:
            if answer or hinted:
                return _after(game, _moves_in(answer, game) if answer else hinted)
        except CanfieldError as error:
            say(str(error))
        except _UndoError:
            say("That move is taken back.")


def _moves_in(answer: str, game: Game) -> list[str]:
    """Return the moves that a typed answer means: a turn, moves in notation, or a card's only move.

    Raise an error if a card alone has no move, or has several.
    """
    if answer.lower() in ("d", "t", "turn"):
        return ["draw"]
    if len(answer) > len("10H"):
        return spelled_out(split_moves(answer))
    card = "".join(read_cards(answer))
    ways = [move for move in game.legal_moves if move[:2] == card]
    if len(ways) != 1:
        raise CanfieldError(f"Which: {' or '.join(ways)}?" if ways else f"The {card} has no move.")
    return ways


def _after(game: Game, moves: list[str]) -> Game:
    """Return a copy of the game after these moves, asking for any new card that they turn up."""
    cards, made = _cards_of(game), game.moves
    for move in moves:
        try:
            _like(game, cards, made).play(move)
        except UncoveredError as found:
            question = f"What turned up on {found.place}"
            if found.numbers[1:]:
                question += f" ({len(found.numbers)} cards, the top one last)"
            _fill(cards, [number - 1 for number in found.numbers], question)
        made.append(move)
    return _like(game, cards, made)
