"""Resting lights and cues, as they reach the pixels."""

from functools import cache
from itertools import combinations, pairwise

import pytest

from gargant_box.games.gargant.lights import resting
from gargant_box.games.gargant.rules import Gargant
from gargant_box.ui.layout import rings
from playing import BUILDS, RAMPAGE, TURN, box_at, choose

LAST_TURN = "set health 14, hit 1 7, {}, goto 1 12 1"
CUES = {  # name: game, moves, key
    "blow": ("gargant", TURN, "p1-1"),
    "guard": ("gargant", "", "a"),
    "rampage": ("gargant", TURN + ", next", "next"),
    "regenerate": ("gargant", f"hurt 5, {RAMPAGE}, no-target", "next"),
    "inspire": ("gargant", "hurt 12, " + TURN, "p1-1"),
    "bellow": ("gargant", RAMPAGE, "a"),
    "slain": ("gargant", "hurt 15, hurt 9, " + TURN, "p1-1"),
    "winner": ("gargant", LAST_TURN.format("hit 1 7"), "next"),
    "both lose": ("gargant", "goto 4 13 1", "next"),
    **{f"face {n}": ("bad-moon", "", f"p{1 + (n > 3)}-{(n - 1) % 3 + 1}") for n in range(1, 7)},
}


def flat(lights):
    return [tuple(pixel) for ring in lights.values() for pixel in ring]


@cache
def filmed(name, build):
    """The cue's frames and notes, at the highest brightness."""
    game, moves, key = CUES[name]
    box = box_at(game, moves, build)
    choose(box, "Brightness", "Brightness")
    box.press("a")
    box.light_frames.clear()
    box.press(key)
    box.wait(5000)
    return list(box.light_frames), tuple(tone.hz for tone in box.tones)


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize("name", CUES)
def test_a_cue_moves_sounds_ends_and_keeps_to_the_limits(name, build):
    frames, notes = filmed(name, build)
    pictures = [flat(frame.lights) for frame in frames]
    assert len(set(map(tuple, pictures))) > 8
    assert any(notes) and notes[-1] == 0
    assert frames[-1].ms - frames[0].ms < 4200
    assert max(frame.milliamps for frame in frames) <= {"pico": 300, "macropad": 208}[build]
    if build == "pico":  # its piezo
        assert all(500 <= note <= 6000 for note in notes if note)
    for pixel in zip(*pictures, strict=True):
        rises = flashes([sum(colour) for colour in pixel], [frame.ms for frame in frames])
        assert all(fourth - first >= 1000 for first, fourth in zip(rises, rises[3:], strict=False))


def flashes(levels, times, swing=40):
    """When a light went up by `swing`, having come down by as much since it last did."""
    rises, rising, extreme = [], False, levels[0]
    for level, time in zip(levels, times, strict=True):
        extreme = max(extreme, level) if rising else min(extreme, level)
        if abs(level - extreme) >= swing:
            rising, extreme = not rising, level
            rises += [time] * rising
    return rises


@pytest.mark.parametrize("build", BUILDS)
def test_cues_differ_in_motion_and_sound_not_just_colour(build):
    def motion(name):
        greys = [[max(pixel) for pixel in flat(frame.lights)] for frame in filmed(name, build)[0][:200:5]]
        return [[level > max(grey) / 2 for level in grey] for grey in greys]

    for one, other in combinations(CUES, 2):
        pairs = list(zip(motion(one), motion(other), strict=False))
        assert sum(a != b for a, b in pairs) > len(pairs) / 3, (one, other)
        assert filmed(one, build)[1] != filmed(other, build)[1]


def test_quick_blows_do_not_strobe():
    box = box_at("gargant", "set health 60, set inspire 60, " + TURN)
    box.press(*["p1-1", "p2-1"] * 15)
    frames = box.light_frames
    for pixel in zip(*(frame.lights["inner"] for frame in frames), strict=True):
        rises = flashes([sum(colour) for colour in pixel], [frame.ms for frame in frames], 15)
        assert all(fourth - first >= 1000 for first, fourth in zip(rises, rises[3:], strict=False))


def test_the_health_ring_is_never_empty_while_it_lives_nor_full_once_hurt():
    for health in range(14, 61):
        for inspire in (1, 13, health):
            game, counts = (
                Gargant({"health": health, "inspire": inspire, "rounds": 4, "control": "round"}),
                [],
            )
            for _ in range(health + 1):
                ring = resting(game, rings())[:24]
                counts.append(sum(map(bool, ring)))
                assert ring.count(0xFFFFFF) == (not game.inspired)
                game = game if game.slain else game.after(("hurt", 1))
            assert counts[0] == 24 > counts[1] and counts[-2] > 0 == counts[-1]
            assert all(more >= fewer for more, fewer in pairwise(counts))


def owner(pixel):
    red, green, blue = pixel
    return 1 if blue > red else 2 if green > red / 2 else "gargant"


def test_the_inner_ring_shows_tokens_spent_open_and_to_come():
    inner = box_at("gargant", "goto 1 5 2").lights["inner"]
    assert [owner(pixel) for pixel in inner] == ["gargant", 2, 1] * 4
    levels = [max(pixel) for pixel in inner]
    assert 0 < max(levels[:4]) < min(levels[5:]) <= max(levels[5:]) < levels[4]


def test_the_macropad_has_a_column_of_tokens_each():
    keys = box_at("gargant", "goto 1 5 2", "macropad").lights["keys"]
    assert [owner(pixel) for pixel in keys] == [1, "gargant", 2] * 4
    assert max(keys, key=max) == keys[5]


@pytest.mark.parametrize("build", BUILDS)
def test_each_face_has_its_own_shape_and_stirs_when_left_alone(build):
    shapes = set()
    for face in range(1, 7):
        box = box_at("bad-moon", f"face {face}", build)
        still = box.lights
        shapes.add(tuple(max(pixel) > 8 for pixel in flat(still)))
        box.wait(13_000)
        assert len({frame.data for frame in box.light_frames}) > 3 and box.lights == still and not box.tones
    assert len(shapes) == 6


def test_the_inner_ring_shows_the_round_and_who_must_act():
    inner = box_at("bad-moon", "face 6, initiative 1, next, next, initiative 2").lights["inner"]
    assert [green > 2 * red for red, green, _ in inner] == [True] * 2 + [False] * 10
    assert {owner(pixel) for pixel in inner[2:]} == {2}
