"""Only `app/games/` changes a game, or which one is on the table."""

import ast

import canfield
from canfield.app.games.attempt import Attempt
from canfield.app.games.open_games import OpenGames
from tools.portable import PACKAGE

CHANGERS = {"seek", "branch", "add_group", "append", "remove", "pop", "change_to", "cross_restart"}


def changes_in(source, fields):
    for node in ast.walk(ast.parse(source)):
        if not isinstance(node, ast.Attribute) or ast.unparse(node.value) == "self":
            continue
        is_assigned = isinstance(node.ctx, ast.Store) and node.attr in fields
        if is_assigned or (node.attr in CHANGERS and getattr(node.value, "attr", "") in fields):
            yield ast.unparse(node)


def test_no_other_module_assigns_to_a_games_fields():
    attempt = Attempt(canfield.deal(1))
    fields = {*vars(attempt), *vars(attempt.line), *vars(OpenGames(attempt, None, [], 0))}
    assert len(list(changes_in("a.standing = 1; a.history.seek(0); a.left.pop()", fields))) == 3
    paths = set((PACKAGE / "app").rglob("*.py")) - set((PACKAGE / "app/games").glob("*.py"))
    # These play on a copy of the history.
    paths -= {PACKAGE / "app/practice/puzzle_mode.py", PACKAGE / "app/review/explore.py"}
    sources = [path.read_text(encoding="utf-8") for path in paths]
    assert [each for source in sources for each in changes_in(source, fields)] == []
