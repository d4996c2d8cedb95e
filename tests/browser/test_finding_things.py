"""New, the Menu, Help, Back and the welcome: what a player needs is where they look for it."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.browser.test_languages import TAGS
from tests.support import NEAR_MISS, WIN, played

# For each thing to play: whether the sheet scrolls, and the name of each control on show.
_EACH_CHOICE = """() => [...document.querySelectorAll("[name=play], #more-options")].map((one) => {
  one.click();
  const form = document.getElementById("new-game-form");
  const label = (it) => it.labels[0]?.querySelector("b, span:not(.picture, .picture *)");
  const names = [...document.querySelectorAll("#new-game :is(button, input, select)")]
    .filter((control) => control.checkVisibility())
    .map((it) => it.ariaLabel ?? (label(it) ?? it).textContent);
  return [form.scrollHeight - form.clientHeight, names];
})"""


@pytest.mark.parametrize(("width", "height"), [(320, 568), (568, 320), (844, 390)])
def test_new_fits_in_every_language_with_at_most_13_controls_of_different_names(
    visitor, width, height
):
    player = visitor(PHONE, viewport={"width": width, "height": height}).open("#deal=3")
    player.play("6C:f")
    too_tall = {}
    for tag in TAGS:
        player.speak(tag)
        player.page.evaluate("document.getElementById('open-new').click()")
        for at, (overflow, names) in enumerate(player.page.evaluate(_EACH_CHOICE)):
            assert 8 < len(names) == len(set(names)) <= 13, names
            too_tall |= {(tag, at): overflow} if overflow > 0 else {}
        player.page.evaluate("document.getElementById('new-game').close()")
    assert too_tall == {}


def test_only_deal_deals_and_each_choice_keeps_its_own_draw(phone):
    phone.open("#deal=3").play("6C:f")
    phone.press("New")
    phone.pick("Casino", "Draw 1", "Daily", "Draw 1", "Other", "Canfield")
    expect(phone.page.get_by_role("radio", name="Draw 3")).to_be_checked()
    phone.pick("Casino")
    expect(phone.page.get_by_role("radio", name="Draw 1")).to_be_checked()
    phone.shows(played(3, "6C:f"))


def test_back_closes_a_sheet_and_then_a_review_before_it_leaves(desktop):
    page = desktop.resume(played(NEAR_MISS.cards, NEAR_MISS.moves[:20])).page

    def layers(count):
        desktop.until(f"(history.state?.layers ?? 0) === {count}")

    desktop.press("Menu", "Settings", "Close")
    layers(0)
    desktop.press("Menu", "Review")
    desktop.reviewed().press("Close review", "Menu", "Review")
    page.keyboard.press("n")
    layers(2)
    page.go_back()
    expect(page.locator("#new-game")).to_be_hidden()
    expect(page.locator("#review-bar")).to_be_visible()
    page.go_back()
    expect(page.locator("#review-bar")).to_be_hidden()
    assert desktop.moves == 20
    page.go_back()
    assert page.url.endswith("blank.html")


def test_back_answers_no_to_a_link_and_does_not_open_it_again(desktop):
    desktop.open("#deal=3").play("6C:f")
    desktop.page.evaluate("location.hash = 'deal=5'")
    desktop.until("history.state?.layers === 1")
    desktop.page.go_back()
    expect(desktop.page.locator("#confirm")).to_be_hidden()
    desktop.shows(played(3, "6C:f"))


def test_space_turns_the_stock_after_deal_by_keyboard(desktop):
    page = desktop.open("#deal=3").page
    desktop.button("New").focus()
    for key in ("Enter", "Enter"):
        page.keyboard.press(key)
        desktop.pause()
    expect(page.locator("[data-place=stock]")).to_be_focused()
    desktop.pause()
    page.keyboard.press("Space")
    assert desktop.moves == 1


@pytest.mark.parametrize("answer", ["close", "move"])
def test_the_welcome_stays_until_it_is_answered_or_a_move_is_made(phone, answer):
    phone.open().saved()
    expect(phone.reload().deal().notices()).to_contain_text("New to Canfield?")
    phone.press("Close") if answer == "close" else phone.play("draw")
    phone.press("Undo") if answer == "move" else None
    expect(phone.reload().notices()).to_be_empty()


def test_help_is_first_in_the_menu_and_its_pages_lead_on_to_the_last(phone):
    page = phone.open().page
    phone.press("Menu")
    phone.use(page.locator("#menu .list > *").first)
    page.wait_for_selector("#help[open]")
    words = []
    while True:
        words.append(len(page.inner_text("[data-topic]:visible").split()))
        if not page.is_visible("#help-next"):
            break
        phone.pause()
        phone.use(page.locator("#help-next"))
    assert (len(words), max(words) < 400) == (9, True)


def test_the_menus_switch_is_the_setting_for_sound(phone):
    phone.open().press("Menu")
    phone.use(phone.page.get_by_label("Sound", exact=True))
    phone.reload().choose("Table")
    expect(phone.page.get_by_label("Card sounds")).to_be_checked()
    expect(phone.page.get_by_label("Card sounds")).to_have_accessible_description(
        "A soft sound for each move, and a chime for a win."
    )
    expect(phone.button("Export")).to_be_hidden()


def test_the_rules_can_be_read_with_no_script(browser, host):
    page = browser.new_context(java_script_enabled=False).new_page()
    page.goto(host.address)
    page.click("noscript a")
    assert "Send all 52 cards up" in page.inner_text("main")
    page.context.close()


def test_the_celebration_goes_on_until_the_table_changes(visitor):
    player = visitor(motion=True).resume(played(WIN.cards, WIN.moves[:-1]))
    endless = "document.getAnimations().some((it) => it.effect.getTiming().iterations > 1000)"
    player.play(WIN.moves[-1:])
    player.until(endless)
    player.press("Close", "Undo")
    assert not player.page.evaluate(endless)
    player.shows(played(WIN.cards, WIN.moves[:-1]))
