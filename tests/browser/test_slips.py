"""A slip never costs a game: input aimed at one screen does not act on the next."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE, centre_of
from tests.support import NEAR_MISS, TWELVE_UP, WIN, before_finishing, played

TALL_PHONE = {**PHONE, "viewport": {"width": 390, "height": 844}}


@pytest.fixture
def thumb(visitor):
    return visitor(TALL_PHONE, motion=True)


def begun(player, moves="6C:f draw"):
    """With New set to Random, which deals at once, so that a slip would show at once too."""
    return player.resume(played(3, moves), chosen=["winnable"])


def over(player, name, other):
    """A point of one button that lies over another, which is on the screen behind it."""
    player.page.wait_for_timeout(500)
    box, behind = player.button(name).bounding_box(), player.page.locator(other).bounding_box()
    top = max(box["y"], behind["y"])
    assert top + 4 < box["y"] + box["height"]
    return centre_of(player.page.locator(other))[0], top + 4


@pytest.mark.parametrize(("count", "gap"), [(2, 0.12), (2, 0.26), (3, 0.26)])
def test_tapping_new_twice_only_opens_it(thumb, count, gap):
    begun(thumb)
    box = thumb.button("New").bounding_box()
    thumb.taps((box["x"] + box["width"] / 2, box["y"] + 6), count, gap)
    thumb.page.wait_for_timeout(200)
    assert thumb.moves == 2
    expect(thumb.button("Deal")).to_be_visible()
    thumb.press("Deal")
    assert thumb.moves == 0


@pytest.mark.parametrize(("keys", "pause"), [("n Space", 0), ("n Space", 600), ("n Enter", 0)])
def test_a_key_meant_for_the_table_does_not_deal(desktop, keys, pause):
    begun(desktop)
    for key in keys.split():
        desktop.page.keyboard.press(key)
        desktop.page.wait_for_timeout(pause)
    assert desktop.moves == 2
    desktop.page.wait_for_timeout(500)
    desktop.page.keyboard.press("Enter")
    assert desktop.moves == 0


def test_space_twice_on_deal_does_not_make_the_first_move(desktop):
    begun(desktop).press("New")
    desktop.page.wait_for_timeout(500)
    desktop.button("Deal").focus()
    for _ in range(2):
        desktop.page.keyboard.press("Space")
    assert desktop.moves == 0


def test_tapping_deal_twice_does_not_fall_through_to_hint(thumb):
    begun(thumb, "").press("New")
    thumb.taps(over(thumb, "Deal", "#hint"), 2, 0.2)
    thumb.page.wait_for_timeout(1000)
    expect(thumb.page.locator("#new-game")).to_be_hidden()
    assert not thumb.everything()[0]["game"]["helped"]


def test_tapping_play_on_twice_does_not_fall_through_to_redo(thumb):
    thumb.resume(NEAR_MISS.game()).press("Review")
    expect(thumb.reviewed().button("Try again from here")).to_be_visible()
    there, y = thumb.moves, centre_of(thumb.button("Try again from here"))[1]
    thumb.page.wait_for_timeout(500)
    thumb.taps((390 * 0.75, y), 2, 0.2)
    expect(thumb.button("Redo")).to_be_visible()
    thumb.page.wait_for_timeout(200)
    assert thumb.moves == there


def test_quick_presses_on_controls_that_stay_all_count(thumb):
    thumb.resume(played(WIN.cards, WIN.moves[:9]))
    thumb.taps(centre_of(thumb.button("Undo")), 4, 0.12)
    thumb.taps(centre_of(thumb.button("Redo")), 1, 0)
    expect(thumb.page.locator("#moves")).to_have_text("6")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["mouse", "touch"])
def test_undo_brings_back_the_game_that_was_left_even_after_a_reload(visitor, device):
    player = visitor(device).resume(played(WIN.cards, WIN.moves[:40]))
    player.press("Undo")
    player.deal().reload()
    expect(player.button("Undo")).to_be_enabled()
    player.press("Undo")
    player.shows(played(WIN.cards, WIN.moves[:39]))
    player.press("Redo")
    assert (player.moves, player.page.inner_text("#deal-name")) == (40, "Custom deal")
    assert player.everything()[1] == {}


def test_a_result_is_the_furthest_that_the_game_got(desktop):
    desktop.resume(played(223, TWELVE_UP.moves)).press("New")
    desktop.press("Restart")
    desktop.move_on()
    assert desktop.figures()["Best score"] == "8"
    assert [result["moves"].split() for result in desktop.everything()[1].values()] == [
        TWELVE_UP.moves
    ]


def test_a_game_left_while_finish_game_is_on_offer_is_won(desktop):
    desktop.resume(before_finishing()).press("New")
    warning = desktop.page.inner_text("#new-game-warning")
    desktop.press("Close")
    assert (desktop.deal().figures()["Won"], "count as won" in warning) == ("1", True)
