"""Everyone can play: keyboard, screen reader, large text, forced colours and settings."""

import colorsys
import itertools
import re

import pytest
from playwright.sync_api import expect

import canfield
from canfield.app.play.speech import move_values
from canfield.app.saves.settings import values_of
from canfield.core.notation import read_move
from canfield.core.position import locate
from canfield.text.message import message
from tests.app.stand_in import worded
from tests.browser.player import DESKTOP, PHONE, overlap
from tests.browser.tour import CUT_OFF, tour
from tests.support import (
    LONG_PILE,
    WIN,
    link,
    played,
    size,
    stacked,
)
from tools.node import WEB

_FAULTS = """(rules) => axe.run({ preload: false, resultTypes: ["violations"], ...rules })
  .then((all) => all.violations)"""
AXE = (WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")

# A step of a list in the coach's panel is also reached by Back and Forward, and the cards that give
# way to that panel are small. Those need only be over the 24 px that WCAG asks for.
_SMALL_TARGETS = """() => {
  const within = document.querySelector("dialog[open]") ?? document;
  const lesser = "[data-row]:not(:has(small)), main:has(#panel:not([hidden])) [data-place]";
  return [...within.querySelectorAll("button, a, input, select, summary")]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < (it.matches(lesser) ? 30 : 44))
    .map((each) => each.outerHTML.slice(0, 80));
}"""

_SMALL_TEXT = """() => [...document.querySelectorAll("body *")]
  .filter((each) => each.checkVisibility() && [...each.childNodes].some((it) => it.data?.trim()))
  .filter((each) => parseFloat(getComputedStyle(each).fontSize) < 12)
  .map((each) => each.outerHTML.slice(0, 80))"""

_ALL_RULES, _COLOURS_ONLY = {}, {"runOnly": ["color-contrast"]}
LIGHT = {"color_scheme": "light"}, _ALL_RULES
DARK = {"color_scheme": "dark", "forced_colors": "none"}, _COLOURS_ONLY
FORCED = {"color_scheme": "light", "forced_colors": "active"}, _COLOURS_ONLY


@pytest.mark.parametrize(
    ("device", "looks"),
    [
        pytest.param(PHONE, [LIGHT, DARK, FORCED], id="phone"),
        pytest.param(DESKTOP, [FORCED, DARK], id="desktop", marks=pytest.mark.long),
    ],
)
def test_axe_finds_nothing_and_targets_are_large(visitor, device, looks):
    player = visitor(device)
    for number, screen in enumerate(tour(player)):
        if not player.page.evaluate("'axe' in window"):
            player.page.evaluate(AXE)
        for look, rules in size([looks[number % len(looks)]], long=looks):
            player.page.emulate_media(**look)
            player.until(f"document.documentElement.dataset.theme === '{look['color_scheme']}'")
            faults = player.page.evaluate(_FAULTS, rules)
            found = [(fault["id"], node["target"]) for fault in faults for node in fault["nodes"]]
            assert found == [], (screen, look)
        assert player.page.evaluate(_SMALL_TARGETS) == [], screen
        assert player.page.evaluate(_SMALL_TEXT) == [], screen


def test_text_follows_the_size_set_in_the_browser(phone):
    phone.cdp.send("Page.enable")
    phone.cdp.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    assert phone.open().page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    assert phone.page.evaluate(CUT_OFF) == []


def test_a_whole_game_is_won_by_keyboard_with_each_move_announced(desktop):
    desktop.open("#deal=3")
    game, page = canfield.deal(3), desktop.page
    for move in canfield.solve(game, short=True).moves:
        if move == "draw":
            page.keyboard.press(" ")
        else:
            source = locate(game.position, move[:2])
            page.keyboard.press({"reserve": "r", "waste": "w"}.get(source.name, source.name[-1]))
            label = worded(message("move", **move_values(game.position, read_move(move))))
            if page.locator("#choices").is_visible():
                labels = page.locator("#choice-list button").all_text_contents()
                for key in ["ArrowDown"] * labels.index(label) + ["Enter"]:
                    page.keyboard.press(key)
            assert label in page.text_content("#announcer")
        game.play(move)
    assert desktop.score == 208


def test_space_turns_the_stock_in_the_very_frame_that_a_sheet_closes(desktop):
    desktop.open(link(stacked("2C", "9S 9C 5D KH", reserve="8H"))).page.keyboard.press("r")
    desktop.page.evaluate(
        "document.activeElement.click();"
        "document.dispatchEvent(new KeyboardEvent('keydown', { key: ' ' }))"
    )
    assert desktop.moves == 2


def test_tab_arrows_and_enter_play_with_a_visible_focus(desktop):
    desktop.open("#deal=3")
    keys, focused = desktop.page.keyboard, desktop.page.locator(":focus")
    for _ in range(3):
        keys.press("Tab")
    expect(focused).to_have_accessible_name("Reserve, 13 cards: 6 of clubs")
    expect(focused).to_have_css("outline-style", "solid")
    keys.press("Enter")
    desktop.shows(played(3, "6C:f"))
    keys.press("ArrowRight")
    expect(focused).to_have_accessible_name(re.compile("Pile 1"))


def test_a_screen_reader_learns_the_base_rank_and_plays_by_clicks(phone):
    phone.open("#deal=3")
    expect(phone.page.get_by_role("group", name="Table. The base rank is 6.")).to_be_visible()
    phone.button("Foundation of spades, 1 card, needs the 7").dispatch_event("click")
    expect(phone.page.get_by_role("log")).to_contain_text("6 of hearts, 7 of spades")
    phone.button("Reserve, 13 cards: 6 of clubs").dispatch_event("click")
    expect(phone.page.get_by_role("log")).to_contain_text("6 of clubs to its foundation")


def switch(player, group, *names):
    player.choose(group, *names)
    player.press("Close")


def test_settings_take_effect_and_are_kept(phone):
    phone.open("#deal=3")
    assert phone.box("stock")["x"] > 180
    switch(phone, "Table", "Left-handed layout", "Hide the clock and score")
    switch(phone, "Play", "Letter shortcuts")
    switch(phone, "Colours", "Dark")
    phone.reload().page.keyboard.press("r")
    assert phone.box("stock")["x"] < 60
    assert phone.moves == 0
    expect(phone.page.locator("#score")).to_be_hidden()
    expect(phone.page.locator("#time")).to_be_hidden()
    assert phone.page.get_attribute("html", "data-theme") == "dark"


def test_the_clock_and_score_stay_hidden_in_landscape_and_on_the_win_sheet(visitor):
    player = visitor(PHONE, viewport={"width": 740, "height": 360})
    switch(player.resume(played(WIN.cards, WIN.moves[:-1])), "Table", "Hide the clock and score")
    assert player.page.inner_text("#status dl").split()[::2] == ["Moves"]
    player.play(WIN.moves[-1:])
    shown = player.page.locator("#ending-figures dt:visible")
    expect(shown).to_have_text(["Moves", "Solver’s moves", "Win streak"])


def test_help_scrolls_by_keyboard_as_soon_as_it_opens(desktop):
    desktop.open().press("Menu", "How to play")
    desktop.page.wait_for_selector("#help[open]")
    desktop.page.keyboard.press("PageDown")
    desktop.until("document.querySelector('#help .body').scrollTop > 100")


@pytest.mark.parametrize("screen", [(320, 568), (568, 320), (1100, 700)], ids=str)
def test_the_list_of_moves_leaves_its_own_place_in_view(visitor, screen):
    player = visitor(viewport={"width": screen[0], "height": screen[1]})
    game = played(LONG_PILE.cards, LONG_PILE.moves, canfield.Rules(draw=1))
    number = 1 + max(range(4), key=lambda at: len(game.position.piles[at]))
    player.resume(game).page.keyboard.press(str(number))
    sheet = player.page.locator("#choices")
    assert not overlap(player.page.locator(f"[data-place=pile-{number}]"), sheet.bounding_box())
    expect(sheet).to_be_in_viewport(ratio=1)
    assert player.page.evaluate(CUT_OFF) == []
    assert not player.page.eval_on_selector_all(
        "#choice-list button", "all => all.some((it) => it.scrollHeight > it.clientHeight)"
    )


def test_the_table_follows_the_system_theme(desktop):
    desktop.open()
    for scheme in ("dark", "light"):
        desktop.page.emulate_media(color_scheme=scheme)
        expect(desktop.page.locator("html")).to_have_attribute("data-theme", scheme)


def test_the_sound_and_the_vibration_are_off_until_asked_for(desktop):
    desktop.context.add_init_script(
        "sounds = 0; navigator.vibrate = AudioBufferSourceNode.prototype.start = () => ++sounds"
    )
    desktop.open().play("draw")
    assert desktop.page.evaluate("sounds") == 0
    switch(desktop, "Table", "Card sounds and vibration")
    desktop.play("draw")
    assert desktop.page.evaluate("sounds") == 2


def luminance(colour):
    shares = [int(part) / 255 for part in re.findall(r"\d+", colour)]
    light = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in shares]
    return 0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2]


def contrast(one, other):
    low, high = sorted(map(luminance, (one, other)))
    return (high + 0.05) / (low + 0.05)


_COLOURS = """(names) => names.map((name) => {
  const probe = document.body.appendChild(document.createElement("i"));
  probe.style.color = name.startsWith("#") ? name : `var(--${name})`;
  return getComputedStyle(probe).color;
})"""


def test_every_felt_carries_its_text_and_every_back_stands_out_from_a_face(desktop):
    desktop.open().choose("Colours")
    seen = set()
    for theme, felt in itertools.product(("light", "dark"), values_of("felt")):
        for name, value in (("theme", theme), ("felt", felt)):
            desktop.page.locator(f"[name={name}][value*={value}]").dispatch_event("click")
        lit, *inks = desktop.page.evaluate(_COLOURS, ["lit", "on-felt-soft", "gold", "paper"])
        assert contrast(lit, inks[0]) >= 4.5, (theme, felt)
        assert min(contrast(lit, ink) for ink in inks) >= 3, (theme, felt)
        seen.add(lit)
    assert len(seen) == 9
    desktop.page.locator("[name=felt][value*=green]").dispatch_event("click")
    for back in values_of("back"):
        desktop.page.locator(f"[name=back][value*={back}]").dispatch_event("click")
        drawn = desktop.page.eval_on_selector(".card.down", "it => getComputedStyle(it).background")
        assert f"back-{back}" in drawn
        ground = re.search(
            r'<rect [^>]*fill="(#\w+)', (WEB / f"art/back-{back}.svg").read_text(encoding="utf-8")
        )
        assert contrast(*desktop.page.evaluate(_COLOURS, [ground[1], "paper"])) >= 4.5


def test_four_colours_still_read_as_red_against_black(desktop):
    switch(desktop.open(link(stacked("2C", "9C 9D 9H 9S"))), "Table", "Four-colour suits")
    inks, greys = {}, {}
    for suit in "CDHS":
        face = desktop.page.locator(f"[data-card='9{suit}'] .face")
        fill = face.evaluate("(face) => getComputedStyle(face).fill")
        inks[suit] = colorsys.rgb_to_hsv(*(int(part) / 255 for part in re.findall(r"\d+", fill)))
        greys[suit] = luminance(fill)
    assert len(set(inks.values())) == 4
    assert (min(greys["D"], greys["H"]) + 0.05) / (max(greys["C"], greys["S"]) + 0.05) >= 3
    for suit, (hue, _, brightness) in inks.items():
        warm = min(hue, 1 - hue) < 0.08
        assert (warm and brightness > 0.7) if suit in "DH" else (not warm and brightness < 0.45)
