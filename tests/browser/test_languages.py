"""The page in other languages than English."""

import functools
import re

import pytest
from fluent.syntax import FluentParser, FluentSerializer, Transformer
from playwright.sync_api import expect

from canfield.text.catalogue import ENGLISH, Catalogue
from canfield.text.message import message
from tests.browser.player import PHONE
from tests.browser.tour import CROWDED, CUT_OFF, tour
from tests.support import played, size

TAGS = [path.stem for path in sorted(ENGLISH.parent.glob("*.ftl"))]
SMALLEST = {"width": 320, "height": 568}

# All that is written or spoken, but for the languages' names and the markup's failure notice.
_WORDS = """() => [...document.querySelectorAll("title, body *:not(option[lang])")]
  .filter((each) => !each.closest("dialog:not([open]), #failure, noscript"))
  .flatMap((each) => [
    ...[...each.childNodes].map((node) => node.data),
    ...["aria-label", "aria-description", "aria-valuetext", "placeholder", "title"]
      .map((name) => each.getAttribute(name)),
  ]).filter(Boolean)"""


@functools.cache
def said(tag, name):
    return Catalogue(ENGLISH.with_stem(tag)).format(message(name))


def choose(player, tag):
    player.page.locator("#open-settings").dispatch_event("click")
    player.page.check("[name=group][value='3']")
    player.page.select_option("#language", tag)


def replace_catalogue(host, tag, source):
    (path,) = host.site.glob(f"assets/{tag}-*.txt")
    path.write_text(source, encoding="utf-8")
    next(host.site.glob(f"assets/later-{tag}-*.txt")).write_text("", encoding="utf-8")


def test_the_page_follows_the_browser_and_fetches_one_language(visitor):
    player, fetched = visitor(locale="de-AT"), []
    player.page.on("request", lambda sent: fetched.extend(re.findall(r"(\w+)-\w+\.txt", sent.url)))
    player.open()
    assert player.page.get_attribute("html", "lang") == "de"
    assert player.page.inner_text("#undo") == said("de", "undo")
    # English follows once the game is playable, in case German lacks a message.
    assert (fetched[0], set(fetched) - {"en"}) == ("de", {"de"})
    assert visitor(locale="nl-NL").open().page.inner_text("#undo") == "Undo"


def test_a_change_takes_effect_at_once_offline_and_lasts(visitor, host):
    player = visitor(offline=True).open("#deal=3")
    player.installed()
    player.play("6C:f")
    player.hint()
    host.stop()
    choose(player, "ru")
    expect(player.page.locator("html")).to_have_attribute("lang", "ru")
    assert set(re.findall("[A-Za-z]{3,}", " ".join(player.page.evaluate(_WORDS)))) == {"Canfield"}
    player.saved()
    player.reload().shows(played(3, "6C:f"))
    assert player.page.inner_text("#undo") == said("ru", "undo")
    choose(player, "system")
    expect(player.page.locator("#undo")).to_have_text("Undo")


def test_an_export_made_in_one_language_opens_in_another(visitor):
    japanese = visitor(locale="ja-JP").open("#deal=3")
    japanese.play("6C:f")
    japanese.press(said("ja", "menu"), said("ja", "settings"))
    japanese.page.check("[name=group][value='3']")
    with japanese.page.expect_download() as download:
        japanese.press(said("ja", "export"))
    english = visitor().open()
    english.import_file(download.value.path().read_bytes())
    english.shows(played(3, "6C:f"))


@pytest.mark.parametrize(("locale", "first"), [("de-DE", "Mo"), ("ja-JP", "日"), ("es-MX", "dom")])
def test_the_week_starts_as_the_locale_does(visitor, locale, first):
    page = visitor(locale=locale).open().page
    page.locator("#open-calendar").dispatch_event("click")
    assert re.search(rf"\n{first}\S*(\s\S{{1,4}}){{6}}\s+1\n", page.inner_text("#calendar"))


def test_what_a_language_lacks_is_said_in_english(visitor, host):
    replace_catalogue(host, "de", "undo = Zurück\nredo = { not-there }\n")
    page = visitor(locale="de-DE").open().page
    labels = [page.inner_text(name) for name in ("#undo", "#redo", "#hint")]
    assert labels == ["Zurück", "Redo", "Hint"]
    next(host.site.glob("assets/fr-*.txt")).unlink()
    page = visitor(locale="fr-FR").open().page
    assert (page.get_attribute("html", "lang"), page.inner_text("#undo")) == ("en", "Undo")


def test_a_page_whose_script_is_missing_says_so_in_the_browsers_language(visitor, host):
    next(host.site.glob("assets/main-*.js")).unlink()
    page = visitor(locale="es-ES").page
    page.goto(host.address)
    assert page.text_content("#failure-text") == said("es", "not-loaded")


class FullWidth(Transformer):
    def visit_TextElement(self, node):  # noqa: N802
        node.value = re.sub("[A-Za-z]", lambda it: chr(ord(it[0]) + 0xFEE0), node.value)
        return node


def test_no_word_bypasses_the_catalogue(visitor, host):
    pseudo = FullWidth().visit(FluentParser().parse(ENGLISH.read_text(encoding="utf-8")))
    # In the place of Japanese, whose dates have no Latin letters either.
    replace_catalogue(host, "ja", FluentSerializer().serialize(pseudo))
    player = visitor(locale="ja-JP")
    for screen in tour(player):
        words = [re.sub(r"http\S+", "", each) for each in player.page.evaluate(_WORDS)]
        assert [each for each in words if re.search("[A-Za-z]{2}", each)] == [], screen


def test_nothing_is_cut_off_or_crowded_on_the_smallest_phone_and_text_can_be_doubled(visitor):
    player = visitor(PHONE, viewport=SMALLEST)
    at_both_sizes = f"""["200%", ""].flatMap((size) => {{
      document.documentElement.style.fontSize = size;
      return ({CUT_OFF})().map((part) => `${{size}} ${{part}}`);
    }}).concat(({CROWDED})())"""
    # These have the longest words and sentences.
    tags = size(("de", "ru"), long=TAGS)
    cut = {screen: player.page.evaluate(at_both_sizes) for screen in tour(player, tags)}
    assert {screen: parts for screen, parts in cut.items() if parts} == {}
