"""The coach's sentences, tried by their claims. `benchmarks.truth` does this on far more games."""

from contextlib import suppress

import pytest

import canfield
from canfield import Rules
from tests.claims.claim import check
from tests.claims.table import UndecidedError
from tests.claims.tours import Tour
from tests.support import KING_STRANDED, NO_MOVE, careless, played, size

REVIEWED = [
    played(67, "9D:2 draw×3 5D:f draw×4 6C:1 draw×3 5C:f"),
    KING_STRANDED.game(),
    played(NO_MOVE.cards, "draw×12"),
    played(271, "9C:f draw×3"),
    *map(careless, (114, 200, 201)),
]
HINTED = [played(7, "draw×17 JD:f draw 3H:4 draw×6 QD:f KD:f 2C:4 9D:1 8S:1 7H:1")]
CARELESS = [
    canfield.deal(101),
    canfield.deal(102, Rules(draw=1)),
    *size([], long=[canfield.deal(103, Rules(passes=3))]),
    canfield.deal(104, Rules(draw=1, passes=1)),
]
MOVE = ("action", "card", "onto", "turns")
ONLY_A_MOVE = ("hint-order", "hint-plain", "retry-next", "review-made", "line-step")


@pytest.fixture(scope="module")
def heard():
    """Each sentence, with its scene."""
    found = []
    for game in REVIEWED + HINTED:
        tour = Tour(game, 0, 1)
        found += [*tour.questions(), *tour.review()] if game in REVIEWED else tour.play(60)
    for game, carelessness in [(canfield.deal(6), 0), *((each, 0.6) for each in CARELESS)]:
        tour = Tour(game, carelessness, 1)
        found += [*tour.play(70 if carelessness else 400, asking=0.2), *tour.review()]
    return found


def is_untrue(said, scene):
    with suppress(UndecidedError):
        try:
            check(said, scene)
        except (AssertionError, LookupError, StopIteration, TypeError, ValueError):
            return True
    return False


def test_what_is_said_is_true_and_would_not_be_of_any_table(heard):
    for said, scene in heard:
        with suppress(UndecidedError):
            check(said, scene)
    kinds = {said["id"]: said for said, _ in heard}
    assert len(kinds) > 40
    assert {"moment-overlooked", "moment-luck"} <= kinds.keys()

    def elsewhere(said):
        """With the move of each other scene, so that only the reason can be at fault."""
        for other, scene in heard:
            move = {name: other["values"][name] for name in MOVE if name in other["values"]}
            if "action" not in said["values"] or said["id"] in ONLY_A_MOVE:
                yield said, scene
            elif "action" in move:
                yield {**said, "values": said["values"] | move}, scene

    for said in kinds.values():
        assert any(is_untrue(*each) for each in elsewhere(said)), said
