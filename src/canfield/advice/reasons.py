"""A plan's next move and its purpose, in one plain sentence."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..core.cards import shown
from ..core.moves import DRAW, PILES, UP
from ..core.position import RESERVE, locate

if TYPE_CHECKING:
    from ..core.moves import Move
    from ..core.position import Position

WON = "The game is won."
NO_USEFUL_MOVE = "There is no useful move."


def reason_for(position: Position, plan: list[Move]) -> str:
    turns, turned = _after_turns(position, plan)
    if turns == len(plan):
        return "Turn the stock, to see what comes next."
    order = opening_action(position, plan)
    return f"{order[0].upper()}{order[1:]}, {_purpose(turned, plan[turns:])}."


def opening_action(position: Position, plan: list[Move]) -> str:
    """The first card that the plan moves, and any turning that it takes to reach it."""
    turns, turned = _after_turns(position, plan)
    move = plan[turns]
    if turns:
        return f"turn the stock to the {shown(move[:2])} and {action(turned, move, 'it')}"
    return action(position, move)


def _after_turns(position: Position, plan: list[Move]) -> tuple[int, Position]:
    turns = 0
    while turns < len(plan) and plan[turns] == DRAW:
        turns, position = turns + 1, position.play(DRAW)
    return turns, position


def action(position: Position, move: Move, name: str = "") -> str:
    """A move as an order: put the 9♣ on the 10♦."""
    if move == DRAW:
        return "turn the stock"
    card, source = move[:2], locate(position, move[:2])
    name = name or ("the reserve’s " if source == RESERVE else "the ") + shown(card)
    if move[3] == UP:
        return f"send {name} up"
    if source is not None and source < RESERVE and position.piles[source][-1] != card:
        name += " and its run"
    pile = position.piles[PILES.index(move[3])]
    return f"put {name} on the {shown(pile[-1])}" if pile else f"put {name} in the space"


def _purpose(position: Position, plan: list[Move]) -> str:
    """What the first move leads to: the reserve's card coming free, or else a card going up."""
    first, top = plan[0], position.reserve[-1] if position.reserve else ""
    if first[:2] == top:
        return "to uncover the next card" if len(position.reserve) > 1 else "to empty the reserve"
    after = position.play(first)
    if after.reserve != position.reserve:
        return f"so that the reserve’s {shown(top)} takes the space"
    later = [move for move in plan[1:] if move != DRAW]
    bottoms = [pile[0] for pile in position.piles if pile]
    freeing = [move for move in later if top and (move[:2] == top or move[:2] in bottoms)]
    if freeing and not (freeing[0] == later[0] and _follows(later[0], first)):
        return f"to help free the reserve’s {shown(top)}"
    if freeing and freeing[0][:2] == top:
        return f"so that the reserve’s {shown(top)} can follow"
    if freeing:
        return f"so that the {shown(later[0][:2])} can follow and clear a pile"
    if first[3] != UP and first[:2] in bottoms:
        return "to make a space"
    return _toward_foundations(first, later)


def _follows(move: Move, first: Move) -> bool:
    return move[3] == first[3] and (move[3] != UP or move[1] == first[1])


def _toward_foundations(first: Move, later: list[Move]) -> str:
    if later and _follows(later[0], first):
        return f"so that the {shown(later[0][:2])} can follow"
    if first[3] == UP:
        return "for five more points"
    rising = [move[:2] for move in later if move[3] == UP]
    if rising:
        return f"to help get the {shown(rising[0])} up"
    return "to be ready for the next turn of the stock"
