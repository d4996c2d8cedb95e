"""Deals and drivers that the tests share."""

import functools
import itertools
import json
import os
import pickle
import random
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import canfield
from canfield import Rules
from canfield.advice.finishing import finishing_moves
from canfield.core.cards import DECK
from canfield.core.position import face_down_in, talon_of
from canfield.core.variants import VARIANTS

CANFIELD = [sys.executable, "-m", "canfield"]
FIXTURES = Path(__file__).parent / "fixtures"
_GAMES = json.loads((FIXTURES / "games.json").read_text(encoding="utf-8"))
FORMAT_1 = json.loads((FIXTURES / "format-1-save.json").read_text(encoding="utf-8"))
FORMAT_2 = json.loads((FIXTURES / "format-2-save.json").read_text(encoding="utf-8"))
FORMAT_3 = json.loads((FIXTURES / "format-3-save.json").read_text(encoding="utf-8"))
FORMAT_4 = json.loads((FIXTURES / "format-4-save.json").read_text(encoding="utf-8"))


def size(usual, *, long):
    """Of a random run. `run.py long` makes the long ones."""
    return long if os.environ.get("CANFIELD_LONG") else usual


class Known:
    def __init__(self, name, options=""):
        self.cards = _GAMES[name]["cards"]
        self.moves = _GAMES[name]["moves"].split()
        self.link = link(self.cards) + options

    def game(self):
        return played(self.cards, self.moves)


def link(cards):
    return "#cards=" + cards.replace(" ", "")


WIN = Known("win")
LONG_PILE = Known("long_pile", "&draw=1")
NO_MOVE = Known("no_move")
BASE_HELD_BACK = Known("base_held_back")
# A deal that can be won, played into a dead end.
NEAR_MISS = Known("near_miss")
LONG_DEAD_END = Known("long_dead_end")
HINTED_LOSS = Known("hinted_loss")  # Deal 14.
KING_STRANDED = Known("king_stranded")  # Deal 21.
# With whole piles, Finish game is on offer, and 6S:3 then loses.
FINISH_AT_RISK = Known("finish_at_risk")
# Deal 1, where the hint moves a card from the middle of a very long pile.
HINT_IN_THE_FOLD = Known("hint_in_the_fold")
TWELVE_UP = Known("twelve_up")  # Deal 223.

ALL_RULES = [
    Rules(draw=draw, passes=passes, whole_piles=whole, build_on_base=on_base)
    for draw, passes, whole, on_base in itertools.product(
        (3, 1), (None, 1, 2, 3), (False, True), (True, False)
    )
]
RELATIVES = [Rules(variant=variant.name) for variant in VARIANTS[1:]]
# Each relative under each set of options.
RELATIVES_RULES = [replace(each, variant=it.variant) for each in ALL_RULES for it in RELATIVES]


def shown(card):
    """As the page writes it."""
    return card[0].replace("T", "10") + "♣♦♥♠"["CDHS".index(card[1])]


def stacked(base, piles, reserve="", stock=""):
    """A deal with these cards in place. The reserve is listed from its top."""
    top, piles, stock = reserve.split(), piles.split(), stock.split()
    rest = [card for card in DECK if card not in [base, *piles, *top, *stock]]
    under = 13 - len(top)
    return " ".join([*rest[:under], *reversed(top), base, *piles, *stock, *rest[under:]])


def wander(game, seed, count):
    """Random legal moves, favouring those that send a card up or free the reserve's."""
    chooser = random.Random(seed)
    for _ in range(count):
        position, legal = game.position, game.legal_moves
        if not legal:
            return
        good = [m for m in legal if m[-1] == "f" or position.play(m).reserve != position.reserve]
        move = chooser.choice(good if good and chooser.random() < 0.8 else legal)
        game.play(move)
        yield move


def table(position):
    """Equal for positions that differ only in the order of their piles, or in the pass."""
    return tuple(sorted(position.piles)), position.reserve, talon_of(position)


def played(cards, moves, rules=None):
    game = canfield.deal(cards, rules or Rules())
    game.play(moves)
    return game


def look_alike(game, seed):
    """Another deal that has shown the player the very same cards."""
    position, cards = game.position, game.cards.split()
    hidden = set(position.reserve[: face_down_in(position)])
    hidden |= set(position.stock if position.current_pass == 1 else ())
    others = random.Random(seed).sample(sorted(hidden), len(hidden))
    swapped = [others.pop() if card in hidden else card for card in cards]
    return played(" ".join(swapped), game.moves, game.rules)


def before_finishing():
    """The known win, up to where Finish game is first offered."""
    game = canfield.deal(WIN.cards)
    for move in WIN.moves:
        if finishing_moves(game.position):
            break
        game.play(move)
    return game


@functools.cache
def _forker():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, Path(__file__).with_name("forker.py")], **pipes)


def command(*arguments, given=b""):
    """Its status, output and errors."""
    given, forker = given if isinstance(given, bytes) else given.encode(), _forker()
    pickle.dump((list(map(str, arguments)), given, Path.cwd()), forker.stdin)
    forker.stdin.flush()
    return pickle.load(forker.stdout)


@functools.cache
def puzzle_about(habit):
    """One that is about the reserve's card."""
    return next(it for it in canfield.puzzles(seed=1, habit=habit) if it.goal.startswith("Free"))


def careless(deal):
    """One of a few lost games, played as a beginner might, by its deal's number."""
    games = json.loads((FIXTURES / "careless-games.json").read_text(encoding="utf-8"))
    return played(deal, games[str(deal)])
