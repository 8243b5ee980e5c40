"""Makes one file of modules that are always loaded together.

However small the module, an import takes the board about 15 ms: it searches the drive, and then collects
garbage. Resuming a game would need nearly sixty. Joined modules share their globals, so a module whose
names clash with the others' stays in a file of its own.
"""

import ast
import builtins
import re
from collections.abc import Mapping

from gargant_host.deploy.linker import syntax
from gargant_host.deploy.linker.syntax import global_names, module_name

# Each file, with the package that its parts come from, and the modules whose imports choose them. A part
# is imported only through its file, but a package's is loaded first anyway: so safemode.py finds its own.
_FILES: list[tuple[str, str, tuple[str, ...]]] = [
    (
        "gargant_box",
        "gargant_box",
        ("hardware.box", "safemode", "gargant_box.storage.saved", "gargant_box.system.memory"),
    ),
    ("gargant_box.app", "gargant_box", ("gargant_box.app", "gargant_box.screens.table")),
    ("hardware.box", "hardware", ("hardware.box",)),
]
# Files that come and go, each with its parts. Only the file may be loaded by name.
_ON_DEMAND = {
    "storage.library": "storage.reading storage.scan",
    "club.starting": "storage.sector storage.filing",
    "storage.shelf": "storage.layout storage.slot",
    "club.archive": "storage.catalogue",
    "club.tally": "storage.results club.standings",
    "storage.changeover": "storage.packing",
    "games.underworlds.tray": "games.underworlds.odds games.underworlds.throw",
    "system.names": "system.cutting system.namesakes",
    "system.options_file": "system.quoting system.lists system.roster",
}
# Files that also get a copy of others, which they would each have to wait for. The drive has room.
_WITH_COPIES = {
    "hardware.box": "hardware.wiring",
    "screens.standings": "storage.library storage.shelf storage.people club.tally",
    "system.options_file": "system.card",
    "system.plain_text": "system.letters",
    "screens.set_up": "screens.clock screens.seats screens.checklist",
    "games.gargant.table": "games.underworlds.base_table",
    "games.bad_moon.table": "games.warcry.table",
    "games.gargant.views": "games.underworlds.views",
    "games.bad_moon.views": "games.warcry.views",
}
_APART = ("hardware.wiring",)  # the fault screen needs it, and must not need the rest
_ROUND = 100  # each part starts after a multiple of this many lines

Groups = dict[str, list[str]]  # a file's path, and those of the modules in it, in the order that they run


def plan(sources: Mapping[str, str]) -> Groups:
    """Those of _FILES, and for each game: its rules and words, what its variant shares, and its table."""
    paths = {module_name(path): path for path in sources}
    games = [name.removesuffix(".table") for name in paths if re.fullmatch(r".*\.games\.\w+\.table", name)]
    hosts = list(_FILES)
    for game in games:
        shared, table = game + ".base_table", game + ".table"
        hosts += [
            (game, game, (game, game + ".words", game + ".card")),
            (shared, game, (shared, game + ".lights")),
            (table, game, (table,)),
        ]
    groups, taken = Groups(), set(_APART)
    # Set-up has no room for a table, so what it borrows from one stays out of it.
    borrowed = _imported_by(
        tuple(game + part for game in games for part in (".set_up", ".join")), paths, sources
    )
    for host, package, roots in hosts:
        if host not in paths:
            continue
        members, order = [host], _imported_by(roots, paths, sources)
        for name in order:
            tree = syntax.parse(sources[paths[name]])
            can_join = "ON_DEMAND" not in global_names(tree) and not paths[name].endswith("/__init__.py")
            can_join = can_join and not (host.endswith("table") and name in borrowed)
            if can_join and name.startswith(package + ".") and name not in taken and name != host:
                if not clashes([*members, name], paths, sources):
                    members.append(name)
        taken.update(members)
        groups[paths[host]] = [paths[name] for name in order if name in members] + [paths[host]] * (
            host not in order
        )
    for host, parts in _ON_DEMAND.items():
        members = [f"gargant_box.{name}" for name in (host, *parts.split())]
        if paths.keys() >= set(members) and not clashes(members, paths, sources):
            groups[paths[members[0]]] = [paths[name] for name in (*members[1:], members[0])]
    for host, others in _WITH_COPIES.items():
        files = [paths.get(_in_full(name), "") for name in (*others.split(), host)]
        group = [path for file in files for path in groups.get(file, [file])]
        if all(files) and not clashes([module_name(path) for path in reversed(group)], paths, sources):
            groups.pop(files[-1], None)  # a part's home is the first file that has it, so copies come last
            groups[files[-1]] = group
    return groups


def clashes(modules: list[str], paths: Mapping[str, str], sources: Mapping[str, str]) -> set[str]:
    """The globals that would mean two things in the first of these modules, with the others in it."""
    inside = [
        name.removeprefix(modules[0] + ".").partition(".")[0]
        for name in paths
        if name.startswith(modules[0] + ".")
    ]
    meanings = {name: {f"{modules[0]}.{name}"} for name in inside}  # a package has its modules as globals
    for module in modules:
        for name, origin in global_names(syntax.parse(sources[paths[module]])).items():
            meanings.setdefault(name, {"built in"} if hasattr(builtins, name) else set()).add(
                origin or f"{module}.{name}"
            )
    return {name for name, found in meanings.items() if len(found) > 1} - {"ON_DEMAND"}


def join(sources: Mapping[str, str], groups: Groups) -> tuple[dict[str, str], dict[str, dict[int, str]]]:
    """The files that are left, and where each part of a joined one starts."""
    copies = {_in_full(name) for names in _WITH_COPIES.values() for name in names.split()}
    joined = {path: module_name(host) for host, group in reversed(groups.items()) for path in group}
    joined |= {
        path: module_name(path) for path in joined if module_name(path) in copies and path not in groups
    }
    hosts = {module_name(path): joined.get(path, module_name(path)) for path in sources}
    # A module that may be opened by a string, or that code.py imports, must still be known by its name.
    wanted = {word for source in sources.values() for word in syntax.in_strings(syntax.parse(source))}
    paths = {path for source in sources.values() for path in re.findall(r'load\("([\w.]+)"', source)}
    unchanged = "".join(source for path, source in sources.items() if "/" not in path)
    files = {
        path: _redirect(source, None, hosts) if "/" in path else source
        for path, source in sources.items()
        if path not in joined or module_name(path) in copies
    }
    parts: dict[str, dict[int, str]] = {}
    for host, group in groups.items():
        lines = ["from __future__ import annotations", "import sys"]
        for name in (module_name(path) for path in group if path != host):
            by_a_word = re.search(r"\.(screens|games)\.", name) and name.rpartition(".")[2] in wanted
            if by_a_word or name.removeprefix("gargant_box.") in paths or name in unchanged or name in copies:
                lines.append(f"sys.modules[{name!r}] = sys.modules[__name__]")
        parts[host], inside = {}, {module_name(path): module_name(host) for path in group}
        for path in group:
            lines += [""] * (-len(lines) % _ROUND)
            parts[host][len(lines)] = path
            lines += _redirect(sources[path], module_name(host), hosts | inside).split("\n")
        files[host] = "\n".join(lines)
    return files, parts


def _in_full(name: str) -> str:
    return name if name.startswith("hardware.") else "gargant_box." + name


def _imported_by(roots: tuple[str, ...], paths: Mapping[str, str], sources: Mapping[str, str]) -> list[str]:
    """Our modules that importing these would load, each after those that it needs."""
    order, seen = list[str](), set[str]()

    def visit(name: str) -> None:
        if name in paths and name not in seen:
            seen.add(name)
            for origin in filter(None, global_names(syntax.parse(sources[paths[name]])).values()):
                visit(origin if origin in paths else origin.rpartition(".")[0])
            order.append(name)

    for root in roots:
        visit(root)
    return order


def _redirect(source: str, host: str | None, hosts: Mapping[str, str]) -> str:
    """Points each import of ours at the file that it is now in. `host` is this module's, if it has one."""
    changes: dict[ast.stmt, list[str]] = {}
    for node in syntax.nodes(syntax.parse(source)):
        if isinstance(node, ast.ImportFrom) and node.module == "__future__" and host:
            changes[node] = []  # it must come first, so the joined file has its own
        elif isinstance(node, ast.ImportFrom) and node.module in hosts:
            changes[node], home = [], hosts[node.module or ""]
            for alias in node.names:
                if module := hosts.get(f"{node.module}.{alias.name}"):
                    found = f"__import__({module!r}, None, None, ('__name__',))"
                    changes[node].append(f"{alias.asname or alias.name} = {found}")
            names = [alias for alias in node.names if f"{node.module}.{alias.name}" not in hosts]
            if home == host and not node.col_offset:  # they are its own globals now
                names = [alias for alias in names if alias.asname]
            if names:
                changes[node].append(f"from {home} import {', '.join(map(ast.unparse, names))}")
    return syntax.replace(source, changes)
