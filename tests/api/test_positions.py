"""A game that is given as its table: in Python, as JSON, and as labelled rows."""

import copy
import io
import json
import pickle

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as some

import canfield
from canfield import CanfieldError, Position, Rules
from canfield.api.positions import as_rows, write_position
from tests.support import ALL_RULES, RELATIVES, command, played, size, wander

MOVES = "6C:f QC:3 draw×7 4D:1"
ROWS = """Base: 6
Foundations: 6C 6S
Reserve: ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? KS
Pile 1: 5C 4D
Pile 2: QH
Pile 3: KH QC
Pile 4: KD
Waste: JD 4S AC 8H 4C 2H 8C 6H 8D 8S 9C 3S 9D 6D 7D 7H 5D 9H JS TD
Stock: ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? ??
"""
FIELDS = ("rules", "base_rank", "foundations", "reserve", "piles", "waste", "stock", "current_pass")


def read(text):
    (game,) = canfield.read_games(io.StringIO(text))
    return game


def run(tmp_path, name, text, *flags):
    (tmp_path / "table").write_text(text, encoding="utf-8")
    return command(name, tmp_path / "table", *flags)


def as_seen(game):
    """The game's table as JSON, with `??` for each card that its player has not seen."""
    view, table = game.view, write_position(game.position)
    table |= {"reserve": list(view.reserve), "stock": list(view.stock[::-1])}
    return json.dumps({"position": table, "rules": vars(game.rules)})


@pytest.mark.parametrize("rules", [*ALL_RULES[::3], *RELATIVES], ids=str)
def test_every_position_of_a_game_is_rebuilt_from_its_fields_its_json_and_its_rows(rules):
    game = canfield.deal(5, rules)
    for _ in wander(game, 5, 90):
        position = game.position
        assert Position(**{name: getattr(position, name) for name in FIELDS}) == position
        assert read(as_rows(position)).position == position
        assert read(as_seen(game)).legal_moves == game.legal_moves
    assert pickle.loads(pickle.dumps(position)) == position


@pytest.mark.parametrize("rules", [Rules(), Rules(draw=1, passes=2), RELATIVES[0]], ids=str)
def test_advice_is_that_for_the_same_game_given_by_its_moves(rules):
    game, tried = canfield.deal(8, rules), 0
    for _ in wander(game, 8, 60):
        before = played(8, game.moves[:-1], rules)
        # Just after a card comes to light, no earlier plan is being kept to.
        if len(before.view.unseen) > len(game.view.unseen) > 1:
            table, tried = read(as_seen(game)), tried + 1
            assert canfield.hint(table) == canfield.hint(game)
            assert canfield.chances(table) == canfield.chances(game)
    assert tried > 5


@pytest.mark.parametrize(
    "text",
    [
        ROWS,
        ROWS.lower().replace("td", "10♦").replace("\n", "\r\n"),
        "Stuck here!\n" + "".join(reversed(ROWS.splitlines(keepends=True))),
        ROWS.replace("?? " * 10 + "KS", "??×10 KS").replace("Pile 1", "PILE #1"),
        ROWS.replace("Pile 3: KH QC", "Pile 3 (top to bottom): QC, KH").replace(
            "Base", "Base rank"
        ),
        ROWS.replace(" 9H JS", "\n  9H JS") + "Pass: 1\nDraw: 3\n",
    ],
    ids=["clean", "typed", "any order", "short", "backwards", "wrapped"],
)
def test_rows_read_as_the_game_that_they_were_copied_from(text):
    assert read(text).view == played(3, MOVES).view


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Pile 4: KD", "Pile 4: QH", "QH appears more than once, in pile 2 and in pile 4"),
        ("6C 6S", "7C 6S", "it needs 22 ?? in all, and has 23"),
        (" JS TD", " JS", "it needs 24 ?? in all, and has 23"),
        ("KH QC", "QC KH", "pile 3 is out of sequence: KH does not go on QC"),
        (
            "Pile 2: QH\nPile 3: KH QC\nPile 4: KD\nWaste:",
            "Pile 2: -\nPile 3: KH QC\nPile 4: KD\nWaste: QH",
            "pile 2 is empty, but the reserve",
        ),
        ("JD 4S", "?? 4S", "go through the stock once and note them"),
        ("?? KS", "KS ??", "the reserve's top lies face up"),
        ("Pile 2: QH\n", "", "number the piles from 1 with no gap"),
        ("Base: 6\n", "", "the base must be the rank"),
        ("Base: 6", "Base: 6\nPasses: 3", "must say which pass this is"),
        ("Base: 6", "Base: 6\nPasses: 2\nPass: 3", "from 1 to 2"),
        ("Base: 6", "Base: 6\nVariant: storehouse", "the base is always the 2"),
        ("Base: 6", "Rainbow game\nBase: 6", "names a rule"),
    ],
)
def test_an_impossible_table_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(CanfieldError) as refusal:
        read(ROWS.replace(old, new))
    assert cause in str(refusal.value)


def test_a_missing_card_is_named():
    with pytest.raises(CanfieldError, match="51 cards, and not 52: TD is missing"):
        read(as_rows(played(3, MOVES).position).replace(" TD", ""))


def test_a_whole_position_is_solved_and_played_and_a_pipe_never_changes_it(tmp_path):
    game = played(3, MOVES)
    table = json.loads(command("replay", "--deal", 3, "--moves", MOVES, "--json")[1])["table"]
    text = json.dumps({"position": table, "moves": "draw"})
    for name in (["solve"], ["solve", "--best"], ["autoplay"]):
        out = run(tmp_path, name[0], text, "--json", *name[1:])[1]
        assert (json.loads(out)["position"], "cards" in json.loads(out)) == (table, False)
        replayed = run(tmp_path, "replay", out, "--json")[1]
        assert run(tmp_path, "replay", replayed, "--json")[1] == replayed
        assert json.loads(replayed)["won"]
    assert canfield.autoplay(game.position).won
    assert copy.copy(read(text)).moves == ["draw"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("review", "needs the game's history"),
        ("grade", "needs the game's history"),
        ("solve", "chances can do without"),
        ("autoplay", "chances can do without"),
    ],
)
def test_a_command_that_needs_more_says_so(tmp_path, name, cause):
    status, _, errors = run(tmp_path, name, ROWS)
    assert (status, cause in errors) == (2, True)


def test_a_move_that_uncovers_an_unseen_card_says_which_to_fill_in():
    with pytest.raises(CanfieldError, match="stock: fill in its card 1 and card 2 and card 3"):
        read(ROWS + "Moves: QC:4 draw")


def test_unseen_stock_in_a_later_pass_is_taken_as_unseen_with_the_passes_that_are_left():
    late, fresh = (read(ROWS + rows) for rows in ("Passes: 3\nPass: 2", "Passes: 2\nPass: 1"))
    assert canfield.chances(late) == canfield.chances(fresh)
    assert (late.view.stock, late.view.after("draw").current_pass) == (("??",) * 13, 2)


def test_the_coach_goes_on_from_a_position_and_leaves_one_to_resume(tmp_path):
    (tmp_path / "table").write_text(ROWS, encoding="utf-8")
    answers = "u\nd\nKC AS 5H\nu\nd\nKC AS 5H\nq\n"
    status, out, _ = command("coach", tmp_path / "table", given=answers)
    assert (status, out.count("nothing to undo"), out.count("Undone.")) == (0, 1, 1)
    assert read(out.partition("canfield coach:\n")[2]).view == played(3, MOVES + " draw").view


def test_a_column_of_places_in_a_list_is_still_skipped():
    assert read("deal,position\n3,1st\n").cards == canfield.deal(3).cards


WORDS = some.sampled_from(
    [*ROWS.split(), "\n", "", "10", "-", "??×9", "Pass:", "Pile 9:", "Tableau:"]
)
VALUES = some.recursive(
    some.none() | some.booleans() | some.integers() | some.floats() | some.text(max_size=4) | WORDS,
    lambda inner: some.lists(inner, max_size=5) | some.dictionaries(WORDS, inner, max_size=2),
)


# The ordinary run always tries the same examples, and the long run fresh ones.
fuzzed = settings(
    max_examples=size(400, long=50_000),
    derandomize=size(True, long=False),
    deadline=None,
    database=None,
)


def is_sound_or_refused(text):
    try:
        games = list(canfield.read_games(io.StringIO(text)))
    except CanfieldError:
        return
    for position in (game.position for game in games):
        stacks = (position.reserve, position.waste, position.stock, *position.piles)
        cards = [card for stack in stacks + position.foundations for card in stack]
        named = [card for card in cards if card != "??"]
        assert (len(cards), len(set(named))) == (52, len(named))
        assert read(as_rows(position)).position == position


@fuzzed
@given(some.lists(some.tuples(some.integers(0, 200), WORDS | some.text(max_size=3)), max_size=3))
def test_rows_with_slips_are_read_as_a_sound_table_or_refused(slips):
    words = ROWS.replace("\n", " \n ").split(" ")
    for at, word in slips:
        words[at % len(words)] = word
    is_sound_or_refused(" ".join(words))


@fuzzed
@given(
    some.dictionaries(
        some.sampled_from([*write_position(canfield.deal(1).position), "x"]), VALUES, max_size=2
    )
)
@example({"pass": 1_000_000_000})
def test_json_with_any_values_is_read_as_a_sound_table_or_refused(changes):
    is_sound_or_refused(json.dumps({"position": read(ROWS).given | changes}))
