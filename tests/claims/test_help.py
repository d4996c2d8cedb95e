"""Each sentence and picture of Help that depends on the rules is true under every rule set.

A claim is given the table as dealt under those rules, and may lay out other cards on it.
"""

import re
from dataclasses import replace
from itertools import pairwise

import pytest

import canfield
from canfield import Rules
from canfield.advice.finish_offer import finish_from
from canfield.advice.going_up import safely_up
from canfield.advice.proofs import Searches
from canfield.api.wasm import kernel
from canfield.cli.site import SITE
from canfield.core.position import heights_of, position_with
from tests.app.stand_in import App, at
from tests.claims.table import RANKS, Table
from tests.support import ALL_RULES, RELATIVES_RULES, played
from tools.node import WEB

SENTENCES, PICTURES = {}, {}
MARKUP = (WEB / "html/help.html").read_text(encoding="utf-8")
# These only name something, or say how the page works under any rules.
LABELS = {
    *("help-rules", "help-table-base", "help-auto-up", "help-finish", "help-finish-stays"),
    "help-habits-elsewhere",
}


def sentence(name):
    return lambda check: SENTENCES.setdefault(name, check)


def picture(*names):
    return lambda check: PICTURES.update(dict.fromkeys(names, check)) or check


def laid(table, *piles, **others):
    """The table with only these piles, and an otherwise empty reserve, waste and stock."""
    empty = {"reserve": (), "waste": (), "stock": ()}
    return replace(table, piles=tuple(tuple(it.split()) for it in piles), **(empty | others))


def is_run(table, cards):
    return all(table.fits(card, host) for host, card in pairwise(cards))


def passes_allowed(table):
    """0 if there is no limit."""
    passes = 1
    while table.can_turn and passes < 5:
        passes += not table.stock
        table = table.play("draw")
    return passes % 5


@sentence("help-foundations")
def foundations(table, rank):
    """One dealt card sets the base rank, or else all four cards of a fixed rank start up."""
    assert [card[0] for card in table.up] == ([table.base] if rank == "none" else [rank] * 4)


@sentence("help-piles")
def piles(table, count, building):
    """There are so many piles, they go down so, and a King goes on an Ace."""
    fitting = "".join(suit for suit in "CDHS" if table.fits("K" + suit, "AC"))
    assert fitting == {"alternate": "DH", "in-suit": "C", "any-suit": "CDHS"}[building]
    assert len(table.piles) == count


@sentence("help-moving")
def moving(table, moving):
    """A whole pile may move, and part of one unless only whole piles do. A last card may go up."""
    table = laid(table, "JC TC 9C", "", up=frozenset({"8C"}))
    assert "space" in table.moves_of("JC")
    assert ["space" in table.moves_of(it) for it in ("TC", "9C")] == [moving == "runs"] * 2
    assert "up" in table.moves_of("9C")


@sentence("help-not-on-base")
def not_on_base(table):
    """No card fits on one of the base rank."""
    assert not any(table.fits(rank + suit, table.base + "C") for rank in RANKS for suit in "CD")


@sentence("help-reserve")
def reserve(table, count, lying):
    """It has so many cards, and they lie face up or down."""
    assert (len(table.reserve), table.reserve[0] in table.hidden) == (count, lying == "closed")


@sentence("help-spaces")
def spaces(table, spaces):
    """The reserve fills a space at once, or never. A space that stays takes the waste's card."""
    card = table.base + "C"
    emptied = laid(table, card, reserve=("KD",), waste=("4S",), up=frozenset()).play(card + ":f")
    assert emptied.piles == ((("KD",),) if spaces == "refill" else ((),))
    assert "space" in laid(table, "", waste=("4S",)).moves_of("4S")


@sentence("help-stock")
def stock(table, draw):
    """A turn moves so many cards."""
    assert len(table.play("draw").waste) == draw


@sentence("help-passes")
def passes(table, limit):
    """The stock can be gone through so many times."""
    assert passes_allowed(table) == limit


@sentence("help-score")
def score(table, start):
    """The game starts at that score."""
    assert canfield.deal(table.cards, table.rules).score == start


@sentence("help-places-key")
def place_keys(table, count):
    """There is a key for each pile."""
    assert len(table.piles) == count


@sentence("help-lesson-note")
def lesson_note(table):
    """The lesson is of Canfield in Draw 3, which these rules are not."""
    assert (App().send("lesson")["view"]["rules"], table.rules != Rules()) == ("Draw 3", True)


@sentence("help-strip")
def strip(table):
    """Cards that have been seen turn again."""
    assert passes_allowed(table) != 1


@sentence("help-strip-shift")
@picture("habit-reach")
def shift(table, *_):
    """Taking a card brings others into reach for the next pass."""
    cards = ("4C", "9D", "6S", "JH", "2S", "8D", "KC")
    table = laid(table, "", waste=cards[:3], stock=cards[3:])
    assert (table.in_reach("JH"), table.play("6S:1").in_reach("JH")) == (False, True)


@sentence("help-careful")
def careful(table):
    """A card that can go up may still be of use to one of another suit."""
    assert table.fits("3D", "4C")


@sentence("help-auto-up-base")
def base_cards_wait(table):
    """The last card of a suit can land on a base card, so one that could go up is left."""
    assert table.fits(RANKS[RANKS.index(table.base) - 1] + "D", table.base + "C")
    heights = heights_of(canfield.deal(table.cards, table.rules).position)
    waiting = next(table.base + suit for suit in "CD" if table.base + suit not in table.up)
    position = position_with(table.rules, table.base, (), ((waiting,),), heights, (), 0)
    assert safely_up(position) == []


@sentence("help-finish-early")
def finish_early(table):
    """In one of a few wins, Finish game is on offer while the reserve still has a card."""

    def is_offered_early(game):
        game.play(["draw"] * len(game.position.stock))
        for move in canfield.solve(game, nodes=20_000).moves or ():
            game.play(move)
            if len(game.position.reserve) == 1:
                return finish_from(Searches(kernel()), game.position, False)
        return False

    assert any(is_offered_early(canfield.deal(number, table.rules)) for number in range(1, 200))


@sentence("help-habits")
@sentence("help-habit-gain")
def measured_here(table, **_):
    """benchmarks/ladder.py measured the figures under these rules."""
    assert table.rules == Rules()


@sentence("help-tip-reserve")
def tip_reserve(table):
    """Only the reserve's top card can move, even into a space."""
    table = replace(table, piles=((),))
    assert [card for card in table.reserve if table.moves_of(card)] == [table.reserve[-1]]


@sentence("help-tip-last-pass")
def tip_last_pass(table):
    """There is a last pass, and no turn in it brings back a covered card."""
    last = replace(table, passed=passes_allowed(table)).play("draw", "draw")
    assert last.passed
    assert not any(last.in_reach(card) for card in last.waste[:-1])


@picture("table-foundations")
def pictured_foundations(table, cards):
    """They hold at least the cards that start up, and each has climbed from the base rank."""
    up = [card for card in cards if card != "-"]
    assert len(up) >= len(table.up)
    assert min(RANKS.index(card[0]) for card in up) == RANKS.index(table.base)


@picture("table-piles")
def pictured_piles(table, cards):
    """There is a card for each pile."""
    assert len(cards) == len(table.piles)


@picture("table-reserve")
def pictured_reserve(table, cards):
    """The card under the top one is face down, if it is so in the game."""
    assert ("?" in cards) == (table.reserve[-2] in table.hidden)


@picture("table-waste", "waste-picture")
def pictured_waste(table, cards):
    """It shows the cards of one turn."""
    assert len(cards) == len(table.play("draw").waste)


@picture("strip-picture")
def pictured_strip(table, _):
    """Seen cards turn again in groups of three."""
    assert (len(table.play("draw").waste), passes_allowed(table) != 1) == (3, True)


@picture("foundation-picture")
def pictured_wrap(table, cards):
    """Some deal has that base rank, and then the cards go up in that order."""
    assert len(table.up) == 1
    for count, card in enumerate(cards):
        assert replace(table, base=cards[0][0], up=frozenset(cards[:count])).is_next(card)


@picture("pile-picture", "habit-aim")
def pictured_pile(table, cards):
    """Each card goes on the one before."""
    assert is_run(table, cards)


@picture("hint-picture")
def pictured_move(table, cards):
    """The first card goes on the second."""
    assert is_run(table, cards[::-1])


@picture("careful-picture", "habit-hold")
def pictured_need(table, cards):
    """The lowest card goes on the next, which could go up while the lowest is still in play."""
    lowest, host = sorted(cards)[:2]
    assert is_run(table, sorted(cards, reverse=True))
    assert lowest[1] != host[1]


@picture("habit-look")
def looking_is_free(table, _):
    """After a look through the stock, every card is where it was, and as many passes are left."""
    looked = table.play(*["draw"] * (len(list(table.turnings())) // 2))
    assert (looked.stock, looked.waste, passes_allowed(looked)) == (table.stock, (), 0)


@picture("habit-last")
def earlier_card_comes_again(table, cards):
    """After the later card is taken, the earlier one comes up in the next pass."""
    earlier, _, later = cards
    table = laid(table, "", waste=("2C", "3C", earlier, "4C", "5C", later))
    assert table.play(later + ":1").in_reach(earlier)


@picture("habit-space")
def space_takes_any_card(table, cards):
    """With the reserve gone, each card may go into the space."""
    table = laid(table, *(card.strip("-") for card in cards))
    assert all("space" in table.moves_of(card) for card in table.ends)


def help_for(app, rules):
    app.send("rules_help", rules=vars(rules) if rules else None)
    return app.sent[-1][1]["rules_help"]


@pytest.mark.parametrize("variant", [*sorted({it.variant for it in RELATIVES_RULES}), "canfield"])
def test_help_is_true_under_every_rule_set(variant):
    app = App()
    for rules in [it for it in ALL_RULES + RELATIVES_RULES if it.variant == variant]:
        parts = help_for(app, rules)["parts"]
        base = parts["table-base"]["text"][0]["values"]["rank"]
        deals = (Table.dealt(canfield.deal(it, rules).cards, rules) for it in range(1, 99))
        table = next(it for it in deals if it.base == base)
        said = [each for part in parts.values() for each in part.get("text", ())]
        for each in said:
            if each["id"] not in LABELS:
                SENTENCES[each["id"]](table, **each["values"])
        for name, part in parts.items():
            if "text" not in part:
                PICTURES[name](table, part.get("cards", "").split())
        assert ("help-not-on-base" in [each["id"] for each in said]) != rules.build_on_base
        assert ("lesson-note" in parts) == (rules != Rules())


def test_every_part_has_its_place_and_no_picture_of_play_is_fixed_in_the_markup():
    app = App()
    named = {name for rules in ALL_RULES for name in help_for(app, rules)["parts"]}
    assert named == set(re.findall(r'data-part="(.*?)"', MARKUP))
    assert re.findall(r'data-picture="(.*?)"', MARKUP) == ["?"]


def test_help_opens_on_the_rules_in_play_and_offers_each_game():
    app = at(played(3, "draw", Rules(variant="rainbow", passes=2)))
    sets = app.send("rules_help")["rules_help"]["rule_sets"]
    assert [each["name"] for each in sets if each["chosen"]] == ["Rainbow, two passes"]
    assert len({each["rules"]["variant"] for each in sets}) == 5


@pytest.mark.parametrize("page", ["index.html", "rules.html"])
def test_the_rules_that_need_no_script_are_those_of_help(page):
    parts = App().send("rules_help")["rules_help"]["parts"]
    markup = re.sub("</?b>", "*", (SITE / page).read_text(encoding="utf-8"))
    for name in ("foundations", "piles", "reserve", "stock"):
        assert f"<p>{parts[name]['text']}</p>" in markup
