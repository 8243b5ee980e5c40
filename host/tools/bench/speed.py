"""How quickly the box answers."""

from gargant_host import script
from gargant_host.emulator.board import Board
from gargant_host.emulator.box import EmulatedBox
from gargant_host.record import flash_state, record_to_flash
from tools.bench.players import Players, long_game
from tools.bench.rig import ON_BOARD, Figure, Rig, p95, timing
from tools.bench.stopwatch import Lap, Stopwatch

LONG_GAME = 300
UNDOS = 24


def play_whole_game(box: EmulatedBox, game: str) -> list[Lap]:
    stopwatch = Stopwatch(box)
    players = Players(box, stopwatch.act)
    players.start(game)
    players.play_to_the_end()
    return stopwatch.laps


def undo_many(box: EmulatedBox) -> list[Lap]:
    stopwatch = Stopwatch(box)
    for _ in range(UNDOS):
        stopwatch.act("undo")
    return stopwatch.laps


def long_flash(game: str, moves: int = LONG_GAME) -> bytes:
    return record_to_flash(long_game(game, moves), seed=1)


def latency(rig: Rig, game: str) -> list[Figure]:
    with EmulatedBox(rig.uf2, rig.drives[".mpy"]) as box:
        laps = play_whole_game(box, game)
    blows = [lap for lap in laps if lap.numbers is not None and lap.numbers > 0]
    rings = timing("key contact to the rings changing", [lap.rings for lap in laps if lap.rings], 20)
    blow = timing("key contact to a blow's numbers on the OLED", [lap.numbers or 0 for lap in blows], 35)
    whole = timing("key contact to a blow's whole screen", [lap.screen or 0 for lap in blows])
    screen = timing("key contact to any new screen", [lap.screen for lap in laps if lap.screen], 100)
    gaps = timing("gap between ring frames during a cue", [gap for lap in laps for gap in lap.gaps], 25)
    figures = [rings, blow, whole, screen, gaps]
    if rig.build != "pico":  # the two comparisons are wired as the Pico box
        return figures

    blow_laps, screen_laps = _time_program(rig, "baseline.py", "a", "b")
    (floor_laps,) = _time_program(rig, "floor.py", "a")
    for name, ours, theirs in (
        ("rings, to the floor", rings, [lap.rings for lap in floor_laps]),
        ("rings, to the tutorial baseline", rings, [lap.rings for lap in blow_laps + screen_laps]),
        ("a blow's whole screen, to the tutorial baseline", whole, [lap.screen for lap in blow_laps]),
        ("a new screen, to the tutorial baseline", screen, [lap.screen for lap in screen_laps]),
    ):
        other = p95([ms for ms in theirs if ms])
        figures.append(Figure(f"ratio: {name}", ours.value / other, "x", note=f"of {other:.1f} ms"))
    return figures


def _time_program(rig: Rig, name: str, *keys: str) -> list[list[Lap]]:
    """Twenty presses of each key, on a program that stands in for code.py."""
    with Board(rig.uf2, rig.drives[".mpy"] | {"code.py": (ON_BOARD / name).read_bytes()}) as board:
        board.run(4000)
        stopwatch = Stopwatch(board)
        stopwatch.act(keys[0])  # so that there is a frame to differ from
        for key in keys:
            for _ in range(20):
                stopwatch.act(key)
    return [stopwatch.laps[1 + 20 * n :][:20] for n in range(len(keys))]


def undo(rig: Rig, game: str) -> list[Figure]:
    with EmulatedBox(rig.uf2, rig.drives[".mpy"], long_flash(game, LONG_GAME + UNDOS // 2)) as box:
        times = [lap.screen for lap in undo_many(box) if lap.screen]
    return [timing(f"undo, from release, {LONG_GAME} moves into a game", times, 100)]


def boot(rig: Rig, game: str) -> list[Figure]:
    figures = []
    for form, most in ((".mpy", 2.5), (".py", 5)):
        # The very first start is a second slower, since CircuitPython writes boot_out.txt.
        with EmulatedBox(rig.uf2, rig.drives[form], long_flash(game)) as box:
            start = box.now
            box.power_cycle()
            drawn = max(event.ms for event in box.events if event.kind == "oled-data")
        measure = f"power-on to a resumed {LONG_GAME}-move game, as {form}"
        figures.append(Figure(measure, (drawn - start) / 1000, "s", most))
    return figures


def inputs(rig: Rig, game: str) -> list[Figure]:
    presses, spins, forth, back = 40, 4, 13, 10
    with EmulatedBox(rig.uf2, rig.drives[".mpy"], long_flash(game, 2)) as box:

        def score() -> int:
            box.wait(500)
            state = flash_state(box.flash) or {}
            return state["damage"] if game == "gargant" else sum(state["points"])

        def tap(key: str) -> None:
            for down in (True, False):
                box.set_key(key, down)
                box.run(script.PRESS_MS)

        keys = ["p1-1"] if game == "gargant" else ["b", "p1-1"]  # each time round adds 1
        start = score()
        for key in keys * (presses // len(keys)):
            tap(key)
        lost_presses = abs(presses - (score() - start) * len(keys))

        # Resizing a blow is the knob's hardest job: every step is saved to flash and drawn.
        start = score()
        for _ in range(spins):
            for key in keys:
                tap(key)
            for detents in (forth, -back):
                box.turn_knob(detents)
                box.wait(100)  # a hand needs that long to turn round, or to reach a key
        lost_detents = abs(spins * (1 + forth - back) - (score() - start))
    return [
        Figure("presses lost at 10 a second", lost_presses, "", 0, note=f"of {presses}"),
        Figure("detents lost at 500 a second", lost_detents, "", 0, note=f"of {spins * (forth + back)}"),
    ]
