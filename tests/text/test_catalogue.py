"""The catalogue has every message that the code asks for, with its values, and no other."""

import ast
import re
from pathlib import Path

from fluent.syntax import FluentParser, Visitor
from fluent.syntax import ast as ftl

from canfield.app.saves.settings import CHOICES, GROUPS, label_of, values_of
from canfield.app.statistics.totals import Result, badges_for, no_games
from canfield.core.rules import OPTIONS, STANDARD, is_switch
from canfield.text.catalogue import ENGLISH

ROOT = Path(__file__).parent.parent.parent
ENTRIES = FluentParser().parse(ENGLISH.read_text(encoding="utf-8")).body
MESSAGES = {entry.id.name: entry for entry in ENTRIES if isinstance(entry, ftl.Message)}


class References(Visitor):
    def __init__(self, name):
        self.messages, self.values = set(), set()
        self.visit(MESSAGES[name])

    def visit_MessageReference(self, node):  # noqa: N802
        self.messages.add(node.id.name)
        self.visit(MESSAGES[node.id.name])

    def visit_VariableReference(self, node):  # noqa: N802
        self.values.add(node.id.name)


def sources(*patterns):
    return [path.read_text(encoding="utf-8") for each in patterns for path in ROOT.glob(each)]


def python_calls(folder="."):
    """Each `message("name", …)`: the name, and the values given, or None if some are unpacked."""
    for source in sources(f"src/canfield/{folder}/**/*.py"):
        for node in ast.walk(ast.parse(source)):
            is_call = isinstance(node, ast.Call) and ast.unparse(node.func) == "message"
            if is_call and isinstance(node.args[0], ast.Constant):
                given = {each.arg for each in node.keywords}
                yield node.args[0].value, None if None in given else given


def names_made_from_declarations():
    win, before = (
        Result(0, "", STANDARD, 52, 1, 1, False, False, "", "", False, False, 0),
        no_games(),
    )
    after = {**before, "spread": [1] * 52, "best_time": 9, "fewest_moves": 9}
    for badge in badges_for(before, win) + badges_for(after, win):
        yield "badge-" + badge.split()[0]
    for option in OPTIONS:
        yield "rules-" + option.flag
    for option in OPTIONS[2:]:
        yield "option-" + option.flag
        yield from [] if is_switch(option) else [f"option-{option.flag}-value"]
    for name, _ in CHOICES:
        yield label_of(name) + "-name"
    for group, names in GROUPS:
        yield "settings-" + group
        for name in names:
            yield from (label_of(name), label_of(name) + "-note")
            yield from (f"{label_of(name)}-{it}" for it in values_of(name) if isinstance(it, str))
    (saves,) = sources("web/src/saves/saves.ts")
    outcomes = re.findall(r'"(\w+)"', re.search(r"type Outcome = .*", saves)[0])
    yield from (f"storage-{outcome}" for outcome in outcomes if outcome != "saved")


def names_asked_for():
    page = "\n".join(sources("web/src/**/*.ts", "web/html/*", "web/build/languages.mjs"))
    calls = r'\b(?:text|message|cards|words)\("'
    asks = rf'(?:{calls}|data-(?:text|label|placeholder)="|\{{\{{(?:text|prose):)([\w-]+)'
    named = {name for name, _ in python_calls()}
    return named | set(re.findall(asks, page)) | set(names_made_from_declarations())


def test_the_catalogue_parses_and_names_each_message_once():
    assert [entry.content for entry in ENTRIES if isinstance(entry, ftl.Junk)] == []
    assert len(MESSAGES) == sum(isinstance(entry, ftl.Message) for entry in ENTRIES)


def test_a_message_refers_to_none_of_a_later_group():
    """The page parses the catalogue only as far as the group of the message that it wants."""
    group, group_of = 0, {}
    for entry in ENTRIES:
        group += isinstance(entry, ftl.GroupComment)
        if isinstance(entry, ftl.Message):
            group_of[entry.id.name] = group
    pairs = [(name, other) for name in MESSAGES for other in References(name).messages]
    assert [(name, other) for name, other in pairs if group_of[other] > group_of[name]] == []


def test_no_message_is_missing():
    assert names_asked_for() - MESSAGES.keys() == set()


def test_no_message_is_unused():
    asked = names_asked_for() & MESSAGES.keys()
    used = asked.union(*(References(name).messages for name in asked))
    assert MESSAGES.keys() - used == set()


def test_python_gives_each_message_its_values():
    # A hint's reason is given those of its move afterwards.
    added = References("hint-order").values
    for name, given in python_calls():
        if given is not None:
            extra = added if name.startswith(("hint-", "retry-next")) else set()
            assert References(name).values <= given | extra, name


def test_the_markup_has_no_words_of_its_own():
    for markup in sources("web/html/*.html"):
        markup = re.sub(r"\{\{.*?\}\}|<!doctype html>", "", markup)
        between_tags = re.sub(r"<[^>]*>", " ", markup)
        spoken = re.findall(r'(?<![-\w])(?:aria-label|placeholder|title|alt)="([^"]*)"', markup)
        assert re.findall(r"[A-Za-z]+", " ".join([between_tags, *spoken])) == []
