"""Writes the page's TypeScript types from the protocol's Python ones."""

import ast

from .node import WEB
from .portable import PACKAGE, PROTOCOL

TYPESCRIPT = WEB / "src/bridge/protocol.ts"

_PLAIN = {"str": "string", "int": "number", "bool": "boolean", "object": "unknown"}
_GENERIC = {"list": "Array<{}>", "Sequence": "Array<{}>", "dict": "Record<{}>", "tuple": "[{}]"}
_HEADER = "// Generated from src/canfield/app/protocol.py by tools/protocol.py. Do not edit.\n"

Declaration = ast.ClassDef | ast.AnnAssign


def write_typescript() -> None:
    TYPESCRIPT.write_text(_HEADER + _Translator().translate(), encoding="utf-8")


def _declarations(source: str) -> dict[str, Declaration]:
    """Each `TypedDict` and `TypeAlias`."""
    found: dict[str, Declaration] = {}
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ClassDef) and "TypedDict" in map(ast.unparse, node.bases):
            found[node.name] = node
        elif isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "TypeAlias":
            found[ast.unparse(node.target)] = node
    return found


class _Translator:
    """Covers the protocol's own types, and those from elsewhere in the package that they use."""

    def __init__(self) -> None:
        self._known: dict[str, Declaration] = {}
        for path in [*sorted(PACKAGE.rglob("*.py")), PROTOCOL]:
            self._known |= _declarations(path.read_text(encoding="utf-8"))
        self._wanted = list(_declarations(PROTOCOL.read_text(encoding="utf-8")))

    def translate(self) -> str:
        # The list grows as it is read.
        return "".join(self._declared(name) for name in self._wanted)

    def _declared(self, name: str) -> str:
        node = self._known[name]
        if isinstance(node, ast.AnnAssign):
            assert node.value
            return f"export type {name} = {self._type(node.value)};\n"
        partial = "total=False" in map(ast.unparse, node.keywords)
        lines = [f"export type {name} = {{"]
        for field in node.body:
            if isinstance(field, ast.AnnAssign):
                optional = partial or ast.unparse(field.annotation).startswith("NotRequired")
                key = ast.unparse(field.target) + "?" * optional
                lines.append(f"  {key}: {self._type(field.annotation)};")
        return "\n".join([*lines, "};\n"])

    def _type(self, node: ast.expr) -> str:
        match node:
            case ast.Constant(value=None):
                return "null"
            case ast.Constant(value=str(quoted)):
                return self._type(ast.parse(quoted, mode="eval").body)
            case ast.BinOp(left=left, op=ast.BitOr(), right=right):
                return f"{self._type(left)} | {self._type(right)}"
            case ast.Name(id=name) if name in _PLAIN:
                return _PLAIN[name]
            case ast.Name(id=name) if name in self._known:
                self._wanted += [] if name in self._wanted else [name]
                return name
            case ast.Subscript(value=ast.Name(id=name), slice=inner):
                return self._generic(name, inner.elts if isinstance(inner, ast.Tuple) else [inner])
        raise TypeError(f"the protocol cannot carry {ast.unparse(node)}")

    def _generic(self, name: str, given: list[ast.expr]) -> str:
        if name == "Literal":
            return " | ".join(f'"{ast.literal_eval(each)}"' for each in given)
        parts = ", ".join(map(self._type, given))
        return parts if name == "NotRequired" else _GENERIC[name].format(parts)
