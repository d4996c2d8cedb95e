"""Plays the page as a person would, through its public hooks. The benchmarks use it too."""

import json
import math
import re
import time

import canfield
from canfield.app.games.attempt import Attempt
from canfield.app.saves.attempts import write_attempt
from canfield.app.saves.settings import DEFAULTS
from canfield.core.cards import SUITS
from canfield.core.position import face_down_in

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1100, "height": 700}}

# Which place each face-up card lies in, judged by the pixels alone.
_ON_SCREEN = """() => {
  const places = [...document.querySelectorAll("[data-place]:not([hidden])")]
    .map((place) => [place.dataset.place, place.getBoundingClientRect()]);
  const table = Object.fromEntries(places.map(([name]) => [name, []]));
  const cards = [...document.querySelectorAll(".card")]
    .sort((a, b) => a.style.zIndex - b.style.zIndex);
  for (const card of cards) {
    const { x, y, width } = card.getBoundingClientRect();
    const home = places.find(([name, box]) =>
      x > box.x - 2 && x + width < box.right + 2 && y > box.y - 2 && y < box.bottom - width);
    (table[home?.[0] ?? "astray"] ??= []).push(card.dataset.card ?? null);
  }
  return table;
}"""

_STORAGE = """async ([name, entries]) => {
  const done = (request) => new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const opening = indexedDB.open("canfield");
  opening.onupgradeneeded = () => ["state", "log", "aside"].forEach((each) =>
    opening.result.createObjectStore(each, { autoIncrement: each === "aside" }));
  const database = await done(opening);
  const store = database.transaction(name, "readwrite").objectStore(name);
  for (const [key, record] of JSON.parse(entries)) store.put(record, key);
  const found = entries === "[]"
    ? await Promise.all([done(store.getAllKeys()), done(store.getAll())])
    : await done(store.transaction).then(() => [[], []]);
  database.close();
  return JSON.stringify(found[0].map((key, index) => [key, found[1][index]]));
}"""

_NOTE_PRESSES = """addEventListener("pointerdown", ({ clientX: x, clientY: y, target }) => {
  self.lastPress = { x, y, onTable: Boolean(target.closest("#table")) };
}, true)"""
# The page takes a quick second press near the first for a slip, if another control has come there.
_LOOK_MS = 520
# Moves the page's clocks on, so that no test has to sleep through that time.
_SKIP_TIME = """(time) => {
  if (!self.skipped) {
    const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    Object.defineProperty(Event.prototype, "timeStamp", {
      get() { return stamp.call(this) + self.skipped; },
    });
    for (const clock of [performance, Date]) {
      const now = clock.now.bind(clock);
      clock.now = () => now() + self.skipped;
    }
  }
  self.skipped = (self.skipped ?? 0) + time;
}"""

# Some cards set off after others. A celebration never ends.
_SETTLE = """async () => {
  const moving = () => document.getElementById("table").getAnimations({ subtree: true })
    .filter((it) => it.effect.getTiming().iterations < Infinity);
  while (moving().length) await Promise.allSettled(moving().map((it) => it.finished));
}"""

_AIM = """(control) => {
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return width ? [[x + width / 2, y + height / 2], self.lastPress] : null;
}"""
_COVERED = """(selectors) => {
  const [covers, others] = selectors.map((each) => [...document.querySelectorAll(each)]);
  if (!covers.length || !others.length) throw new Error(`nothing is there: ${selectors}`);
  const box = (it) => it.getBoundingClientRect();
  const meet = (a, b) => a.x < b.right && b.x < a.right && a.y < b.bottom && b.y < a.bottom;
  return others
    .filter((it) => covers.some((by) => meet(box(by), box(it))))
    .map((it) => it.outerHTML.slice(0, 80));
}"""
# A timer for one of these intents waits for the test, so a slow machine makes no tap a hold.
_HOLD_TIMERS = """{
  const { setTimeout, clearTimeout } = self;
  let count = 0;
  self.held = { types: ["draw", "turn_on", "all_up", "point"], timers: new Map() };
  self.setTimeout = (act, delay, intent, ...rest) => {
    if (!held.types.includes(intent?.type)) return setTimeout(act, delay, intent, ...rest);
    held.timers.set(--count, () => act(intent));
    return count;
  };
  self.clearTimeout = (timer) => void (held.timers.delete(timer) || clearTimeout(timer));
}"""
# Closing a sheet steps back in the history, which would call off a reload in the same instant.
_HAS_STEPPED_BACK = """!history.state?.layers
  || Boolean(document.querySelector("dialog[open], [data-reviewing], [data-puzzle]"))"""
_RUN_OUT = "for (const [timer, act] of [...held.timers]) held.timers.delete(timer) && act()"


def table_of(position):
    hidden = face_down_in(position)
    table = {
        "stock": [None] * len(position.stock),
        "waste": list(position.waste),
        "reserve": [None] * hidden + list(position.reserve[hidden:]),
    }
    for number, pile in enumerate(position.piles, 1):
        table[f"pile-{number}"] = list(pile)
    for suit, foundation in zip(SUITS, position.foundations, strict=True):
        table[f"foundation-{suit}"] = list(foundation)
    return table


def centre_of(control):
    box = control.evaluate("(control) => control.getBoundingClientRect().toJSON()")
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def overlap(control, other):
    box = control.bounding_box()
    return all(
        box[start] < other[start] + other[size] and other[start] < box[start] + box[size]
        for start, size in (("x", "width"), ("y", "height"))
    )


def place_of(move):
    return f"foundation-{move[1]}" if move[3] == "f" else f"pile-{move[3]}"


class Player:
    def __init__(self, context, host, touch=False):
        self.context, self.host, self.touch = context, host, touch
        self.page = context.new_page()
        self.page.add_init_script(f"{_NOTE_PRESSES}; {_HOLD_TIMERS}")
        self.cdp = context.new_cdp_session(self.page)
        self._on_table = False

    def open(self, fragment=""):
        self.page.goto(self.host.address + fragment)
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("html[data-ready]")
        return self

    def reload(self):
        self.until(_HAS_STEPPED_BACK)
        self.page.reload()
        return self.ready()

    def another_tab(self):
        return Player(self.context, self.host, self.touch).open()

    def come_back(self):
        """From another tab. A test's pages are all in view, so the browser would say nothing."""
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        self.pause()
        return self

    def plant(self, state, log=None):
        """Open the page on these stored records."""
        self.page.goto(f"{self.host.origin}/games/blank.html")
        self.page.evaluate("localStorage.clear()")
        self.storage("state", {**state, "revision": "planted"})
        if log:
            self.storage("log", log)
        return self.open()

    def resume(self, game, log=None, **settings):
        state = {"settings": {**DEFAULTS, **settings}} if settings else {}
        return self.plant({"game": write_attempt(Attempt(game)) | {"floor": 0}, **state}, log)

    def storage(self, name, put=None):
        entries = json.dumps(list((put or {}).items()))
        return dict(json.loads(self.page.evaluate(_STORAGE, [name, entries])))

    def until(self, expression):
        """Playwright's own waiting needs `eval`, which the page's policy forbids."""
        for _ in range(600):
            if self.page.evaluate(expression):
                return
            self.page.wait_for_timeout(40)
        raise AssertionError(f"never true: {expression}")

    def saved(self):
        self.until("!Object.keys(localStorage).some((key) => /journal|unsaved/.test(key))")

    def installed(self):
        self.until("navigator.serviceWorker.controller?.state === 'activated'")

    def settle(self):
        self.page.evaluate(_SETTLE)

    def table(self):
        self.settle()
        return self.page.evaluate(_ON_SCREEN)

    def shows(self, game):
        assert self.table() == table_of(game.position)
        assert self.score == game.score

    @property
    def score(self):
        return int(self.page.get_attribute("[data-score]", "data-score"))

    @property
    def moves(self):
        return int(self.page.inner_text("#moves"))

    def button(self, name):
        """By its name, or for an entry of the Menu by the part before its note."""
        named = self.page.get_by_role("button", name=name, exact=True)
        entry = self.page.locator("#menu[open] button").filter(
            has=self.page.get_by_text(name, exact=True)
        )
        return named.or_(entry)

    def press(self, *names):
        for name in names:
            self.use(self.button(name).last)

    def deal(self):
        """From the table to the next game, which has to be looked for if it is graded."""
        self.press("New game" if self.page.is_visible("#ending") else "New", "Deal")
        self.page.wait_for_selector("#new-game", state="hidden")
        return self

    def move_on(self):
        """Gives up the game for another, and moves a card there."""
        self.page.evaluate("location.hash = 'deal=5'")
        self.use(self.page.locator("#confirm-yes"))
        self.play(next(move for move in canfield.deal(5).legal_moves if move != "draw"))

    def use(self, control):
        while not (aim := control.evaluate(_AIM)):
            control.wait_for()
        self._look(*aim, on_table=False)
        control.tap() if self.touch else control.click()
        self._on_table = False

    def look_at(self, point, on_table=False):
        """Let the time pass that a person takes to see what is now under their finger."""
        self._look(point, self.page.evaluate("self.lastPress"), on_table)

    def _look(self, point, last, on_table):
        near = last and math.dist(point, (last["x"], last["y"])) < 70
        if near and not (on_table and last["onTable"]):
            self.pause()

    def pause(self):
        """Long enough that the next press is no slip, and no part of a double tap."""
        self.page.evaluate(_SKIP_TIME, _LOOK_MS)

    def frame(self):
        """Until the page has drawn what it has been told so far."""
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")

    def turned(self):
        """As the smallest phone, upright and then on its side. Yields its height."""
        for width, height in ((320, 568), (568, 320)):
            self.page.set_viewport_size({"width": width, "height": height})
            self.frame()
            yield height

    def covered_by(self, selector, others):
        """The other elements that any of these overlaps."""
        return self.page.evaluate(_COVERED, [selector, others])

    def hold_playback(self):
        self.page.evaluate("held.types.push('tick')")

    def run_out_timers(self):
        """Those of a press that is being held, or of playback."""
        self.page.evaluate(_RUN_OUT)

    def choose(self, group, *settings):
        """Leaves the sheet open."""
        self.press("Menu", "Settings")
        self.use(self.page.get_by_role("radio", name=group, exact=True))
        for name in settings:
            self.use(self.page.locator("#setting-controls").get_by_label(name))

    def speak(self, tag):
        self.page.eval_on_selector(
            "#language",
            "(box, tag) => { box.value = tag;"
            " box.dispatchEvent(new Event('change', { bubbles: true })) }",
            tag,
        )
        self.page.wait_for_selector(f"html[lang={tag}]")

    def pick(self, *names):
        """Choose these radio buttons in the sheet that is open."""
        for name in names:
            self.use(self.page.get_by_role("radio", name=re.compile(f"^{name}\\b")))

    def keys(self, *names):
        """In quick succession, by their timestamps, however slow the machine is."""
        start = time.time()
        for name in names:
            key, text, code = {"Space": (" ", " ", 32), "Enter": ("Enter", "\r", 13)}.get(
                name, (name, name, 0)
            )
            event = {"key": key, "windowsVirtualKeyCode": code, "timestamp": start}
            self.cdp.send("Input.dispatchKeyEvent", {"type": "keyDown", "text": text, **event})
            self.cdp.send("Input.dispatchKeyEvent", {"type": "keyUp", **event})

    def taps(self, point, count, gap, hold=0.03):
        """Taps with their own timestamps, so that a slow machine cannot spread them out."""
        start, (x, y) = time.time(), point
        for index in range(count):
            for kind, when in (("down", start + index * gap), ("up", start + index * gap + hold)):
                time.sleep(max(0, when - time.time()))
                if self.touch:
                    self.finger("touchStart" if kind == "down" else "touchEnd", point, when)
                else:
                    event = {"x": x, "y": y, "button": "left", "clickCount": index + 1}
                    event["type"] = "mousePressed" if kind == "down" else "mouseReleased"
                    self.cdp.send("Input.dispatchMouseEvent", {**event, "timestamp": when})

    def box(self, name):
        kind = "card" if len(name) == 2 else "place"
        return self.page.evaluate(
            "(selector) => document.querySelector(selector).getBoundingClientRect().toJSON()",
            f'[data-{kind}="{name}"]',
        )

    def point(self, name):
        """On the strip of a card that is never covered, or at the head of a place."""
        box = self.box(name)
        return box["x"] + box["width"] * 0.3, box["y"] + box["width"] * 0.15

    def finger(self, kind, point=None, when=None):
        points = [{"x": point[0], "y": point[1]}] if point and kind != "touchEnd" else []
        event = {"type": kind, "touchPoints": points, "timestamp": when or time.time()}
        self.cdp.send("Input.dispatchTouchEvent", event)

    def hold(self, point):
        if not self._on_table:
            self.look_at(point, on_table=True)
        self._on_table = True
        if self.touch:
            self.finger("touchStart", point)
        else:
            self.page.mouse.move(*point)
            self.page.mouse.down()

    def slide(self, point):
        self.finger("touchMove", point) if self.touch else self.page.mouse.move(*point)

    def release(self):
        self.finger("touchEnd") if self.touch else self.page.mouse.up()

    def tap(self, name):
        self.settle()
        self.hold(self.point(name))
        self.release()

    def drag(self, card, place):
        self.settle()
        start, end = self.point(card), self.point(place)
        start = start[0], self.box(card)["y"] + 0.5  # Its very edge, in case it is folded.
        self.hold(start)
        self.slide(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
        self.slide(end)
        self.release()

    def play(self, moves):
        for move in moves.split() if isinstance(moves, str) else moves:
            if move == "draw":
                self.hold(self.point("stock"))
                self.release()
            else:
                self.drag(move[:2], place_of(move))

    def notices(self):
        return self.page.locator("#notices")

    def everything(self):
        self.saved()
        return [self.storage(name) for name in ("state", "log", "aside")]

    def export(self):
        self.choose("General")
        with self.page.expect_download() as download:
            self.press("Export")
        self.press("Close")
        return download.value.path().read_bytes()

    def import_file(self, content):
        """Returns what the page says of it, and leaves open any question that it asks."""
        self.choose("General")
        content = json.dumps(content).encode() if isinstance(content, dict) else content
        file = {"name": "canfield.json", "mimeType": "application/json", "buffer": content}
        self.page.set_input_files("#import-file", file if isinstance(content, bytes) else content)
        self.until("/mported/.test(document.getElementById('backup-message').textContent)")
        if self.page.locator("#settings").is_visible():
            self.press("Close")
        return self.page.text_content("#backup-message")

    def figures(self, rules=None):
        self.press("Statistics")
        if rules:
            self.page.wait_for_selector("#figures:not([aria-busy])")
            self.page.select_option("#statistics-rules", label=rules)
        self.page.wait_for_selector("#figures:not([aria-busy])")
        tiles = self.page.locator("#figures div").all()
        figures = dict(tile.locator("dt, dd").all_text_contents() for tile in tiles)
        self.press("Close")
        return figures

    def caption(self):
        return self.page.inner_text("#caption").replace("\ufe0e", "")

    def hint(self):
        self.press("Hint")
        self.page.wait_for_selector("#caption span")
        return self.caption()

    def reviewed(self):
        self.page.wait_for_selector("[data-reviewing] #panel:not([data-busy])", timeout=120_000)
        return self

    def row(self, words):
        """Click the row of the coach's panel that has these words."""
        self.use(self.page.locator("#panel [data-row]").filter(has_text=words).first)

    def arrows(self):
        return self.page.eval_on_selector_all(
            "#pointers > g",
            "all => all.map((it) => [it.classList[0], it.dataset.from, it.dataset.to])",
        )

    def until_marked(self, card, place):
        self.until(f"!!document.querySelector('#pointers [data-from=\"{card}\"][data-to={place}]')")
