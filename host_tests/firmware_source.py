"""The firmware as text, for the tests that read it."""

import ast

from gargant_host.firmware import firmware_files

SOURCES = {name: path.read_text() for name, path in firmware_files().items() if name.endswith(".py")}


def running_nodes(node):
    """The tree without annotations and TYPE_CHECKING blocks, which the board never evaluates."""
    if isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING":
        return
    yield node
    for name, value in ast.iter_fields(node):
        if name not in ("annotation", "returns"):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from running_nodes(child)


def imports(source):
    for node in running_nodes(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
