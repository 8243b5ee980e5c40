"""Takes names out of the firmware before it is compiled. Every line stays where it was, for tracebacks.

CircuitPython keeps each name that it has ever loaded, and searches them all whenever it makes a string.
Ours are written for people, and after an evening of four games they would fill a fifth of the heap. So:

    _HOLD_MS = 500
    def _came_up(self, key, at):                    def _4(self, key, at):
        return at - self._since >= _HOLD_MS             return at - self._7 >= (500)

A name is kept if anything could reach it from outside, or by a string. Those of classes are kept too.
"""

import array
import ast
import builtins
import io
import math
import re
import struct
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import count

_TOKEN = re.compile(
    r"""\#.* | (?P<prefix>\b[bfr]{1,2})?(?P<string>"{3}[\s\S]*?"{3} | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*')
    | (?P<dot>\.)?\b(?P<name>[A-Za-z_]\w*)""",
    re.VERBOSE,
)
_ARITHMETIC = (ast.Assign, ast.Tuple, ast.Name, ast.Constant, ast.BinOp, ast.UnaryOp)
_SMALL_INTS = range(-(2**30), 2**30)
_PYTHON = (builtins, int, str, bytes, bytearray, list, dict, set, range, slice, Exception, OSError)
_MODULES = (array, io.BytesIO, math, struct, sys)
_BUILT_IN = {name for thing in _PYTHON + _MODULES for name in dir(thing)} | {"collect", "send", "throw"}


def shrink(sources: Mapping[str, str]) -> dict[str, str]:
    """`sources` is every module of ours, by its path on the drive. Those not in a folder stay as they are."""
    sources = _without_constants(sources)
    short = _short_names({path: ast.parse(source) for path, source in sources.items()})
    return {path: _respell(source, lambda name, _: short.get(name)) for path, source in sources.items()}


def module_name(path: str) -> str:
    return path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _without_constants(sources: Mapping[str, str]) -> dict[str, str]:
    """Whole numbers with names in capitals are written out wherever they are used."""
    trees = {module_name(path): ast.parse(source) for path, source in sources.items()}
    needed = {name for tree in trees.values() for name in _attributes(tree).union(_in_strings(tree))}
    needed |= {name for path in sources if "/" not in path for name in _names(trees[module_name(path)])}

    @cache
    def constants(module: str) -> dict[str, int]:
        tree = trees.get(module, ast.Module([], []))
        once = {name for name, times in Counter(_bound(tree)).items() if times == 1 and name.isupper()}
        values: dict[str, int] = {}
        for node in tree.body:
            if isinstance(node, ast.ImportFrom):
                for alias in node.names:
                    if alias.name in once and alias.name in constants(node.module or ""):
                        values[alias.name] = constants(node.module or "")[alias.name]
            elif isinstance(node, ast.Assign) and once.issuperset(_bound(node)):
                values |= _worked_out(node, values)
        return values

    def rewrite(module: str, source: str) -> str:
        values = constants(module)
        text = _respell(source, lambda name, dot: None if dot or name not in values else f"({values[name]})")
        lines = text.split("\n")
        for node in trees[module].body:
            if isinstance(node, ast.Assign | ast.ImportFrom) and values.keys() & _bound(node):
                parts = [
                    f"{name} = {values[name]}" for name in _bound(node) if name in needed & values.keys()
                ]
                if isinstance(node, ast.ImportFrom):
                    others = [alias for alias in node.names if alias.name not in values]
                    parts += [ast.unparse(ast.ImportFrom(node.module, others, 0))] * bool(others)
                first, end = node.lineno - 1, node.end_lineno or node.lineno
                lines[first:end] = ["; ".join(parts)] + [""] * (end - first - 1)
        return "\n".join(lines)

    return {path: rewrite(module_name(path), text) if "/" in path else text for path, text in sources.items()}


def _worked_out(statement: ast.AST, known: dict[str, int]) -> dict[str, int]:
    """What a statement assigns, if it is only arithmetic on small whole numbers."""
    found: dict[str, int] = {}
    if all(isinstance(node, _ARITHMETIC) for node in _nodes(statement)) and _names(statement) <= {
        *known,
        *_bound(statement),
    }:
        exec(ast.unparse(statement), dict(known), found)
    return found if all(isinstance(value, int) and value in _SMALL_INTS for value in found.values()) else {}


def _short_names(trees: Mapping[str, ast.Module]) -> dict[str, str]:
    """Two names can share a short one, unless one module has both, or a class and its bases do."""
    ours, kept = set[str](), set(_BUILT_IN)
    homes = defaultdict[str, list[ast.Module]](list)  # of each class
    for path, tree in trees.items():
        ours.update(_bound(tree), _attributes(tree, ast.Store))
        kept.update(_in_strings(tree), module_name(path).split("."))
        if not path.startswith("lib/"):  # these use CircuitPython's modules, whose names we do not know
            kept.update(name for name in _names(tree) if "/" not in path or not name.startswith("_"))
        for node in _nodes(tree):
            if isinstance(node, ast.ClassDef):
                kept.add(node.name)
                homes[node.name].append(tree)
            elif isinstance(node, ast.keyword):
                kept.add(node.arg or "")
            elif isinstance(node, ast.Import):
                kept.update(part for alias in node.names for part in alias.name.split("."))
            elif isinstance(node, ast.ImportFrom) and not (node.module or "").startswith("gargant_box"):
                kept.update((node.module or "").split("."), (alias.name for alias in node.names))
    # A move's handler is found by its name. One letter may be a format, as in f"{n:d}".
    ours = {name for name in ours - kept if len(name) > 1 and not name.startswith(("__", "on_"))}

    neighbours = defaultdict[str, set[str]](set)
    for tree in trees.values():
        together = ours & {name for member in _family(tree, homes) for name in _names(member)}
        for name in together:
            neighbours[name] |= together
    numbers: dict[str, int] = {}
    for name in sorted(ours, key=lambda name: (-len(neighbours[name]), name)):
        taken = {numbers.get(other) for other in neighbours[name]}
        numbers[name] = next(number for number in count() if number not in taken)
    return {name: f"_{number}" for name, number in numbers.items()}


def _family(tree: ast.Module, homes: Mapping[str, list[ast.Module]]) -> set[ast.Module]:
    """A module, and each that may hold a base of one of its classes."""
    family = [tree]
    for member in family:
        bases = {name for node in _classes(member) for base in node.bases for name in _names(base)}
        family += {home for name in bases for home in homes.get(name, ()) if home not in family}
    return set(family)


def _classes(tree: ast.AST) -> list[ast.ClassDef]:
    return [node for node in _nodes(tree) if isinstance(node, ast.ClassDef)]


def _respell(source: str, spelling: Callable[[str, bool], str | None]) -> str:
    """`spelling` is given each name in the code, and whether it follows a dot. None leaves it alone."""

    def token(found: re.Match[str]) -> str:
        if found["name"]:
            return (found["dot"] or "") + (spelling(found["name"], bool(found["dot"])) or found["name"])
        if "f" in (found["prefix"] or ""):
            return re.sub(r"\{\{|\{[^}]*\}", lambda field: _respell(field[0], spelling), found[0])
        return found[0]

    return _TOKEN.sub(token, source)


@cache
def _nodes(tree: ast.AST) -> list[ast.AST]:
    return [
        node
        for node in ast.walk(tree)
        if isinstance(node, ast.stmt | ast.expr | ast.alias | ast.arg | ast.keyword)
    ]


def _attributes(tree: ast.AST, use: type[ast.expr_context] = ast.expr_context) -> set[str]:
    return {
        node.attr for node in _nodes(tree) if isinstance(node, ast.Attribute) and isinstance(node.ctx, use)
    }


def _bound(tree: ast.AST) -> Iterator[str]:
    """Each variable that is given a value, once for each place where it is."""
    for node in _nodes(tree):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.alias):
            yield node.asname or node.name
        elif isinstance(node, ast.arg):
            yield node.arg


@cache
def _names(tree: ast.AST) -> frozenset[str]:
    variables = frozenset(node.id for node in _nodes(tree) if isinstance(node, ast.Name))
    imported = (node.name for node in _nodes(tree) if isinstance(node, ast.alias))
    return variables.union(imported, _attributes(tree), _bound(tree))


def _in_strings(tree: ast.AST) -> Iterator[str]:
    """The names in strings such as "active" and "menu.MainMenu"."""
    for node in _nodes(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and " " not in node.value:
            yield from node.value.split(".")
