"""How quickly the box answers."""

from gargant_host.emulator.box import EmulatedBox
from gargant_host.formats import script
from gargant_host.formats.record import parse_record, record_to_flash
from tools.bench import budgets, tour
from tools.bench.club import LONG_GAME, before_a_game, club_flash
from tools.bench.figures import Figure, timing
from tools.bench.players import Players, saved_state
from tools.bench.rig import Rig, shared
from tools.bench.stopwatch import Lap, Stopwatch

UNDOS = 24
# The moves to a prompt at which P1-1 adds 1 to a score that the knob can then resize.
_SCORING = {
    "gargant": "set health 60, set inspire 60, first 1, next",
    "bad-moon": "face 3, initiative 1",
    "underworlds": "first 1",
    "warcry": "initiative 1",
}


def play_whole_game(box: EmulatedBox, game: str) -> list[Lap]:
    """From the list of games."""
    Players(box, Stopwatch(box).act).leave_game()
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


@shared
def whole_game(rig: Rig, game: str) -> list[Lap]:
    with rig.switch_on(before_a_game(game)) as box:
        return play_whole_game(box, game)


def latency(rig: Rig, game: str) -> list[Figure]:
    laps = whole_game(rig, game)
    lights, drawn = [lap.lights for lap in laps], [lap.screen for lap in laps]
    blows = [lap.screen for lap in laps if lap.blow]
    acks = [lap.ack for lap in laps]
    gaps = [gap for lap in laps for gap in lap.gaps]
    return [
        timing("key contact to any light answering", acks, rig.budget(budgets.ACK_MS), "ack_ms"),
        Figure(
            "the slowest such answer",
            max(filter(None, acks)),
            "ms",
            rig.budget(budgets.ACK_WORST_MS),
            key="ack_worst_ms",
        ),
        timing("idle work after a press, which a key must wait for", [lap.unheard for lap in laps], None),
        timing("key contact to the lights changing", lights, rig.budget(budgets.LIGHTS_MS), "lights_ms"),
        timing("key contact to a blow's whole screen", blows, rig.budget(budgets.BLOW_MS), "blow_ms"),
        timing("key contact to any new screen", drawn, rig.budget(budgets.SCREEN_MS), "screen_ms"),
        _slowest(rig, "the slowest screen of a whole game", laps),
        timing("gap between frames of a cue", gaps, rig.budget(budgets.FRAME_GAP_MS)),
    ]


def screens(rig: Rig, game: str) -> list[Figure]:
    """The screens that a whole game does not open, each of which may have to load its code."""
    with rig.switch_on(club_flash(game)) as box:
        stopwatch = Stopwatch(box, thinking_ms=(450, 460))
        tour.everything(Players(box, stopwatch.act))
    # Those with budgets of their own are in season.py. Past games is drawn again once they are counted.
    laps, before = [], ""
    for lap in stopwatch.laps:
        opens = lap.title.startswith("Standings") and not before.startswith("Standings")
        if not (lap.erase or opens or before == "The shelf is full"):
            laps.append(lap._replace(screen=lap.first) if lap.title.startswith("Past games") else lap)
        before = lap.title
    return [_slowest(rig, "the slowest of all other screens", laps)]


def _slowest(rig: Rig, measure: str, laps: list[Lap]) -> Figure:
    lap = max(laps, key=lambda lap: lap.screen or 0)
    action = "the knob" if isinstance(lap.action, int) else lap.action.upper()
    note = f'{action} to "{lap.title}"'
    return Figure(measure, lap.screen, "ms", rig.budget(budgets.SLOWEST_SCREEN_MS), note=note)


def undo(rig: Rig, game: str) -> list[Figure]:
    with rig.switch_on(club_flash(game, LONG_GAME + UNDOS // 2)) as box:
        times = [lap.screen for lap in undo_many(box)]
    measure = f"undo, from release, {LONG_GAME} moves into a game"
    return [timing(measure, times, rig.budget(budgets.UNDO_MS), "undo_ms")]


def boot(rig: Rig, game: str) -> list[Figure]:
    with rig.switch_on(club_flash(game)) as box:
        seconds = time_to_resume(box)
    most = rig.budget(budgets.RESUME_S.get(rig.build))
    return [Figure(f"power-on to a resumed {LONG_GAME}-move game", seconds, "s", most, key="resume_s")]


def time_to_resume(box: EmulatedBox) -> float:
    """In seconds. Not of the very first start, in which CircuitPython spends a second on boot_out.txt."""
    start = box.now
    box.power_cycle()
    return (max(event.ms for event in box.events if event.kind == "oled-data") - start) / 1000


def inputs(rig: Rig, game: str) -> list[Figure]:
    if game not in _SCORING:
        return []
    record = parse_record(f"game {game}, {_SCORING[game]}".replace(",", "\n").encode(), "inputs")
    presses, spins, forth, back = 40, 4, 13, 10
    with rig.switch_on(record_to_flash(record, 1, before_a_game(game))) as box:

        def score() -> int:
            box.wait(500)
            state = saved_state(box) or {}
            return state["damage"] if "damage" in state else sum(state.get("points") or state["glory"])

        def tap(key: str) -> None:
            for down in (True, False):
                box.set_key(key, down)
                box.run(script.PRESS_MS)

        start = score()
        for _ in range(presses):
            tap("p1-1")
        lost_presses = abs(presses - (score() - start))

        # Resizing a blow is the knob's hardest job: every step is saved to flash and drawn.
        start = score()
        for _ in range(spins):
            tap("p1-1")
            for detents in (forth, -back):
                box.turn_knob(detents)
                box.wait(100)  # a hand needs that long to turn round, or to reach a key
        lost_detents = abs(spins * (1 + forth - back) - (score() - start))
    return [
        Figure("presses lost at 10 a second", lost_presses, "", 0, note=f"of {presses}"),
        Figure("detents lost at 500 a second", lost_detents, "", 0, note=f"of {spins * (forth + back)}"),
    ]
