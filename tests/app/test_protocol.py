import ast
import inspect

from canfield.app.router import ROUTES
from tools.portable import PROTOCOL

CLASSES = {
    node.name: node
    for node in ast.parse(PROTOCOL.read_text()).body
    if isinstance(node, ast.ClassDef)
}


def intents():
    """Each intent's `type`, and the class that declares it."""
    tree = ast.parse(PROTOCOL.read_text())
    (union,) = [n for n in tree.body if isinstance(n, ast.AnnAssign) and n.target.id == "Intent"]
    for name in [node.id for node in ast.walk(union.value) if isinstance(node, ast.Name)]:
        first = next(field for field in CLASSES[name].body if isinstance(field, ast.AnnAssign))
        for node in ast.walk(first.annotation):
            if isinstance(node, ast.Constant):
                yield node.value, name


def test_each_intent_is_routed_to_a_handler_that_takes_its_type():
    taken = {
        kind: inspect.signature(handler).parameters["intent"].annotation.removeprefix("protocol.")
        for kind, (_, handler) in ROUTES.items()
    }
    assert taken == dict(intents())
