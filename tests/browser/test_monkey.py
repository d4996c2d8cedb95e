"""Rapid, seeded nonsense."""

import random

import pytest

from canfield.app.saves.attempts import read_attempt
from tests.browser.player import DESKTOP, PHONE
from tests.support import size

ACTIONS = size(60, long=5000)
SIZES = [(320, 568), (360, 640), (740, 360), (820, 1180), (1440, 900)]
KEYS = [*" " * 6, *"wwrr1234hhfb", *["Control+z"] * 3, "Control+y", "Enter", "Escape", "ArrowUp"]

_SOMEWHERE = """([selector, share]) => {
  const all = document.querySelectorAll(selector);
  const box = all[Math.floor(share * all.length)]?.getBoundingClientRect();
  return box ? [box.x + box.width / 2, box.y + 8] : [100, 200];
}"""


class Monkey:
    def __init__(self, player, seed):
        self.player, self.page, self.dice = player, player.page, random.Random(seed)

    def act(self):
        acts = {self.tap: 30, self.drag: 20, self.cancel: 8, self.key: 36, self.toolbar: 4}
        acts |= {self.resize: 1.5, self.player.reload: 0.5}
        self.dice.choices(list(acts), list(acts.values()))[0]()

    def somewhere(self, selector=".card.movable, [data-place]"):
        return self.page.evaluate(_SOMEWHERE, [selector, self.dice.random()])

    def tap(self, selector=".card.movable, [data-place=stock]"):
        point = self.somewhere(selector)
        for _ in range(self.dice.choice([1, 1, 1, 2, 3])):
            self.player.hold(point)
            self.player.release()

    def toolbar(self):
        self.tap("#undo, #redo, #hint, #open-new, #deal, .notice button")

    def pick_up(self):
        self.player.hold(self.somewhere())
        self.player.slide(self.somewhere())
        self.player.slide(self.somewhere(".lit"))

    def drag(self):
        self.pick_up()
        if self.dice.random() < 0.15:
            self.dice.choice([self.key, self.resize])()
        self.player.release()

    def cancel(self):
        self.pick_up()
        if self.player.touch:
            self.player.finger("touchCancel")
        else:
            self.page.evaluate("dispatchEvent(new Event('blur'))")
            self.player.release()

    def key(self):
        self.page.keyboard.press(self.dice.choice(KEYS))

    def resize(self):
        width, height = self.dice.choice(SIZES)
        self.page.set_viewport_size({"width": width, "height": height})

    def calm_down(self):
        """Out of any sheet, playback or celebration, and back to an ordinary table."""
        for _ in range(2):
            self.page.wait_for_timeout(300)
            self.page.keyboard.press("Escape")
        self.page.keyboard.press("Control+z")
        self.page.wait_for_timeout(100)
        self.player.saved()


@pytest.mark.parametrize(
    "device", [pytest.param(DESKTOP, marks=pytest.mark.long), PHONE], ids=["mouse", "touch"]
)
def test_after_a_monkey_the_screen_shows_exactly_the_engines_cards(visitor, device):
    player = visitor(device, motion=True).open("#deal=3")
    monkey, furthest = Monkey(player, len(device)), 0
    for _ in range(0, ACTIONS, 100):
        for _ in range(100):
            monkey.act()
        monkey.calm_down()
        game = read_attempt(player.storage("state")["game"]).game
        player.shows(game)
        furthest = max(furthest, len(game.moves))
    assert furthest > 5
