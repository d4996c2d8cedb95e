"""Canfield's relatives: their rules, and the ways of naming them."""

import io
import json
import re
from dataclasses import replace

import pytest

import canfield
from canfield import CanfieldError, IllegalMoveError, Rules
from canfield.core import rules as rule_options
from canfield.core.variants import ANY_SUIT, IN_SUIT, VARIANTS, Variant
from canfield.text.catalogue import ENGLISH
from tests.support import RELATIVES, command, played, stacked

STOREHOUSE, SUPERIOR, RAINBOW, CHAMELEON = RELATIVES
CARDS = canfield.deal(3).cards
SOURCE = ENGLISH.parent.parent


def rules_of(text, rules=None):
    (game,) = canfield.read_games(io.StringIO(text), rules or Rules())
    return game.rules


def test_what_is_left_out_is_the_variants_usual():
    assert [(it.draw, it.passes) for it in RELATIVES] == [(1, 3), (3, None), (1, 1), (1, 1)]
    assert str(STOREHOUSE) == "Storehouse, Draw 1, three passes"
    assert str(Rules(variant="rainbow", passes=None)) == "Rainbow, Draw 1, no limit on passes"
    with pytest.raises(CanfieldError, match="must be canfield, storehouse"):
        Rules(variant="klondike")


def test_each_deals_the_same_cards_in_its_own_way():
    cards = CARDS.split()
    rest = [card for card in cards if card[0] != "2"]
    store, chameleon = canfield.deal(3, STOREHOUSE), canfield.deal(3, CHAMELEON).position
    assert (store.cards, store.score, store.position.base_rank) == (CARDS, -32, "2")
    assert store.position.reserve + sum(store.position.piles, ()) == tuple(rest[:17])
    assert store.position.stock[::-1] == tuple(rest[17:])
    assert (chameleon.reserve, chameleon.base_rank) == (tuple(cards[:12]), cards[12][0])
    assert (chameleon.piles, len(chameleon.stock)) == ((("6S",), ("5C",), ("QC",)), 36)


@pytest.mark.parametrize(
    ("rules", "onto"), [(Rules(), "2"), (RAINBOW, "123")], ids=["alternate", "any"]
)
def test_piles_build_as_the_variant_says(rules, onto):
    game = canfield.deal(stacked("5D", "9H 9S 9D KC", reserve="8H"), rules)
    assert "".join(move[-1] for move in game.legal_moves if move[:2] == "8H") == onto


def test_storehouse_builds_in_suit():
    cards = canfield.deal(1, STOREHOUSE)
    rest = [it for it in cards.cards.split() if it not in ("8H", "9H", "9S", "9D", "KC")]
    rest.sort(key=lambda card: card[0] == "2")
    game = canfield.deal(" ".join([*rest[:12], "8H 9H 9S 9D KC", *rest[12:]]), STOREHOUSE)
    assert game.legal_moves == ["8H:1", "draw"]


def test_superior_shows_its_reserve_and_leaves_a_space_open():
    game = played(3, "QC:3", SUPERIOR)
    assert (game.position.piles[1], len(game.position.reserve)) == ((), 13)
    assert {"6C:2", "QC:2"} <= set(game.legal_moves)
    assert "AD 3D 7S" in str(game)
    assert "AD" not in str(canfield.deal(3))
    with pytest.raises(IllegalMoveError, match="QH is not in a pile, or on top"):
        game.play("QH:2")


def test_chameleon_has_no_fourth_pile():
    with pytest.raises(IllegalMoveError, match="no pile 4"):
        played(3, "5C:4", CHAMELEON)


def test_only_what_lies_face_down_may_be_unseen():
    def hiding(*places):
        return " ".join("??" if at in places else card for at, card in enumerate(CARDS.split()))

    assert canfield.deal(hiding(16, 17), CHAMELEON).position.stock[-2:] == ("??", "??")
    for rules, places, cause in [
        (Rules(), (16, 17), "Card 17 of the deal lies face up"),
        (SUPERIOR, (0, 1), "Card 1 of the deal lies face up"),
        (STOREHOUSE, (0, 5), "Each 2 is taken out"),
    ]:
        with pytest.raises(CanfieldError, match=cause):
            canfield.deal(hiding(*places), rules)
    with pytest.raises(CanfieldError, match="card 18 of the deal, not counting the 2s"):
        played(hiding(18, 19), "draw", STOREHOUSE)


@pytest.mark.parametrize(
    "text",
    [
        '{"deal": 3, "variant": "superior"}',
        '{"deal": 3, "rules": {"variant": "Superior Canfield"}}',
        '{"deal": 3, "flags": ["--variant", "superior"]}',
        "Deal,Variant\n3,SUPERIOR",
        "#deal=3&variant=superior",
    ],
)
def test_a_file_names_its_variant_as_it_does_any_option(text):
    assert rules_of(text) == rules_of(text, STOREHOUSE) == SUPERIOR


def test_a_variant_under_another_name_is_not_read_as_canfield():
    assert rules_of('{"deal": 3, "variant": null}') == Rules()
    assert rules_of("deal,player,rating\n3,Ray,supreme") == Rules()
    for field in ('"game": "Chameleon solitaire"', '"Game type": "Rainbow"', '"superior": true'):
        with pytest.raises(CanfieldError, match="names a rule"):
            rules_of(f'{{"deal": 3, {field}}}')


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.name)
def test_the_kernel_has_room_for_each_variant(variant):
    assert (variant.reserve <= 13, variant.piles <= 4, variant.stock <= 36) == (True, True, True)


def test_a_flag_changes_the_variant_and_only_what_was_left_to_it():
    def read(given):
        return json.loads(command("replay", "-", "--variant", "rainbow", "--json", given=given)[1])

    assert read("3")["rules"] == read("#deal=3")["rules"] == vars(RAINBOW)
    assert read("#deal=3&draw=3")["rules"] == vars(replace(RAINBOW, draw=3))
    assert read("#deal=3&passes=unlimited")["link"].endswith("&variant=rainbow&passes=unlimited")


@pytest.mark.parametrize("rules", [STOREHOUSE, CHAMELEON], ids=str)
def test_a_deal_in_rows_must_have_its_variants_stacks(rules):
    start = canfield.deal(3, rules).position
    stacks = start.reserve, sum(start.foundations, ()), sum(start.piles, ()), start.stock[::-1]
    rows = "Reserve: {}\nFoundations: {}\nTableau: {}\nStock: {}\n".format(*map(" ".join, stacks))
    (game,) = canfield.read_games(io.StringIO(rows + f"Variant: {rules.variant}"))
    assert game.position == start
    with pytest.raises(CanfieldError, match=f"if this is {rules.variant}, name that variant"):
        rules_of(rows)


def test_only_its_declaration_and_its_messages_name_a_relative():
    names = re.compile("|".join(variant.name for variant in VARIANTS[1:]), re.I)
    files = [*SOURCE.rglob("*.py"), *(SOURCE.parent.parent / "web/src").rglob("*.ts")]
    naming = [path.name for path in files if names.search(path.read_text(encoding="utf-8"))]
    assert naming == ["variants.py"]
    for catalogue in ENGLISH.parent.glob("*.ftl"):
        text = catalogue.read_text(encoding="utf-8")
        assert {text.count(f"[{variant.name}]") for variant in VARIANTS} == {2}


@pytest.mark.parametrize(
    "fifth",
    [
        Variant("fifth", reserve=12, piles=3, building=IN_SUIT, refills=False, draw=1),
        Variant("sixth", reserve=11, building=ANY_SUIT, open_reserve=True, base_rank="A", passes=2),
    ],
)
def test_a_fifth_is_one_declaration(monkeypatch, fifth):
    monkeypatch.setitem(rule_options._VARIANTS, fifth.name, fifth)
    option = rule_options.VARIANT._replace(values=("canfield", fifth.name), words=("", "Fifth"))
    monkeypatch.setattr(rule_options, "OPTIONS", (option, *rule_options.OPTIONS[1:]))
    games = [canfield.deal(number, Rules(variant=fifth.name)) for number in range(1, 9)]
    wins = [game for game in games if canfield.solve(game, nodes=20_000).verdict == "winnable"]
    assert canfield.grade(wins[0]).par
    assert canfield.autoplay(wins[0]).cards_up > wins[0].cards_up
    assert 0 < canfield.chances(wins[0]).chance < 1
