"""What CPython would let pass, but the board or the design would not."""

import ast

import pytest

from gargant_host.firmware import firmware_files
from playing import TURN, box_at, choose

SOURCES = {name: path.read_text() for name, path in firmware_files().items() if name.endswith(".py")}
PURE_MODULES = {"__future__", "binascii", "collections", "gc", "io", "math", "struct", "sys", "gargant_box"}
BOARD_MODULES = PURE_MODULES | set(
    "hardware bitmaptools board busio digitalio displayio fourwire keypad microcontroller os pwmio rotaryio "
    "supervisor terminalio time traceback usb_cdc watchdog neopixel adafruit_ticks adafruit_display_text "
    "adafruit_displayio_sh1106 adafruit_displayio_ssd1306".split()
)
MISSING_METHODS = set(
    "ljust rjust zfill capitalize casefold removeprefix removesuffix isalnum isascii isprintable translate "
    "bit_length bit_count _replace monotonic getenv path Struct".split()
)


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
            yield node.module


def is_missing(node):
    if isinstance(node, ast.List | ast.Tuple | ast.Set):
        return isinstance(getattr(node, "ctx", ast.Load()), ast.Load) and any(
            isinstance(e, ast.Starred) for e in node.elts
        )
    if isinstance(node, ast.Dict):
        return None in node.keys
    if isinstance(node, ast.FormattedValue):
        return any(isinstance(inner, ast.JoinedStr) for inner in ast.walk(node.value))
    if isinstance(node, ast.Slice):
        return node.step is not None
    if isinstance(node, ast.Call):
        name, method = getattr(node.func, "id", ""), getattr(node.func, "attr", "")
        strict = any(keyword.arg == "strict" for keyword in node.keywords)
        return name == "format" or (name == "next" and len(node.args) > 1) or method == "title" or strict
    if isinstance(node, ast.Attribute):
        return node.attr in MISSING_METHODS
    return isinstance(node, ast.Match) or getattr(node, "id", "") == "FileNotFoundError"


def missing(source):
    lacking = [name for name in imports(source) if name.partition(".")[0] not in BOARD_MODULES]
    return lacking + [ast.unparse(node) for node in running_nodes(ast.parse(source)) if is_missing(node)]


@pytest.mark.parametrize(
    "source",
    [
        "import typing",
        "[*a, b]",
        "{**a}",
        "f'{f\"{a}\"}'",
        "a[::2]",
        "next(a, 1)",
        "a.ljust(2)",
        "a.title()",
        "match a:\n case 1: b",
    ],
)
def test_the_check_catches(source):
    assert missing(source)


def test_the_firmware_uses_nothing_that_circuitpython_lacks():
    assert {name: found for name, source in SOURCES.items() if (found := missing(source))} == {}


def test_dependencies_run_one_way():
    allowed_from_lib = {
        f"gargant_box.{name}" for name in ("ui.keys", "ui.layout", "system.options", "ui.view")
    }
    for name, source in SOURCES.items():
        for module in imports(source):
            if name.startswith("lib/"):
                assert module.partition(".")[0] in PURE_MODULES, f"{name} imports hardware: {module}"
            elif name.startswith("hardware/") and module.startswith("gargant_box"):
                assert module in allowed_from_lib, f"{name} knows too much: {module}"
            for game in ("gargant", "bad_moon"):
                if (module + ".").startswith(f"gargant_box.games.{game}."):
                    assert name.startswith(f"lib/gargant_box/games/{game}/"), f"{name} knows about {game}"


@pytest.mark.parametrize(("game", "moves"), [("gargant", TURN), ("bad-moon", "")])
def test_what_is_loaded_at_once_stays_within_4000_lines(game, moves):
    box = box_at(game, moves, settings='PLAYER_1 = "Zoë"')
    box.turn(1)
    box.press("roll", "undo")
    for item in ("Log", "Corrections", "Roll a D6", "New game"):
        choose(box, item)
        box.press("a", "a")
    choose(box, "Self-test")
    loaded = [
        module.__file__
        for name, module in box.modules.items()
        if name.startswith(("gargant_box", "hardware"))
    ]
    assert sum(SOURCES[path[1:]].count("\n") for path in loaded) <= 4000
