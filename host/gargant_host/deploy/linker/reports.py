"""Takes out what the rules have only for a computer's reports: `state()`, and each refusal's detail."""

import ast
from collections.abc import Mapping

from gargant_host.deploy.linker import syntax


def left_out(sources: Mapping[str, str]) -> dict[str, str]:
    return {path: _trimmed(text) if path.endswith("/rules.py") else text for path, text in sources.items()}


def _trimmed(source: str) -> str:
    changes: dict[ast.stmt, list[str]] = {}
    for node in syntax.nodes(syntax.parse(source)):
        match node:
            case ast.FunctionDef(name="state"):
                changes[node] = []
            case ast.Raise(exc=ast.Call(func=ast.Name(id="Refused"), args=[brief, _]), cause=None):
                changes[node] = [f"raise Refused({ast.get_source_segment(source, brief)})"]
    return syntax.replace(source, changes)
