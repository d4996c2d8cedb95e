"""Fast and clumsy input, with the animations running."""

import time

import pytest

import canfield
from tests.browser.player import DESKTOP, PHONE
from tests.support import WIN, link, played, stacked

EIGHTS = stacked("2C", "9S 9C 5D KH", reserve="8H 8D 7S")


def clicks(player, name, count, gap=0.12):
    """Clicks with their own timestamps, so that a slow machine cannot spread them out."""
    player.settle()
    x, y = player.point(name)
    start = time.time()
    for index in range(count):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": index + 1}
            player.cdp.send("Input.dispatchMouseEvent", {**event, "timestamp": start + index * gap})


@pytest.mark.parametrize("count", [2, 3, 4])
def test_a_multiple_click_plays_one_card(visitor, count):
    player = visitor(DESKTOP, motion=True).open(link(EIGHTS))
    clicks(player, "8H", count)
    player.shows(played(EIGHTS, "8H:1"))


def test_two_slower_clicks_play_two_cards(visitor):
    player = visitor(DESKTOP, motion=True).open(link(EIGHTS))
    clicks(player, "8H", 2, gap=0.3)
    player.shows(played(EIGHTS, "8H:1 8D:2"))


def test_every_click_on_the_stock_counts(visitor):
    player = visitor(DESKTOP, motion=True).open("#deal=1")
    clicks(player, "stock", 15, gap=0.01)
    player.shows(played(1, ["draw"] * 15))


def test_input_is_taken_during_the_deal(visitor):
    player = visitor(DESKTOP, motion=True).open(link(EIGHTS))
    player.page.evaluate("document.getAnimations().forEach((animation) => animation.pause())")
    player.hold(player.point("reserve"))
    player.release()
    assert player.moves == 1


def test_rapid_undo_and_redo_strand_no_card(visitor):
    player = visitor(DESKTOP, motion=True).resume(played(WIN.cards, WIN.moves[:90]))
    for key in ["Control+z"] * 60 + ["Control+y"] * 25:
        player.page.keyboard.press(key)
    player.shows(played(WIN.cards, WIN.moves[:55]))


def test_an_undo_in_mid_drag_drops_the_card(visitor):
    player = visitor(DESKTOP, motion=True).resume(played(EIGHTS, "8H:1"))
    player.hold(player.point("8D"))
    player.slide(player.point("pile-2"))
    player.page.keyboard.press("Control+z")
    player.release()
    player.shows(canfield.deal(EIGHTS))


def test_touch_never_scrolls_selects_or_zooms(visitor):
    player = visitor(PHONE, motion=True).open(link(EIGHTS))
    player.settle()
    player.page.evaluate("self.sameVisit = true")
    for x, y in ((150, 400), (40, 24), player.point("5D")):
        at = {"x": x, "y": y, "gestureSourceType": "touch"}
        for distance in (200, -20):
            player.cdp.send("Input.synthesizeScrollGesture", {**at, "yDistance": distance})
        player.cdp.send("Input.synthesizeTapGesture", {**at, "tapCount": 2})
        player.cdp.send("Input.synthesizeTapGesture", {**at, "duration": 700})
    after = "[self.sameVisit, scrollY, visualViewport.scale, String(getSelection())]"
    assert player.page.evaluate(after) == [True, 0, 1, ""]
    # Headless Chromium has no pull-to-refresh or selection handles, so check their guards too.
    guards = """[getComputedStyle(document.documentElement).overscrollBehaviorY,
      getComputedStyle(document.body).userSelect,
      getComputedStyle(document.getElementById("table")).touchAction]"""
    assert player.page.evaluate(guards) == ["none", "none", "none"]
    player.shows(canfield.deal(EIGHTS))


def test_a_cancelled_touch_makes_no_move(visitor):
    player = visitor(PHONE, motion=True).open(link(EIGHTS))
    player.settle()
    player.hold(player.point("8H"))
    player.slide(player.point("pile-1"))
    player.finger("touchCancel")
    player.shows(canfield.deal(EIGHTS))
