import itertools

import pytest

from canfield import Rules
from tests.browser.player import DESKTOP, PHONE
from tests.support import LONG_PILE, played

SIZES = [(320, 568), (568, 320), (360, 640), (740, 360), (768, 1024), (1440, 900), (3840, 2160)]
ON_TOP = """([x, y]) => document.elementFromPoint(x, y)?.closest("[data-card]")?.dataset.card"""
BOXES = """[...document.querySelectorAll(".card, [data-place], nav button, #status dl")]
  .map((it) => it.getBoundingClientRect().toJSON()).filter((box) => box.width)"""


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    player.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def assert_within(player, left, top, right, bottom):
    for box in player.page.evaluate(BOXES):
        assert left <= box["left"] < box["right"] <= right + 0.01
        assert top <= box["top"] < box["bottom"] <= bottom + 0.01


def long_pile():
    return played(LONG_PILE.cards, LONG_PILE.moves, Rules(draw=1))


def test_a_51_card_pile_fits_every_screen_with_its_ends_in_reach(desktop):
    game = long_pile()
    pile = max(game.position.piles, key=len)
    desktop.resume(game)
    for width, height in SIZES:
        resize(desktop, width, height)
        assert_within(desktop, 0, 0, width, height)
        scrolls = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert desktop.page.evaluate(scrolls) == [width, height]
        for card in (pile[0], *pile[-3:]):
            box = desktop.box(card)
            rank = desktop.page.locator(f'[data-card="{card}"] .rank').bounding_box()
            foot_of_rank = [
                box["x"] + 9,
                min(rank["y"] + rank["height"] - 1, box["y"] + 0.28 * box["width"]),
            ]
            assert desktop.page.evaluate(ON_TOP, foot_of_rank) == card, (width, height)


def test_a_tap_opens_the_fold_so_that_any_run_can_be_moved(phone):
    game = long_pile()
    card = max(game.position.piles, key=len)[20]
    phone.resume(game)
    box = phone.box(card)
    phone.hold((box["x"] + 20, box["y"] + 0.5))
    phone.release()
    move = next(move for move in game.legal_moves if move[:2] == card)
    phone.play([move])
    game.play(move)
    phone.shows(game)


def test_a_run_that_can_join_another_pile_stays_open(phone):
    game = long_pile()
    pile = max(game.position.piles, key=len)
    game.play(next(move for move in game.legal_moves if move[:2] == pile[-6]))
    joins = [
        m for m in game.legal_moves if m[:2] in pile[5:40] and game.position.piles[int(m[3]) - 1]
    ]
    phone.resume(game).play(joins[:1])
    game.play(joins[0])
    phone.shows(game)


def test_cards_are_large_and_piles_spread_into_the_room_that_there_is(desktop):
    desktop.resume(played(3, "QC:3"))
    for width, height, least in ((360, 640, 72), (390, 844, 80), (1440, 900, 110)):
        resize(desktop, width, height)
        king, queen = desktop.box("KH"), desktop.box("QC")
        assert king["width"] >= least
        assert queen["y"] - king["y"] > king["width"] / 2


def test_the_rank_and_suit_of_all_three_waste_cards_can_be_read(desktop):
    desktop.open("#deal=3").play("draw draw")
    for width, height in SIZES:
        resize(desktop, width, height)
        for card in played(3, "draw draw").position.waste[-3:]:
            for part in (".rank", ".corner"):
                box = desktop.page.locator(f'[data-card="{card}"] {part}').bounding_box()
                edge = [box["x"] + box["width"] - 2, box["y"] + box["height"] * 0.7]
                assert desktop.page.evaluate(ON_TOP, edge) == card, (width, height, part)


@pytest.mark.parametrize(
    ("width", "height", "insets"),
    [(390, 844, (0, 47, 0, 34)), (844, 390, (47, 0, 47, 21))],
)
def test_everything_stays_inside_the_safe_area(phone, width, height, insets):
    left, top, right, bottom = insets
    sides = {"left": left, "top": top, "right": right, "bottom": bottom}
    phone.resume(long_pile())
    phone.cdp.send("Emulation.setSafeAreaInsetsOverride", {"insets": sides})
    resize(phone, width, height)
    assert_within(phone, left, top, width - right, height - bottom)


def test_the_stock_lies_under_either_thumb(phone):
    phone.open()
    assert phone.box("stock")["right"] == phone.box("pile-4")["right"]
    assert phone.box("stock")["top"] > 450
    phone.choose("Table", "Left-handed layout")
    phone.reload()
    assert phone.box("stock")["left"] == phone.box("pile-1")["left"] < phone.box("pile-4")["left"]
    phone.press("Menu", "How to play")
    hand = [each.bounding_box()["x"] for each in phone.page.locator(".hand > *").all()]
    assert hand == sorted(hand, reverse=True)


def pile_of_13():
    games = (played(LONG_PILE.cards, LONG_PILE.moves[:at], Rules(draw=1)) for at in range(80, 200))
    return next(game for game in games if max(map(len, game.position.piles)) == 13)


@pytest.mark.parametrize(
    ("device", "size"), [(DESKTOP, (1366, 768)), (PHONE, (844, 390)), (PHONE, (568, 320))]
)
def test_a_pile_of_13_is_spaced_evenly_and_every_rank_shows(visitor, device, size):
    game, player = pile_of_13(), visitor(device)
    pile = max(game.position.piles, key=len)
    resize(player.resume(game), *size)
    tops = [player.box(card)["y"] for card in pile]
    steps = [below - above for above, below in itertools.pairwise(tops)]
    assert max(steps) - min(steps) <= 1
    for card, step in zip(pile, steps, strict=False):
        rank = player.page.locator(f'[data-card="{card}"] .rank').bounding_box()
        # The Queen's tail hangs below the line.
        assert card[0] == "Q" or rank["y"] + rank["height"] <= player.box(card)["y"] + step + 1


@pytest.mark.parametrize("left_handed", [False, True])
@pytest.mark.parametrize(("device", "size"), [(DESKTOP, (1366, 768)), (PHONE, (1024, 768))])
def test_a_mouse_or_a_tablet_gets_the_classic_table(visitor, device, size, left_handed):
    player = visitor(device).resume(played(3, "draw"), left_handed=left_handed)
    resize(player, *size)
    stock, waste, reserve = (player.box(name) for name in ("stock", "waste", "reserve"))
    foundations = [player.box(f"foundation-{suit}") for suit in "CDHS"]
    piles = [player.box(f"pile-{number}") for number in range(1, 5)]
    assert {it["y"] for it in (stock, waste, *foundations)} == {stock["y"]}
    assert {it["y"] for it in piles} == {reserve["y"]} != {stock["y"]}
    assert [it["x"] for it in piles] == [it["x"] for it in foundations]
    across = [it["x"] for it in (stock, waste, piles[0])]
    assert across == sorted(across, reverse=left_handed)
    player.hint()
    assert player.covered_by("#coach", ".card, [data-place]:not([hidden])") == []
    assert player.box("stock") == stock
