import base64
import gzip
import hashlib
import http.server
import io
import json
import re
import subprocess
import sys
import threading
import urllib.request

import pytest

import canfield
from canfield.cli.site import SITE
from tests.support import WIN, command


def test_replay_prints_the_table_for_people():
    status, out, _ = command("replay", "--deal", 1, "--moves", "3c:4 DRAW")
    assert status == 0
    assert "Pile 4       4H 3C\n" in out
    assert "Stock        31 cards\n" in out


def test_replay_prints_json_lines_in_order():
    given = f"{json.dumps({'cards': WIN.cards, 'moves': WIN.moves})}\n{WIN.cards}\n"
    won, fresh = map(json.loads, command("replay", "-", "--json", given=given)[1].splitlines())
    assert won.pop("table")["foundations"] == ["8C", "8D", "8H", "8S"]
    assert won == {
        "cards": WIN.cards,
        "moves": WIN.moves,
        "cards_up": 52,
        "score": 208,
        "won": True,
        "legal": [],
        "link": f"{WIN.link}&moves={','.join(WIN.moves)}",
        "rules": vars(canfield.Rules()),
    }
    assert (fresh["score"], fresh["legal"][-1]) == (-47, "draw")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--cards", WIN.cards.replace("7D", "7H")], "7H appears twice. 7D is missing"),
        (["--deal", "1", "--moves", "draw JH:f"], "move 2: JH cannot go up"),
        (["--deal", "x"], "whole number"),
        (["--deal", "1", "--draw", "2"], "draw must be 1 or 3"),
        (["--deal", "1", "--passes", "4"], "passes must be 1, 2, 3 or unlimited"),
        (["--deal", "1", "--cards", "7H"], "give one of"),
        (["-", "--moves", "draw"], "--moves goes with"),
        (["-"], "holds no deal"),
        (["no-such-file"], "no-such-file: No such file"),
        ([], "give one of"),
    ],
)
def test_bad_input_exits_2_with_one_message(arguments, cause):
    status, out, err = command("replay", *arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_turns_are_counted_for_people_and_can_be_pasted_back():
    line = command("solve", "--deal", 3)[1].partition("\n")[2]
    assert ("draw×" in line, "draw draw" in line) == (True, False)
    assert "(won)" in command("replay", "--deal", 3, "--moves", line)[1]


def test_an_output_with_no_suit_symbols_gets_letters(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    hint = [sys.executable, "-m", "canfield", "hint", "--deal", "3", "--moves", "6C:f"]
    assert b"so that the reserve's QH takes" in subprocess.check_output(hint)


def test_the_solver_runs_in_a_limited_address_space():
    script = f"ulimit -v 1500000; {sys.executable} -m canfield solve --deal 3"
    assert subprocess.check_output(["sh", "-c", script]).startswith(b"Winnable")


def test_a_closed_pipe_ends_quietly(tmp_path):
    (tmp_path / "deals").write_text(f"{WIN.cards}\n" * 5000)
    arguments = [sys.executable, "-m", "canfield", "replay", tmp_path / "deals"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_build_replaces_its_own_files_and_no_others(tmp_path):
    assert command("build", tmp_path / "site")[0] == 0
    (tmp_path / "site/assets/old-1.js").touch()
    (tmp_path / "site/assets/mine.js").touch()
    (tmp_path / "site/service-worker.js").write_text("assets/old-1.js")
    (tmp_path / "site").chmod(0o770)
    assert command("build", tmp_path / "site")[0] == 0
    assert (tmp_path / "site").stat().st_mode & 0o777 == 0o770
    extra = {path.name for path in (tmp_path / "site").rglob("*")} - {
        p.name for p in SITE.rglob("*")
    }
    assert extra == {"mine.js"}

    (tmp_path / "index.html").write_text("mine")
    status, _, err = command("build", tmp_path)
    assert (status, (tmp_path / "index.html").read_text(encoding="utf-8")) == (2, "mine")
    assert "is not Canfield's" in err


def test_the_site_is_at_most_710_kb_gzipped_and_a_first_move_needs_at_most_400():
    files = [path for path in SITE.rglob("*") if path.is_file()]
    sizes = {path.name: len(gzip.compress(path.read_bytes())) for path in files}
    first = re.findall(r'(?:href|src)="assets/([^"]+)"', (SITE / "index.html").read_text("utf-8"))
    first += ["index.html", *(name for name in sizes if name.startswith("back-crimson"))]
    language = max(size for name, size in sizes.items() if re.fullmatch(r"\w\w-\w+\.txt", name))
    assert 300_000 < sum(sizes[name] for name in first) + language <= 400_000
    assert sum(sizes.values()) <= 710_000


def test_build_names_the_preview_picture_in_full_and_keeps_the_page_installable(tmp_path):
    assert command("build", tmp_path, "--address", "https://example.org/a&b")[0] == 0
    page = (tmp_path / "index.html").read_bytes()
    assert b'property="og:image" content="https://example.org/a&amp;b/preview.png"' in page
    integrity = base64.b64encode(hashlib.sha256(page).digest())
    assert integrity in (tmp_path / "service-worker.js").read_bytes()
    assert (tmp_path / "preview.png").read_bytes().startswith(b"\x89PNG")
    assert command("build", tmp_path, "--address", "example.org")[0] == 2


def test_the_easy_daily_is_the_same_by_flag_and_by_link():
    day = json.loads(command("daily", "--date", "2030-12-31", "--easy", "--json")[1])
    (game,) = canfield.read_games(io.StringIO("#daily=2030-12-31&easy"))
    assert (game.cards, str(day["number"])[:9]) == (day["cards"], "203012317")
    assert command("daily", "--easy", "--draw", "1")[0] == 2


def test_serve_prints_its_address_and_recognises_itself():
    arguments = [sys.executable, "-m", "canfield", "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
        try:
            address, port = re.search(
                r"(http://127.0.0.1:(\d+)/)", server.stdout.readline()
            ).groups()
            assert b"<title>Canfield" in urllib.request.urlopen(address).read()
            status, out, _ = command("serve", "--port", port, "--no-open")
            assert (status, out) == (0, f"Canfield is already running at {address}\n")
        finally:
            server.terminate()


def test_serve_says_when_another_program_has_the_port():
    with http.server.HTTPServer(("127.0.0.1", 0), http.server.BaseHTTPRequestHandler) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        status, _, err = command("serve", "--port", other.server_port, "--no-open")
        other.shutdown()
    assert status == 2
    assert "another program is using port" in err
