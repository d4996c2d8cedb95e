"""A short game in Firefox and in WebKit, through the page's public hooks alone."""

import json

import pytest

import canfield
from canfield.cli.site import SiteHandler
from canfield.core.cards import SUITS
from tests.browser.drivers import drive, eventually
from tests.support import played

DEAL = 3
BOXES = """Object.fromEntries([...document.querySelectorAll("[data-card], [data-place], nav [id]")]
  .map((it) => [it.dataset.card ?? it.dataset.place ?? it.id, it.getBoundingClientRect().toJSON()]))
"""
OFFLINE_COPY = """navigator.serviceWorker.getRegistration("canfield/")
  .then((it) => it?.active?.state)"""
STILL = "document.getAnimations().every((it) => it.playState !== 'running')"


def face_up_cards(position):
    places = {"waste": position.waste[-1:], "reserve": position.reserve[-1:]}
    places |= {f"pile-{number}": pile for number, pile in enumerate(position.piles, 1)}
    for suit, cards in zip(SUITS, position.foundations, strict=True):
        places[f"foundation-{suit}"] = cards[-1:]
    return [(card, place) for place, cards in places.items() for card in cards]


def head(box):
    """A point on the strip of a card that is never covered."""
    return box["x"] + box["width"] * 0.3, box["y"] + box["width"] * 0.1


class Visitor:
    """Plays on the page and in Python at once, and waits for the two to agree."""

    def __init__(self, driver):
        self.driver, self.moves = driver, []

    @property
    def game(self):
        return played(DEAL, " ".join(self.moves))

    def sees(self, expression, expected=True):
        def look():
            found = self.driver.evaluate(expression)
            assert found == expected, (expression, self.driver.evaluate("document.body.innerText"))

        eventually(look)

    def sees_the_game(self):
        game = self.game
        self.sees("document.documentElement.hasAttribute('data-ready')")
        self.sees("document.getElementById('moves').textContent", str(len(self.moves)))
        self.sees("document.querySelector('[data-score]').dataset.score", str(game.score))
        self.sees(STILL)
        eventually(lambda: self.sees_each_card_in_place(game.position))

    def sees_each_card_in_place(self, position):
        boxes = self.driver.evaluate(BOXES)
        for card, place in face_up_cards(position):
            assert card in boxes
            (x, y), box = head(boxes[card]), boxes[place]
            assert box["left"] < x < box["right"], (card, place)
            assert box["top"] < y < box["bottom"], (card, place)

    def press(self, name):
        box = self.driver.evaluate(BOXES)[name]
        self.driver.stroke((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))

    def play(self, moves):
        for move in moves.split():
            if move == "draw":
                self.press("stock")
            else:
                self.drag(*move.split(":"))
            self.moves.append(move)
            self.sees_the_game()

    def drag(self, card, target):
        boxes = self.driver.evaluate(BOXES)
        place = f"foundation-{card[1]}" if target == "f" else f"pile-{target}"
        start, end = head(boxes[card]), head(boxes[place])
        self.driver.stroke(start, ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2), end)

    def gets_a_hint(self):
        self.press("hint")
        reason = json.dumps(canfield.hint(self.game).reason)
        caption = "document.getElementById('caption')"
        self.sees(f"{caption}.getClientRects().length > 0")
        self.sees(f"{caption}.innerText.replaceAll('\\ufe0e', '').includes({reason})")


@pytest.fixture(params=["firefox", "webkit"])
def driver(request, tmp_path_factory):
    home = tmp_path_factory.mktemp(request.param)
    with drive(request.param, home, lambda: request.getfixturevalue("playwright")) as driver:
        yield driver


@pytest.fixture(autouse=True)
def _as_a_public_host_does(monkeypatch):
    """The local server's `no-store` would keep the page out of the back-forward cache."""
    send = SiteHandler.send_header
    monkeypatch.setattr(
        SiteHandler,
        "send_header",
        lambda handler, name, value: send(handler, name, value.replace("no-store", "no-cache")),
    )


def test_a_game_survives_a_reload_going_back_and_the_server_stopping(driver, host):
    # No two presses in a row are on one spot, which the page would take for a double click.
    visitor = Visitor(driver)
    driver.visit(f"{host.address}#deal={DEAL}")
    visitor.sees_the_game()
    visitor.play("6C:f draw")

    driver.reload()
    visitor.sees_the_game()
    visitor.play("draw")

    driver.visit(f"{host.origin}/games/blank.html")
    driver.back()
    visitor.sees_the_game()
    visitor.play("QC:3")
    visitor.gets_a_hint()

    # Asked from a fresh page, since one that was in the back-forward cache may have missed it.
    driver.visit(f"{host.origin}/games/blank.html")
    visitor.sees(OFFLINE_COPY, "activated")
    host.stop()
    driver.visit(host.address)
    visitor.sees_the_game()
    visitor.play("draw")
    visitor.gets_a_hint()
