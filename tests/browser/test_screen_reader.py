"""Play through Chromium's own accessibility actions, as a screen reader does."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, Player
from tests.browser.screen_reader import browser_and_reader
from tests.support import played

# The card at the centre of pile 3 is the 5♥, which has no move. The whole pile has one.
RUN = "3C:4 draw 6S:3 draw 5H:3 draw×7 4C:3 draw TC:1 draw 9H:1 draw×5 8S:1"


@pytest.mark.skipif(sys.platform != "linux", reason="AT-SPI is Linux's")
def test_a_screen_readers_press_acts_as_enter_does_and_keeps_the_focus(playwright, host, tmp_path):
    game = played(1, RUN)
    with browser_and_reader(playwright, tmp_path) as (browser, reader):
        player = Player(browser.new_context(**DESKTOP, reduced_motion="reduce"), host).resume(game)
        for name, move in [("Pile 3", "7H:1"), ("Stock", "draw"), ("Stock", "draw")]:
            reader.press(name)
            game.play(move)
            expect(player.page.locator("#moves")).to_have_text(str(len(game.moves)))
            expect(player.page.get_by_role("button", name=name)).to_be_focused()
        player.shows(game)
        reader.press("Undo")
        expect(player.page.locator("#moves")).to_have_text(str(len(game.moves) - 1))
        expect(player.button("Undo")).to_be_focused()


def test_a_message_that_is_added_does_not_repeat_the_earlier_ones(desktop):
    desktop.open("#deal=3").play("draw")
    nodes = desktop.cdp.send("Accessibility.getFullAXTree")["nodes"]
    regions = [
        {it["name"]: it["value"].get("value") for it in each.get("properties", ())}
        for each in nodes
    ]
    assert [each["atomic"] for each in regions if each.get("live") == "polite"] == [False]


def test_a_real_mouse_with_no_pressure_taps_the_card_that_it_points_at(desktop):
    desktop.page.add_init_script(
        'Object.defineProperty(PointerEvent.prototype, "pressure", { get: () => 0 })'
    )
    desktop.resume(played(1, RUN)).tap("5H")
    expect(desktop.page.locator("#announcer")).to_have_text("The 5 of hearts has no move.")
    desktop.shows(played(1, RUN))
