from playwright.sync_api import expect

import canfield
from tests.browser.tour import CROWDED
from tests.support import RELATIVES, played

_, SUPERIOR, _, CHAMELEON = RELATIVES
# How much shows of each card of the reserve but its top, in card widths.
_STRIPS = """(cards) => cards
  .map((card) => document.querySelector(`[data-card="${card}"]`).getBoundingClientRect())
  .map((box, at, all) => (box.y < 0 ? 0 : ((all[at + 1] ?? box).y - box.y) / box.width))
  .slice(0, -1)"""


def test_a_game_is_chosen_in_new_and_the_table_follows(phone):
    page = phone.open().page
    phone.press("New")
    phone.pick("Other")
    page.select_option("#variant", "chameleon")
    assert page.locator("#kind option").count() == 3
    assert page.eval_on_selector("#new-game-form", "(it) => it.scrollHeight <= it.clientHeight")
    page.click("#more-options")
    page.fill("#typed-deal", "3")
    phone.press("Deal")
    phone.play(["5C:1"])
    phone.shows(played(3, "5C:1", CHAMELEON))
    assert not page.is_visible("[data-place=pile-4]")

    phone.open("#deal=3&variant=superior").press("Give up this game")
    reserve = canfield.deal(3).position.reserve
    phone.shows(canfield.deal(3, SUPERIOR))
    assert phone.hint()
    assert page.evaluate(CROWDED) == []
    for width, height in ((740, 360), (360, 640)):
        page.set_viewport_size({"width": width, "height": height})
        phone.frame()
        assert min(page.evaluate(_STRIPS, reserve)) > 0.28
    phone.tap("QH")
    page.get_by_text("Only the reserve’s top card").first.wait_for()
    phone.press("Undo")
    phone.shows(played(3, "5C:1", CHAMELEON))
    phone.press("Menu", "How to play")
    page.get_by_text("Rules of Chameleon").wait_for()


def test_help_shows_any_games_rules_without_dealing_it(phone):
    page = phone.open("#deal=3&draw=1&passes=1").page
    phone.press("Menu", "How to play")
    expect(page.locator("#help")).to_contain_text("the waste is never turned back over")
    phone.pick("Tips")
    expect(page.locator("#help .habit:visible")).to_have_count(0)
    page.select_option("#help-rule-set", label="Storehouse")
    expect(page.locator("#help-rules")).to_have_text("Rules of Storehouse")
    expect(page.locator("[data-part=hint-picture] .face.C")).to_have_count(2)
    page.select_option("#help-rule-set", label="Draw 3")
    expect(page.locator("#help .habit:visible")).to_have_count(6)
    phone.pick("Rules")
    expect(page.locator("#lesson-note")).to_be_hidden()
    phone.press("Close")
    phone.shows(canfield.deal(3))


def test_a_tab_with_cards_in_pile_4_follows_another_to_a_game_of_three_piles(desktop):
    desktop.open("#deal=3").play("QC:4")
    other = desktop.another_tab()
    other.page.evaluate("location.hash = 'deal=3&variant=chameleon'")
    other.use(other.page.locator("#confirm-yes"))
    desktop.come_back()
    expect(desktop.page.locator("h1")).to_have_text("Chameleon")
    desktop.shows(canfield.deal(3, canfield.Rules(variant="chameleon")))
