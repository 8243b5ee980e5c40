"""The board's own table of modules."""

from types import SimpleNamespace

from gargant_host.simulator.chip import this_chip

modules = this_chip().interpreter.modules
path = ["", "/", ".frozen", "/lib"]  # only to be read: imports search the drive as they always do
platform = "RP2040"
implementation = SimpleNamespace(name="circuitpython", version=(10, 2, 1, ""))
