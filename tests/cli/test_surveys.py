"""Solving many deals: the commands, and the library on an executor."""

import contextlib
import json
import os
import pty
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from distributed import Client, LocalCluster

import canfield
from canfield import Survey
from tests.support import CANFIELD, NO_MOVE, WIN, command, played


def without_rules(line):
    printed = json.loads(line)
    del printed["rules"]
    return printed


def json_lines(*arguments, given=""):
    status, out, errors = command(*arguments, "--json", given=given)
    assert (status, errors) == (0, "")
    return [without_rules(line) for line in out.splitlines()]


def test_solve_answers_in_order_and_keeps_the_moves_given():
    games = [
        {"cards": WIN.cards, "moves": WIN.moves[:7]},
        {"cards": NO_MOVE.cards, "moves": ["draw"]},
    ]
    games += [{"cards": canfield.deal(number).cards} for number in range(1, 9)]
    given = "\n".join(map(json.dumps, games))
    won, lost, *_ = lines = json_lines("solve", "-", "--jobs", 2, "--nodes", 9999, given=given)
    assert [line["cards"] for line in lines] == [game["cards"] for game in games]
    assert list(won) == ["cards", "verdict", "moves", "nodes", "seconds"]
    assert won["moves"][:7] == WIN.moves[:7]
    assert played(WIN.cards, won["moves"]).won
    assert (lost["verdict"], lost["moves"]) == ("unwinnable", ["draw"])


def test_the_games_before_a_bad_line_are_still_answered():
    given = f"{WIN.cards}\n" * 3 + "7H 7X\n"
    status, out, errors = command("solve", "-", "--jobs", 2, "--json", given=given)
    assert (status, len(out.splitlines())) == (2, 3)
    assert errors.startswith("canfield: line 4: '7X'")


def test_solve_ends_quietly_when_its_reader_leaves(tmp_path):
    (tmp_path / "deals").write_text(f"{WIN.cards}\n" * 3000)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(
        [*CANFIELD, "solve", tmp_path / "deals", "--json", "--jobs", "2"], **pipes
    ) as run:
        for _ in range(3):
            assert json.loads(run.stdout.readline())["verdict"] == "winnable"
        run.stdout.close()
        assert (run.stderr.read(), run.wait()) == (b"", 0)


def test_hint_and_autoplay_match_the_library():
    game = played(3, "6C:f")
    options = ["--deal", 3, "--moves", "6C:f"]
    assert json_lines("hint", *options) == [{**vars(canfield.hint(game)), "plan": ["QC:3"]}]
    end = canfield.autoplay(game)
    expected = {"cards": game.cards, "moves": end.moves, "won": end.won, "cards_up": end.cards_up}
    assert json_lines("autoplay", *options) == [expected]
    assert game.moves == ["6C:f"]


def test_the_interval_is_wilsons_with_unknowns_counted_both_ways():
    assert (Survey(81, 182).low, Survey(81, 182).high) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Survey(70, 20, 10).low == Survey(70, 30).low
    assert Survey(70, 20, 10).high == Survey(80, 20).high
    assert (Survey().low, Survey().high, Survey(5).high) == (0, 1, 1)


def counts_of(found):
    return {it: getattr(found, it) for it in ("deals", "won", "lost", "unknown", "low", "high")}


def test_a_survey_gives_the_cards_up_and_the_wagers_worth_for_each_player():
    rules, flags = canfield.Rules(passes=1), ("survey", "--deals", "1-12", "--passes", 1)
    games = [canfield.deal(number, rules) for number in range(1, 13)]
    most = [canfield.solve(game, best=True).cards_up for game in games]
    hinted = [canfield.autoplay(game).cards_up for game in games]
    for player, ends in (("--best", most), ("--player=hint", hinted)):
        (line,) = json_lines(*flags, player, "--jobs", 1)
        assert line["histogram"] == [ends.count(cards_up) for cards_up in range(53)]
        assert line["mean_cards_up"] == pytest.approx(sum(ends) / 12)
        assert line["worth"] == pytest.approx(5 * sum(ends) / 12 - 52)
        assert line["worth_interval"][0] < line["worth"] < line["worth_interval"][1]
    casual = canfield.survey(range(1, 13), rules, player="casual")
    assert 1 < casual.mean_cards_up < sum(most) / 12
    printed = command(*flags, "--player=casual", "--jobs", 2)[1]
    assert f"On average {casual.mean_cards_up:.2f} cards go up" in printed
    assert f"1-5 up {sum(casual.histogram[:6]) / 12:>7.2%} ###" in printed


def test_the_wagers_interval_holds_the_mean_of_far_more_deals():
    def surveyed(first, count):
        return canfield.survey(range(first, first + count), player="casual")

    worth, spans = surveyed(1, 4000).worth, [surveyed(at, 100) for at in range(1, 4000, 100)]
    held = [low < worth < high for low, high in (each.worth_interval for each in spans)]
    assert sum(held) >= 36
    assert max(each.worth_interval[1] - each.worth_interval[0] for each in spans) < 40


def test_a_survey_counts_the_deals_whose_most_cards_up_are_in_doubt():
    found = canfield.survey([4, 26], best=True, nodes=canfield.solve(canfield.deal(26)).nodes + 1)
    assert (found.lost, found.unproved) == (2, 1)
    assert canfield.survey(range(1, 3)).mean_cards_up is None


def test_a_survey_is_the_same_alone_on_threads_and_on_processes():
    rules = canfield.Rules(build_on_base=False)
    alone = canfield.survey(range(1, 61), rules, nodes=3000)
    assert min(alone.won, alone.lost, alone.unknown) > 0
    with ThreadPoolExecutor(3) as threads:
        assert canfield.survey(range(1, 61), rules, nodes=3000, executor=threads) == alone
    (line,) = json_lines(
        "survey", "--deals", "1-60", "--nodes", 3000, "--no-build-on-base", "--jobs", 2
    )
    assert line == counts_of(alone)


def until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.05)
    raise AssertionError("it never came true")


def test_a_cluster_gives_the_same_counts_though_a_worker_is_killed(tmp_path):
    alone, death = canfield.survey(range(1, 101), nodes=3000), tmp_path / "death"
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **options) as cluster, Client(cluster) as client:

        def let_the_first_to_play_die():
            from canfield.api import players

            def die_or_play(*given, play=players._play):
                if not death.exists():
                    death.touch()
                    os.kill(os.getpid(), signal.SIGKILL)
                return play(*given)

            players._play = die_or_play

        client.run(let_the_first_to_play_die)
        arguments = ["--deals", "1-100", "--nodes", "3000", "--dask", cluster.scheduler_address]
        counts = without_rules(command("survey", *arguments, "--json")[1])
    assert death.exists()
    assert counts == counts_of(alone)


def survey_on(cluster):
    arguments = ["survey", "--deals", "1-999999999", "--nodes", "99", "--json", "--dask"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([*CANFIELD, *arguments, cluster.scheduler_address], **pipes)


@pytest.mark.long
def test_a_survey_names_a_scheduler_with_no_package_and_survives_losing_one(monkeypatch):
    options = {"host": "127.0.0.1", "dashboard_address": None, "protocol": "tcp://"}
    with LocalCluster(n_workers=1, threads_per_worker=1, processes=False, **options) as cluster:
        with monkeypatch.context() as patch:
            patch.setitem(sys.modules, "canfield", None)
            out, errors = survey_on(cluster).communicate(timeout=60)
        assert (out, errors.count("\n")) == ("", 1)
        assert "not installed on the scheduler" in errors
        run = survey_on(cluster)
        until(lambda: cluster.workers[0].state.executed_count > 100)
    out, errors = run.communicate(timeout=60)
    assert json.loads(out)["deals"] > 0
    assert (run.returncode, errors.count("\n")) == (2, 2)
    assert "scheduler" in errors


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_no_worker_outlives_its_command(ending):
    arguments = ["survey", "--deals", "1-4000000000", "--jobs", "2"]
    with subprocess.Popen([*CANFIELD, *arguments], stderr=subprocess.DEVNULL) as run:
        parent = psutil.Process(run.pid)
        until(lambda: len(parent.children()) >= 3)
        children = parent.children()
        run.send_signal(ending)

    def is_alive(child):
        with contextlib.suppress(psutil.NoSuchProcess):
            return child.status() != psutil.STATUS_ZOMBIE

    until(lambda: not any(map(is_alive, children)))


_ENDED_WITH_A_LOCK_HELD = """
import signal, sys
from concurrent.futures import ProcessPoolExecutor
from canfield.cli.main import main

def submit(pool, *job, submit=ProcessPoolExecutor.submit):
    future = submit(pool, *job)
    pool._work_ids.mutex.acquire()
    signal.raise_signal(ending)
    return future

ProcessPoolExecutor.submit, ending = submit, int(sys.argv.pop())
signal.signal(signal.SIGINT, signal.default_int_handler)
main()
"""


@pytest.mark.parametrize(
    "ending", [signal.SIGINT, pytest.param(signal.SIGTERM, marks=pytest.mark.long)]
)
def test_a_command_ends_though_its_signal_leaves_the_pool_locked(ending):
    arguments = ["survey", "--deals", "1-99", "--jobs", "2", str(ending.value)]
    done = subprocess.run(
        [sys.executable, "-c", _ENDED_WITH_A_LOCK_HELD, *arguments], capture_output=True, timeout=60
    )
    assert done.returncode == 128 + ending
    assert b"The result so far" in done.stderr


def test_slow_deals_are_counted_one_by_one():
    heard = []
    with ThreadPoolExecutor(1) as thread:
        canfield.survey(range(1, 4), executor=thread, progress=heard.append)
    assert [each.deals for each in heard] == [1, 2, 3]


def test_a_long_command_shows_a_bar_on_a_terminal_and_keeps_it_out_of_the_output():
    screen, terminal = pty.openpty()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": terminal}
    with subprocess.Popen(
        [*CANFIELD, "solve", "-", "--json"], env={"TERM": "xterm"}, **pipes
    ) as run:
        os.close(terminal)
        run.stdin.write(b"3\n")
        run.stdin.flush()
        drawn = b""
        while b"1 done" not in drawn:
            drawn += os.read(screen, 4096)
        run.stdin.close()
        assert json.loads(run.stdout.read())["nodes"]
    os.close(screen)


def test_ctrl_c_prints_the_survey_so_far():
    screen, terminal = pty.openpty()
    arguments = ["survey", "--deals", "1-4000000000", "--nodes", "999", "--jobs", "2", "--json"]
    with subprocess.Popen(
        [*CANFIELD, *arguments],
        stdout=subprocess.PIPE,
        stderr=terminal,
        start_new_session=True,
        # A run in the background ignores Ctrl+C, and would pass that on.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        env={"TERM": "xterm", "COLUMNS": "120"},
    ) as run:
        os.close(terminal)
        drawn = b""
        while b"% to " not in drawn:
            drawn += os.read(screen, 4096)
        os.killpg(run.pid, signal.SIGINT)
        with contextlib.suppress(OSError):  # It is how a terminal says that its writer has gone.
            while more := os.read(screen, 4096):
                drawn += more
        so_far = json.loads(run.stdout.read())
    os.close(screen)
    assert so_far["deals"] == so_far["won"] + so_far["lost"] + so_far["unknown"] > 0
    assert run.returncode == 130
    assert b"Traceback" not in drawn


@pytest.mark.parametrize(
    ("deals", "cause"), [("9-1", "low to high"), ("0-5", "whole number"), ("a-b", "whole number")]
)
def test_a_bad_range_is_named(deals, cause):
    status, _, errors = command("survey", "--deals", deals)
    assert status == 2
    assert cause in errors


def test_solve_answers_each_line_without_waiting_for_the_next():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(
        [*CANFIELD, "solve", "-", "--json", "--jobs", "2"], text=True, **pipes
    ) as run:
        for _ in range(3):
            print(WIN.cards, file=run.stdin, flush=True)
            assert json.loads(run.stdout.readline())["verdict"] == "winnable"
        run.stdout.close()
        print(WIN.cards, file=run.stdin, flush=True)
        assert (run.wait(60), run.stderr.read()) == (0, "")
