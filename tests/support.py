"""Deals and drivers that the tests share."""

import copy
import itertools
import json
import random
import subprocess
import sys
from pathlib import Path

import canfield
from canfield import Rules
from canfield.advice.finishing import finishing_moves
from canfield.api.wasm import kernel
from canfield.app.adviser import Adviser
from canfield.app.door import Door
from canfield.app.log_worker import LogWorker
from canfield.app.records import write_rules
from canfield.core.cards import DECK
from canfield.core.position import talon_of

FIXTURES = Path(__file__).parent / "fixtures"
_GAMES = json.loads((FIXTURES / "games.json").read_text())
FORMAT_1 = json.loads((FIXTURES / "format-1-save.json").read_text())
FORMAT_2 = json.loads((FIXTURES / "format-2-save.json").read_text())


class Known:
    def __init__(self, name, options=""):
        self.cards = _GAMES[name]["cards"]
        self.moves = _GAMES[name]["moves"].split()
        self.link = link(self.cards) + options

    def game(self):
        return played(self.cards, self.moves)


def link(cards):
    return "#cards=" + cards.replace(" ", "")


WIN = Known("win")
LONG_PILE = Known("long_pile", "&draw=1")
NO_MOVE = Known("no_move")
BASE_HELD_BACK = Known("base_held_back")
# A deal that can be won, played into a dead end.
NEAR_MISS = Known("near_miss")
LONG_DEAD_END = Known("long_dead_end")
TWELVE_UP = Known("twelve_up")  # Deal 223.

ALL_RULES = [
    Rules(draw=draw, passes=passes, whole_piles=whole, build_on_base=on_base)
    for draw, passes, whole, on_base in itertools.product(
        (3, 1), (None, 1, 2, 3), (False, True), (True, False)
    )
]


def stacked(base, piles, reserve="", stock=""):
    """A deal with these cards in place. The reserve is listed from its top."""
    top, piles, stock = reserve.split(), piles.split(), stock.split()
    rest = [card for card in DECK if card not in [base, *piles, *top, *stock]]
    under = 13 - len(top)
    return " ".join([*rest[:under], *reversed(top), base, *piles, *stock, *rest[under:]])


def wander(game, seed, count):
    """Random legal moves, favouring those that send a card up or free the reserve's."""
    chooser = random.Random(seed)
    for _ in range(count):
        position, legal = game.position, game.legal_moves
        if not legal:
            return
        good = [m for m in legal if m[-1] == "f" or position.play(m).reserve != position.reserve]
        move = chooser.choice(good if good and chooser.random() < 0.8 else legal)
        game.play(move)
        yield move


def table(position):
    """Equal for positions that differ only in the order of their piles, or in the pass."""
    return tuple(sorted(position.piles)), position.reserve, talon_of(position)


def played(cards, moves, rules=None):
    game = canfield.deal(cards, rules or Rules())
    game.play(moves)
    return game


def before_finishing():
    """The known win, up to where Finish game is first offered."""
    game = canfield.deal(WIN.cards)
    for move in WIN.moves:
        if finishing_moves(game.position):
            break
        game.play(move)
    return game


def command(*arguments, given=b""):
    done = subprocess.run(
        [sys.executable, "-m", "canfield", *map(str, arguments)],
        input=given if isinstance(given, bytes) else given.encode(),
        capture_output=True,
        timeout=300,
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


class App:
    """Stands in for the page: sends intents, and stores what it is handed."""

    def __init__(self, state=None, log=None):
        self.state, self.log, self.aside = dict(state or {}), dict(log or {}), []
        self.now = 1_800_000_000_000
        self.sent, self.log_steps = [], []
        self._door = Door()
        self.opened = self.send("open", records=self.state)

    def send(self, kind, spent=0, **fields):
        self.now += 1000
        seed = len(self.sent) * 7919 + len(self.log)
        text = json.dumps({"type": kind, "now": self.now, "seed": seed, "spent": spent, **fields})
        reply = json.loads(self._door.send(text))
        self.sent.append((text, reply))
        self.view = reply.get("view") or self.view
        self.store(reply.get("write", {}))
        for key in reply.get("lookup", []):
            if key in self.log:
                self.send("logged", key=key)
        return reply

    def store(self, write):
        for entry in write.get("aside", []):
            self.aside.append(getattr(self, entry["store"]).pop(entry["key"]))
        self.state.update(write.get("state", {}))
        self.log = {**write.get("log", {}), **self.log, **write.get("amended", {})}

    def answer(self, reply):
        """Does the worker's part for a reply that holds a question."""
        question = reply["question"]
        answer = json.loads(Adviser(kernel()).send(json.dumps(question)))
        return self.send("answer", topic=question["topic"], id=question["id"], answer=answer)

    def ask(self, topic, **fields):
        return self.answer(self.send(topic, **fields))

    def deal(self, typed="", rules=None):
        return self.send("new", rules=write_rules(rules or Rules()), typed=str(typed))

    def play(self, moves, spent=0):
        for move in moves.split() if isinstance(moves, str) else moves:
            assert "error" not in self.send("move", spent, move=move)

    def link(self, fragment, **fields):
        return self.send("link", fragment=fragment, size=len(fragment), **fields)

    def reopened(self):
        return App(self.state, self.log)

    def faces(self, place):
        return self.view["places"][place]["faces"]

    def figures(self, rules=None):
        reply = self.send("statistics", rules=rules and write_rules(rules), logged=len(self.log))
        return dict(reply["statistics"]["figures"])

    def recount(self, file=None):
        """Does the log worker's part, and with a file imports it. Returns the outcome or error."""
        worker, writes = LogWorker(), []
        batches = {"log": [list(self.log.items())], "file": [file and file["log"]], "total": []}
        step = {"type": "begin", "records": self.state, "now": self.now, "seed": 1}
        if file:
            step["head"] = {**file, "log": []}
        while True:
            reply = json.loads(worker.send(json.dumps(step)))
            self.log_steps.append((json.dumps(step), reply))
            if "error" in reply:
                return reply
            writes.append(reply["write"])
            if "outcome" in reply:
                break
            batch = batches[reply["wants"]]
            step = {"type": reply["wants"], "batch": batch.pop() if batch else []}
        for write in writes:
            self.store(copy.deepcopy(write))
        self.send("open", records=self.state)
        return reply["outcome"].get("imported", reply["outcome"])

    def export(self):
        made = self.send("export", logged=len(self.log), today="2031-03-09")["export"]
        return {**made["head"], "log": list(self.log.values())}

    def unfinished(self):
        return self.send("unfinished")["unfinished"]
