"""An evening at the casino, on a phone."""

import canfield
from canfield import Rules
from canfield.app.saves.totals import write_totals
from canfield.app.statistics.totals import Totals
from tests.app.stand_in import at
from tests.support import played


def test_an_evening_at_the_casino(phone):
    page = phone.open().page
    assert page.locator("#balance").is_hidden()
    phone.press("New")
    phone.pick("Casino")
    phone.press("Deal")
    page.wait_for_selector("h1:text('Casino')")
    page.wait_for_selector("#rules-name:text('Draw 3, three passes')")
    assert page.inner_text("#balance") == "0"

    game = canfield.autoplay(canfield.deal(3, Rules(passes=1)))
    money = str(game.score).replace("-", "−")
    phone.resume(game)
    page.wait_for_selector(f"#ending[open]:has-text('Balance{money}')")
    phone.press("Deal again")
    page.wait_for_selector("#moves:text-is('0')")
    assert (page.inner_text("#balance"), phone.notices().inner_text()) == (money, "")
    assert page.locator("dialog[open]").count() == 0
    phone.reload()
    phone.use(page.locator("#balance"))
    page.wait_for_selector(f"#caption:has-text('Today, under these rules: {money} in 1 game.')")


def test_a_balance_that_is_out_of_step_with_the_log_is_counted_afresh(phone):
    rules = Rules(passes=1)
    app = at(played(3, "draw", rules)).move_on(5, rules)
    phone.open().plant({**app.state, "tally": write_totals(Totals())}, app.log)
    phone.page.wait_for_selector("#balance:text-is('−94')")
