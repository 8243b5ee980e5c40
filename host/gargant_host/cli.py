"""The `gargant-box` command line."""

import argparse
import importlib
import io
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version

from gargant_host.errors import UserError

COMMANDS = {
    "sim": "play on a simulated box in your browser",
    "site": "write the web app, which plays offline on a phone",
    "play": "run a key script on the simulated box",
    "report": "write a game's battle report, or a club report of several",
    "odds": "the exact chance that an attack hits",
    "balance": "find the Health that makes a close game for your warbands",
    "uf2": "join CircuitPython and the firmware into one file to install",
    "deploy": "install the firmware on a CIRCUITPY drive",
    "pull": "copy games from a plugged-in box, as records",
    "emulate": "run a key script on real CircuitPython, on an emulated RP2040",
}


def build_parser(words: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="gargant-box",
        description="Simulate, install and report on the Gargant Box.",
        epilog="Each command has its own --help.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('gargant-box')}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(
            name, help=summary, formatter_class=argparse.RawDescriptionHelpFormatter
        )
        if words[:1] == [name]:  # only that one is imported: `odds` should not wait for Blinka
            module = importlib.import_module(f"gargant_host.commands.{name}")
            command.description = module.__doc__
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


class _Stopped(KeyboardInterrupt):
    """A signal asked the command to end. Its argument is the signal's number."""


def _stop(number: int, _frame: object) -> None:
    raise _Stopped(number)


@contextmanager
def _signals_as_ctrl_c() -> Iterator[None]:
    """`kill` and a closed terminal then unwind the command, so that it saves its game."""
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    ours = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]  # not under nohup
    if threading.current_thread() is not threading.main_thread():
        ours = []
    for number in ours:
        signal.signal(number, _stop)
    try:
        yield
    finally:
        for number in ours:
            signal.signal(number, signal.SIG_DFL)


def _run(words: list[str]) -> int:
    try:
        args = build_parser(words).parse_args(words)
        with _signals_as_ctrl_c():
            return args.run(args) or 0
    finally:
        _flush_output()


def _flush_output() -> None:
    """Finds a full disk or a closed pipe now, where Python would complain of it while exiting."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def main(argv: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a player's name must not crash a Windows pipe
    try:
        return _run(sys.argv[1:] if argv is None else argv)
    except UserError as error:
        print(error, file=sys.stderr)
    except _Stopped as stop:
        return 128 + stop.args[0]
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # `| head` has seen enough
        pass
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"gargant-box could not finish: {place}{error.strerror or error}", file=sys.stderr)
    return 1
