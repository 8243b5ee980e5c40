"""Short names, which ours share: `self._undo_since` becomes `self._7`.

CircuitPython keeps each name that it has ever loaded, and searches them all whenever it makes a string. Ours
are written for people, and after an evening of four games they would fill a fifth of the heap.

A name is kept if anything could reach it from outside, or by a string. Those of classes are kept too.
"""

import array
import ast
import builtins
import gc
import io
import math
import struct
import sys
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import count

from gargant_host.deploy.linker import syntax
from gargant_host.deploy.linker.syntax import all_names

_PYTHON = (builtins, int, str, bytes, bytearray, list, dict, set, range, slice, Exception, OSError)
_MODULES = (array, gc, io.BytesIO, math, struct, sys)
_BUILT_IN = {name for thing in _PYTHON + _MODULES for name in dir(thing)} | {"send", "throw"}
_FIRST = "lib/gargant_box/__init__.py"
LONGEST_STRING = 10  # that CircuitPython keeps as a name


def shortened(sources: Mapping[str, str], groups: Iterable[list[str]] = ()) -> dict[str, str]:
    """Two names can share, unless one module has both, or a class and its bases, or modules to be joined."""
    trees = {path: syntax.parse(source) for path, source in sources.items()}
    scopes = [
        {name for member in _family(tree, trees.values()) for name in all_names(member)}
        for tree in trees.values()
    ]
    scopes += [{name for path in group for name in syntax.global_names(trees[path])} for group in groups]
    ours, neighbours = _ours(trees), defaultdict[str, set[str]](set)
    for scope in scopes:
        for name in scope & ours:
            neighbours[name] |= scope
    short: dict[str, str] = {}
    for name in sorted(ours, key=lambda name: (-len(neighbours[name]), name)):
        taken = {short.get(other) for other in neighbours[name]}
        short[name] = next(f"_{number}" for number in count() if f"_{number}" not in taken)
    return {path: syntax.respell(source, lambda name, _: short.get(name)) for path, source in sources.items()}


def all_mentioned(sources: Mapping[str, str]) -> dict[str, str]:
    """As .py files our names outgrow their table, and its next part is 8 KB in one piece.

    Only a young heap is sure to have that, so the first module to be loaded mentions them all.
    """
    trees = [syntax.parse(source) for source in sources.values()]
    strings = {node.value for tree in trees for node in syntax.nodes(tree) if isinstance(node, ast.Constant)}
    words = {name for tree in trees for name in all_names(tree) if name.isidentifier()}
    words |= {repr(text) for text in strings if isinstance(text, str) and len(text) <= LONGEST_STRING}
    line = f"if 0: {', '.join(sorted(words))}  # so that the table of names grows now, while there is room"
    return {**sources, _FIRST: sources[_FIRST] + line}


def _ours(trees: Mapping[str, ast.Module]) -> set[str]:
    """The names that are free to change."""
    defined, kept = set[str](), set(_BUILT_IN)
    for path, tree in trees.items():
        defined.update(syntax.bound(tree), syntax.attributes(tree, ast.Store))
        kept.update(syntax.in_strings(tree), syntax.module_name(path).split("."))
        if not path.startswith("lib/"):  # these use CircuitPython's modules, whose names we do not know
            kept.update(name for name in all_names(tree) if "/" not in path or not name.startswith("_"))
        for node in syntax.nodes(tree):
            if isinstance(node, ast.ClassDef):
                kept.add(node.name)
            elif isinstance(node, ast.keyword):
                kept.add(node.arg or "")
            elif isinstance(node, ast.Import):
                kept.update(part for alias in node.names for part in alias.name.split("."))
            elif isinstance(node, ast.ImportFrom) and not (node.module or "").startswith("gargant_box"):
                kept.update((node.module or "").split("."), (alias.name for alias in node.names))
    # A move's handler is found by its name. One letter may be a format, as in f"{n:d}".
    return {name for name in defined - kept if len(name) > 1 and not name.startswith(("__", "on_"))}


def _family(tree: ast.Module, trees: Iterable[ast.Module]) -> list[ast.Module]:
    """A module, and each that may hold a base of one of its classes."""
    family = [tree]
    for member in family:
        bases = {name for node in _classes(member) for base in node.bases for name in all_names(base)}
        family += [t for t in trees if t not in family and any(node.name in bases for node in _classes(t))]
    return family


def _classes(tree: ast.Module) -> list[ast.ClassDef]:
    return [node for node in tree.body if isinstance(node, ast.ClassDef)]
