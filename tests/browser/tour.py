"""Every screen of the page, reached without reading a word, so in any language."""

import canfield
from canfield.app.games.attempt import Attempt
from canfield.app.saves.attempts import write_attempt
from canfield.app.saves.settings import DEFAULTS
from tests.support import FORMAT_1, NEAR_MISS, WIN, link, played, puzzle_about, stacked

CUT_OFF = """() => {
  const within = document.querySelector("dialog[open]") ?? document.body;
  return [...within.querySelectorAll("button, button span, label, p, dd, dt, h2, th, .body")]
    .filter((each) => each.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
    .filter((each) => !each.closest("#table, .unseen") && each.offsetWidth > 1)
    .filter((each) => {
      const { left, right } = each.getBoundingClientRect();
      const spills = each.clientWidth && each.scrollWidth > each.clientWidth + 2;
      return left < -1 || right > innerWidth + 1 || spills;
    })
    .map((each) => `${each.tagName} ${each.textContent.slice(0, 40)}`);
}"""

# The dock's words stand whole and clear of every card, and a long pile still shows three.
CROWDED = """() => {
  const boxes = (selector) =>
    [...document.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
  const meet = (a, b) => a.x < b.right && b.x < a.right && a.y < b.bottom && b.y < a.bottom;
  const [dock, cards] = [document.getElementById("dock"), boxes(".card")];
  const [pile] = boxes("[data-place=pile-1]");
  const room = Math.min(...boxes("#dock").map((it) => it.y)) - pile.y;
  return [
    boxes("#dock > *, #strip").some((it) => cards.some((card) => meet(it, card))) && "covered",
    dock.scrollHeight > dock.clientHeight && "scrolls",
    room < pile.width * (1.4 + 2 * 0.31) && "folded",
  ].filter(Boolean);
}"""

_SHOW = """async ([clicks, awaited]) => {
  const until = async (selector) => {
    for (let tries = 0; !document.querySelector(selector); tries++) {
      if (tries > 6000) throw new Error(`never shown: ${selector}`);
      await new Promise((done) => setTimeout(done, 10));
    }
    return document.querySelector(selector);
  };
  for (const sheet of document.querySelectorAll("dialog[open]")) sheet.close();
  for (const selector of clicks) (await until(selector)).click();
  await until(awaited);
  // The piles make room for a caption in the next frame.
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}"""

# Each screen is what to click, and what is there once it is whole.
_CAPTION = [], "#caption span"
_DONE = "#panel:not([hidden], [data-busy])"
_REPORT = ["#next-mark", "[data-action=report]"]
_REVIEW = {
    "report": (_REPORT, _DONE),
    "moves": ([*_REPORT, "[data-action=all_moves]"], _DONE),
    "moment": ([*_REPORT, "[data-row]"], _DONE),
}
_SHEETS = {
    "hint": _CAPTION,
    "practice": (["#open-practice"], "#practice[open]"),
    "choices": (["[data-place=reserve]"], "#choices[open]"),
    **{
        f"new game: {it}": (["#open-new", f"[name=play][value*={it}]"], "#new-game[open]")
        for it in ("canfield", "daily", "casino", "other")
    },
    "more options": (["#open-new", "#more-options"], "#new-options:not([hidden])"),
    **{
        f"settings {at}": (["#open-settings", f"[name=group][value='{at}']"], "#settings[open]")
        for at in range(4)
    },
    "share": (["#share"], "#sharing[open]"),
    **{it: ([f"#open-{it}"], f"#{it}[open]") for it in ("calendar", "menu")},
    **{
        f"help: {it}": (["#open-help", f"#help[open] [value={it}]"], "#help[open]")
        for it in ("rules", "controls", "tips", "hints", "review", "games", "odds", "about")
    },
}
_ENDING = ["#open-ending:not([hidden])"], "#ending[open]"
_LOST = {
    "dead end": _ENDING,
    "put aside": ([], "#open-ending:not([hidden])"),
    "statistics": (["#open-statistics"], "#figures:not([aria-busy])"),
    "figures": (["#open-statistics", "#more-figures"], "#figures:not([aria-busy])"),
    "reset": (["#open-statistics", "#open-reset"], "#reset[open]"),
    "confirm": (["#open-statistics", "#recent li button:last-child"], "#confirm[open]"),
    "which game": (["#open-unfinished"], "#unfinished[open]"),
}
_WON = {
    "win": _ENDING,
    "results": _LOST["statistics"],
}


def _scenes(player):
    """Sets the table, and yields the screens that can then be shown any number of times."""
    page = player.open().page
    yield {"welcome": ([], ".notice")}
    page.evaluate(_SHOW, [["#learn"], "#caption span"])
    yield {"lesson": _CAPTION}
    player.open(link(stacked("KC", "9S 9C 5D 2H", reserve="8H")))
    page.wait_for_selector("#caption", state="hidden")
    page.evaluate(_SHOW, [["#hint"], "#caption span"])
    yield _SHEETS
    page.evaluate(_SHOW, [["#open-chances"], _DONE])
    yield {"chances": ([], _DONE)}
    lost, waiting = (write_attempt(Attempt(it)) for it in (NEAR_MISS.game(), played(1, "draw")))
    state = {"game": lost | {"floor": 0}, "waiting-0": waiting}
    player.plant({**state, "settings": {**DEFAULTS, "stock_strip": True}}, FORMAT_1["log"])
    yield _LOST
    page.evaluate(_SHOW, [["#open-review"], _DONE])
    yield _REVIEW
    page.evaluate(_SHOW, [["[data-row]"], _DONE])
    yield {"better line": ([], _DONE)}
    page.evaluate(_SHOW, [["#explore"], _DONE])
    yield {"explore": ([], _DONE)}
    puzzle = puzzle_about("hold")
    player.open(puzzle.link).page.wait_for_selector("[data-puzzle]")
    player.play(puzzle.answer)
    yield {"puzzle": ([], "#coach-actions :nth-child(3)")}
    player.resume(canfield.autoplay(canfield.deal(3, canfield.Rules(passes=1))))
    yield {"casino": _ENDING}
    player.resume(played(WIN.cards, WIN.moves[:-1]))
    yield {"finish": ([], "#finish:not([hidden])")}
    player.play(WIN.moves[-1:])
    page.wait_for_selector("#ending[open]")
    yield _WON
    other = player.another_tab()
    page.wait_for_selector("#elsewhere[open]")
    yield {"another window": ([], "#elsewhere[open]")}
    other.page.close()


def tour(player, languages=(None,)):
    """Yields each screen's name while it is on show."""
    for screens in _scenes(player):
        for tag in languages:
            if tag:
                player.speak(tag)
            for name, steps in screens.items():
                player.page.evaluate(_SHOW, steps)
                yield f"{name}, {tag}" if tag else name
