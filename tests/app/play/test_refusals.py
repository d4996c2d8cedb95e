"""Each reason for a refusal is true of the position that it is given in."""

import re

import pytest

import canfield
from canfield import Rules
from canfield.app.play.refusals import why_no_move, why_not_on, why_not_up
from canfield.core.places import PILES
from canfield.core.position import heights_of, position_with, talon_of
from tests.app.stand_in import App, worded
from tests.support import shown, wander

STRICT = Rules(whole_piles=True, build_on_base=False)


def under(position, **rules):
    """The same table, with one option relaxed."""
    relaxed = Rules(**{"whole_piles": True, "build_on_base": False, **rules})
    layout = position.base_rank, position.reserve, position.piles, heights_of(position)
    return position_with(relaxed, *layout, *talon_of(position), position.current_pass)


def positions():
    for number in range(1, 60, 2):
        game = canfield.deal(number, STRICT)
        for _ in wander(game, number, 60):
            position = game.position
            piled = [card for pile in position.piles for card in pile]
            yield position, [*piled, *position.waste[-1:], *position.reserve[-1:]]


def moves_of(position, card):
    return [move for move in position.legal_moves if move.startswith(card)]


def test_a_rule_option_is_blamed_exactly_when_the_card_could_move_without_it():
    blamed = set()
    for position, cards in positions():
        for card in cards:
            if moves_of(position, card):
                continue
            reason = worded(why_no_move(position, card)) or ""
            assert ("whole pile" in reason) == bool(
                moves_of(under(position, whole_piles=False), card)
            )
            assert ("base card" in reason) == bool(
                moves_of(under(position, build_on_base=True), card)
            )
            blamed.add(reason)
    assert len(blamed) == 3


def test_the_reason_for_a_refused_drop_is_true():
    kinds = set()
    for position, cards in positions():
        for card in cards:
            for number, pile in enumerate(position.piles, 1):
                move = f"{card}:{number}"
                if move in position.legal_moves or card in pile:
                    continue
                reason = worded(why_not_on(position, card, PILES[number - 1]))
                kinds.add(re.sub(r"\w+[♣♦♥♠]", "_", reason))
                if "whole pile" in reason:
                    assert move in under(position, whole_piles=False).legal_moves
                elif "base card" in reason:
                    assert pile[-1][0] == position.base_rank
                else:
                    top, *taken = re.findall(r"\w+[♣♦♥♠]", reason)
                    assert (top, shown(card) in taken) == (shown(pile[-1]), False)
    assert len(kinds) == 3


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        ("JH", "The foundation of hearts needs the 6♥ next."),
        ("9S", "The foundation of spades needs the 7♠ next."),
    ],
)
def test_a_foundation_says_what_it_needs(card, reason):
    assert worded(why_not_up(canfield.deal(3).position, card)) == reason


def test_the_stock_says_that_its_passes_are_spent():
    app = App()
    app.deal(1, Rules(passes=2))
    app.play(["draw"] * 13)
    assert app.view["passes"] == "Pass 2 of 2"
    app.play(["draw"] * 12)
    refusal = "No passes are left: these rules allow 2 passes through the stock."
    assert app.send("draw") == {"aside": refusal}
