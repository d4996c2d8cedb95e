"""Files as people bring them."""

import io
import json
import tracemalloc
import warnings

import pytest

import canfield
from canfield import CanfieldError, Rules
from tests.app.page import App
from tests.support import FIXTURES, WIN

THREE, FOUR = canfield.deal(3).cards, canfield.deal(4).cards
BOTH = [(THREE, ["6C:f", "draw"], Rules()), (FOUR, [], Rules())]
UNPLAYED = [(THREE, [], Rules()), (FOUR, [], Rules())]
DRAW_1 = [(FOUR, [], Rules(draw=1))]
CARDS = THREE.replace("T", "10").split()
SOLVITAIRE = {
    "tableau piles": [[card] for card in CARDS[14:18]],
    "foundations": CARDS[13:14],
    "stock": CARDS[:17:-1],
    "reserve": CARDS[:13],
}
OBJECTS = [{"cards": THREE, "moves": ["6C:f", "draw"]}, {"deal": 4}]
FILES = {
    "own rules": (json.dumps({"cards": FOUR, "rules": {"draw": 1}}), DRAW_1),
    "a data frame's rules": (
        '```json\n{"deal": 4.0, "rules": {"draw": 1.0, "passes": null}}\n```',
        DRAW_1,
    ),
    "capital keys": (json.dumps({"Cards": THREE, "MOVES": "6C:f draw"}) + '\n{"Deal": "4"}', BOTH),
    "array": (json.dumps(OBJECTS, indent=2), BOTH),
    "array on a line": (json.dumps(OBJECTS), BOTH),
    "array of numbers": ("[\n3,\n4\n]", UNPLAYED),
    "objects over lines": ("\n".join(json.dumps(each, indent=1) for each in OBJECTS), BOTH),
    "lists of cards": (json.dumps(THREE.split(), indent=1) + "\n" + str(FOUR.split()), UNPLAYED),
    "solvitaire": (json.dumps(SOLVITAIRE, indent=1), UNPLAYED[:1]),
    "numbers": ('# mine\n3  # good\n\n"4";;\n', UNPLAYED),
    "links": ("https://example.org/a?b#deal=3&moves=6C%3Af,draw.\n(see #deal=4)", BOTH),
    "a link's rules": ("<https://example.org/#deal=4&amp;draw=1>", DRAW_1),
    "a shared result": ("Canfield: Deal 4 (Draw 1)\nWon in 9 moves\n#deal=4&draw=1", DRAW_1),
    "a daily link": ("#daily=2031-03-09", [(canfield.deal(203103093000).cards, [], Rules())]),
    "ids with a hash": (f"#3,{THREE}\n4,{FOUR}", UNPLAYED),
    "quoted ids with a hash": (f'"#3","{THREE}"\n#N/A ,{FOUR}', UNPLAYED),
    "labels": (f"#1\n{THREE}\n#2\n{FOUR}", UNPLAYED),
    "no header": (f'a\t"{THREE}"\t6C:f draw\nb\t{FOUR}\t', BOTH),
    "a card a cell": (f"1,{THREE.replace(' ', ',')}\n2,{FOUR.replace(' ', ',')}", UNPLAYED),
    "a titled sheet": (f"7 deals;;\n;;\nId;Cards;Moves\n1;{THREE};6C:f draw\n;;\n2;{FOUR};", BOTH),
    "quoted cells": ('sep=,\n#,DEAL,Moves,Note\n#1,3,"6C:f,\ndraw","a, b"\n#2,4.0,,', BOTH),
    "a column an option": ("Deal\tDraw\tPasses\tWhole piles\n4\t1\t\tFALSE", DRAW_1),
    "a column of rules": ('deal,rules\n4,"{""draw"": 1}"', DRAW_1),
    "flattened rules": ("deal,rules.draw\n4,1", DRAW_1),
    "a link beside its deal": ("Deal,Link\n4,#deal=4&draw=1", DRAW_1),
    "a link beside its cards": (json.dumps({"cards": FOUR, "url": "#deal=4&draw=1"}), DRAW_1),
    "numbered rows": ("Number,Deal #\n1,3\n# good, I think\n2,4", UNPLAYED),
    "a plural header": ("Deal numbers\n3\n4", UNPLAYED),
    "array of numbers as text": ('["3","4"]', UNPLAYED),
    "array of lists": (json.dumps([THREE.split(), FOUR.split()]), UNPLAYED),
    "solvitaire with moves": (json.dumps({**SOLVITAIRE, "moves": "6C:f draw"}), BOTH[:1]),
    "links in a row": ("https://example.org/#deal=3,https://example.org/#deal=4", UNPLAYED),
    "an encoded space": ("#deal=3&moves=6C:f%20draw\n#deal=4", BOTH),
    "links in a chat": ("Try `#deal=3`\nand **#deal=4**🎉\u200b\nCheers", UNPLAYED),
    "links in markup": ('<a href="#deal=3">one</a>\n[#deal=4](https://a.org/#deal=4)', UNPLAYED),
    "links in quotes": ("„#deal=3“\n<https://example.org/#deal=4|this>", UNPLAYED),
    "a comment like a header": (f"#id,cards\n{THREE}\n#source; deal\n{FOUR}", UNPLAYED),
    "keys that are no part of it": (
        json.dumps({"cards": FOUR, "meta": {"Deal": 1, "deal": 2}, "ID": 1, "id": 2}),
        UNPLAYED[1:],
    ),
}
SAVED = {
    "plain": lambda text: text.encode(),
    "notepad": lambda text: (text + "\n").replace("\n", "\r\n").encode("utf-8-sig"),
    "unicode text": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
}


def read(data, rules=None):
    stream = io.BytesIO(data if isinstance(data, bytes) else data.encode())
    return [(g.cards, g.moves, g.rules) for g in canfield.read_games(stream, rules or Rules())]


@pytest.mark.parametrize("name", FILES)
def test_each_kind_of_file_is_read_however_it_was_saved(name):
    text, games = FILES[name]
    with warnings.catch_warnings(action="error"):
        assert {how: read(save(text)) for how, save in SAVED.items()} == dict.fromkeys(SAVED, games)


def test_the_rules_given_hold_where_a_game_names_none():
    games = read('4\n{"deal": 4, "rules": {"draw": 3}}\n#deal=4', Rules(draw=1, passes=2))
    assert [rules for _, _, rules in games] == [Rules(draw=1, passes=2), Rules(passes=2), Rules()]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,3\n2,4", "line 1: '1,3' has several numbers; add a header"),
        ("deal\n2.03103E+11", "line 2: .* as a spreadsheet shows it"),
        ("3\n1,234", "line 2: .* as a spreadsheet shows it"),
        ("id,cards\n1,\n", "line 2: this row names no deal"),
        ("deal,note\n3,a,b", "line 2: it has more cells than the header"),
        ("deal,moves,Moves\n3,draw,draw", 'line 2: "moves" is given twice'),
        ("deal,draw\n3,2", "line 2: draw must be 1 or 3"),
        ("My deals\n3", "line 1: 'My deals' is no deal or link"),
        ('{"deal": 3, "rules": {"drew": 1}}', "line 1: 'drew' is not a rule option"),
        ('{"deal": 3, "rules": "Draw 1"}', 'line 1: "rules" must be an object'),
        ('[\n{"deal": 3},\n{"deal": 3, "moves": "KH:f"}]', "line 3, item 2: KH cannot go up"),
        ('[\n{"deal": 3},\n{"deal" 4}]', "line 1: .* at column 9 of line 3"),
        ("#deal=3&moves=6C:f draw draw", "line 1: it has moves.* outside its link"),
        ("#deal=3&mvoes=draw", "line 1: 'mvoes' is not an option of a link"),
        (json.dumps({**SOLVITAIRE, "waste": ["2C"]}), 'line 1: .* 0 cards in "waste"'),
        ("[" * 200_000, "line 1: its JSON is too deeply nested"),
        ('Deal,Note\n3,"hard\n4,easy\n5,fair', "line 2: is a quote left open"),
        ('Deal,Note\n3,"hard\n4,"easy\n5,fair', "line 2: is a quote left open"),
        ("Deal,Link\n4,#deal=5", 'line 2: "deal" and "link" name different deals'),
        ("Deal,Deal\n3,4", 'line 2: "deal" is given twice'),
        ("Number,Seed\n1,3", "line 1: 'Number,Seed' is no deal or link"),
        ("Deal,Won\n3,1\nTotal,1", "line 3: 'Total' is no deal number"),
        ("#deal=4 &draw=1", "line 1: it has .* outside its link"),
        ("AD 3D 7X\n#deal=3", "line 1: '7X' .* is not a card"),
        ("3 4 5", "line 1: '3 4 5' has several numbers"),
    ],
    ids=lambda text: text[:30],
)
def test_an_ambiguous_or_bad_file_names_the_line_and_the_cause(text, message):
    with pytest.raises(CanfieldError, match=message):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        f"# {THREE}\n4",
        "#3\n4",
        '{"deal": 4, "draw": 1}',
        '{"deal": 4, "played": ["6C:f"]}',
        "deal,line\n4,6C:f draw",
        "#1,3\n4",
        "#Deal=3\n4",
        "4 # 6C:f draw",
        "Deal 5\n#deal=4",
        "Deal,Variant\n4,Draw 1",
        '{"deal": 4, "flags": ["--draw", "1"]}',
        json.dumps({"cards": FOUR, "deal": 3}),
        f"{FOUR} # https://example.org/#deal=3",
        f"# note, try 6C:f first\n{FOUR}",
        f"#note, try 6C:f first\n{FOUR}",
        f"# note, {THREE}\n{FOUR}",
    ],
)
def test_nothing_that_looks_like_part_of_a_game_is_skipped_silently(text):
    with pytest.warns(UserWarning, match="^line [12]: "):
        assert read(text) == UNPLAYED[1:]


def test_a_column_that_is_passed_over_is_warned_of_once():
    with pytest.warns(UserWarning, match="line 2: 'first_move' was ignored") as warned:
        assert len(read("Deal,First move\n" + "3,6C:f\n" * 5)) == 5
    assert len(warned) == 1


def test_a_number_over_a_header_is_not_silently_a_deal():
    with pytest.warns(UserWarning, match="line 3: .* read as games"):
        assert read("3,,\n,,\nId,Deal\n1,4") == UNPLAYED


def test_a_run_of_turns_survives_a_windows_code_page():
    assert read("Deal;Moves\n3;draw×2".encode("cp1252")) == [(THREE, ["draw"] * 2, Rules())]


def test_the_link_that_replay_prints_does_not_bring_rules():
    printed = json.dumps({"cards": FOUR, "moves": [], "legal": ["draw"], "link": "#deal=4"})
    with warnings.catch_warnings(action="error"):
        assert read(printed, Rules(draw=1)) == DRAW_1


def test_an_array_on_one_line_may_be_over_1_mb():
    assert len(read(json.dumps([THREE + " " * 600_000, FOUR + " " * 600_000]))) == 2


def test_an_export_gives_each_game_under_its_own_rules_oldest_first():
    app = App()
    app.deal(WIN.cards)
    app.play(WIN.moves)
    for number, rules in ((4, Rules(draw=1)), (3, Rules())):
        app.deal(number, rules)
        app.play("draw draw")
    app.send("undo")
    export = app.export()
    export["log"].reverse()
    export["aside"] = ["x" * 1_100_000]
    for text in (json.dumps(export), json.dumps({**export, "aside": []}, indent=2)):
        assert read(SAVED["notepad"](text)) == [
            (WIN.cards, WIN.moves, Rules()),
            (FOUR, ["draw"] * 2, Rules(draw=1)),
            (THREE, ["draw"], Rules()),
        ]


@pytest.mark.parametrize(("version", "games"), [(1, 4), (2, 4), (3, 4)])
def test_each_released_export_is_read(version, games):
    assert len(list(canfield.read_games(FIXTURES / f"format-{version}-export.json"))) == games


def test_a_document_over_50_mb_is_refused_before_it_is_parsed():
    with pytest.raises(CanfieldError, match=r"line 1: .* over 50 MB"):
        read(b"[\n" + b'{"deal": 3},\n' * 4_000_000)


@pytest.mark.parametrize("head", ["", "id,cards\n"], ids=["lines", "table"])
def test_lines_and_tables_stream(head):
    stream = io.BytesIO((head + f"1,{THREE}\n" * 700).encode())
    games = canfield.read_games(stream)
    next(games)
    assert stream.tell() < 20_000
    tracemalloc.start()
    assert sum(1 for _ in games) == 699
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 90_000
