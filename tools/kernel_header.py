"""Writes the codes in engine/codes.py as a C header, so that the kernel needs no copy of them."""

import ast
import runpy
from pathlib import Path

# It is read by its path, since a wheel is built before the package can be imported.
CODES = Path(__file__).resolve().parent.parent / "src/canfield/engine/codes.py"
# The name of each group in Python, and of its type in C.
_C_TYPES = {
    "REQUESTS": "Request",
    "OUTCOMES": "Outcome",
    "GOALS": "Goal",
    "PLAYERS": "Player",
    "TARGETS": "Target",
    "EVALUATION": "Evaluation",
    "EACH_RULE": "Pruning",
}


def kernel_header(codes: Path = CODES) -> str:
    """Return the text of codes.h, which has an enum for each `GROUP = A, B = ...` in `codes`.

    Raises ValueError for an assignment of any other form, which C would otherwise go without.
    """
    values = runpy.run_path(str(codes))
    lines = [f"// Made from {codes.name} by tools/kernel_header.py.", "#pragma once"]
    for statement in ast.parse(codes.read_text(encoding="utf-8")).body:
        match statement:
            case ast.Assign(targets=[ast.Name(group), ast.Tuple(members)]) if group in _C_TYPES:
                listed = ", ".join(f"{name} = {values[name]}" for name in map(ast.unparse, members))
                lines.append(f"typedef enum {{ {listed} }} {_C_TYPES[group]};")
            case ast.Assign():
                groups = ", ".join(_C_TYPES)
                raise ValueError(f"{codes.name}, line {statement.lineno}: this is none of {groups}")
    return "\n".join(lines) + "\n"
