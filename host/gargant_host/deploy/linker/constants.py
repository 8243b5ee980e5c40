"""Whole numbers with names in capitals are written out where they are used, and so take no memory."""

import ast
from collections import Counter
from collections.abc import Mapping
from functools import cache

from gargant_host.deploy.linker import syntax
from gargant_host.deploy.linker.syntax import all_names, bound, module_name

_ARITHMETIC = (ast.Assign, ast.Tuple, ast.Name, ast.Constant, ast.BinOp, ast.UnaryOp)
_SMALL_INTS = range(-(2**30), 2**30)


def written_out(sources: Mapping[str, str]) -> dict[str, str]:
    trees = {module_name(path): syntax.parse(source) for path, source in sources.items()}
    # These are still defined, for whatever reaches them as `module.NAME`, by a string, or from code.py.
    needed = {
        name for tree in trees.values() for name in (*syntax.attributes(tree), *syntax.in_strings(tree))
    }
    needed |= {name for path in sources if "/" not in path for name in all_names(trees[module_name(path)])}
    needed.discard("TYPE_CHECKING")  # code.py has its own

    @cache
    def constants(module: str) -> dict[str, int]:
        tree = trees.get(module, ast.Module([], []))
        once = {name for name, times in Counter(bound(tree)).items() if times == 1 and name.isupper()}
        values: dict[str, int] = {}
        for node in tree.body:
            if isinstance(node, ast.ImportFrom):
                for name in once.intersection(alias.name for alias in node.names if not alias.asname):
                    if name in constants(node.module or ""):
                        values[name] = constants(node.module or "")[name]
            elif isinstance(node, ast.Assign) and once.issuperset(bound(node)):
                values |= _worked_out(node, values)
        return values

    def rewrite(module: str, source: str) -> str:
        values, changes = constants(module), dict[ast.stmt, list[str]]()
        for node in trees[module].body:
            if isinstance(node, ast.Assign | ast.ImportFrom) and (names := values.keys() & bound(node)):
                if isinstance(node, ast.Assign):
                    changes[node] = [f"{name} = {values[name]}" for name in sorted(names & needed)]
                else:
                    others = [ast.unparse(alias) for alias in node.names if alias.name not in names - needed]
                    changes[node] = [f"from {node.module} import {', '.join(others)}"] * bool(others)
        numbers = {name: f"({value})" for name, value in values.items()}
        return syntax.replace(
            syntax.respell(source, lambda name, dot: None if dot else numbers.get(name)), changes
        )

    return {path: rewrite(module_name(path), text) if "/" in path else text for path, text in sources.items()}


def _worked_out(statement: ast.Assign, known: dict[str, int]) -> dict[str, int]:
    """What a statement assigns, if it is only arithmetic on small whole numbers."""
    found: dict[str, int] = {}
    is_arithmetic = all(isinstance(node, _ARITHMETIC) for node in syntax.nodes(statement))
    if is_arithmetic and all_names(statement.value) <= known.keys():
        exec(ast.unparse(statement), dict(known), found)
    return found if all(isinstance(value, int) and value in _SMALL_INTS for value in found.values()) else {}
