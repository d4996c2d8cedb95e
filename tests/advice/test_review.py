import re

import pytest

import canfield
from canfield import Rules
from canfield.advice.review.unwinnable import why_unwinnable
from canfield.api.wasm import kernel
from canfield.text.catalogue import english
from tests.claims.claim import can_be_won
from tests.claims.table import Table
from tests.support import (
    HINTED_LOSS,
    KING_STRANDED,
    NO_MOVE,
    WIN,
    played,
    shown,
    size,
    table,
    wander,
)


def can_win(position):
    return canfield.solve(position).verdict == "winnable"


@pytest.fixture(scope="module")
def losses():
    """Careless games, each as the game just before its losing move, that move, and the review."""
    found = []
    deals = dict(enumerate([Rules()] * 14 + [Rules(draw=1), Rules(passes=3)] * 4, 100))
    # These take long to review, and have no losing move.
    for number in size((102, 106, 113, 114, 118), long=()):
        del deals[number]
    for number, rules in deals.items():
        game = canfield.deal(number, rules)
        list(wander(game, number, 150))
        review = canfield.review(game)
        assert review.dealt == canfield.solve(canfield.deal(number, rules)).verdict
        assert (review.lost_at is None) == (review.dealt == "unwinnable" or can_win(game.position))
        if review.lost_at:
            before = played(number, game.moves[: review.lost_at - 1], rules)
            found.append((before, game.moves[review.lost_at - 1], review))
    assert len(found) >= 10
    return found


def table_of(game):
    return Table.dealt(game.cards, game.rules).play(*game.moves)


def is_settled(end, start, losing):
    if losing == "draw":
        after = end.play(losing) if end.can_turn else None
    else:
        after = end.ways(losing[:2]).get(start.target_of(losing))
    return can_be_won(end) and (after is None or can_be_won(after))


def test_the_move_named_is_the_one_that_lost(losses):
    for before, losing, _ in losses:
        assert (can_win(before.position), can_win(before.position.play(losing))) == (True, False)


def test_the_better_line_settles_the_matter(losses):
    for before, losing, review in losses:
        assert is_settled(table_of(before).play(*review.better), table_of(before), losing)


def test_no_single_card_move_would_do_where_the_better_line_has_more(losses):
    longer = [each for each in losses if len(set(each[2].better) - {"draw"}) > 1]
    assert longer
    for before, losing, _ in longer:
        start = table_of(before)
        for card in before.cards.split():
            assert not any(is_settled(end, start, losing) for end in start.ways(card).values())


def test_the_reason_is_the_move_and_one_sentence_on_its_cost(losses):
    for _, _, review in losses:
        assert re.fullmatch(r"You [^.]+\. That [^.]+\.", review.reason)


def test_the_card_that_needed_a_place_is_not_one_that_could_go_up():
    assert "up" in table_of(KING_STRANDED.game()).ways("KH")
    assert canfield.review(KING_STRANDED.game()).reason == (
        "You sent the A♠ up. That takes away the card that the K♦ needs to land on."
    )


@pytest.mark.long
def test_a_mistake_is_a_move_whose_chance_was_clearly_worse(losses):
    blames, unlucky = set(), canfield.review(HINTED_LOSS.game())
    at = unlucky.lost_at - 1
    one_more = played(HINTED_LOSS.cards, HINTED_LOSS.moves[:at]), HINTED_LOSS.moves[at], unlucky
    for before, losing, review in [*losses, one_more]:
        found = canfield.chances(before)
        best = max(found.chance, found.options[0].chance)
        for option in found.options:
            if option.moves == (losing,):
                assert (review.blame == "mistake") == (best - option.chance >= 0.15)
                blames.add(review.blame)
    assert blames == {"mistake", "luck"}


def test_a_losing_move_that_the_hint_makes_is_bad_luck():
    review = canfield.review(HINTED_LOSS.game())
    before = played(HINTED_LOSS.cards, HINTED_LOSS.moves[: review.lost_at - 1])
    assert canfield.hint(before).move == HINTED_LOSS.moves[review.lost_at - 1] == "6C:4"
    assert (review.blame, review.better[-1]) == ("luck", "6S:4")
    assert review.reason == (
        "You put the 6♣ and its run on the 7♦. That uses up the place that the 6♠ needs."
    )


@pytest.mark.parametrize(
    ("game", "dealt", "words"),
    [
        (WIN.game(), "winnable", "won has no losing move"),
        (played(WIN.cards, WIN.moves[:9]), "winnable", "can still be won"),
        (played(NO_MOVE.cards, "draw"), "unwinnable", "can never leave it"),
    ],
)
def test_where_no_move_lost_it_none_is_blamed(game, dealt, words):
    review = canfield.review(game)
    assert (review.dealt, review.lost_at, review.better, review.blame) == (dealt, None, (), None)
    assert words in review.reason


def least_reserve(start, limit=1500):
    """By every legal move. None if there are too many."""
    seen, stack, least = {table(start)}, [start], len(start.reserve)
    while stack and len(seen) < limit:
        position = stack.pop()
        least = min(least, len(position.reserve))
        for after in map(position.play, position.legal_moves):
            if table(after) not in seen:
                seen.add(table(after))
                stack.append(after)
    return None if stack else least


@pytest.mark.parametrize("rules", [Rules(build_on_base=False), Rules(whole_piles=True)], ids=str)
def test_the_card_that_is_said_to_be_stuck_is_the_first_that_a_plain_search_cannot_free(rules):
    depths = []
    for number in range(1, 150):
        position = canfield.deal(number, rules).position
        is_lost = canfield.solve(position, nodes=300).verdict == "unwinnable"
        if is_lost and (least := least_reserve(position)):
            assert shown(position.reserve[least - 1]) in english(why_unwinnable(kernel(), position))
            depths.append(least)
    assert len(set(depths)) >= 3
