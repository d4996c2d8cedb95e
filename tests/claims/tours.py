"""Plays games in the page's Python, and yields each sentence of the coach with its scene."""

import json
import random
from dataclasses import replace

from canfield.text.message import message
from tests.app.stand_in import App
from tests.claims import chances, hints, practice, review
from tests.claims.claim import Scene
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
        scene = replace(scene, shown=scene.stages)
        for stop in {0, 1, reply["timeline"]["stops"] - 2, reply["timeline"]["stops"] - 1}:
            reply = self.app.send("seek", stop=stop)
            made = reply["view"]["moves"] - len(scene.table.line)
            there = replace(
                scene, table=scene.table.play(*scene.line[:made]), line=scene.line[made:]
            )
            yield reply["timeline"]["label"], there
            yield from pointed(reply["advice"], there)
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
        odds = app.ask("chances")["odds"]
        for said in [odds["chance"], *odds["note"]]:
            yield said, scene
        for option, row in enumerate(odds["options"]):
            advice = app.send("choose", option=option)["advice"]
            line = chosen_line(advice["arrows"][0])
            for said in row:
                yield said, Scene(self.table, line)
            yield from pointed(advice, Scene(self.table, line))

    def review(self):
        app = self.app = Visit(self.app.state)
        game, timeline = self.table.line, app.ask("review")["timeline"]
        replies = [app.send("seek", stop=stop) for stop in range(timeline["stops"])]
        stops = tuple(reply["view"]["moves"] for reply in replies)
        marked, retries = dict(timeline["moments"]), []
        labelled = {*marked, *self.chooser.sample(range(len(stops)), 1)}
        for stop, (at, reply) in enumerate(zip(stops, replies, strict=True)):
            scene = self._scene(game, stops, at, marked.get(stop))
            for advice in app.ideas_at(stop) if stop in marked else [reply["advice"]]:
                yield from pointed(advice, scene)
            if stop in labelled:
                yield reply["timeline"]["label"], scene
            if scene.line:
                retries.append((stop, scene))
        for stop, scene in self.chooser.sample(retries, min(1, len(retries))):
            app.send("seek", stop=stop)
            yield from self.walk(app.send("watch"), scene)
            yield from self.second_try(app.send("play_on"), scene)

    def _scene(self, game, stops, at, kind):
        scene = Scene(self.start.play(*game[:at]), game=game, stops=stops)
        for _, (found, _) in self.app.answered("report"):
            if kind == "behind":
                line = tuple(found["shortfall"]["line"])
                return replace(scene, line=line, made=game[at : at + 1])
            if kind == "lost" or (found["at"] == at and found["win"]):
                return replace(scene, line=tuple(found["win"]), made=game[at : at + 1])
        question, found = next(it for it in self.app.answered("choice") if it[0]["given"][0] == at)
        made = tuple(question["given"][1])
        return replace(scene, line=tuple(found["plan"]) * (kind is not None), made=made)

    def second_try(self, reply, scene):
        """Through a hint, a reload, wrong moves, Undo and Restart."""
        *lesson, _ = reply["advice"]["text"]
        for said in lesson:
            yield said, scene
        for _ in range(5):
            moves, start = self.app.moves, scene.table.line
            rest = scene.line[len(moves) - len(start) :]
            there = Scene(self.start.play(*moves), rest, shown=self._leads_back(scene))
            if "dismiss" not in reply.get("advice", {}).get("actions", ()):
                return
            yield reply["advice"]["text"][-1], there
            if self.chooser.random() < 0.15:
                yield from self._chances_in_second_try(there)
            way = self.chooser.choice(["hint", "reload", "move", "undo", "restart", "redo"])
            if way == "reload":
                self.app = Visit(self.app.state)
                assert self.app.sent[0][1]["advice"]["text"] == reply["advice"]["text"]
            elif way == "move":
                move = careless_move(there.table, self.chooser)
                reply = self.app.send("move", move=move) if move else reply
            else:
                pressed = self.app.send(way)
                reply = pressed if pressed.keys() & {"view", "advice"} else reply

    def _chances_in_second_try(self, scene):
        app = Visit(self.app.state)
        note, hinted = app.ask("chances")["odds"]["note"], app.ask("hint")["advice"]["text"][-1]
        if note[-1]["id"] == "chances-second-try":
            yield note[-1], replace(scene, shown=hinted["id"])

    def _leads_back(self, scene):
        state, wanted = json.dumps(self.app.state), scene.table.line + scene.line

        def by_pressing(button):
            app = Visit(json.loads(state))
            while app.send(button):
                if (
                    len(app.moves) >= len(scene.table.line)
                    and app.moves == wanted[: len(app.moves)]
                ):
                    return True
            return False

        return by_pressing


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
