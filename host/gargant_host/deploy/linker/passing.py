"""Keeps the short strings of screens that soon close out of CircuitPython's table of names.

A string of up to ten letters becomes a name, and stays for good. Inside a tuple it is an ordinary object,
which goes with its module. That takes 40 bytes more meanwhile, so no screen that is open at a peak is here.
"""

import ast
import re
from collections.abc import Mapping

from gargant_host.deploy.linker import syntax
from gargant_host.deploy.linker.names import LONGEST_STRING

_PASSING = re.compile(
    r"/(self_test|diagnosis|spell|trouble|past|chooser|seats|set_up|plain_dice|season|making_room|runs|clock"
    r"|join|endings|asides|pace|card|letters|plain_text|near_miss|names)\.py$"
)


def not_interned(files: Mapping[str, str]) -> dict[str, str]:
    staying: set[object] = set()
    for path, source in files.items():
        if not _PASSING.search(path):
            staying |= {node.value for node in _short_strings(source)} | syntax.all_names(
                syntax.parse(source)
            )

    def rewritten(source: str) -> str:
        changes: dict[ast.expr, str] = {
            node: f"({node.value!r},)[0]" for node in _short_strings(source) if node.value not in staying
        }
        return syntax.replace_expressions(source, changes)

    return {path: rewritten(source) if _PASSING.search(path) else source for path, source in files.items()}


def _short_strings(source: str) -> list[ast.Constant]:
    """But for those in f-strings, and those that are in a constant tuple already."""
    nodes = syntax.nodes(syntax.parse(source))
    passed_over = {
        inner
        for node in nodes
        if isinstance(node, ast.JoinedStr) or (isinstance(node, ast.Tuple) and _is_constant(node))
        for inner in ast.walk(node)
    }
    return [
        node
        for node in nodes
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
        if 0 < len(node.value) <= LONGEST_STRING
        if node not in passed_over
    ]


def _is_constant(node: ast.Tuple) -> bool:
    return all(isinstance(part, ast.Constant) for part in node.elts)
