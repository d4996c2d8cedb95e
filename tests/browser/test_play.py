import pytest
from playwright.sync_api import expect

import canfield
from canfield import Rules
from tests.browser.player import DESKTOP, PHONE
from tests.support import WIN, link, played, stacked

TWO_NINES = stacked("2C", "9S 9C 5D KH", reserve="8H 8D 7S")


@pytest.mark.parametrize(
    "device", [pytest.param(DESKTOP, marks=pytest.mark.long), PHONE], ids=["mouse", "touch"]
)
def test_a_game_is_won_by_dragging_with_the_server_stopped(visitor, host, device):
    player = visitor(device, offline=True).resume(played(WIN.cards, WIN.moves[:-24]))
    player.installed()
    player.play(WIN.moves[-24:-12])
    host.stop()
    player.page.close()
    player = player.another_tab()
    player.shows(played(WIN.cards, WIN.moves[:-12]))
    player.play(WIN.moves[-12:])
    assert player.score == 208
    sheet = player.page.get_by_role("dialog", name="You won")
    expect(sheet).to_contain_text("First win")
    player.deal()
    assert player.score == -47
    assert player.figures()["Won"] == "1"


def test_a_first_visit_deals_draw_3_and_hides_what_is_face_down(desktop):
    desktop.open()
    assert desktop.page.locator("[data-card]").count() == 6
    assert desktop.page.locator(".card:not([data-card]):empty").count() == 46
    desktop.page.click("[data-place=stock]")
    assert len(desktop.table()["waste"]) == 3


def test_court_figures_and_card_backs_are_drawn(visitor):
    player = visitor(offline=True)
    with player.page.expect_response("**/back-crimson-*.svg") as back:
        player.open(link(stacked("2C", "JS QC KD 9H")))
    assert back.value.ok
    drawn = "[...document.querySelectorAll('.card .court img')].filter((it) => it.naturalWidth)"
    player.until(f"{drawn}.length === 3")


def test_a_tap_moves_a_card_and_another_tries_its_next_pile(phone):
    phone.open(link(TWO_NINES))
    phone.tap("8H")
    phone.tap("8H")
    phone.shows(played(TWO_NINES, "8H:1 8H:2"))


def test_a_drag_lights_its_targets_and_glides_back_from_elsewhere(desktop):
    desktop.open(link(TWO_NINES))
    desktop.hold(desktop.point("8H"))
    desktop.slide(desktop.point("pile-4"))
    lit = desktop.page.eval_on_selector_all(".lit", "all => all.map((it) => it.dataset.place)")
    assert lit == ["pile-1", "pile-2"]
    desktop.release()
    desktop.shows(canfield.deal(TWO_NINES))
    assert desktop.page.locator(".lit").count() == 0


def test_a_drop_is_forgiving(desktop):
    cards = stacked("2C", "9S 3C 5D KH", reserve="8H")
    desktop.open(link(cards))
    desktop.drag("3C", "foundation-S")
    x, y = desktop.point("pile-1")
    desktop.hold(desktop.point("8H"))
    desktop.slide((x + 60, y + 150))
    desktop.release()
    desktop.shows(played(cards, "3C:f 8H:1"))


def test_a_card_with_no_move_shakes(visitor):
    player = visitor(motion=True).open(link(TWO_NINES))
    player.settle()
    player.page.evaluate("() => { Element.prototype.animate = (frames) => { self.seen = frames } }")
    player.tap("5D")
    assert "translateX" in player.page.evaluate("seen.transform[1]")


def test_keys_work_and_space_turns_the_stock_after_a_click_on_the_toolbar(desktop):
    desktop.open("#deal=1")
    steps = [("Space", 1), ("Space", 2), ("Control+z", 1), ("Control+y", 2), ("Meta+z", 1)]
    for key, moves in [*steps, ("Control+Shift+Z", 2)]:
        desktop.page.keyboard.press(key)
        assert desktop.moves == moves
    for clicks in (["Undo"], ["New", "Close"], ["Menu", "How to play", "Close"]):
        desktop.press(*clicks)
        before = desktop.moves
        desktop.page.keyboard.press("Space")
        assert desktop.moves == before + 1
    desktop.page.keyboard.press("n")
    expect(desktop.page.get_by_role("dialog", name="New game")).to_be_visible()


def test_empty_foundations_show_the_base_rank_through_a_relayout(desktop):
    for base, shown in (("7C", "7"), ("TC", "10"), ("KC", "K")):
        desktop.open(link(stacked(base, "AS 5H 5D 9S")))
        expect(desktop.page.locator("#base-rank")).to_have_text(shown)
        for size in ({"width": 1100, "height": 700}, {"width": 360, "height": 640}):
            desktop.page.set_viewport_size(size)
            # A rank is an outline, the same as on the card that was dealt there.
            outline = desktop.page.get_attribute(f"[data-card='{base}'] .rank", "d")
            assert (
                desktop.page.locator(f"[data-place^=foundation] .rank[d='{outline}']").count() == 4
            )
            assert desktop.page.inner_text("#base-rank") == shown


def test_undo_restores_a_turn_in_order_and_a_refill_in_one_step(desktop):
    cards = stacked("2C", "9S 8H 5D KH")
    desktop.open(link(cards)).play("draw draw 8H:1")
    for moves in ("draw draw", "draw", ""):
        desktop.press("Undo")
        desktop.shows(played(cards, moves))
    expect(desktop.button("Undo")).to_be_disabled()
    desktop.press("Redo")
    desktop.shows(played(cards, "draw"))


def test_new_remembers_the_draw_and_takes_a_number_and_options(desktop):
    desktop.open().press("New")
    desktop.pick("Draw 1")
    desktop.use(desktop.page.locator("#more-options"))
    desktop.use(desktop.page.get_by_label("2", exact=True))
    desktop.page.get_by_label("Deal number").fill("0")
    desktop.press("Deal")
    expect(desktop.page.locator("#new-game-message")).to_contain_text("whole number from 1")
    desktop.page.get_by_label("Deal number").fill("42")
    desktop.press("Deal")
    desktop.play("draw")
    desktop.shows(played(42, "draw", Rules(draw=1, passes=2)))
    expect(desktop.page.get_by_text("Pass 1 of 2", exact=True)).to_be_visible()
    desktop.reload().press("New")
    expect(desktop.page.get_by_role("radio", name="Draw 1")).to_be_checked()
    desktop.press("Share")
    expect(desktop.page.locator("#share-text")).to_have_value(
        desktop.host.address + "#deal=42&draw=1&passes=2"
    )
    desktop.press("Close", "New", "Restart")
    desktop.shows(canfield.deal(42))


def test_a_link_asks_first_and_a_reload_resumes_the_linked_game(desktop):
    desktop.open("#deal=1").play("draw")
    desktop.open("#deal=2").press("Keep playing")
    desktop.reload().shows(played(1, "draw"))
    desktop.open("#deal=2").press("Give up this game")
    desktop.play("draw draw")
    desktop.reload().shows(played(2, "draw draw"))


def test_a_bad_link_names_the_cause_and_leaves_the_game(desktop):
    desktop.open("#deal=1").play("draw")
    desktop.open(WIN.link.replace("7D", "7H"))
    expect(desktop.page.locator("#notices")).to_contain_text("7H appears twice. 7D is missing.")
    desktop.open("#<img src>=1")
    expect(desktop.page.locator("#notices")).to_contain_text("<img src>")
    desktop.shows(played(1, "draw"))


@pytest.mark.parametrize("missing", ["micropython-*.wasm", "python-*.bin"])
def test_the_page_says_so_when_the_engine_cannot_load(desktop, host, missing):
    next((host.site / "assets").glob(missing)).unlink()
    desktop.page.goto(host.address)
    expect(desktop.page.locator("#failure")).to_contain_text("engine could not load")
    expect(desktop.page.locator("#failure")).to_be_visible()


def test_the_page_says_so_in_time_even_when_no_script_can_run(desktop, host):
    next((host.site / "assets").glob("main-*.js")).unlink()
    desktop.page.goto(host.address)
    desktop.page.evaluate("for (const wait of document.getAnimations()) wait.finish()")
    expect(desktop.page.get_by_text("Canfield has not loaded")).to_be_visible()


def test_the_clock_runs_only_while_the_page_is_visible(desktop):
    hide = """(hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    desktop.page.clock.install()
    desktop.open("#deal=1").play("draw")
    desktop.page.clock.fast_forward("10:00")
    desktop.page.evaluate(hide, True)
    desktop.page.clock.fast_forward("30:00")
    desktop.page.evaluate(hide, False)
    assert desktop.page.inner_text("#time").startswith("10:")
    assert desktop.reload().page.inner_text("#time").startswith("10:")


def test_the_clock_stops_while_a_sheet_is_open(desktop):
    desktop.page.clock.install()
    desktop.open("#deal=1").play("draw")
    desktop.page.clock.fast_forward("10:00")
    desktop.press("Menu", "How to play")
    desktop.page.clock.fast_forward("30:00")
    desktop.press("Close")
    desktop.page.clock.fast_forward("05:00")
    desktop.play("draw")
    assert desktop.page.inner_text("#time").startswith("15:")


@pytest.mark.long
def test_a_huge_link_is_refused_and_a_padded_one_opens(desktop):
    desktop.open("#deal=3" + "&" * 99_000)
    assert desktop.page.inner_text("#deal-name") == "Deal 3"
    desktop.open("#deal=4" + "&" * 1_000_000)
    expect(desktop.notices()).to_contain_text("over 100 KB")


def test_a_win_is_celebrated_and_can_be_undone(visitor):
    player = visitor(motion=True).resume(played(WIN.cards, WIN.moves[:-1]))
    player.play(WIN.moves[-1:])
    expect(player.page.locator(".confetti").first).to_be_attached()
    player.press("Close", "Undo")
    player.shows(played(WIN.cards, WIN.moves[:-1]))
    player.press("Redo", "Close")
    figures = player.figures()
    assert (figures["Played"], figures["Won"]) == ("1", "1")
    assert figures["Best score"] == "208"


def test_reduced_motion_moves_nothing(desktop):
    desktop.open(link(TWO_NINES)).play("draw 8H:1")
    moving = "document.getElementById('table').getAnimations({subtree: true}).length"
    assert desktop.page.evaluate(moving) == 0
