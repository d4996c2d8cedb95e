"""Compiles the portable Python for the browser, so that no visit has to.

MicroPython has no `typing` or `__future__`, so what only a type checker reads is taken out first,
and each `NamedTuple` becomes a `namedtuple`.
"""

import ast
import json
import subprocess
import tempfile
from pathlib import Path

import mpy_cross

PACKAGE = Path(__file__).resolve().parent.parent / "src" / "canfield"
LAYERS = ("core", "engine", "advice", "app")
PROTOCOL = PACKAGE / "app/protocol.py"


def portable_pack() -> bytes:
    """One line of JSON that lists each file's name and length, and then their bytecode."""
    # The real __init__ imports the library's side too.
    files = {"canfield/__init__.mpy": compiled("canfield/__init__.py", "")}
    for layer in LAYERS:
        for path in sorted(set((PACKAGE / layer).rglob("*.py")) - {PROTOCOL}):
            name = path.relative_to(PACKAGE.parent).with_suffix("").as_posix()
            source = stripped(path.read_text(encoding="utf-8"))
            files[f"{name}.mpy"] = compiled(f"{name}.py", source)
    index = json.dumps([[name, len(code)] for name, code in files.items()])
    return index.encode() + b"\n" + b"".join(files.values())


def compiled(name: str, source: str) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        given, made = Path(scratch, "given.py"), Path(scratch, "made.mpy")
        given.write_text(source, encoding="utf-8")
        subprocess.run([mpy_cross.mpy_cross, "-s", name, "-o", made, given], check=True)
        return made.read_bytes()


def stripped(source: str) -> str:
    tree = _Stripper().visit(ast.parse(source))
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef | ast.FunctionDef) and not node.body:
            node.body = [ast.Pass()]
    return ast.unparse(ast.fix_missing_locations(tree))


class _Stripper(ast.NodeTransformer):
    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if node.module in ("__future__", "typing") else node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST | list[ast.stmt]:
        if [ast.unparse(base) for base in node.bases] != ["NamedTuple"]:
            return self.generic_visit(node)
        fields = [ast.unparse(each.target) for each in node.body if isinstance(each, ast.AnnAssign)]
        made = f"{node.name} = namedtuple({node.name!r}, {tuple(fields)})"
        return ast.parse(f"from collections import namedtuple\n{made}").body

    def visit_If(self, node: ast.If) -> ast.AST | None:
        checking = isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING"
        return None if checking else self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        return ast.Assign([node.target], node.value) if node.value else None

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node
