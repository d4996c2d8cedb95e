"""Files as people bring them."""

import io
import json
import tracemalloc

import pytest

import canfield
from canfield import CanfieldError, Rules
from tests.app.stand_in import App
from tests.support import ALL_RULES, FIXTURES, RELATIVES_RULES, WIN, command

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
SOLVITAIRE_PRINTED = {
    **SOLVITAIRE,
    "reserve": [CARDS[:13]],
    "foundations": ["", "", "", CARDS[13:14]],
    "waste": "",
}
RESERVE, TABLEAU, STOCK = " ".join(CARDS[:13]), ", ".join(CARDS[14:18]), " ".join(CARDS[18:])
ROWS = f"Foundation: 6S\ntableau: {TABLEAU}\nReserve (bottom to top): {RESERVE}\nStock: {STOCK}"
STRICTEST = [(FOUR, [], Rules(draw=1, passes=2, whole_piles=True, build_on_base=False))]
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
    "lists of cards": (json.dumps(THREE.split()) + "\n" + str(FOUR.split()), UNPLAYED),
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
    "a comment like a header": (f"# id,cards\n{THREE}\n# source; deal\n{FOUR}", UNPLAYED),
    "games in comments": (
        f"# {FOUR}\n#note, try 6C:f first\n3 # 6C:f draw\n{FOUR} # https://example.org/#deal=3",
        UNPLAYED,
    ),
    "one of each": (
        f'{{"deal": 3, "moves": "6C:f draw"}}\n4\n#deal=3&moves=6C:f,draw\n{FOUR}',
        BOTH * 2,
    ),
    "an option beside its deal": ('{"deal": 4, "Draw": 1, "variant": "Canfield"}', DRAW_1),
    "every option beside its deal": (
        '{"deal": 4, "draw": "1", "passes": 2, "Whole piles": "yes", "no-build-on-base": true}',
        STRICTEST,
    ),
    "the flags of a command": (
        '{"deal": 4, "flags": ["--whole-piles", "--draw", 1, "--passes=2", "--no-build-on-base"]}',
        STRICTEST,
    ),
    "a link beside a column that replay has too": ("Deal,Link,Legal\n4,#deal=4&draw=1,yes", DRAW_1),
    "harmless columns": (
        "Id,Deal,Won,Played,Line,Move count,Note,Url\n"
        "1,3,no,2030-12-31,12,87,try 6C:f first,https://example.org/forum\n"
        "2,4,no,yes,13,0,stuck after two passes; lost on turn 3,",
        UNPLAYED,
    ),
    "columns whose names might be rules": (
        "Deal,Mode,Version,Turn,Cards turned,Note\n"
        "3,easy,1,12,57,draw×3 and then see\n4,hard,3,Ann,9,passed it on; my turn 2030-01-03",
        UNPLAYED,
    ),
    "an ordinary title": (
        "Canfield (Demon), 1 March\nDeal 3 is hard\ndeal\n3\n4",
        UNPLAYED,
    ),
    "a title that the rows agree with": ("Draw 1 deals\ndeal,draw\n4,1", DRAW_1),
    "rules in comments": ("# Storehouse\n3 # Draw 1\n#deal=4 # one pass", UNPLAYED),
    "links with their rules in words": (
        "Draw 1: #deal=4&draw=1 or Draw 3: #deal=3\nThat was Draw 3.",
        DRAW_1 + UNPLAYED[:1],
    ),
    "runs of turns": (
        '{"deal": 3, "moves": ["draw×11"]}\n#deal=3&moves=draw×11\n#deal=3&moves=draw%C3%9711.\n'
        '{"link": "#deal=3&moves=draw×11", "moves": "draw draw×10"}\n3;draw×11',
        [(THREE, ["draw"] * 11, Rules())] * 5,
    ),
    "solvitaire as it prints": (json.dumps(SOLVITAIRE_PRINTED, indent=4), UNPLAYED[:1]),
    "labelled rows": (f"Can this one be won?\n\n{ROWS}\nAs you see, it is hard.", UNPLAYED[:1]),
    "labelled rows in a report": (
        f"```\n- **STOCK** (34 cards, first turned first):\n{' '.join(CARDS[18:30])}\n"
        f"{' '.join(CARDS[30:])}\n- **Reserve:** {RESERVE}\nfoundations 6♠\n"
        f"Tableau (left to right): {TABLEAU}.\nWaste:\n```",
        UNPLAYED[:1],
    ),
    "labelled rows the other way up": (
        f"Reserve (top first): {' '.join(CARDS[12::-1])}\nFoundation: 6S\nTableau: {TABLEAU}\n"
        f"Stock, bottom to top: {' '.join(CARDS[:17:-1])}",
        UNPLAYED[:1],
    ),
    "labelled rows with rules and moves": (
        f"Draw: 1\n{ROWS}\nMoves: 6C:f draw\nBrowser: Firefox",
        [(THREE, ["6C:f", "draw"], Rules(draw=1))],
    ),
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
    assert {how: read(save(text)) for how, save in SAVED.items()} == dict.fromkeys(SAVED, games)


def test_the_rules_given_hold_where_a_game_names_none():
    games = read('4\n{"deal": 4, "rules": {"draw": 3}}\n#deal=4', Rules(draw=1, passes=2))
    assert [rules for _, _, rules in games] == [Rules(draw=1, passes=2), Rules(passes=2), Rules()]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,3\n2,4", "line 1: it has several numbers; add a header"),
        ("deal\n2.03103E+11", "line 2: .* is no deal number in plain digits"),
        ("3\n1,234", "line 2: it has several numbers"),
        ("id,cards\n1,\n", "line 2: it names no deal"),
        ("deal,note\n3,a,b", "line 2: it has more cells than the header"),
        ("deal,moves,Moves\n3,draw,6C:f", 'line 2: "moves" is given twice'),
        ("deal,draw\n3,2", "line 2: The option draw must be 1 or 3"),
        ("Scores\n3", "line 1: 'Scores' is no deal number"),
        ('{"deal": 3, "rules": {"drew": 1}}', "line 1: 'drew' is not a rule option"),
        ('{"deal": 3, "rules": "Draw 1"}', "line 1: .* its own column or key"),
        ('[\n{"deal": 3},\n{"deal": 3, "moves": "KH:f"}]', "line 3, item 2: KH cannot go up"),
        ('[\n{"deal": 3},\n{"deal" 4}]', "line 3: .* at column 9"),
        ("#deal=3&moves=6C:f draw draw", "line 1: it has moves.* outside its link"),
        ("Do look at https://a.org/#deal=3&moves=6C:f, draw", "line 1: it has moves.* outside"),
        ('"https://example.org/#deal=3&moves=6C:f","draw"', "line 1: it has moves.* outside"),
        ("#deal=3&mvoes=draw", "line 1: 'mvoes' is not an option of a link"),
        (json.dumps({**SOLVITAIRE, "waste": ["2C"]}), "line 1: .* waste must have 0 cards"),
        ("[" * 200_000, "line 1: its JSON is too deeply nested"),
        ('Deal,Note\n3,"hard\n4,easy\n5,fair', "line 2: is a quote left open"),
        ('Deal,Note\n3,"hard\n4,"easy\n5,fair', "line 2: is a quote left open"),
        ("Deal,Link\n4,#deal=5", 'line 2: "deal" and "link" name different deals'),
        ("Deal,Deal\n3,4", 'line 2: "deal" is given twice'),
        ("Number,Seed\n1,3", "line 1: 'Number,Seed' is no deal number.* no header"),
        ("Deal,Won\n3,1\nTotal,1", "line 3: 'Total' is no deal number"),
        ("#deal=4 &draw=1", "line 1: it has .* outside its link"),
        ("AD 3D 7X\n#deal=3", "line 1: '7X', .* is not a card"),
        ("3 4 5", "line 1: '3 4 5' is no deal number"),
        ("#deal=3\n12x", "line 2: '12x' is no deal number"),
        ("#deal=3&moves=draw,\ndraw,draw", "line 2: 'draw,draw' is no deal number"),
        ("#Deal=3\n4", "line 1: 'Deal' is not an option of a link"),
        ("#1,3\n4", "line 1: it has several numbers"),
        ("3,,\n,,\nId,Deal\n1,4", "line 3: 'Id,Deal' is no deal number"),
        ('{\n"deal": 3}\n#deal=4', "line 3: it is not one whole JSON object"),
        (json.dumps({"cards": FOUR, "deal": 3}), 'line 1: "cards" and "deal" name different'),
        ('{"deal": 4, "draw": 1, "rules": {"draw": 3}}', 'line 1: "draw" is given twice'),
        ('{"deal": 4, "variant": "klondike"}', "line 1: The option variant must be canfield, "),
        ('{"deal": 4, "flags": ["--short"]}', "line 1: 'short' is not a rule option"),
        ("deal,passes\n4,9", "line 2: The option passes must be 1, 2, 3 or unlimited"),
        ('{"deal": ' + "9" * 5000 + "}", "line 1: A deal number is a whole number"),
        (json.dumps({**SOLVITAIRE, "tableau piles": [CARDS[14:16], [], *CARDS[16:18]]}), "1 card"),
        (ROWS.replace(" 6C", ""), "line 1 to line 4: a deal's reserve must have 13 cards, not 12"),
        (ROWS.replace("bottom to top", "reversed"), "line 3: .* is no known order"),
        (ROWS.replace("QC", "QX"), "line 2: 'QX', .* is not a card"),
        (f"{ROWS}\n{ROWS}", "line 5: the foundation is given twice"),
        (f"{ROWS}\n6C:f draw", 'line 5: .* a row of their own: "Moves: '),
        (f"{ROWS}\nRedeals: none", "'Redeals' looks like a rule"),
    ],
    ids=lambda text: text[:30],
)
def test_an_ambiguous_or_bad_file_names_the_line_and_the_cause(text, message):
    with pytest.raises(CanfieldError, match=message):
        read(text)


@pytest.mark.parametrize(
    ("key", "value", "name"),
    [
        ("Draw mode", "one", "rules"),
        ("Draw count", 1, "rules"),
        ("drawCount", 1, "rules"),
        ("wholePiles", True, "rules"),
        ("Building on base", "no", "rules"),
        ("Redeals", 0, "rules"),
        ("max_passes", 2, "rules"),
        ("Cards per turn", 1, "rules"),
        ("Variation", "Draw 1", "rules"),
        ("Cards turned", 1, "rules"),
        ("Cards at a time", "one", "rules"),
        ("mode", 1, "rules"),
        ("meta", {"game": {"passes": 1}}, "rules"),
        ("flags", "draw1", "rules"),
        ("settings", {"draw": 1, "sounds": "very quiet"}, "rules"),
        ("played", ["6C:f"], "moves"),
        ("Line", "6C:f draw×2", "moves"),
        ("First move", "draw", "moves"),
        ("Moves made", "6C to foundation", "moves"),
    ],
)
def test_a_key_or_column_like_a_rule_or_moves_is_told_what_to_be_called(key, value, name):
    cell = json.dumps(value).replace('"', "") if isinstance(value, list) else value
    tables = [] if isinstance(value, dict) else [f"Deal;{key}\n3;{cell}"]
    for text in (json.dumps({"deal": 3, key: value}), *tables):
        with pytest.raises(CanfieldError, match=f'(?i)^line [12]: .{key}. .*"{name}"'):
            read(text)


# Every place where the reader skips text, with the line that the text is on.
SKIPPED = {
    "title": ("{}\ndeal\n3", 1),
    "second title": ("My deals\n{}\n\nid;deal\n1;3", 2),
    "id": ("{};3", 1),
    "column": ("deal;Version\n3;{}", 2),
    "column with no name": ("deal;\n3;{}", 2),
    "key": ('{{"deal": 3, "note": "{}"}}', 1),
    "inner key": ('{{"deal": 3, "meta": {{"tags": ["{}"]}}}}', 1),
    "second field for the deal": ('{{"deal": 3, "url": "{}"}}', 1),
    "words in a link's cell": ("id;link\n1;{} #deal=3", 2),
    "words above a link": ("{}\n#deal=3", 1),
    "words before a link": ("{}: #deal=3", 1),
    "words after a link": ("#deal=3 ({})", 1),
    "words between links": ("#deal=4\n{}\n#deal=3", 2),
    "words below a link": ("#deal=3\n{}", 2),
    "words above rows": ("{}\n" + ROWS, 1),
    "words below rows": (ROWS + "\n{}", 5),
    "a row's text": (ROWS + "\nNote: {}", 1),
}
NAMED = {
    "Storehouse": "--variant storehouse",
    "my_rainbow_deals": "--variant rainbow",
    "I play Superior Canfield": "--variant superior",
    "Draw 1": "--draw 1",
    "Draw 1, one pass": "--draw 1",
    "it can be won in draw one": "--draw 1",
    "One card at a time": "--draw 1",
    "Three passes": "--passes 3",
    "no redeals": "--passes 1",
    "Casino night": "--passes 1, 2 or 3",
    "Whole piles only": "--whole-piles",
    "No building on base": "--no-build-on-base",
}


@pytest.mark.parametrize("place", SKIPPED)
def test_skipped_text_that_names_other_rules_is_told_how_to_write_them(place):
    layout, line = SKIPPED[place]
    assert read(layout.format("A good one, from 3 March 2030"))[-1] == UNPLAYED[0]
    for text, flag in NAMED.items():
        with pytest.raises(CanfieldError, match=f"^line {line}.* names a rule.* the flag {flag}"):
            read(layout.format(text))


def test_a_title_may_name_the_rules_that_the_command_gives():
    status, output, _ = command("solve", "-", "--variant", "storehouse", given="Storehouse,3")
    assert (status, output.split(" (")[0]) == (0, "Unwinnable")


def test_whatever_the_page_shares_is_read_under_its_rules():
    for rules in ALL_RULES[::3] + RELATIVES_RULES[::7]:
        app = App()
        app.deal(4, rules)
        app.play("draw")
        for shared in app.send("share")["sharings"]:
            assert read(f"{shared['lines']}\n{shared['link']}")[0][2] == rules


@pytest.mark.parametrize(("variant", "size"), [("canfield", 13), ("chameleon", 12)])
def test_rows_of_the_wrong_size_are_told_the_size_in_their_variant(variant, size):
    rows = "Foundation: 6S\nTableau: 5C QC KH\nReserve: AD 3D 7S\nStock: JD 4S AC 8H 4C"
    with pytest.raises(CanfieldError, match=f"reserve must have {size} cards, not 3$"):
        read(rows, Rules(variant=variant))


def test_a_run_of_turns_survives_a_windows_code_page():
    assert read("Deal;Moves\n3;draw×2".encode("cp1252")) == [(THREE, ["draw"] * 2, Rules())]


@pytest.mark.parametrize("head", ["", "Note,Deal\n"], ids=["no header", "header"])
def test_a_field_may_be_as_long_as_a_line(head):
    assert read(head + "x" * 999_998 + ",4") == UNPLAYED[1:]
    with pytest.raises(CanfieldError, match="it is over 1 MB long"):
        read(head + "x" * 999_999 + ",4")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#deal=3&moves=" + "," * 300_000, "over 100 KB"),
        ("#deal=3&moves=" + "%2C" * 40_000, "over 100 KB"),
        ("#deal=3&moves=" + "draw×99," * 300, "over 100 KB"),
        (json.dumps({"deal": 3, "moves": ["draw×99"] * 2100}), "over 1 MB"),
        ("[\n" * 200_000, "too deeply nested"),
        ("3\n" + "[" * 200_000 + "]" * 200_000, "too deeply nested"),
        ('{"deal": 3, "note": ' + "[" * 200_000 + "]" * 200_000 + "}", "too deeply nested"),
    ],
    ids=range(7),
)
def test_what_is_past_a_limit_is_refused_for_that(text, cause):
    with pytest.raises(CanfieldError, match=cause):
        read(text)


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


@pytest.mark.parametrize(
    "text",
    [
        "Passes,1\n3\n4",
        "Redeals,2\nAnn,3",
        "Deal,Times through deck\n3,1",
        "Deal,Cycles\n3,2",
        "Once through the deck\ndeal,notes\n3,x",
        "Two times through the stock\ndeal,notes\n3,x",
        "Store house\ndeal\n3",
        "Vegas\ndeal\n3",
        "Storehouse deals\n3",
    ],
)
def test_a_rule_in_everyday_words_is_not_passed_over(text):
    with pytest.raises(CanfieldError, match="a rule"):
        read(text)


@pytest.mark.parametrize("text", ["My deals\n3", "Deal,Notes\n3,bad draw", "Deal,Round\n3,1"])
def test_everyday_words_that_name_no_rule_are_passed_over(text):
    assert read(text) == [(THREE, [], Rules())]
