"""A slip never costs a game: input aimed at one screen does not act on the next."""

import pytest
from playwright.sync_api import expect

from canfield import Rules
from tests.browser.player import PHONE, centre_of
from tests.support import NEAR_MISS, WIN, careless, played

TALL_PHONE = {**PHONE, "viewport": {"width": 390, "height": 844}}


@pytest.fixture
def thumb(visitor):
    return visitor(TALL_PHONE, motion=True)


def begun(player, moves="6C:f draw"):
    """With New set to Random, which deals at once, so that a slip would show at once too."""
    at_random = {"canfield": {"rules": vars(Rules()), "kind": "random"}}
    return player.resume(played(3, moves), new_game=at_random)


def over(player, name, other):
    """A point of one button that lies over another, which is on the screen behind it."""
    player.page.evaluate("Promise.allSettled(document.getAnimations().map((it) => it.finished))")
    player.pause()
    box, behind = player.button(name).bounding_box(), player.page.locator(other).bounding_box()
    top = max(box["y"], behind["y"])
    assert top + 4 < box["y"] + box["height"]
    return centre_of(player.page.locator(other))[0], top + 4


@pytest.mark.parametrize(("count", "gap"), [(2, 0.12), (3, 0.26)])
def test_tapping_new_twice_only_opens_it(thumb, count, gap):
    begun(thumb)
    box = thumb.button("New").bounding_box()
    thumb.taps((box["x"] + box["width"] / 2, box["y"] + 6), count, gap)
    thumb.frame()
    assert thumb.moves == 2
    expect(thumb.button("Deal")).to_be_visible()
    thumb.press("Deal")
    assert thumb.moves == 0


@pytest.mark.parametrize("keys", ["n Space", "n, Space", "n Enter"])
def test_a_key_meant_for_the_table_does_not_deal(desktop, keys):
    begun(desktop)
    for burst in keys.split(", "):
        desktop.keys(*burst.split())
        desktop.pause()
    assert desktop.moves == 2
    desktop.page.keyboard.press("Enter")
    assert desktop.moves == 0


def test_space_twice_on_deal_does_not_make_the_first_move(desktop):
    begun(desktop).press("New")
    desktop.pause()
    desktop.button("Deal").focus()
    desktop.keys("Space", "Space")
    assert desktop.moves == 0


def test_tapping_deal_twice_does_not_fall_through_to_the_stock(thumb):
    begun(thumb, "").press("New")
    thumb.taps(over(thumb, "Deal", "[data-place=stock]"), 2, 0.2)
    thumb.frame()
    expect(thumb.page.locator("#new-game")).to_be_hidden()
    assert thumb.moves == 0


def test_tapping_try_it_twice_does_not_fall_through_to_the_table(thumb):
    thumb.resume(careless(1)).press("Review")
    thumb.reviewed().row(" lost")
    there, point = thumb.moves, centre_of(thumb.button("Try it"))
    thumb.pause()
    thumb.taps(point, 2, 0.2)
    expect(thumb.button("Redo")).to_be_visible()
    thumb.frame()
    assert thumb.moves == there


def test_quick_presses_on_controls_that_stay_all_count(thumb):
    thumb.resume(played(WIN.cards, WIN.moves[:9]))
    thumb.taps(centre_of(thumb.button("Undo")), 4, 0.12)
    thumb.taps(centre_of(thumb.button("Redo")), 1, 0)
    expect(thumb.page.locator("#moves")).to_have_text("6")


def test_undo_brings_back_the_game_that_was_left_even_after_a_reload(phone):
    player = phone.resume(played(WIN.cards, WIN.moves[:40]))
    player.press("Undo")
    player.deal().reload()
    expect(player.button("Undo")).to_be_enabled()
    player.press("Undo")
    player.shows(played(WIN.cards, WIN.moves[:39]))
    player.press("Redo")
    assert (player.moves, player.page.inner_text("#deal-name")) == (40, "Custom deal")
    assert player.figures()["Played"] == "0"


def test_a_space_meant_for_the_stock_does_not_press_the_endings_button(desktop):
    desktop.resume(NEAR_MISS.game()).page.wait_for_selector("#ending[open]")
    desktop.pause()
    desktop.page.keyboard.press("Space")
    desktop.frame()
    assert desktop.page.is_visible("#ending")
    desktop.page.keyboard.press("Enter")
    desktop.page.wait_for_selector("[data-reviewing]")
