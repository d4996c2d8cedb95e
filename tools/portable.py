"""Packs the portable Python for the browser, without the parts that only a type checker reads.

MicroPython has no `typing` or `__future__`, and compiles on every visit: less text starts sooner.
"""

import ast
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent / "src" / "canfield"
LAYERS = ("core", "advice", "app")


def portable_sources() -> dict[str, str]:
    # The real __init__ imports the command line's side too.
    sources = {"canfield/__init__.py": ""}
    for layer in LAYERS:
        for path in sorted((PACKAGE / layer).glob("*.py")):
            sources[f"canfield/{layer}/{path.name}"] = stripped(path.read_text(encoding="utf-8"))
    return sources


def stripped(source: str) -> str:
    tree = _Stripper().visit(ast.parse(source))
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef | ast.FunctionDef) and not node.body:
            node.body = [ast.Pass()]
    return ast.unparse(ast.fix_missing_locations(tree))


class _Stripper(ast.NodeTransformer):
    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if node.module in ("__future__", "typing") else node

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
