"""The browser's interpreter must give the very answers that CPython does."""

import json
import random
import subprocess

import pytest

import canfield
from canfield import Rules
from canfield.api.wasm import KERNEL, kernel
from canfield.app.hints.lesson import LESSON_MOVES
from canfield.app.page.worker import Worker
from canfield.app.saves.records import write_rules
from canfield.cli.site import SITE
from tests.app.stand_in import TODAY, App, at, by_name, question
from tests.claims.tours import Visit
from tests.support import (
    ALL_RULES,
    FIXTURES,
    NEAR_MISS,
    RELATIVES,
    WIN,
    careless,
    played,
    puzzle_about,
    size,
    wander,
)
from tools.node import WEB, commands

RUNTIME = str(next(SITE.glob("assets/micropython-*.wasm")))
IMAGES = [str(next(SITE.glob(f"assets/{name}-*.bin"))) for name in ("python", "workers")]


def under_micropython(module, texts):
    images = IMAGES[:1] if module.endswith("router") else IMAGES
    files = {"runtime": RUNTIME, "images": images, "kernel": str(KERNEL)}
    job = json.dumps(files | {"module": module, "texts": texts})
    done = subprocess.run(
        [*commands()[0], "build/run-python.mjs"], cwd=WEB, input=job.encode(), capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode()[-2000:]
    return json.loads(done.stdout)


def comparable(reply):
    """The totals are JSON text, whose keys each interpreter puts in its own order."""
    state, outcome = reply.get("write", {}).get("state", {}), reply.get("value")
    for holder in (state, outcome):
        if isinstance(holder, dict) and holder.get("tally"):
            holder["tally"] = json.loads(holder["tally"]["text"])
    return reply


def assert_same(app):
    for module, sent in (("page.router", app.sent), ("saves.log_worker", app.log_steps)):
        # The page leaves characters outside ASCII unescaped.
        texts = [json.dumps(json.loads(text), ensure_ascii=False) for text, _ in sent]
        answers = under_micropython(f"canfield.app.{module}", texts)
        answers = map(by_name, answers) if sent is app.sent else answers
        for (text, expected), answer in zip(sent, answers, strict=True):
            assert comparable(answer) == comparable(expected), text


def test_seeded_games_give_identical_views():
    app, chooser = App(), random.Random(1)
    for rules in ALL_RULES[:: size(3, long=1)]:
        app.deal(chooser.choice(["", 2**53 - 1, 2**32]), rules)
        app.send("settings", changes={it: chooser.random() < 0.4 for it in ("auto_up", "pick_up")})
        for _ in range(90):
            place = chooser.choice(sorted(app.view["places"]))
            cards = sorted(app.view["targets"])
            if cards and chooser.random() < 0.6:
                app.send("tap", 333, card=chooser.choice(cards), place=place)
            elif place != "stock" and chooser.random() < 0.2:
                app.send("activate", place=place)
            else:
                app.send(
                    chooser.choice(["draw"] * 8 + ["undo", "undo", "redo", "turn_on", "all_up"]),
                    1234,
                )
        app.figures()
        app.send("open", records=app.state)
    assert_same(app)


def test_wins_statistics_imports_and_errors_are_identical():
    app = App()
    app.deal(WIN.cards.translate(str.maketrans("CDHS", "♣♦♥♠")).lower())
    app.play(WIN.moves, spent=90_000)
    for number in range(1, 30):
        app.deal(number)
        app.play("draw")
    for bad in ("#deal=x", "#cards=7H7H", "#cards=7\U0001f0a1", "#é", WIN.link.replace("7D", "7H")):
        assert "error" in app.link(bad)
    file = app.export()
    app.log.clear()
    app.state.clear()
    app.send("open", records={})
    app.deal(77)
    app.play("draw")
    assert app.recount(file)["choose"]
    app.send("switch", game=app.unfinished()[1]["id"])
    elsewhere = app.reopened()
    elsewhere.play("draw draw")
    app.send("undo")
    app.deal(78)
    app.merge(elsewhere)
    app.figures()
    app.send("recent", entries=list(app.log.items()))
    assert_same(app)
    again = app.reopened()
    again.reset(Rules())
    assert_same(again)


@pytest.mark.parametrize("name", ["1", "2", "3", "3-restart", "4"])
def test_an_old_save_is_converted_identically(name):
    saved = json.loads((FIXTURES / f"format-{name}-save.json").read_text(encoding="utf-8"))
    app = App(saved["state"], saved["log"])
    app.recount()
    app.send("undo")
    assert_same(app)


def test_the_coach_and_a_review_are_identical():
    app = at(NEAR_MISS.game(), stock_strip=True, careful_taps=True)
    app.ask("review")
    for intent in ("next_moment", "forward", "show_moves", "explore", "draw", "hint", "stop"):
        app.ask(intent)
    app.open_moment("lost")
    for intent in ("watch", "tick", "try_again", "draw", "hint", "dismiss", "practice_overview"):
        app.ask(intent)
    for card in NEAR_MISS.cards.split():
        app.send("point", card=card)
        app.send("turn_to", card=card)
    app.ask("chances")
    app.send("choose", row=0)
    for intent in ("hint", "undo", "redo"):
        app.send(intent)
    app.ask("hint")
    app.send("show_plan")
    assert_same(app)


@pytest.mark.long
def test_the_calendar_the_lesson_and_sharing_are_identical():
    app = App()
    app.send("lesson")
    app.play([move for move, _ in LESSON_MOVES])
    app.send("leave_lesson")
    for day in ("2031-02-28", "2031-03-09", "2041-01-01"):
        if "questions" in (reply := app.link(f"#daily={day}&draw=1", confirmed=True)):
            app.link(**{"fragment": app.answer(reply)["again"]["fragment"], "confirmed": True})
        app.ask("outlook")
        app.play(canfield.solve(canfield.deal(app.state["game"]["cards"], Rules(draw=1))).moves)
        app.ask("win_sheet")
        app.send("share")
        app.send("calendar", today=TODAY, day=day, logged=None)
    app.new_game("deal", "hard")
    app.figures(Rules(draw=1))
    assert_same(app)


def test_the_relatives_are_identical():
    app = App()
    for rules in RELATIVES:
        app.send("new_sheet")
        app.new_game("preview", "easy", rules)
        app.deal(3, rules)
        app.play(list(wander(canfield.deal(3, rules), 1, 12)))
        app.send("rules_help")
        app.link(app.link_to_deal)
    app.figures(RELATIVES[0])
    assert_same(app)


def test_practice_is_identical():
    puzzle, app = puzzle_about("hold"), Visit()
    app.answer(app.link(puzzle.link))
    for line in (puzzle.tempting, puzzle.answer):
        for move in line:
            reply = app.send("move", move=move)
        app.answer(reply)
        app.answer(app.link(puzzle.link))
    app.ask("practise")
    app.send("hint")
    app.send("statistics", logged=0)
    assert_same(app)
    texts = [json.dumps(asked) for asked, _ in app.answers]
    found = [{"answer": answer} for _, answer in app.answers]
    assert under_micropython("canfield.app.page.worker", texts) == found


def test_the_worker_gives_identical_advice():
    questions = []
    for seed, rules in enumerate(ALL_RULES[:: size(15, long=5)], 1):
        game = canfield.deal(seed, rules)
        list(wander(game, seed, 25))
        moves = canfield.autoplay(game).moves
        for count in (0, 26, 27, len(moves) * 9 // 10, len(moves)):
            there = played(seed, moves[:count], rules)
            questions += [question("hint", there)]
            questions += [question(topic, there, count % 2 == 0) for topic in ("outlook", "finish")]
        if seed < 4:
            place = min(26, len(moves) - 1)
            early, made = played(seed, moves[:place], rules), moves[place : place + 1]
            questions += [question(topic, there) for topic in ("verdict", "grade")]
            questions += [question("par" if there.won else "report", there)]
            questions += [question("chances", early), question("option", early, made)]
            questions += [question("choice", there, place, made)]
    app = at(careless(201))
    app.ask("review")
    app.ask("explore")
    asked = [each for _, reply in app.sent for each in reply.get("questions", [])]
    questions += [each for each in asked if not each["topic"].endswith("choice")]
    questions += [question("deal", there, write_rules(Rules()), 2**32 - 1, "easy")]
    questions += [question("hint", played(3, "draw×12", rules)) for rules in RELATIVES]
    questions += [question("daily", there, "2031-03-09", "draw3")]
    questions += [question("daily", there, "2026-03-09", "easy")]
    texts = [json.dumps(each) for each in questions]
    adviser = Worker(kernel())
    expected = [json.loads(adviser.send(text)) for text in texts]
    assert under_micropython("canfield.app.page.worker", texts) == expected
