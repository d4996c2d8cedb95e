"""Random play in two browsers, against a plain ledger."""

import functools
import random
from dataclasses import dataclass, field

import pytest

import canfield
from canfield.advice.finishing import finishing_moves
from tests.app.page import App
from tests.support import played, size

DAYS = [f"2031-03-{day:02}" for day in range(8, 30)]
SEEDS = range(size(5, long=300))


@functools.cache
def win_of(cards):
    return list(canfield.solve(canfield.deal(cards), nodes=200_000).moves)


@dataclass
class Entry:
    """A game that can still count, by the rules in the manual."""

    cards: str
    best: int = 1
    can_finish: bool = False

    @property
    def cards_up(self):
        return 52 if self.can_finish else self.best


@dataclass
class Ledger:
    """It knows only what the player did and saw."""

    # By deal: the cards up, and whether help came first.
    fixed: dict = field(default_factory=dict)
    open: dict = field(default_factory=dict)
    left: list = field(default_factory=list)
    helped: set = field(default_factory=set)

    def fix(self, cards, helped):
        self.fixed[cards] = self.open.pop(cards).cards_up, helped

    def fix_left(self, spared=0):
        while len(self.left) > spared:
            cards, helped = self.left.pop(0)
            if cards:
                self.fix(cards, helped)

    def shown(self):
        """The cards up of each game that Statistics should have."""
        pending = [self.open[cards].cards_up for cards, _ in self.left if cards]
        return [cards_up for cards_up, _ in self.fixed.values()] + pending


class Browser:
    def __init__(self, dice):
        self.app, self.dice, self.day = App(today=DAYS[0]), dice, 0
        self.seen, self.has_imported = {}, False
        self.app.deal(1)

    @property
    def saved(self):
        return self.app.state["game"]

    @property
    def game(self):
        return played(self.saved["cards"], self.saved["moves"].split()[: self.saved["cursor"]])

    def entry(self):
        recent = self.app.send("statistics", logged=None)["statistics"]["recent"]
        key = self.dice.choice(recent[:3]) if recent else None
        return key and [key, self.app.log.get(key)]

    def moves(self):
        """Some way along a win if the game is on one, or else anything."""
        game, win = self.game, win_of(self.saved["cards"])
        if game.moves == win[: len(game.moves)] and self.dice.random() < 0.7:
            return win[len(game.moves) :][: self.dice.choice([1, 9, 400, 400])]
        return self.dice.sample(game.legal_moves, min(1, len(game.legal_moves)))

    def change_games(self, how):
        app, dice = self.app, self.dice
        if how == "deal":
            return app.deal(dice.randint(1, 9))
        if how == "daily":
            day = DAYS[max(0, self.day + dice.randint(-2, 3))]
            return app.link(f"#daily={day}", confirmed=True)
        if how == "link":
            number = dice.randint(1, 9)
            return app.link(f"#deal={number}&moves=draw,draw", confirmed=True)
        entry = self.entry()
        return app.send("replay", entry=entry, confirmed=True) if entry else {}

    def look(self, how):
        """Each counts as help. The answers do not matter, and would take long to find."""
        if how == "review":
            self.app.send("review")
            self.app.send("stop")
        else:
            for question in self.app.send("verdict").get("questions", ()):
                self.app.hear(question, "unknown")

    def reload(self):
        view, self.app = self.app.view, self.app.reopened()
        assert self.app.view == view

    def next_day(self):
        self.day = min(self.day + 1, len(DAYS) - 4)
        self.app.send("new_day", today=DAYS[self.day])
        self.app = self.app.reopened()

    def check_results(self):
        for key, result in self.app.log.items():
            before = self.seen.get(key, result)
            assert result["cards_up"] >= before["cards_up"]
            if result["cards_up"] == before["cards_up"] == 52:
                assert all(result[it] <= before[it] for it in ("helped", "undone", "elapsed"))
        assert self.seen.keys() <= self.app.log.keys()
        self.seen = dict(self.app.log)

    def check_screens(self):
        app, figures = self.app, self.app.figures()
        calendar = app.send("calendar", draw=3, logged=len(app.log))
        assert not calendar["calendar"]["recount"]
        days = [state for _, state in calendar["calendar"]["days"]]
        assert days.count("won") + days.count("caught-up") == int(figures["Daily deals won"])
        assert "won" not in days[int(DAYS[self.day][8:]) + 1 :] or self.has_imported
        if app.view["won"]:
            sheet = app.send("win_sheet")["win"]
            told = dict(sheet["figures"])
            streaks = dict(calendar["calendar"]["figures"])
            assert told.get("Win streak", figures["Current streak"]) == figures["Current streak"]
            assert told.get("Daily streak", streaks["Daily streak"]) == streaks["Daily streak"]
            is_practice = app.view["title"] in ("Practice", "First game")
            assert ("Practice: not counted" in sheet["badges"]) == is_practice
        return figures


class Audited(Browser):
    """One browser, in which the ledger can say just what each figure must be."""

    def __init__(self, dice):
        super().__init__(dice)
        self.ledger = Ledger()

    @property
    def counting(self):
        """The deal on the table, unless the heading says that it is practice."""
        is_practice = self.app.view["title"] in ("Practice", "First game")
        return None if is_practice or self.app.view["won"] else self.saved["cards"]

    def note_position(self, cards):
        game, entry = self.game, self.ledger.open.setdefault(cards, Entry(cards))
        entry.best = max(entry.best, game.cards_up)
        entry.can_finish = bool(finishing_moves(game.position))

    def step(self, how):
        ledger, app, cards = self.ledger, self.app, self.counting
        was_begun, before = bool(self.saved["moves"]), self.saved["cursor"]
        if how in ("move", "redo"):
            app.play(self.moves()) if how == "move" else app.send("redo")
            if set(self.game.moves[before:]) - {"draw"}:
                ledger.fix_left()
            if cards and self.saved["moves"]:
                assert cards not in ledger.fixed
                self.note_position(cards)
            if cards and app.view["won"]:
                ledger.fix(cards, cards in ledger.helped)
        elif how in ("undo", "restart"):
            if "is back on the table" in app.send(how).get("say", ""):
                ledger.open.pop(cards, None)
                ledger.left.pop()
            elif cards in ledger.open:
                self.note_position(cards)
        elif how in ("review", "verdict"):
            self.look(how)
            self.note_help(self.saved["cards"])
        elif how in ("reload", "next_day", "lesson"):
            getattr(self, how)()
        elif how == "look back":
            if entry := self.entry():
                app.send("review", entry=entry)
                app.send("stop")
                self.note_help(" ".join(entry[0][at : at + 2] for at in range(0, 104, 2)))
        else:
            self.left_for(self.change_games(how), cards, was_begun)

    def lesson(self):
        self.app.send("lesson")
        self.app.play("JS:f")
        self.app.send("leave_lesson")

    def note_help(self, cards):
        is_left_won = cards in dict(self.ledger.left) and self.ledger.open[cards].can_finish
        if not (is_left_won or (self.saved["borrowed"] and cards == self.saved["cards"])):
            self.ledger.helped.add(cards)

    def left_for(self, reply, cards, was_begun):
        ledger, now = self.ledger, self.saved["cards"]
        if "is back on the table" in reply.get("say", ""):
            at = [each for each, _ in ledger.left].index(self.counting)
            for later in [cards, *(each for each, _ in ledger.left[at + 1 :])]:
                ledger.open.pop(later, None)
            del ledger.left[at:]
        elif reply.get("dealt"):
            if cards in ledger.open or (was_begun and not ledger.left):
                ledger.left.append((cards, cards in ledger.helped))
            ledger.fix_left(spared=5)
            if "came with the link" in reply.get("notice", ""):
                is_left_won = now in dict(ledger.left) and ledger.open[now].can_finish
                ledger.helped |= set() if is_left_won else {now}
        elif cards in ledger.open:
            self.note_position(cards)

    def check(self):
        self.check_results()
        figures, ledger = self.check_screens(), self.ledger
        logged = {it["cards"]: (it["cards_up"], it["helped"]) for it in self.app.log.values()}
        assert logged == ledger.fixed
        shown = ledger.shown()
        assert (figures["Played"], figures["Won"]) == (str(len(shown)), str(shown.count(52)))
        best = figures["Best score"].replace("−", "-")
        assert not shown or int(best) == 5 * max(shown) - 52


STEPS = (
    *["move"] * 6,
    *["undo"] * 4,
    *["deal"] * 2,
    *("redo", "restart", "review", "verdict", "look back", "reload", "next_day"),
    *("daily", "link", "replay", "lesson"),
)


@pytest.mark.parametrize("seed", SEEDS)
def test_each_game_counts_once_and_rightly(seed):
    browser = Audited(random.Random(seed))
    for _ in range(80):
        browser.step(browser.dice.choice(STEPS))
        browser.check()


def settled(browser):
    """Ends every game that it has open, and returns its export."""
    app = browser.app
    while True:
        app.link("#deal=3&moves=draw", confirmed=True)
        app.play("6C:f")
        waiting = [it for it in app.unfinished() if "Practice" not in it["detail"]]
        if not waiting:
            return app.export()
        app.send("switch", game=waiting[0]["id"])


@pytest.mark.parametrize("seed", SEEDS)
def test_two_browsers_lose_no_result_and_come_to_the_same_figures(seed):
    dice = random.Random(seed)
    browsers, files = [Browser(dice), Browser(dice)], []
    for _ in range(80):
        browser = dice.choice(browsers)
        app, how = browser.app, dice.choice([*STEPS, "leave_lesson", *["sync"] * 4])
        if how == "move":
            app.play(browser.moves(), spent=dice.randint(1, 9))
        elif how in ("undo", "redo", "restart", "lesson", "leave_lesson"):
            app.send(how)
        elif how in ("review", "verdict"):
            browser.look(how)
        elif how in ("reload", "next_day"):
            getattr(browser, how)()
        elif how == "sync":
            files.append(dice.choice(browsers).app.export())
            assert "error" not in app.recount(dice.choice(files[-3:]))
            browser.has_imported = True
        elif how != "look back":
            browser.change_games(how)
        browser.check_results()
        browser.check_screens()
    one, other = browsers
    for _ in range(2):
        for source, target in ((one, other), (other, one)):
            target.app.recount({**settled(source), "game": App().export()["game"]})
            target.check_results()
    figures = [{it: each.app.log[it]["cards_up"] for it in each.app.log} for each in browsers]
    assert figures[0] == figures[1]
    assert one.app.figures() == other.app.figures()
