"""Stands in for the page, for tests of its Python."""

import json

from canfield import Rules
from canfield.advice.deals.dailies import daily_kind
from canfield.api.wasm import kernel
from canfield.app.page.router import Router
from canfield.app.page.worker import Worker
from canfield.app.saves.log_worker import LogWorker
from canfield.app.saves.records import write_rules
from canfield.text.catalogue import ENGLISH, Catalogue

TODAY = "2031-03-09"

# The page's own functions, as far as these tests need them.
_CATALOGUE = Catalogue(
    ENGLISH,
    CLOCK=lambda time: f"{time // 60_000}:{time // 1000 % 60:02}",
    SIGNED=lambda score: f"{score:,}".replace("-", "−"),
    DATE=lambda date: date,
    DATETIME=lambda day, /, **_: "9 Mar",
)
_SENTENCES = {
    "error",
    "notice",
    "say",
    "proposal",
    "text",
    "note",
    "news",
    "summary",
    "lines",
    "grade",
    "about",
    "warning",
    "title",
}
_WORDLESS = {"write", "questions", "targets", "slots", "faces"}
_ENGLISH = {}


def worded(value, key=None):
    if key in _WORDLESS:
        return value
    if isinstance(value, list):
        items = [worded(each) for each in value]
        return " ".join(items) if key in _SENTENCES else items
    if not isinstance(value, dict):
        return value
    if value.keys() == {"id", "values"}:
        if (written := repr(value)) not in _ENGLISH:
            _ENGLISH[written] = _CATALOGUE.format(value)
        return _ENGLISH[written]
    return {name: worded(each, name) for name, each in value.items()}


def by_name(effects):
    """Return a reply's effects as a dict. All its `questions`, and all it `dropped`, are listed."""
    reply = {name: value for name, value in effects if name not in ("question", "dropped")}
    for name, key in (("question", "questions"), ("dropped", "dropped")):
        values = [value for each, value in effects if each == name]
        reply |= {key: values} if values else {}
    return reply


class RefusedError(Exception):
    pass


def _field(row, name):
    return row[1].get(name) if isinstance(row[1], dict) else None


def _union(step, log, arriving):
    """One row for each game, as web/src/saves/log-worker.ts makes them."""
    rows = [[key, record, 0] for key, record in log.items()]
    for number, record in enumerate(arriving, 1):
        row = [None, record, number]
        others = [each for each in rows if _field(each, "cards") == _field(row, "cards")]
        rivalry = step("rival", row=row, others=others) if others else {"at": None}
        if rivalry["at"] is None:
            rows.append(row)
        elif rivalry["better"]:
            rival = others[rivalry["at"]]
            rival[1] = rivalry["better"]
            log.update({} if rival[2] else {rival[0]: rival[1]})
    return rows


class App:
    """Sends intents, stores what it is handed, and returns replies worded in English."""

    def __init__(self, state=None, log=None, today=TODAY):
        self.state, self.log, self.aside = dict(state or {}), dict(log or {}), []
        self.now, self.today = 1_800_000_000_000, today
        self.sent, self.log_steps = [], []
        self._router, self._worker = Router(), Worker(kernel())
        self.opened = self.send("open", records=self.state)

    def send(self, kind, /, spent=0, today=None, **fields):
        self.now, self.today = self.now + 1000, today or self.today
        seed = len(self.sent) * 7919 + len(self.log)
        intent = {"type": kind, **fields}
        when = {"now": self.now, "today": self.today, "spent": spent}
        text = json.dumps({"intent": intent, "seed": seed, **when})
        reply = by_name(json.loads(self._router.send(text)))
        self.sent.append((text, reply))
        reply = worded(reply)
        self.view = reply.get("view") or self.view
        if reply.keys() & {"view", "panel"}:
            self.panel = reply.get("panel")
        self.store(reply.get("write", {}))
        for key in reply.get("lookup", []):
            if key in self.log:
                self.send("logged", key=key)
        if reply.get("recount") and kind != "open":
            self.recount()
        return reply

    def store(self, write):
        self.aside += [entry["record"] for entry in write.get("aside", {}).values()]
        for key, result in write.get("log", []):
            if key in self.log:
                asked = {"key": key, "stored": self.log[key], "result": result}
                self.send("improvement", **asked)
                result = self.sent[-1][1]["improvement"]
            self.log[key] = result or self.log[key]
        records = self.state | write.get("state", {})
        self.state = {name: record for name, record in records.items() if record is not None}

    def answer(self, reply):
        """Does the workers' part until no question is left, and merges the replies."""
        waiting, merged = list(reply.get("questions", ())), {} if "questions" in reply else reply
        while waiting:
            asked = waiting.pop(0)
            merged |= self.hear(asked, self.think(asked))
            waiting += merged.pop("questions", [])
        return merged

    def think(self, question):
        return json.loads(self._worker.send(json.dumps(question)))["answer"]

    def hear(self, question, found):
        fields = {
            "question": question["id"],
            "panel": question["panel"],
            "reply": {"answer": found},
        }
        return self.send("answer", **fields)

    def ask(self, topic, **fields):
        return self.answer(self.send(topic, **fields))

    @property
    def rows(self):
        """Every row of the coach's panel."""
        return [row for section in self.panel["sections"] for row in section.get("rows", [])]

    @property
    def said(self):
        """All that the coach's panel says under its head."""
        parts = []
        for section in self.panel["sections"]:
            parts += [section["text"], *[label for label, _ in section.get("shares", [])]]
            for row in section.get("rows", []):
                parts += [row["text"], row.get("figure"), row.get("note")]
        return " ".join(filter(None, parts))

    def open_moment(self, kind):
        """From a review's report, the first moment of this kind. A losing move comes first."""
        self.send("show_report")
        rows = [it for it in self.rows if it["sign"] == kind or " lost" in it["text"]]
        rows = rows if kind == "lost" else [it for it in rows if " lost" not in it["text"]]
        return self.send("choose", row=rows[0]["id"])

    def follow_hint(self):
        self.ask("hint")
        return self.send("hint")

    def deal(self, typed="", rules=None):
        return self.new_game("deal", rules=rules, typed=str(typed))

    def move_on(self, deal=999, rules=None):
        """Deals another game and moves a card in it. None goes up."""
        self.deal(deal, rules)
        self.move_a_card()
        return self

    def give_up(self, deal=999, rules=None):
        """Moves on, and forgets the game that was left, as leaving the next one would."""
        self.move_on(deal, rules).state.pop("left", None)
        self.send("open", records=self.state)
        return self

    def merge(self, tab):
        """Takes in all that a tab wrote without hearing of this one."""
        results = [entry for entry in tab.log.items() if entry not in self.log.items()]
        reply = self.send("open", records=self.state, strays=[{"state": tab.state, "log": results}])
        if reply["recount"]:
            self.recount()
        return reply

    def move_a_card(self):
        for _ in range(40):
            if self.moves_to_piles:
                return self.play(self.moves_to_piles[:1])
            self.send("draw")
        raise AssertionError("no card of this deal can move to a pile")

    @property
    def moves_to_piles(self):
        moves = [move for each in self.view["targets"].values() for move in each.values()]
        return [move for move in moves if move[-1] != "f"]

    def new_game(self, intent, kind="random", rules=None, typed="", play=None):
        """Presses Deal, or asks for its preview, with the New sheet filled in so.

        The kind "daily" is the day's deal in the rules' draw, and "easy daily" is its Easy one.
        """
        rules = rules or Rules()
        play = play or ("canfield" if rules.variant == "canfield" else "other")
        if kind.endswith("daily"):
            play, kind = "daily", daily_kind(rules.draw, kind == "easy daily")
        options = {"rules": write_rules(rules), "kind": kind}
        reply = self.send(intent, play=play, options=options, typed=typed)
        return self.answer(reply) if "questions" in reply else reply

    def casino(self, draw):
        return self.new_game("deal", rules=Rules(draw=draw), play="casino")

    def play(self, moves, spent=0):
        for move in moves.split() if isinstance(moves, str) else moves:
            assert "error" not in self.send("move", spent, move=move)

    def link(self, fragment, **fields):
        return self.send("link", fragment=fragment, size=len(fragment), **fields)

    def reopened(self):
        again = App(self.state, self.log, self.today)
        again.now = self.now
        return again

    @property
    def practising(self):
        return self.view["title"] == "Practice"

    @property
    def link_to_deal(self):
        return next(
            each["link"] for each in self.send("share")["sharings"] if each["name"] == "Deal"
        )

    @property
    def badges(self):
        return self.send("win_sheet")["ending"]["badges"]

    @property
    def ending(self):
        """The sheet for the win or the dead end that is on the table, with its figures by name."""
        reply = self.send("win_sheet") if self.view["won"] else self.ask("outlook")["outlook"]
        return reply["ending"] and reply["ending"] | {"figures": dict(reply["ending"]["figures"])}

    def offered(self):
        """What New opens on, and its kind of deal."""
        sheet = self.send("new_sheet")["new_sheet"]
        return sheet["play"], sheet["remembered"][sheet["play"]]["kind"]

    def faces(self, place):
        return self.view["places"][place]["faces"]

    def figures(self, rules=None):
        reply = self.send("statistics", rules=rules and write_rules(rules), logged=len(self.log))
        return dict(reply["statistics"]["figures"])

    def recount(self, file=None, **job):
        """Does the log worker's part, such as importing a file. Returns what the page is told."""
        worker, log, aside = LogWorker(), dict(self.log), []

        def step(kind, **fields):
            text = json.dumps({"type": kind, **fields})
            self.log_steps.append((text, json.loads(worker.send(text))))
            reply = self.log_steps[-1][1]
            if "error" in reply:
                raise RefusedError(worded(reply))
            return reply["value"]

        try:
            job["keys"] = self.send("open_keys")["open_keys"]
            more = step("begin", job=job, now=self.now, head=[{**file, "log": []}] if file else [])
            if "reset" in job:
                erased = step("erased", keys=list(log))
                log = {key: log[key] for key, goes in zip(log, erased, strict=True) if not goes}
            rows = _union(step, log, (file["log"] if file else []) + more)
            rows.sort(key=lambda row: (_field(row, "ended") or 0, str(_field(row, "cards"))))
            for (key, record, _), (action, new_key, changes) in zip(
                rows, step("count", rows=rows), strict=True
            ):
                aside += [record] * (action == "aside")
                if action == "put":
                    log[new_key] = record | changes
                elif action == "aside" and log[key] is record:
                    del log[key]
            outcome = step("finish")
        except RefusedError as refusal:
            return refusal.args[0]
        self.log, self.aside = log, self.aside + aside
        self.send("counted", tally=outcome["tally"])
        if "reset" in job:
            self.send("was_reset", reset=job["reset"])
        return (
            self.send("imported", union=outcome["union"])["imported"] if file else worded(outcome)
        )

    def reset(self, rules=None):
        return self.recount(reset={"rules": rules and write_rules(rules)})

    def export(self):
        made = self.send("export", logged=len(self.log))["export"]
        return {**made["head"], "log": list(self.log.values())}

    def unfinished(self):
        return self.send("unfinished")["unfinished"]


def question(topic, game, *given):
    about = game.cards, write_rules(game.rules), " ".join(game.moves)
    return {"topic": topic, "game": about, "given": given}


def at(game, **settings):
    app = App()
    app.send("settings", changes=settings)
    app.deal(game.cards, game.rules)
    app.play(game.moves)
    return app
