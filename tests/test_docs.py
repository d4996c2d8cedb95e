"""The manual's examples run, and what it quotes is what the other pages say."""

import doctest
import re
import shlex
import tomllib
from pathlib import Path

import pytest

from canfield.advice.practice.habits import HABITS
from canfield.app.help.rules_help import habit_gain
from canfield.text.catalogue import english
from canfield.text.message import message
from tests.support import command

ROOT = Path(__file__).parent.parent
COMMANDS = ROOT / "docs/commands.md"
ENGINE = ROOT / "docs/engine.md"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]


def text_of(path):
    return path.read_text(encoding="utf-8")


def test_the_library_examples_run():
    failed, tried = doctest.testfile(str(COMMANDS), module_relative=False, encoding="utf-8")
    assert (failed, tried > 10) == (0, True)


def test_the_code_in_write_a_player_runs_and_prints_what_it_says(tmp_path, monkeypatch, capsys):
    page = text_of(ROOT / "docs/players.md")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "agg")
    monkeypatch.setenv("MPLCONFIGDIR", str(tmp_path))
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.S)), {})
    assert capsys.readouterr().out == "".join(re.findall(r"```text\n(.*?)```", page, re.S))
    assert (tmp_path / "cards-up.png").stat().st_size > 5000


def examples_of(program):
    """Return the arguments and the output of each `$ program` line in the manual."""
    return re.findall(rf"^\$ {program} (.*)\n([^$`]*)", text_of(COMMANDS) + text_of(ENGINE), re.M)


@pytest.mark.parametrize(("arguments", "printed"), examples_of("canfield"))
def test_the_command_examples_run(arguments, printed, tmp_path):
    for name, content in examples_of("cat"):
        (tmp_path / name).write_text(content, encoding="utf-8")
    words = [
        tmp_path / it if it.endswith((".csv", ".txt")) else it for it in shlex.split(arguments)
    ]
    status, out, _ = command(*words)
    assert status == 0
    assert doctest.OutputChecker().check_output(printed.strip(), out.strip(), doctest.ELLIPSIS), out


def test_every_link_between_pages_leads_somewhere():
    links = [
        page.parent / to
        for page in PAGES
        for to in re.findall(r"\]\(([\w./-]+)[#)]", text_of(page))
    ]
    assert len(links) > 10
    assert [link for link in links if not link.exists()] == []


def anchors_in(page):
    """Return the anchor that GitHub gives each heading of the page."""
    headings = re.findall(r"^#+ (.*)", text_of(page), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_to_a_section_names_a_heading():
    links = [
        (page.parent / to if to else page, anchor)
        for page in PAGES
        for to, anchor in re.findall(r"\]\(([\w./-]*)#([\w-]+)\)", text_of(page))
    ]
    assert len(links) > 10
    assert [(page.name, anchor) for page, anchor in links if anchor not in anchors_in(page)] == []


def test_the_changelog_has_a_section_for_this_version():
    version = tomllib.loads(text_of(ROOT / "pyproject.toml"))["project"]["version"]
    assert f"\n## {version}\n" in text_of(ROOT / "CHANGELOG.md")


def measured(page, column):
    """A column of the page's tables, by each row's first cell."""
    found = {}
    for table in [it for it in text_of(ROOT / page).split("\n\n") if f"| {column} |" in it]:
        head, _, *rows = ([cell.strip() for cell in line.split("|")] for line in table.splitlines())
        found |= {row[1]: row[head.index(column)] for row in rows}
    return found


WINNABLE = measured("docs/odds.md", "Proved winnable")
HINTED = measured("docs/figures.md", "Rate")


def test_help_gives_each_rule_set_its_own_measured_rate():
    row = r'data-text="([\w-]+)"(?: data-value="(\w+)")?></th><td .*whole="(\d+)" data-tenth="(\d)"'
    found = re.findall(row, text_of(ROOT / "web/html/help.html"))
    quoted = {
        english(message(name, value=value)).replace("a base card", "base"): f"{whole}.{tenth}%"
        for name, value, whole, tenth in found
    }
    assert len(quoted) == 9
    assert quoted.items() <= WINNABLE.items()
    in_help = re.findall(r"([\d.]+%).*? in (Draw \d)", english(message("help-odds-hint")))
    assert in_help == [(HINTED[rules], rules) for rules in ("Draw 3", "Draw 1")]


def test_help_gives_the_habits_in_order_of_their_measured_gains():
    found = re.findall(r'data-part="gain-(\w+)"', text_of(ROOT / "web/html/help.html"))
    quoted = {f"`{habit}`": english(habit_gain(habit)).lstrip("+") for habit in found}
    none, *_, every = measured("docs/figures.md", "Wins so far").values()
    assert [("None", ""), *quoted.items()] == [*measured("docs/figures.md", "Gain").items()]
    assert found == list(HABITS)
    assert re.findall(r"[\d.]+%", english(message("help-habits"))) == [none, every]


def test_help_gives_the_wagers_measured_worth():
    def losses(rules):
        rows = text_of(ROOT / "docs/odds.md").partition(f"| {rules} | Solver")[2].splitlines()
        return [-round(float(row.split("|")[5].replace("−", "-"))) for row in rows[1:3]]

    hint_1, casual_1 = losses("Draw 1, one pass")
    hint_3, casual_3 = losses("Draw 3, three passes")
    said = english(message("help-odds-wager"))
    assert f"loses about {casual_1} a game in Draw 1, and {casual_3} in Draw 3" in said
    assert f"loses about {hint_1} in Draw 1, but gains about {-hint_3} in Draw 3" in said


def test_the_readme_quotes_each_rate_for_what_was_measured():
    readme = " ".join(text_of(ROOT / "README.md").split())
    claims = [
        f"{WINNABLE['Draw 3']} of Draw 3 deals can be won",
        f"wins {HINTED['Draw 3']} of Draw 3 deals and {HINTED['Draw 1']} of Draw 1",
    ]
    assert [claim for claim in claims if claim not in readme] == []
    assert readme.count("%") == "".join(claims).count("%")


def test_every_file_that_the_manual_names_is_there():
    named = re.findall(r"`([\w-]+/[\w./-]*)`", "".join(map(text_of, ROOT.glob("docs/*.md"))))
    paths = [path for path in named if re.search(r"\.(py|ts|mjs|css|html|ftl|c|h)$", path)]
    assert len(paths) > 40
    folders = ROOT, ROOT / "src/canfield"
    assert [path for path in paths if not any((it / path).exists() for it in folders)] == []
