"""Imports point one way, with no cycle, even inside a function."""

import ast
import graphlib
import importlib.util

from tools.portable import PACKAGE

LAYERS = [
    *("text", "core", "engine", "advice"),
    *("advice.chances", "advice.hints", "advice.mistakes"),
    *("advice.deals", "advice.practice", "advice.review"),
    *("app.games", "app", "api", "cli"),
]
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): path
    for path in PACKAGE.glob("*/**/*.py")
}


def imports_of(module):
    for node in ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.level:
            relative = "." * node.level + (node.module or "")
            base = importlib.util.resolve_name(relative, module.rpartition(".")[0])
            yield from {base, *(f"{base}.{each.name}" for each in node.names)} & MODULES.keys()


def layer_of(module):
    layers = [layer for layer in LAYERS if f"{module}.".startswith(f"canfield.{layer}.")]
    return LAYERS.index(max(layers, key=len))


def test_a_module_imports_only_from_its_own_layer_and_those_before():
    edges = [(module, other) for module in MODULES for other in imports_of(module)]
    assert len(edges) > 200
    assert [edge for edge in edges if layer_of(edge[1]) > layer_of(edge[0])] == []


def test_no_imports_form_a_cycle():
    graphlib.TopologicalSorter({module: imports_of(module) for module in MODULES}).prepare()
