"""A claim is what a sentence of the coach says of the table: a statement, and a check of it."""

import functools
import json
import math
from dataclasses import dataclass, replace

import canfield
from canfield.api.wasm import kernel
from canfield.app.page.worker import Worker
from tests.claims.table import Table, UndecidedError
from tests.support import played

CLAIMS = {}
# The budget of the searches that try a claim.
JUDGES_NODES = 20_000_000


@dataclass(frozen=True)
class Scene:
    table: Table
    # The moves that the advice stands for, from the table.
    line: tuple = ()
    # In a review: the whole game, the choice that was made here, and where the other stops are.
    game: tuple = ()
    made: tuple = ()
    stops: tuple = ()
    # What the page offers beside the sentence, if the claim is about that.
    shown: object = None

    @property
    def steps(self):
        return list(self.table.steps(self.line))

    @property
    def after(self):
        """The table after the line's first card move."""
        turns = next(at for at, move in enumerate(self.line) if move != "draw")
        return self.table.play(*self.line[: turns + 1])

    def at(self, place):
        return Table.dealt(self.table.cards, self.table.rules).play(*self.game[:place])


def claim(name, action_of="line"):
    """`action_of` names the moves of the scene that the sentence's `$action` begins."""

    def register(check):
        CLAIMS[name] = check, action_of
        return check

    return register


def check(message, scene):
    """Fails if the message is untrue, or gives a card as its own reason."""
    (its_claim, action_of), values = CLAIMS[message["id"]], message["values"]
    assert "other" not in values or values["other"] != values.get("card")
    if "action" in values:
        moves = described(scene.table, **values)
        if action_of:
            meant = getattr(scene, action_of)[: len(moves)]
            assert layout(scene.table.play(*meant)) == layout(scene.table.play(*moves))
        else:
            scene = replace(scene, line=moves)
    its_claim(scene, **values)
    for part in values.values():
        if isinstance(part, dict) and part["id"] not in ("chance", "figure-unknown"):
            check(part, scene)


def layout(table):
    """One space is as good as another."""
    return replace(table, piles=tuple(sorted(table.piles)))


def described(table, action, card="", onto="", turns=0, **_):
    """The moves that an action puts into words. Fails if the table has no such move."""
    if action == "turn":
        assert table.can_turn
        return ("draw",)
    what, where = action.split("-")
    table = table.play(*["draw"] * turns)
    assert (what == "stock") == (turns > 0)
    assert {
        "stock": table.waste[-1:] == (card,),
        "reserve": table.reserve[-1:] == (card,),
        "run": table.on(card),
        "card": card in table.ends or table.waste[-1:] == (card,),
    }[what]
    move = table.moves_of(card)[onto if where == "on" else where]
    return (*["draw"] * turns, move)


def game_at(table):
    return played(table.cards, table.line, table.rules)


def can_be_won(table, nodes=JUDGES_NODES):
    """A win is replayed here. A loss rests on the solver, which other tests hold to the truth."""
    solution = _solved(table.cards, table.rules, table.line, nodes=nodes)
    if solution.verdict == "unknown":
        raise UndecidedError
    assert solution.verdict == "unwinnable" or len(table.play(*solution.moves).up) == 52
    return solution.verdict == "winnable"


@functools.lru_cache(16)
def _solved(cards, rules, line, best=False, nodes=JUDGES_NODES):
    return canfield.solve(played(cards, line, rules), nodes=nodes, best=best)


def asked_of_chances(table):
    """What a page that had just opened this game would be told."""
    return _asked("chances", table.cards, table.rules, table.line)


@functools.lru_cache(256)
def _asked(topic, cards, rules, moves, *given):
    question = {"topic": topic, "game": (cards, vars(rules), " ".join(moves)), "given": given}
    return json.loads(_worker(cards, rules).send(json.dumps(question)))["answer"]


@functools.lru_cache(1)
def _worker(cards, rules):
    return Worker(kernel())


def chance_of(table):
    return chance_after(table, ())


def _figures_after(table, moves):
    """Those given once the moves are made, unless that would show a card.

    In a position that the search cannot decide, a move that is not yet made gets a shorter search.
    """
    end = table.play(*moves)
    is_undecided = moves and not table.hidden and chance_of(table) is None
    if len(end.hidden) == len(table.hidden) and not is_undecided:
        return asked_of_chances(end)["figures"]
    return _asked("option", table.cards, table.rules, table.line, tuple(moves))


def chance_after(table, moves):
    """None if the search ran out, here and in `cards_after`."""
    thousandths = _figures_after(table, moves)[0]
    return None if thousandths is None else thousandths / 1000


def cards_after(table, moves):
    tenths = _figures_after(table, moves)[1]
    return None if tenths is None else tenths / 10


def forget_answers():
    """For a test that changes the budgets, after which the same question has another answer."""
    _asked.cache_clear()
    _worker.cache_clear()


def most_up(table):
    """The line is replayed here. That none gets more rests on the solver."""
    solution = _solved(table.cards, table.rules, table.line, best=True)
    if not solution.proved:
        raise UndecidedError
    return len(table.play(*solution.moves).up)


def is_figure_for(figure, chance):
    if chance is None or figure["id"] == "figure-unknown":
        return chance is None and figure["id"] == "figure-unknown"
    kind, share = figure["values"]["kind"], figure["values"]["percent"] / 100
    about = math.isclose(chance, share, abs_tol=0.0501) and 0 < share < 1
    return {"exactly": chance == share, "under": chance < share, "over": chance >= share}.get(
        kind, about
    )
