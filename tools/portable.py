"""Compiles the portable Python for the browser, so that no visit has to.

MicroPython has no `typing`, so types are taken out first, with the imports that only they need.
Each `NamedTuple` becomes a `namedtuple`, and each dataclass gets a plain `__init__`. Only one
that says `eq=True` gets `==`, since each method adds to the download. A class that adds fields to a
`TypedDict` must name `TypedDict` among its own bases too, or it is not taken out.
"""

import ast
import shutil
import subprocess
from pathlib import Path

import mpy_cross

PACKAGE = Path(__file__).resolve().parent.parent / "src" / "canfield"
LAYERS = ("text", "core", "engine", "advice", "app")
# Only the library imports these, or methods that are marked `@library_only` do.
LIBRARY_ONLY = {
    PACKAGE / f"{name}.py"
    for name in (
        *("text/catalogue", "advice/review/better_line"),
        *("core/library_only", "core/picture", "core/tables", "core/view"),
    )
}
_REPLACE = "def replace(value, **changes): return type(value)(**dict(value.__dict__, **changes))"


def compile_portable(folder: Path) -> None:
    # The real __init__ imports the library's side too.
    _compile("canfield/__init__.py", "", folder)
    for layer in LAYERS:
        for path in set((PACKAGE / layer).rglob("*.py")) - LIBRARY_ONLY:
            source = stripped(path.read_text(encoding="utf-8"))
            _compile(path.relative_to(PACKAGE.parent).as_posix(), source, folder)
        for path in (PACKAGE / layer).rglob("*.txt"):
            shutil.copy(path, folder / path.relative_to(PACKAGE.parent))


def _compile(name: str, source: str, folder: Path) -> None:
    """Leaves the bytecode beside the source."""
    given = folder / name
    given.parent.mkdir(parents=True, exist_ok=True)
    given.write_text(source, encoding="utf-8", newline="\n")
    subprocess.run([mpy_cross.mpy_cross, "-O3", "-s", given.stem, given], check=True)


def stripped(source: str) -> str:
    tree = _Stripper().visit(ast.parse(source))
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for imported in [each for each in tree.body if isinstance(each, ast.ImportFrom)]:
        imported.names = [each for each in imported.names if (each.asname or each.name) in used]
        if not imported.names:
            tree.body.remove(imported)
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef | ast.FunctionDef) and not node.body:
            node.body = [ast.Pass()]
    return ast.unparse(ast.fix_missing_locations(tree))


def _write_methods(node: ast.ClassDef, options: str) -> None:
    """It is not frozen, which only the library's callers need."""
    fields = [each for each in node.body if isinstance(each, ast.AnnAssign)]
    names = [ast.unparse(each.target) for each in fields]
    defaults = [f"={ast.unparse(each.value)}" if each.value else "" for each in fields]
    parameters = ["self", *["*"] * ("kw_only=True" in options), *map(str.__add__, names, defaults)]
    steps = [f"self.{name} = {name}" for name in names]
    steps += ["self.__post_init__()"] * ("__post_init__" in ast.unparse(node))
    methods = f"def __init__({', '.join(parameters)}): {'; '.join(steps)}"
    if "eq=True" in options:
        ours, theirs = [", ".join(f"{it}.{name}" for name in names) for it in ("self", "other")]
        alike = f"type(other) is type(self) and ({ours}) == ({theirs})"
        methods += f"\ndef __eq__(self, other): return self is other or {alike}"
        methods += f"\ndef __hash__(self): return hash(({ours}))"
    node.body = ast.parse(methods).body + [each for each in node.body if each not in fields]
    node.decorator_list = []


class _Stripper(ast.NodeTransformer):
    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        if node.module == "dataclasses" and "replace" in [each.name for each in node.names]:
            return ast.parse(_REPLACE).body[0]
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST | list[ast.stmt] | None:
        if {"TypedDict", "Protocol"} & set(map(ast.unparse, node.bases)):
            return None
        node.bases = [base for base in node.bases if not ast.unparse(base).startswith("Generic")]
        for decorator in map(ast.unparse, node.decorator_list):
            if decorator.startswith("dataclass"):
                _write_methods(node, decorator)
        if [ast.unparse(base) for base in node.bases] != ["NamedTuple"]:
            return self.generic_visit(node)
        if any(isinstance(each, ast.FunctionDef) for each in node.body):
            raise TypeError(f"{node.name} would lose its methods: make it a dataclass")
        fields = [ast.unparse(each.target) for each in node.body if isinstance(each, ast.AnnAssign)]
        made = f"{node.name} = namedtuple({node.name!r}, {tuple(fields)})"
        return ast.parse(f"from collections import namedtuple\n{made}").body

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        return None if ast.unparse(node.value).startswith(("TypeVar(", "ParamSpec(")) else node

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if not node.value or ast.unparse(node.annotation) == "TypeAlias":
            return None
        return ast.Assign([node.target], node.value)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST | None:
        if "library_only" in map(ast.unparse, node.decorator_list):
            return None
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node
