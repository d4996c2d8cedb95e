"""The manual's examples run, and what it quotes is what the other pages say."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

from tests.support import command

ROOT = Path(__file__).parent.parent
COMMANDS = ROOT / "docs/commands.md"
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def text_of(path):
    return path.read_text(encoding="utf-8")


def test_the_library_examples_run():
    failed, tried = doctest.testfile(str(COMMANDS), module_relative=False, encoding="utf-8")
    assert (failed, tried > 10) == (0, True)


@pytest.mark.parametrize(
    ("arguments", "printed"), re.findall(r"^\$ canfield (.*)\n([^$`]*)", text_of(COMMANDS), re.M)
)
def test_the_command_examples_run(arguments, printed):
    status, out, _ = command(*shlex.split(arguments))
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


def test_the_help_and_the_readme_quote_measured_rates():
    measured = text_of(ROOT / "docs/odds.md") + text_of(ROOT / "docs/figures.md")
    for quoting in ("web/html/help.html", "README.md"):
        quoted = re.findall(r"[\d.]+%", text_of(ROOT / quoting))
        assert quoted
        assert [rate for rate in quoted if rate not in measured] == []
