"""What the package says that it needs is enough, and a machine that lacks it is told so."""

import os
import platform
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from tools.requirements import check_machine, lowest_folder

ROOT = Path(__file__).parent.parent


def test_the_lowest_declared_versions_are_enough():
    assert (lowest_folder() / "wasmtime").is_dir(), "`python3 run.py check` installs them"
    # The limit brings in the rest of wasmtime's settings.
    script = 'ulimit -v 1500000; "$0" -m canfield solve "#deal=4&whole-piles" --passes unlimited'
    paths = os.pathsep.join([str(lowest_folder()), *sys.path])
    done = subprocess.run(
        ["sh", "-c", script, sys.executable],
        env={**os.environ, "PYTHONPATH": paths},
        capture_output=True,
        encoding="utf-8",
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("Unwinnable (Draw 3, whole piles;")


def test_each_way_to_build_tells_an_old_mac_why_it_cannot(monkeypatch):
    hook = runpy.run_path(str(ROOT / "tools/hatch_hook.py"))["BuildHook"]
    main = runpy.run_path(str(ROOT / "run.py"))["main"]
    monkeypatch.setattr(subprocess, "run", None)  # Nothing may be installed first.
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    monkeypatch.setattr(platform, "release", lambda: "21.6.0")
    for build in (lambda: main([]), hook(str(ROOT), {}, None, None, "", "wheel").dependencies):
        with pytest.raises(SystemExit, match="needs macOS 13"):
            build()
    monkeypatch.setattr(platform, "release", lambda: "22.1.0")
    assert check_machine() is None
