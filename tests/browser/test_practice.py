from playwright.sync_api import expect

from canfield.app.play.speech import move_values
from canfield.core.notation import read_move
from canfield.core.position import locate
from canfield.text.message import message
from tests.app.stand_in import worded
from tests.browser.tour import CROWDED
from tests.support import played, puzzle_about

PUZZLE = puzzle_about("last")


def test_a_puzzle_is_missed_solved_and_left_for_the_game_that_waited(phone):
    phone.open("#deal=3").play("6C:f")
    page = phone.open(PUZZLE.link).page
    page.get_by_text(PUZZLE.goal[-20:]).first.wait_for()

    def make(line):
        for at, move in enumerate(line):
            if move != "draw":
                if at and line[at - 1] == "draw":
                    phone.pause()
                    page.locator(f"[data-seen='{move[:2]}']").dispatch_event("click")
                phone.play([move])

    make(PUZZLE.tempting)
    phone.press("Try again")
    page.click("#undo", force=True)
    phone.shows(played(PUZZLE.cards, PUZZLE.moves))
    phone.play(PUZZLE.answer)
    page.get_by_text("Take the last useful card first").first.wait_for()
    phone.frame()
    phone.settle()
    assert page.evaluate(CROWDED) == []
    phone.press("Next")
    phone.button("Next").wait_for(state="hidden")
    phone.press("Exit")
    phone.shows(played(3, "6C:f"))
    assert not page.is_visible("#strip")
    phone.saved()
    phone.reload().press("Menu", "Practice")
    expect(page.locator("#habit-list button").last).to_contain_text("Solved lately: 0 of 1.")
    assert int(page.inner_text("#rating")) < 800
    phone.press("Last puzzle")
    page.wait_for_selector("[data-puzzle]")
    phone.shows(played(PUZZLE.cards, PUZZLE.moves))


def test_puzzles_are_solved_by_keyboard(desktop):
    page = desktop.open(PUZZLE.link).page
    page.wait_for_selector("[data-puzzle]")
    game = played(PUZZLE.cards, PUZZLE.moves)
    for move in PUZZLE.answer:
        source = "stock" if move == "draw" else locate(game.position, move[:2]).name
        page.keyboard.press({"stock": " ", "reserve": "r", "waste": "w"}.get(source, source[-1]))
        if page.locator("#choices").is_visible():
            label = worded(message("move", **move_values(game.position, read_move(move))))
            desktop.button(label).press("Enter")
        game.play(move)
    expect(desktop.button("Next")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("[data-place=stock]")).to_be_focused()
    page.keyboard.press("n")
    expect(page.locator("[data-puzzle]")).to_have_count(0)


def test_a_refused_puzzle_link_leaves_nothing_thinking(desktop):
    page = desktop.open("#deal=3&puzzle=6C:f").page
    page.locator("#notices").get_by_text("no fair puzzle").wait_for()
    page.wait_for_timeout(300)
    assert not page.is_visible("#thinking")
