"""Writes the page's TypeScript types from the Python ones, so that the two cannot disagree.

It reads the package's source, and takes the handlers' signatures, the declarations of effects, and
every `TypedDict` and `TypeAlias` that those use.
"""

import ast

from .node import WEB
from .portable import PACKAGE

TYPESCRIPT = WEB / "src/page/protocol.ts"

_PLAIN = {"str": "string", "int": "number", "bool": "boolean", "object": "unknown"}
_GENERIC = {"list": "Array<{}>", "Sequence": "Array<{}>", "dict": "Record<{}>", "tuple": "[{}]"}
_HEADER = "// Generated from src/canfield/app/ by tools/protocol.py. Do not edit.\n"
_DECORATORS = {"intent", "intent_in", "play_in", "query"}
# Types that cross to TypeScript, although no handler or effect names them.
_ALSO_SENT = ["Envelope", "LogJob", "LogRow", "Counted", "Rivalry", "LogOutcome"]

Declaration = ast.ClassDef | ast.AnnAssign


def write_typescript() -> None:
    """Write the types to the file that the page imports them from."""
    TYPESCRIPT.write_text(_HEADER + _Translator().translate(), encoding="utf-8")


def _decorators(node: ast.FunctionDef) -> set[str]:
    """Return the names of a function's decorators, without their arguments."""
    return {ast.unparse(each).partition("(")[0] for each in node.decorator_list}


def _declared_name(node: ast.stmt) -> str | None:
    """Return the name of the class or type alias that a statement declares, if it does."""
    if isinstance(node, ast.AnnAssign) and ast.unparse(node.annotation) == "TypeAlias":
        return ast.unparse(node.target)
    return node.name if isinstance(node, ast.ClassDef) else None


class _Translator:
    """Translates the intents, queries and effects, and then each type that they turn out to use."""

    def __init__(self) -> None:
        self._statements = [
            node
            for layer in ("text", "core", "advice", "app")
            for path in sorted((PACKAGE / layer).rglob("*.py"))
            for node in ast.parse(path.read_text(encoding="utf-8")).body
        ]
        self._wanted = list(_ALSO_SENT)

    def translate(self) -> str:
        """Return the whole TypeScript file, less its header."""
        functions = [node for node in self._statements if isinstance(node, ast.FunctionDef)]
        handlers = [each for each in functions if _DECORATORS & _decorators(each)]
        intents = "".join(f"\n  | {self._intent(each)}" for each in handlers)
        queries = "".join(
            f"  {each.name}: {self._type(each.returns)};\n"
            for each in handlers
            if "query" in _decorators(each)
        )
        effects = "".join(map(self._effect, self._statements))
        made = f"export type Intent ={intents};\nexport type Queries = {{\n{queries}}};\n"
        made += f"export type Effects = {{\n{effects}}};\n"
        # The list grows as it is read.
        return made + "".join(self._declared(name) for name in self._wanted if name != "Intent")

    def _intent(self, handler: ast.FunctionDef) -> str:
        """Return the type of the intent that calls a handler."""
        given = handler.args.args[1:]
        required = len(given) - len(handler.args.defaults)
        fields = [
            f"{each.arg}{'?' * (at >= required)}: {self._type(each.annotation)}"
            for at, each in enumerate(given)
        ]
        return "{ " + "; ".join([f'type: "{handler.name}"', *fields]) + " }"

    def _effect(self, node: ast.stmt) -> str:
        """Return a line for the effect that a statement declares, or nothing for any other."""
        match node:
            case ast.AnnAssign(
                annotation=ast.Subscript(value=ast.Name(id="Effect"), slice=payload),
                value=ast.Call(args=[ast.Constant(value=str(name))]),
            ):
                return f"  {name}: {self._type(payload)};\n"
        return ""

    def _declared(self, name: str) -> str:
        """Return the declaration of a named type. The name must mean only one thing."""
        found = [node for node in self._statements if _declared_name(node) == name]
        if len(found) != 1:
            raise TypeError(f"{name} is sent to the page, and is declared {len(found)} times")
        node = found[0]
        if isinstance(node, ast.AnnAssign):
            return f"export type {name} = {self._type(node.value)};\n"
        assert isinstance(node, ast.ClassDef)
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
        """Return an annotation as TypeScript, and note any named type that it needs."""
        match node:
            case ast.Constant(value=None):
                return "null"
            case ast.Constant(value=str(quoted)):
                return self._type(ast.parse(quoted, mode="eval").body)
            case ast.BinOp(left=left, op=ast.BitOr(), right=right):
                return f"{self._type(left)} | {self._type(right)}"
            case ast.Name(id=name) if name in _PLAIN:
                return _PLAIN[name]
            case ast.Name(id=name):
                self._wanted += [] if name in self._wanted else [name]
                return name
            case ast.Subscript(value=ast.Name(id=name), slice=inner):
                return self._generic(name, inner.elts if isinstance(inner, ast.Tuple) else [inner])
        raise TypeError(f"the protocol cannot carry {node and ast.unparse(node)}")

    def _generic(self, name: str, given: list[ast.expr]) -> str:
        """Return a type with parameters, such as a list or a `Literal`, as TypeScript."""
        if name == "Literal":
            return " | ".join(f'"{ast.literal_eval(each)}"' for each in given)
        parts = ", ".join(map(self._type, given))
        return parts if name == "NotRequired" else _GENERIC[name].format(parts)
