"""What other systems and older browsers do, as their documentation has it."""

import errno
import subprocess
from pathlib import Path

import pytest

import canfield
from canfield.cli import console
from tools.node import WEB, commands

SITE = Path(canfield.__file__).parent / "_built/site"


def missing_from_old_browsers(*files):
    command = [*commands()[0], "build/compatibility.mjs", *files]
    run = subprocess.run(command, cwd=WEB, capture_output=True, text=True)
    assert (run.stderr, bool(run.returncode)) == ("", bool(run.stdout))
    return [line.split(" is missing")[0] for line in run.stdout.splitlines()]


def test_the_site_needs_nothing_that_the_oldest_browsers_lack():
    files = [*SITE.rglob("*.css"), *SITE.rglob("*.js")]
    assert len(files) > 4
    assert missing_from_old_browsers(*files) == []


def test_a_newer_feature_is_found_unless_it_is_guarded(tmp_path):
    styles, script = tmp_path / "new.css", tmp_path / "new.js"
    guarded = "@supports (field-sizing: content) { b { field-sizing: content } }"
    styles.write_text('a::before { content: "x" / "" }' + guarded, encoding="utf-8")
    script.write_text("Object.groupBy(a.toSorted(), a.at(1))", encoding="utf-8")
    found = missing_from_old_browsers(styles, script)
    assert found == ["content: … / …", "Object.groupBy()", "toSorted()"]


def test_windows_reports_a_closed_pipe_as_an_invalid_argument(monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(console, "drop_output", lambda: None)
    monkeypatch.setattr(console, "print", refuse, raising=False)
    monkeypatch.setattr("sys.platform", "linux")
    with pytest.raises(OSError, match="Invalid"):
        console.say("text")
    monkeypatch.setattr("sys.platform", "win32")
    assert console.say("text") is False


def test_no_file_is_read_in_the_systems_own_encoding():
    """The linter's rule for this sees only a path whose type is plain from the same line."""
    call = "read_text" + "()"
    folders = [WEB.parent / name for name in ("src", "tools", "benchmarks", "tests")]
    files = [WEB.parent / "run.py", *(it for folder in folders for it in folder.rglob("*.py"))]
    assert [it.name for it in files if call in it.read_text(encoding="utf-8")] == []
