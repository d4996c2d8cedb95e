import canfield
from canfield.core.game import history_of
from tests.support import WIN, played


def test_every_place_in_a_line_has_its_position_whatever_the_order_of_asking():
    positions = [canfield.deal(WIN.cards).position]
    for move in WIN.moves:
        positions.append(positions[-1].play(move))
    history = history_of(canfield.deal(WIN.cards))
    history.branch(WIN.moves)
    for at in [len(WIN.moves), *range(len(WIN.moves), -1, -7), *range(0, len(WIN.moves), 5)]:
        assert history.position_at(at) == positions[at]


def test_the_last_card_move_is_found_no_further_back_than_asked():
    history = history_of(played(3, "draw 6C:f draw draw draw"))
    assert [history.after_last_card_move(earliest) for earliest in (0, 2, 4)] == [2, 2, 4]
    assert history_of(played(3, "draw draw")).after_last_card_move() == 0
