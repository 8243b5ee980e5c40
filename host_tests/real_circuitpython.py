"""What the tests on real CircuitPython share. They need its UF2, so they skip unless told where it is."""

import os
from functools import cache
from pathlib import Path

import pytest

from gargant_host.deploy.bundle import bundle
from gargant_host.deploy.compiler import checked_compiler
from gargant_host.formats import script

_VARIABLES = {"pico": "CIRCUITPYTHON_UF2", "macropad": "CIRCUITPYTHON_MACROPAD_UF2"}
_bundle = cache(bundle)


def uf2(build="pico"):
    if not os.environ.get(_VARIABLES[build]):
        pytest.skip(f"set {_VARIABLES[build]} to the CircuitPython 10 UF2 for the {build} build")
    return Path(os.environ[_VARIABLES[build]])


def drive(seed=1, settings=None, compiled=True):
    """The files that deploy installs: compiled if MPY_CROSS is set."""
    compiler = os.environ.get("MPY_CROSS") if compiled else None
    files = _bundle(compiler and checked_compiler(compiler))
    return files | {"settings.toml": script.settings_text(seed, settings).encode()}
