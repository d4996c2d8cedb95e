"""When a command fails, nothing is lost, and the cause is named with no traceback."""

import errno
import json
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from queue import SimpleQueue
from types import SimpleNamespace

import pytest

import canfield
from canfield import CanfieldError
from canfield.api.scheduler import scheduled
from canfield.cli import site, workers
from tests.support import CANFIELD


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("room", [0, 20, 38])
def test_a_build_that_fills_the_disk_leaves_the_old_site_whole(tmp_path, monkeypatch, room):
    site.write_site(tmp_path)
    (tmp_path / "assets/old-1.js").write_text("old")
    for name in ("index.html", "service-worker.js"):
        (tmp_path / name).write_text(
            (tmp_path / name).read_text(encoding="utf-8") + " assets/old-1.js"
        )
    before, written, write = contents(tmp_path), [], Path.write_bytes

    def write_until_full(target, content):
        written.append(target)
        if len(written) <= room:
            return write(target, content)
        target.write_text("half")
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(Path, "write_bytes", write_until_full)
    with pytest.raises(CanfieldError, match="No space left") as failure:
        site.write_site(tmp_path)
    assert str(written[-1].with_name(written[-1].stem[1:])) in str(failure.value)
    assert contents(tmp_path) == before


_INTERRUPTED_AT_AN_IMPORT = """
import runpy, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
module = sys.argv.pop()
sys.addaudithook(
    lambda event, given: event == "import" and given[0] == module and signal.raise_signal(2)
)
runpy.run_module("canfield", run_name="__main__")
"""


@pytest.mark.parametrize("module", ["canfield.core.cards", "click", "wasmtime"])
def test_ctrl_c_during_start_up_prints_nothing(module):
    arguments = [sys.executable, "-c", _INTERRUPTED_AT_AN_IMPORT, "solve", "--deal", "4", module]
    done = subprocess.run(arguments, capture_output=True)
    assert (done.returncode, done.stderr.strip()) == (130, b"")


def test_ctrl_c_does_not_reach_a_worker_that_is_starting():
    with workers.processes(2) as pool:
        answer = pool.submit(abs, -1)
        for worker in pool._processes:
            os.kill(worker, signal.SIGINT)
        assert answer.result(60) == 1


@pytest.mark.parametrize("arguments", ["--help", "solve --deal 4", "build site"])
def test_a_closed_output_ends_quietly(arguments, tmp_path):
    command = [*CANFIELD, *arguments.split()]
    options = {"stderr": subprocess.PIPE, "cwd": tmp_path}
    closed = subprocess.run(command, preexec_fn=lambda: os.close(1), **options)
    assert (closed.returncode, closed.stderr) == (0, b"")
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as unread:
        assert subprocess.run(command, stdout=unread, **options).stderr == b""


_LOSES_A_WORKER = """
import multiprocessing
from canfield.cli.main import main
from canfield.cli.progress import SurveyBar

def show_result(bar, so_far, show_result=SurveyBar.show_result):
    show_result(bar, so_far)
    if so_far.deals == 5:
        multiprocessing.active_children()[0].kill()

SurveyBar.show_result = show_result
main()
"""


def test_a_survey_that_loses_a_worker_prints_the_result_so_far():
    arguments = ["survey", "--deals", "1-999999999", "--nodes", "99", "--jobs", "2", "--json"]
    done = subprocess.run([sys.executable, "-c", _LOSES_A_WORKER, *arguments], capture_output=True)
    assert json.loads(done.stdout)["deals"] >= 5
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 2)
    assert b"a worker process was killed" in done.stderr


def test_a_broken_pool_is_left_to_fail_its_own_futures():
    futures = [Future(), Future()]
    futures[0].set_exception(BrokenProcessPool())
    submitted = iter(futures)
    with pytest.raises(BrokenProcessPool):
        canfield.survey([3, 4], executor=SimpleNamespace(submit=lambda *_: next(submitted)))
    assert not futures[1].cancelled()


def test_the_main_thread_never_waits_for_work_without_a_timeout(monkeypatch):
    """On Windows, Ctrl+C cannot end such a wait."""
    timeouts, condition_wait, join = [], threading.Condition.wait, threading.Thread.join

    def noting(wait):
        def noted(waited, timeout=None, **_):
            is_starting = sys._getframe(2).f_code is threading.Thread.start.__code__
            if threading.current_thread() is threading.main_thread() and not is_starting:
                timeouts.append(timeout)
            return wait(waited, timeout=timeout)

        return noted

    with ThreadPoolExecutor(1) as thread, monkeypatch.context() as patch:
        patch.setattr(threading.Condition, "wait", noting(condition_wait))
        patch.setattr(threading.Thread, "join", noting(join))
        queue = type("Queue", (SimpleQueue,), {"get": noting(SimpleQueue.get)})
        patch.setattr("canfield.api.scheduler.SimpleQueue", queue)
        assert canfield.survey([3, 4], executor=thread).deals == 2
        assert list(scheduled(threading.Event().wait, [0.02], thread, 2, in_order=True)) == [False]
        with workers.processes(2):
            pass
    assert len(timeouts) >= 4
    assert None not in timeouts
