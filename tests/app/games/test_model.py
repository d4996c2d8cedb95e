"""Random play in two browsers, against a plain ledger."""

import functools
import random
from dataclasses import dataclass, field

import pytest

import canfield
from canfield.advice.finishing import finishing_moves
from tests.app.stand_in import App
from tests.support import played, size

DAYS = [f"2031-03-{day:02}" for day in range(8, 30)]
SEEDS = range(size(5, long=300))


@functools.cache
def win_of(cards):
    return list(canfield.solve(canfield.deal(cards), nodes=200_000).moves)


@dataclass
class Entry:
    """A game as the player knows it."""

    cards: str
    counts: bool
    begun: bool = False
    best: int = 1
    card_moves: int = 0
    can_finish: bool = False
    is_won: bool = False


@dataclass
class Ledger:
    """It follows the rules in the manual, and knows only what the player did and saw."""

    table: Entry
    left: Entry | None = None
    # By deal: the cards up, and whether help came first.
    log: dict = field(default_factory=dict)
    helped: set = field(default_factory=set)

    def end_table(self):
        table = self.table
        if table.counts and table.begun:
            table.best = 52 if table.can_finish else table.best
            result = table.best, table.cards in self.helped
            before = self.log.get(table.cards, result)
            self.log[table.cards] = max(before, result, key=lambda it: (it[0], not it[1]))

    def leave_for(self, entry):
        self.end_table()
        has_real_game = self.left and self.left.card_moves and not self.left.is_won
        if self.table.begun and (self.table.card_moves or not has_real_game):
            self.left = self.table
        self.table = entry

    def go_back(self):
        is_slip = self.table.card_moves <= 3
        if not is_slip:
            self.end_table()
        self.table, self.left = self.left, None if is_slip else self.table

    def shown(self):
        """The cards up of each game that Statistics should have."""
        away = self.table.cards if self.table.counts else None
        return [cards_up for cards, (cards_up, _) in self.log.items() if cards != away]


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
        assert self.app.view | {"can_redo": None} == view | {"can_redo": None}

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
        calendar = app.send("calendar", logged=len(app.log))
        assert not calendar["calendar"]["recount"]
        days = [state for _, state in calendar["calendar"]["days"]]
        assert days.count("won") + days.count("caught-up") == int(figures["Daily deals won"])
        assert "won" not in days[int(DAYS[self.day][8:]) + 1 :] or self.has_imported
        if app.view["won"]:
            sheet = app.send("win_sheet")["ending"]
            told = dict(sheet["figures"])
            streaks = dict(calendar["calendar"]["figures"])
            assert told.get("Win streak", figures["Current streak"]) == figures["Current streak"]
            assert told.get("Daily streak", streaks["Daily streak"]) == streaks["Daily streak"]
            is_practice = app.view["title"] in ("Practice", "First game")
            assert ("was practice" in sheet["text"]) == is_practice
        return figures


class Audited(Browser):
    """One browser, in which the ledger can say just what each figure must be."""

    def __init__(self, dice):
        super().__init__(dice)
        self.ledger = Ledger(Entry(self.saved["cards"], counts=True))

    def note_position(self):
        game, entry, moves = self.game, self.ledger.table, self.saved["moves"]
        entry.begun, entry.best = bool(moves), max(entry.best, game.cards_up)
        entry.can_finish = bool(finishing_moves(game.position))
        entry.is_won = game.won
        if game.won:
            self.ledger.end_table()
            entry.counts = False

    def step(self, how):
        ledger, app, reply = self.ledger, self.app, {}
        if how == "move":
            app.play(moves := self.moves())
            if set(moves) - {"draw"}:
                made = self.saved["moves"].count(":")
                ledger.table.card_moves = max(ledger.table.card_moves, made)
        elif how in ("undo", "redo", "restart"):
            reply = app.send(how)
        elif how in ("review", "verdict"):
            self.look(how)
            if self.saved["reason"] != "link":
                ledger.helped.add(self.saved["cards"])
        elif how in ("reload", "next_day", "lesson"):
            getattr(self, how)()
        elif how == "look back":
            if entry := self.entry():
                app.send("review", entry=entry)
                app.send("stop")
                ledger.helped.add(entry[1]["cards"])
        else:
            reply = self.change_games(how)
        cards = self.saved["cards"]
        if "is back on the table" in reply.get("say", ""):
            ledger.go_back()
        elif reply.get("dealt"):
            ledger.leave_for(Entry(cards, counts=False))
            ledger.table.counts = how in ("deal", "daily") and cards not in ledger.log
            ledger.helped |= {cards} if how == "link" else set()
        assert ledger.table.cards == cards
        self.note_position()

    def lesson(self):
        if self.app.view["in_progress"]:
            self.app.send("lesson")
            self.app.play("JS:f")
            self.app.send("leave_lesson")

    def check(self):
        self.check_results()
        figures, ledger = self.check_screens(), self.ledger
        logged = {it["cards"]: (it["cards_up"], it["helped"]) for it in self.app.log.values()}
        assert logged == ledger.log
        assert not (ledger.table.counts and self.app.practising)
        shown = ledger.shown()
        assert (figures["Played"], figures["Won"]) == (str(len(shown)), str(shown.count(52)))
        self.app.recount()
        assert self.app.figures() == figures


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
    for browser in browsers:
        # Statistics leaves out a game that was brought back, for as long as it is on the table.
        if browser.saved["reason"] == "left":
            browser.app.deal(12345)
    one, other = browsers
    for source, target in ((one, other), (other, one)):
        target.app.recount(source.app.export())
        target.check_results()
    assert one.app.log == other.app.log
    assert one.app.figures(canfield.Rules()) == other.app.figures(canfield.Rules())
