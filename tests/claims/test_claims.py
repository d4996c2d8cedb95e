"""Each message of the coach has a claim, or is known to say nothing of the table."""

import pytest
from fluent.syntax import ast as ftl

import canfield
from canfield.text.message import message
from tests.claims.claim import CLAIMS, Scene, check
from tests.claims.table import Table
from tests.claims.tours import LABELS
from tests.support import ALL_RULES, RELATIVES, wander
from tests.text.test_catalogue import ENTRIES, References, names_asked_for, python_calls

COACH_GROUPS = ("Hints", "The strip", "Chances", "Can I still win?", "Practice")
# It tells of the player's record, and not of the table. tests/app/practice holds it to that.
OF_THE_RECORD = "Practice’s first page"


def messages_of_the_coach():
    group, names = "", set()
    for entry in ENTRIES:
        group = entry.content if isinstance(entry, ftl.GroupComment) else group
        if (
            isinstance(entry, ftl.Message)
            and group.startswith(COACH_GROUPS)
            and group != OF_THE_RECORD
        ):
            names.add(entry.id.name)
    return names | {name for name, _ in python_calls("advice")}


def test_every_message_of_the_coach_has_a_claim():
    messages = messages_of_the_coach()
    parts = set().union(*(References(name).messages for name in CLAIMS)) - names_asked_for()
    assert messages - parts - LABELS == CLAIMS.keys()
    assert messages >= LABELS


def test_every_claim_is_stated():
    assert [name for name, (its_check, _) in CLAIMS.items() if not its_check.__doc__] == []


def test_a_card_is_never_its_own_reason():
    scene = Scene(Table.dealt(canfield.deal(3).cards, canfield.Rules()), ("QC:3",))
    move = {"action": "card-on", "card": "QC", "onto": "KH"}
    check(message("hint-plain", other="QH", **move), scene)
    with pytest.raises(AssertionError):
        check(message("hint-plain", other="QC", **move), scene)


@pytest.mark.parametrize("rules", [*ALL_RULES[::3], *RELATIVES], ids=str)
def test_the_claims_own_rules_are_the_games(rules):
    game = canfield.deal(5, rules)
    table = Table.dealt(game.cards, rules)
    for move in wander(game, 5, 120):
        table = table.play(move)
        cards = (*table.reserve[-1:], *table.waste[-1:], *sum(table.piles, ()))
        found = {(card, target) for card in cards for target in table.moves_of(card)}
        legal = game.legal_moves
        assert found == {(it[:2], table.target_of(it)) for it in legal if it != "draw"}
        assert (table.can_turn, table.piles) == ("draw" in legal, game.position.piles)
