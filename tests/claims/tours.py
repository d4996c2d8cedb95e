"""Plays games in the page's Python, and yields each sentence of the coach with its scene."""

import json
import random
from dataclasses import replace

import canfield
from canfield import read_games
from canfield.app.review.pages import repeats
from canfield.app.saves.practice import read_progress
from canfield.core.dates import day_number
from canfield.text.message import message
from tests.app.stand_in import App
from tests.claims import chances, hints, losses, practice, review  # noqa: F401 (it adds claims)
from tests.claims.claim import Scene, game_at, layout
from tests.claims.table import Table

LABELS = hints.LABELS | chances.LABELS | review.LABELS | practice.LABELS


class Visit(App):
    """Its replies keep their messages, and it remembers what the workers answered."""

    def __init__(self, state=None):
        self.answers = []
        super().__init__(state)

    def send(self, kind, /, spent=0, **fields):
        super().send(kind, spent, **fields)
        return dict(self.sent[-1][1])

    def think(self, question):
        is_ahead = question["topic"] == "next_plan"  # It only saves time later.
        self.answers.append((question, {} if is_ahead else super().think(question)))
        return self.answers[-1][1]

    def answered(self, topic):
        return [each for each in self.answers if each[0]["topic"] == topic]

    @property
    def judged(self):
        """Each choice that a review asked about, in the game's order: its place, and its moves."""
        both = self.answered("choice") + self.answered("late_choice")
        return sorted(asked["given"] for asked, _ in both)

    @property
    def moves(self):
        return tuple(self.state["game"]["moves"].split()[: self.view["moves"]])


def careless_move(table, chooser):
    """Mostly what a beginner would see, but at times anything."""
    cards = (*table.reserve[-1:], *table.waste[-1:], *sum(table.piles, ()))
    moves = [move for card in cards for move in table.moves_of(card).values()]
    plain = [
        it for it in moves if it[3] == "f" or it[:2] not in sum((p[1:] for p in table.piles), ())
    ]
    turn = ["draw"] if table.can_turn else []
    pool = plain if plain and chooser.random() < 0.7 else moves + turn * 3
    return chooser.choice(pool) if pool else None


class Tour:
    """`carelessness` is the share of moves that are not the hint's."""

    def __init__(self, game, carelessness, seed):
        self.start = self.table = Table.dealt(game.cards, game.rules)
        self.carelessness, self.chooser = carelessness, random.Random(seed)
        self.app, self.hints, self._offered = Visit(), 0, False
        self.app.send("settings", changes={"stock_strip": True})
        self.app.deal(game.cards, game.rules)
        self._make(game.moves)

    def _make(self, moves):
        self.app.play(moves)
        self.table = self.table.play(*moves)

    def play(self, most_moves, asking=1.0):
        """`asking` is the share of careless moves that come after a look at the hint."""
        while len(self.table.line) < most_moves:
            is_careless = self.chooser.random() < self.carelessness
            if is_careless and self.chooser.random() >= asking:
                plan = ["any"]
            else:
                plan = yield from self.hint()
                if self.chooser.random() < 0.05:
                    yield from self.questions()
            move = careless_move(self.table, self.chooser)
            if not (plan and move):
                break
            if is_careless:
                self.app.send("dismiss")
                self._make([move])
            else:
                self.app.send("hint")
                self.table = self.table.play(*self.app.moves[len(self.table.line) :])
            if len(self.table.reserve) < 3:
                yield from self.outlook()
        yield from self.outlook()

    def hint(self):
        self.app.send("dismiss")
        advice = self.app.ask("hint")["advice"]
        plan = tuple(self.app.answered("hint")[-1][1]["plan"])
        self.hints += 1
        yield from pointed(advice, Scene(self.table, plan))
        if plan[:2] == ("draw", "draw") and self.chooser.random() < 0.1:
            # Until the worker has answered again, the same hint is reworded.
            advice, self.table = self.app.send("draw")["advice"], self.table.play("draw")
            yield from pointed(advice, Scene(self.table, plan[1:]))
        elif "show_plan" in advice["actions"] and self.chooser.random() < 0.03:
            yield from self.walk(self.app.send("show_plan"), Scene(self.table, plan))
        return plan

    def walk(self, reply, scene):
        """The list of a hint's plan, or of a whole win."""
        yield from steps(reply["panel"], scene)
        yield reply["panel"]["sections"][-1]["text"][0], replace(scene, shown=scene.line)
        self.app.send("stop")

    def outlook(self):
        outlook = self.app.ask("outlook").get("outlook") if len(self.table.up) < 52 else None
        if outlook:
            gone = self._offered and not outlook["can_finish"]
            told = outlook["ending"]["text"] if outlook["ending"] else outlook["text"]
            assert outlook["ending"] or told or not gone
            self._offered |= outlook["can_finish"]
            for said in told:
                yield said, Scene(self.table, shown=gone and "Finish game has gone")

    def questions(self):
        """Of the strip and of the Menu. A page with no hint behind it agrees with the library."""
        app, scene = Visit(self.app.state), Scene(self.table)
        strip = app.view["strip"]
        yield message("strip-unseen", count=strip["unseen"]), scene
        chips = [chip for turn in strip["waste"] + strip["stock"] for chip in turn]
        for chip in self.chooser.sample(chips, min(4, len(chips))):
            card, turns = chip["card"], chip["turns"]
            state = "away" if turns is None else "playable" if chip["playable"] else "reached"
            yield message("strip-card", card=card, state=state, turns=turns), scene
            yield app.send("point", card=card)["aside"], scene
        yield app.ask("verdict")["verdict"]["text"][0], scene
        if not app.view["won"]:
            yield from self._chances(app, app.ask("chances")["panel"])

    def _chances(self, app, panel):
        scene, (*lists, notes) = Scene(self.table), panel["sections"]
        for said in panel["figure"] + notes["text"]:
            yield said, scene
        rows = [row for section in lists for row in section["rows"]]
        advices = [app.send("choose", row=row["id"])["advice"] for row in rows]
        lines = [chosen_line(advice["arrows"][0]) for advice in advices]
        for section in lists:
            yield section["text"][0], Scene(self.table, lines[0], shown=lines[1:])
        for row, advice, line in zip(rows, advices, lines, strict=True):
            for said in [*row["text"], row["figure"]]:
                yield said, Scene(self.table, line)
            for said in row["note"]:
                yield said, Scene(self.table, hints_after(self.table, lines[0]), made=line)
            yield from pointed(advice, Scene(self.table, line))

    def review(self):
        app = self.app = Visit(self.app.state)
        game, report = self.table.line, app.ask("review")["panel"]
        stops = tuple(at for at, _ in app.judged)
        whole = Scene(self.table, game=game, stops=stops)
        for section in report["sections"]:
            for said in [*section["text"], *(label for label, _ in section.get("shares", []))]:
                if said["id"] not in LABELS:
                    is_of_deal = said["id"].startswith("lost-")
                    yield said, replace(whole, table=self.start) if is_of_deal else whole
        main = app.answered("report")[-1][1]["moment"]
        others = app.answered("findings")[-1][1]["moments"]
        found = [main, *(it for it in others if not repeats(it, main))] if main else others
        scenes = [
            replace(
                whole,
                table=whole.at(it["at"]),
                line=tuple(it["better"]),
                made=tuple(it["made"]),
                shown=it["kind"],
            )
            for it in found
        ]
        for row in [row for section in report["sections"] for row in section.get("rows", [])]:
            yield from (
                (said, scenes[row["id"]]) for said in row["note"] if said["id"] != "moment-saved"
            )
        for row, scene in enumerate(scenes):
            app.send("show_report")
            yield from self._moment(app.send("choose", row=row), scene)
        yield from self._a_move(whole)
        for row in self.chooser.sample(range(len(scenes)), min(1, len(scenes))):
            app.send("show_report")
            if "try_it" in app.send("choose", row=row)["panel"]["actions"]:
                yield from self.second_try(app.ask("try_again"))

    def _moment(self, reply, scene):
        panel, app = reply["panel"], self.app
        for said in [panel["title"], *panel["figure"]]:
            yield said, scene
        if "watch_win" in panel["sections"][-1]["actions"]:
            shown = app.ask("watch_win")
            win = tuple(app.answered("win")[-1][1]["line"])
            if self.chooser.random() < 0.3 and win != scene.line:
                yield from self.walk(shown, replace(scene, line=win))
            else:
                app.send("stop")
        for said in [said for section in panel["sections"] for said in section["text"]]:
            if said["id"] == "moment-saved":
                yield said, replace(scene, shown=self._is_set_today_and_tomorrow(scene.table.line))
            else:
                yield said, scene
        yield from steps(panel, scene)

    def _is_set_today_and_tomorrow(self, moves):
        links = [it for _, it in self.app.state["practice"]["own"]]
        link = next(it for it in links if tuple(next(iter(read_games(it))).moves) == moves)
        progress, today = read_progress(self.app.state["practice"]), day_number(self.app.today)
        return link in progress.due(today), link in progress.due(today + 1)

    def _a_move(self, whole):
        """One stop of the list of moves, and a move that explores from there."""
        app, stop = self.app, self.chooser.randrange(len(whole.stops))
        app.send("seek", stop=stop)
        reply = app.send("show_moves")
        made = tuple(app.judged[stop][1])
        scene = replace(whole, table=whole.at(whole.stops[stop]), made=made)
        yield reply["timeline"]["chart"]["label"], scene
        yield reply["panel"]["sections"][0]["rows"][stop]["text"][0], scene
        stored, table = json.dumps(app.state), scene.table
        about = app.ask("explore")["panel"]["sections"][1]["text"][0]
        if move := careless_move(table, self.chooser):
            panel, there = app.ask("move", move=move)["panel"], Scene(table.play(move))
            for said in panel["figure"] + panel["sections"][0]["text"]:
                yield said, there
        yield about, replace(scene, shown=(stored, json.dumps(app.state)))
        app.send("stop")

    def second_try(self, reply):
        """Through a hint, a reload, wrong moves, Undo and Restart."""
        for _ in range(6):
            retry, table = self.app.state["game"]["retry"], self.start.play(*self.app.moves)
            if not retry or "advice" not in reply:
                return
            whole = self.app.state["game"]["moves"].split()[: retry["at"]] + retry["line"].split()
            yield from pointed(reply["advice"], Scene(table, tuple(whole[len(table.line) :])))
            way = self.chooser.choice(["hint", "reload", "move", "undo", "restart", "redo"])
            if way == "reload":
                self.app = Visit(self.app.state)
                pressed = self.app.sent[0][1]
            elif way == "move":
                move = careless_move(table, self.chooser)
                pressed = self.app.send("move", move=move) if move else {}
            else:
                pressed = self.app.send(way)
            pressed = pressed | self.app.answer(pressed)
            reply = pressed if pressed.keys() & {"view", "advice"} else reply


def steps(panel, scene):
    """The sentence for each step of a line, with the table that it is made on."""
    table, rest = scene.table, scene.line
    for row in [row for section in panel["sections"] for row in section.get("rows", [])]:
        values = row["text"][0]["values"]
        yield row["text"][0], Scene(table, rest)
        count = values.get("turns", 0) + 1
        if values["action"] == "turn":
            count = next((at for at, move in enumerate(rest) if move != "draw"), len(rest))
        table, rest = table.play(*rest[:count]), rest[count:]
    assert rest == ()


def hints_after(table, first):
    """A choice and the hint's plan from it, as far as the cards seen go."""
    plan = canfield.hint(game_at(table)).plan
    if layout(table.play(*plan[: len(first)])) == layout(table.play(*first)):
        return plan
    end = table.play(*first)
    return first + (canfield.hint(game_at(end)).plan if end.hidden == table.hidden else ())


def chosen_line(arrow):
    if not arrow["card"]:
        return ("draw",)
    place = "f" if arrow["place"].startswith("foundation") else arrow["place"][-1]
    return (*["draw"] * arrow["turns"], f"{arrow['card']}:{place}")


def pointed(advice, scene):
    for said in advice["text"]:
        yield said, scene
    for arrow in advice["arrows"]:
        if arrow["turns"]:
            yield message("mark-turns", card=arrow["card"], turns=arrow["turns"]), scene
