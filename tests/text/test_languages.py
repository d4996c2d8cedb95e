"""Each translation says everything that English does, from the same values."""

import functools

import pytest
from fluent.syntax import FluentParser, Visitor
from fluent.syntax import ast as ftl

from canfield.text.catalogue import ENGLISH, Catalogue
from canfield.text.message import message
from tests.text.test_catalogue import MESSAGES, names_asked_for

TRANSLATIONS = [path for path in sorted(ENGLISH.parent.glob("*.ftl")) if path != ENGLISH]
ASKED = sorted(names_asked_for())
PLURALS = {"zero", "one", "two", "few", "many", "other"}


class Needs(Visitor):
    """What a message refers to, prints and chooses by, through the messages that it uses."""

    def __init__(self, messages, name):
        self._messages = messages
        self.names, self.values, self.printed, self.cases = set(), set(), set(), set()
        self.visit(messages[name])

    def visit_MessageReference(self, node):  # noqa: N802
        self.names.add(node.id.name)
        self.visit(self._messages[node.id.name])

    def visit_VariableReference(self, node):  # noqa: N802
        self.values.add(node.id.name)
        self.printed.add(node.id.name)

    def visit_SelectExpression(self, node):  # noqa: N802
        chosen_by = node.selector.id.name
        self.values.add(chosen_by)
        keys = {each.key.name for each in node.variants if isinstance(each.key, ftl.Identifier)}
        self.cases |= {(chosen_by, key) for key in keys - PLURALS}
        self.visit(node.variants)


@functools.cache
def entries_of(path):
    return FluentParser().parse(path.read_text(encoding="utf-8")).body


@pytest.fixture(params=TRANSLATIONS, ids=lambda path: path.stem, scope="module")
def entries(request):
    return entries_of(request.param)


@pytest.fixture
def messages(entries):
    return {entry.id.name: entry for entry in entries if isinstance(entry, ftl.Message)}


def test_it_parses_and_has_each_message_once(entries, messages):
    assert [entry.content for entry in entries if isinstance(entry, ftl.Junk)] == []
    assert len(messages) == sum(isinstance(entry, ftl.Message) for entry in entries)
    used = set(ASKED).union(*(Needs(messages, name).names for name in messages.keys() & ASKED))
    assert messages.keys() == used


def test_it_prints_each_value_and_tells_each_case_apart(messages):
    faults = {}
    for name in ASKED:
        ours, english = Needs(messages, name), Needs(MESSAGES, name)
        # One case may be left to the default.
        untold = english.cases - ours.cases
        lacking = (english.printed - ours.values) | (untold if len(untold) > 1 else set())
        # A move always comes with all of its values.
        of_move = Needs(MESSAGES, "hint-order").values if "action" in english.values else set()
        unknown = ours.values - english.values - of_move - {"case"}
        if lacking or unknown:
            faults[name] = lacking, unknown
    assert faults == {}


def test_a_message_refers_to_none_of_a_later_group(entries, messages):
    group, group_of = 0, {}
    for entry in entries:
        group += isinstance(entry, ftl.GroupComment)
        if isinstance(entry, ftl.Message):
            group_of[entry.id.name] = group
    pairs = [(name, other) for name in messages for other in Needs(messages, name).names]
    assert [(name, other) for name, other in pairs if group_of[other] > group_of[name]] == []


@pytest.mark.parametrize(
    ("tag", "queen", "king"),
    [("de", "Die Q♥", "Der K♥"), ("fr", "La Q♥", "Le K♥"), ("es", "La Q♥", "El K♥")],
)
def test_a_card_takes_its_own_article(tag, queen, king):
    catalogue = Catalogue(ENGLISH.with_stem(tag))
    for card, named in (("QH", queen), ("KH", king)):
        said = catalogue.format(message("kept-down", card=card, other="5S"))
        assert named.lower() in said.lower().replace("\xa0", " ")


@pytest.mark.parametrize("path", TRANSLATIONS, ids=lambda path: path.stem)
def test_a_card_by_itself_takes_no_article(path):
    assert Catalogue(path).format(message("mark-turns", card="JD", turns=5)) == "J♦ ↻5"
