"""What programs, links and saves may rely on. Each list can grow; nothing in one may change."""

import inspect
import json
import re

import pytest

import canfield
from tests.app.stand_in import App
from tests.support import FORMAT_1, command

SIGNATURES = {
    "deal": "which, rules=STANDARD",
    "read_games": "source, rules=STANDARD",
    "solve": "game, *nodes=100000000, *seconds=None, *megabytes=64, *short=False",
    "hint": "game",
    "autoplay": "game",
    "chances": "game",
    "review": "game",
    "grade": "game",
    "daily": "date=None, *draw=3",
    "survey": "deals, rules=STANDARD, *player='solver', *nodes=100000000, *seconds=None, "
    "*executor=None, *progress=None",
    "Rules": "*variant='canfield', *draw='usual', *passes='usual', "
    "*whole_piles=False, *build_on_base=True",
    "Game": "cards, rules=STANDARD",
    "Game.play": "self, moves",
    "Position.play": "self, move",
}
RULE_FLAGS = (
    "--variant --draw --passes --whole-piles --no-whole-piles --build-on-base --no-build-on-base"
)
GAME_FLAGS = f"--deal --cards --moves --json {RULE_FLAGS}"
FLAGS = {
    "serve": "--port --no-open",
    "replay": GAME_FLAGS,
    "hint": GAME_FLAGS,
    "autoplay": f"{GAME_FLAGS} --jobs",
    "chances": f"{GAME_FLAGS} --jobs",
    "review": f"{GAME_FLAGS} --jobs",
    "grade": f"{GAME_FLAGS} --jobs",
    "daily": "--date --draw --json",
    "solve": f"{GAME_FLAGS} --seconds --nodes --megabytes --jobs --short",
    "survey": f"{RULE_FLAGS} --deals --player --seconds --nodes --jobs --json --dask",
}
KEYS = {
    "replay --deal 3": "cards:str moves:list cards_up:int score:int won:bool legal:list link:str",
    "solve --deal 3": "cards:str verdict:str moves:list nodes:int seconds:float",
    "hint --deal 3": "move:str reason:str plan:list enables:NoneType",
    "chances --deal 3": "chance:float options:list",
    "review --deal 4": "dealt:str lost_at:NoneType better:list blame:NoneType reason:str",
    "grade --deal 3": "grade:str par:int",
    "daily --date 2030-12-31": "date:str number:int cards:str",
    "autoplay --deal 4": "cards:str moves:list won:bool cards_up:int",
    "survey --deals 3-4 --jobs 1": "deals:int won:int lost:int unknown:int low:float high:float",
}
DEAL_3 = (
    "AD3D7SQS9S2C5SAH3HJCKSQH6C6S5CQCKHKDJD4SAC8H4C2H8C6H"
    "8D8S9C3S9D6D7D7H5D9HJSTD4DKCAS5HTH3C2STSQD7C2D4HJHTC"
)
# A link's options, the rules that they are saved as, and the end of the game's key in the log.
LINKS = [
    ("", (3, None, False, True), ""),
    ("&draw=3", (3, None, False, True), ""),
    ("&passes=1&draw=1", (1, 1, False, True), "&draw=1&passes=1"),
    ("&no-build-on-base", (3, None, False, False), "&no-build-on-base"),
    (
        "&no-build-on-base&whole-piles&passes=3&draw=1",
        (1, 3, True, False),
        "&draw=1&passes=3&whole-piles&no-build-on-base",
    ),
    ("&variant=canfield", (3, None, False, True), ""),
    ("&draw=1&variant=storehouse", (1, 3, False, True), "&variant=storehouse"),
    (
        "&passes=unlimited&draw=3&variant=rainbow",
        (3, None, False, True),
        "&variant=rainbow&draw=3&passes=unlimited",
    ),
]


def written(parameter):
    star = "*" if parameter.kind == parameter.KEYWORD_ONLY else ""
    if parameter.default is parameter.empty:
        return star + parameter.name
    default = "STANDARD" if parameter.default == canfield.Rules() else repr(parameter.default)
    return f"{star}{parameter.name}={default}"


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_signature_only_gains_optional_parameters(name):
    head, _, member = name.partition(".")
    assert head in canfield.__all__
    found = getattr(getattr(canfield, head), member) if member else getattr(canfield, head)
    now = [written(each) for each in inspect.signature(found).parameters.values()]
    released = SIGNATURES[name].split(", ")
    positional = [each for each in released if not each.startswith("*")]
    assert now[: len(positional)] == positional
    assert set(released) <= set(now)
    assert all("=" in each for each in set(now) - set(released))


def test_rules_that_name_no_variant_are_canfields():
    assert vars(canfield.Rules()) == {
        "variant": "canfield",
        "draw": 3,
        "passes": None,
        "whole_piles": False,
        "build_on_base": True,
    }


def test_games_and_positions_give_and_take_plain_strings():
    game = canfield.deal(3)
    game.play(["6C:f", "draw", "draw"])
    assert json.dumps([game.undo(), game.redo(), game.undo()]) == '["draw", "draw", "draw"]'
    assert json.dumps([game.moves, game.legal_moves]) == json.dumps(
        [["6C:f", "draw"], ["QC:3", "QC:4", "draw"]]
    )
    assert (game.cards.replace(" ", ""), game.rules.draw) == (DEAL_3, 3)
    assert (game.cards_up, game.score, game.won) == (2, -42, False)
    position = game.position.play("qc:3")
    assert json.dumps(position.legal_moves) == '["QC:4", "draw"]'
    assert position.piles == (("5C",), ("QH",), ("KH", "QC"), ("KD",))
    assert position.foundations == (("6C",), (), (), ("6S",))
    assert (position.waste, position.stock[-1]) == (("JD", "4S", "AC"), "8H")
    assert (position.reserve[-1], position.base_rank, position.current_pass) == ("KS", "6", 1)
    assert (position.cards_up, position.score, position.won) == (2, -42, False)
    assert position.rules == game.rules
    assert {type(move) for move in canfield.solve(game).moves} == {str}
    assert (type(canfield.hint(game).move), type(canfield.hint(game).reason)) == (str, str)


def test_errors_keep_their_kinds():
    for error in (canfield.NotationError, canfield.IllegalMoveError):
        assert error.__mro__[1:3] == (canfield.CanfieldError, ValueError)
    with pytest.raises(canfield.NotationError):
        canfield.deal(3).position.play("up")
    with pytest.raises(canfield.IllegalMoveError):
        canfield.deal(3).position.play("KH:f")


@pytest.mark.parametrize("name", FLAGS)
def test_a_command_keeps_its_flags(name):
    status, out, _ = command(name, "--help")
    assert (status, set(FLAGS[name].split()) - set(re.findall(r"--[\w-]+", out))) == (0, set())


@pytest.mark.parametrize("arguments", KEYS)
def test_a_command_keeps_its_json_keys(arguments):
    printed = json.loads(command(*arguments.split(), "--json")[1])
    keys = {f"{key}:{type(value).__name__}" for key, value in printed.items()}
    assert {*KEYS[arguments].split(), "rules:dict"} <= keys


@pytest.mark.parametrize("start", ["#deal=3", f"#cards={DEAL_3}"], ids=["deal", "cards"])
@pytest.mark.parametrize(("options", "values", "key"), LINKS)
def test_a_link_opens_the_same_game_which_is_stored_under_the_same_key(start, options, values, key):
    app = App()
    app.send("settings", changes={"sounds": True})
    app.link(start + options)
    assert app.link_to_deal == start + key
    app.play("draw")
    app.move_on()
    names = ("draw", "passes", "whole_piles", "build_on_base")
    result = app.log[DEAL_3 + key]
    assert tuple(result["rules"][name] for name in names) == values
    assert set(result) >= set(next(iter(FORMAT_1["log"].values())))
    assert app.state["game"]["cards"] == canfield.deal(999).cards
    moved = {"dailies_won", "rules", "winnable"}  # To the log, and into `new_game`.
    assert {*app.state["settings"], *moved} >= set(FORMAT_1["state"]["settings"])
