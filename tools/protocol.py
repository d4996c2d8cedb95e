"""Writes the page's TypeScript types from the protocol's Python ones, and from the handlers."""

import ast
from collections.abc import Iterable

from .node import WEB
from .portable import PACKAGE, PROTOCOL

TYPESCRIPT = WEB / "src/bridge/protocol.ts"

_PLAIN = {"str": "string", "int": "number", "bool": "boolean", "object": "unknown"}
_GENERIC = {"list": "Array<{}>", "Sequence": "Array<{}>", "dict": "Record<{}>", "tuple": "[{}]"}
_HEADER = "// Generated from src/canfield/app/protocol.py by tools/protocol.py. Do not edit.\n"

_DECORATORS = {"intent", "play_intent", "card_intent", "opening_intent", "query"}

Declaration = ast.ClassDef | ast.AnnAssign


def write_typescript() -> None:
    TYPESCRIPT.write_text(_HEADER + _Translator().translate(), encoding="utf-8")


def _names(nodes: list[ast.expr]) -> set[str]:
    return set(map(ast.unparse, nodes))


def _declarations(source: str, known: Iterable[str]) -> dict[str, Declaration]:
    """Each `TypedDict` and `TypeAlias`."""
    found: dict[str, Declaration] = {}
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ClassDef) and {"TypedDict", *found, *known} & _names(node.bases):
            found[node.name] = node
        elif isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "TypeAlias":
            found[ast.unparse(node.target)] = node
    return found


class _Translator:
    """Covers the protocol's own types, and those from elsewhere in the package that they use."""

    def __init__(self) -> None:
        self._known: dict[str, Declaration] = {}
        for path in [*sorted(PACKAGE.rglob("*.py")), PROTOCOL]:
            self._known |= _declarations(path.read_text(encoding="utf-8"), self._known)
        self._wanted = list(_declarations(PROTOCOL.read_text(encoding="utf-8"), self._known))

    def translate(self) -> str:
        handlers = [
            node
            for path in sorted(PACKAGE.glob("app/handlers/*.py"))
            for node in ast.parse(path.read_text(encoding="utf-8")).body
            if isinstance(node, ast.FunctionDef) and _DECORATORS & _names(node.decorator_list)
        ]
        intents = "".join(f"\n  | {self._intent(each)}" for each in handlers)
        queries = "".join(
            f"  {each.name}: {self._type(each.returns)};\n"
            for each in handlers
            if "query" in _names(each.decorator_list)
        )
        made = f"export type Intent ={intents};\nexport type Queries = {{\n{queries}}};\n"
        # The list grows as it is read.
        return made + "".join(self._declared(name) for name in self._wanted if name != "Intent")

    def _intent(self, handler: ast.FunctionDef) -> str:
        given = handler.args.args[1:]
        required = len(given) - len(handler.args.defaults)
        fields = [
            f"{each.arg}{'?' * (at >= required)}: {self._type(each.annotation)}"
            for at, each in enumerate(given)
        ]
        return "{ " + "; ".join([f'type: "{handler.name}"', *fields]) + " }"

    def _declared(self, name: str) -> str:
        node = self._known[name]
        if isinstance(node, ast.AnnAssign):
            assert node.value
            return f"export type {name} = {self._type(node.value)};\n"
        partial = "total=False" in map(ast.unparse, node.keywords)
        bases = "".join(
            f"{self._type(it)} & " for it in node.bases if ast.unparse(it) != "TypedDict"
        )
        lines = [f"export type {name} = {bases}{{"]
        for field in node.body:
            if isinstance(field, ast.AnnAssign):
                optional = partial or ast.unparse(field.annotation).startswith("NotRequired")
                key = ast.unparse(field.target) + "?" * optional
                lines.append(f"  {key}: {self._type(field.annotation)};")
        return "\n".join([*lines, "};\n"])

    def _type(self, node: ast.expr | None) -> str:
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
        raise TypeError(f"the protocol cannot carry {node and ast.unparse(node)}")

    def _generic(self, name: str, given: list[ast.expr]) -> str:
        if name == "Literal":
            return " | ".join(f'"{ast.literal_eval(each)}"' for each in given)
        parts = ", ".join(map(self._type, given))
        return parts if name == "NotRequired" else _GENERIC[name].format(parts)
