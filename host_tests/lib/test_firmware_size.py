"""Whether the firmware still fits, judged without CircuitPython. `make bench ARGS=ballast` has the last word.

A 64-bit MicroPython compiles the linked source that the board's compiler is given. Both limits are
calibrated against the benchmark, as docs/makers/performance.md reports it:

- 1,355 names here are about 1,180 on the board after an evening of every game. Its table is full at 1,260.
- 102,900 bytes here, for the dice tray in a Gargant game, leave the Pico just the 30 KB that it must spare.
  Between one screen or game and another, a byte here is 0.7 to 1.1 bytes of heap there.
"""

import json
import os
import re
import shutil
import subprocess

import pytest

from gargant_box.club.kinds import GAMES
from gargant_host.deploy.bundle import linked_firmware
from gargant_host.firmware import firmware_files
from gargant_host.simulator import Box
from tools.bench import club, tour
from tools.bench.players import Players, perform

MICROPYTHON = os.environ.get("MICROPYTHON") or shutil.which("micropython")
MOST_NAMES = 1430
MOST_BYTES = 103_200

pytestmark = pytest.mark.skipif(
    not MICROPYTHON, reason="no micropython on the PATH, and MICROPYTHON is not set"
)

MEASURE = """
import gc, json, micropython, sys

sources, sizes = json.load(sys.stdin), {}
micropython.opt_level(3)  # with no line numbers, as on the board
micropython.qstr_info()
for path in sources:
    compile(sources[path], "", "exec")  # once for its names, so that they are not part of its size
micropython.qstr_info()
kept = [None] * len(sources)
for at, path in enumerate(sources):
    gc.collect()
    before = gc.mem_alloc()
    kept[at] = compile(sources[path], "", "exec")
    gc.collect()
    sizes[path] = gc.mem_alloc() - before
print(json.dumps(sizes))
"""


@pytest.fixture(scope="module")
def sources():
    return linked_firmware().sources


@pytest.fixture(scope="module")
def compiled(sources):
    """How many names there are in all, and each file's size."""
    done = subprocess.run(
        [MICROPYTHON, "-c", MEASURE], input=json.dumps(sources), capture_output=True, text=True, check=True
    )
    before, after = map(int, re.findall(r"n_qstr=(\d+)", done.stdout))
    return after - before, json.loads(done.stdout.splitlines()[-1])


def test_the_names_of_every_game_fit_the_table_that_power_on_makes(compiled):
    assert 0 < compiled[0] <= MOST_NAMES


@pytest.mark.parametrize("game", [name for name, *_ in GAMES])
def test_the_most_code_that_is_loaded_at_once(game, sources, compiled):
    """On a box so short of memory that it drops all that it can."""
    drive = dict.fromkeys(name for name in firmware_files() if name.endswith(".py")) | sources
    box = Box(flash=club.club_flash(game, 40), settings=club.SETTINGS, files=drive, free_memory=10_000)
    sizes = {}

    def act(action):
        perform(box, action)
        loaded = {getattr(module, "__file__", "")[1:] for module in box.modules.values()} & sources.keys()
        sizes[sum(compiled[1][path] for path in loaded)] = box.screen[0]

    players = Players(box, act)
    tour.of_the_game(players)
    if players.has_a_script():
        tour.join(players, game)
    assert 0 < max(sizes) <= MOST_BYTES, sizes[max(sizes)]
