"""settings.toml, and the self-test that points to it."""

import builtins
import codecs

import pytest

from gargant_box.system.options import Options
from gargant_box.ui.keys import KEYS
from gargant_host.firmware import firmware_files
from gargant_host.simulator import Box, Parts
from playing import BUILDS, FIXTURES, TURN, box_at, choose, text

CLEAN = 'PLAYER_1 = "Zoë"\nOLED = "sh1106"\nKNOB_PULSES = 2\nBUZZER = "off"\n'


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        codecs.BOM_UTF8 + CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.encode("utf-16"),
        codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
        CLEAN.replace('"Zoë"', "“Zoë”").encode("cp1252"),
        CLEAN.replace('"', "'").replace("\n", "\r").encode(),
        'player_1=“Zoe\u0308” # me\n[box]\n\tOled\u00a0= ‘SH1106’\nknob_pulses="2"\nbuzzer=false'.encode(),
    ],
)
def test_however_it_is_saved_it_reads_like_a_clean_file(data):
    options = Options(data)
    assert (options.names[0], options["OLED"], options["KNOB_PULSES"], options["BUZZER"]) == (
        "Zoe",
        "sh1106",
        2,
        "off",
    )
    assert not options.problems


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ('"Łukasz"', "Lukasz"),
        ("“Große Orks”", "Grosse"),
        ("‘O’Gor’", "O'Gor"),
        ('"#1 Git"', "#1 Git"),
        ('""', "P1"),
    ],
)
def test_names(name, shown):
    assert Options(f"PLAYER_1 = {name}".encode()).names[0] == shown


def test_the_stock_file_and_that_of_release_1_are_the_defaults():
    for path in (
        firmware_files()["settings.toml"],
        FIXTURES / "settings-v1.toml",
    ):
        assert vars(Options(path.read_bytes())) == vars(Options(b""))


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("KNOB_PULSES = 3", 'KNOB_PULSES cannot be "3". Using 4.'),
        ('PLAYER_2 = "巨人"', "PLAYER_2 has no letters to show. Using P2."),
        ("OLED_ROTATE = 180", "OLED_ROTATE is not a setting. Ignoring it."),
        ("PLYER_1 = 1", "PLYER_1 is not a setting. Did you mean PLAYER_1?"),
        ('OLED = "日本é"', 'OLED cannot be "??e". Using ssd1309.'),
        ("BUZZER off", "Line 2 has no = sign. Ignoring it."),
    ],
)
def test_a_bad_value_is_named_and_the_game_is_still_there(line, shown):
    box = box_at("gargant", TURN, seed=None, settings=f'CIRCUITPY_WIFI_SSID = "not ours"\n{line}\n')
    assert box.screen[0] == "settings.toml" and " ".join(box.screen[1:4]).strip() == shown
    box.press("next", "p1-1")
    box.turn(1)
    assert box.state["damage"] == 2 and box.state["active"] == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_with_every_kind_of_setting(encoding):
    options = Options((FIXTURES / "settings-v2.toml").read_text("utf-8").encode(encoding))
    assert options.players == ("Christine", "Christopher", "Zoë", "Игрок 2")
    assert options.names == ["Chrstn", "Chrstp", "Zoe", "Igrok2"]
    assert options.roster == ["Ann", "Bo", "Nguyễn", "Γιώργος"]
    club, stomp = ("Club", 2, 3, "hammer", 3, True, False), ("Stomp", 1, 2, "swords", 2, False, False)
    inspired = ("Club", 2, 4, "hammer", 3, True, False)
    assert options.card == (30, ((2, "shield"), (1, "shield")), ((club, stomp), (inspired,)))
    assert options.problems == []


@pytest.mark.parametrize(
    ("key", "meant"),
    [
        ("PLAYR_2", "PLAYER_2"),
        ("player3", "PLAYER_3"),
        ("LPAYERS", "PLAYERS"),
        ("GARGANT_HELTH", "GARGANT_HEALTH"),
        ("GARGENT_ATTACK", "GARGANT_ATTACKS"),
        ("INSPIRED_SAVE", "GARGANT_INSPIRED_SAVE"),
        ("BUZER", "BUZZER"),
        ("NOB_PULSES", "KNOB_PULSES"),
        ("DICE_SED", "DICE_SEED"),
    ],
)
def test_a_near_miss_is_named(key, meant):
    assert Options(f"{key} = 1".encode()).problems == [
        f"{key.upper()} is not a setting. Did you mean {meant}?"
    ]


@pytest.mark.parametrize("key", ["PLAYER_5", "GARGANT_MOVE"])
def test_a_setting_that_we_lack_is_named(key):
    assert Options(f"{key} = 1".encode()).problems == [f"{key} is not a setting. Ignoring it."]


@pytest.mark.parametrize(
    "key", ["LED", "BUFFER", "STRING_TYPE", "ADAFRUIT_AIO_KEY", "PLAYLIST", "WIFI_SSID", ""]
)
def test_another_programs_setting_is_not(key):
    assert Options(f"{key} = 1".encode()).problems == []


def test_the_stock_file_loads_only_the_reader(monkeypatch):
    imported = []
    real = builtins.__import__
    monkeypatch.setattr(
        builtins, "__import__", lambda name, *rest: imported.append(name) or real(name, *rest)
    )
    Options(firmware_files()["settings.toml"].read_bytes())
    assert [name for name in imported if "gargant_box" in name] == ["gargant_box.system.options_file"]


def test_settings_make_up_for_other_parts():
    settings = (
        "OLED=sh1106\nOLED_ROTATION=180\nRING_TYPE=rgbw\nOUTER_FIRST_PIXEL=5\nOUTER_DIRECTION=anticlockwise\n"
        "INNER_FIRST_PIXEL=11\nKNOB_DIRECTION=reversed\nKNOB_PULSES=2\nBUZZER=off\n"
    )
    usual, odd = box_at("gargant", TURN), box_at("gargant", TURN, settings=settings)
    for box in (usual, odd):
        box.press("p1-1")
        box.turn(3)
        box.wait(1500)
    assert odd.pixels == usual.pixels and odd.parts.as_seen(odd.lights) == usual.lights != odd.lights
    assert usual.tones and not odd.tones


def self_test(box, keys=KEYS, answer=lambda question: True):
    """Goes through the self-test, and returns all that its last screen says."""
    for key in keys:
        box.press(key) if key else box.wait(10_000)
    box.turn(4)
    box.press("next")
    while box.screen[0].startswith("Self-test  "):
        box.wait(2500)
        box.press("c" if answer(" ".join(box.screen[1:4])) else "a")
    report = box.screen[:4]
    while "More" in box.screen[4]:
        box.press("b")
        report += box.screen[1:4]
    return " ".join(report)


@pytest.mark.parametrize("build", BUILDS)
def test_a_sound_box_passes_having_lit_every_pixel_in_every_colour(build):
    box = Box(build)
    assert "Test" in box.screen[4]
    box.press("b")
    assert self_test(box).startswith("Self-test passed")
    shown = [[pixel for ring in frame.lights.values() for pixel in ring] for frame in box.light_frames]
    for channel in range(3):
        assert any(all(0 < pixel[channel] == sum(pixel) for pixel in frame) for frame in shown)
    assert [tone.hz for tone in box.tones].count(2000) == 3
    box.press("next")
    assert box.screen[0] == "Choose a game"


def test_the_self_test_names_the_pin_or_setting_and_leaves_the_game_alone():
    box = box_at("gargant", TURN, parts=Parts(knob_reversed=True, knob_pulses=2))
    flash = box.flash
    box.press("knob")
    box.turn(4)  # on this knob, that is two steps backwards
    assert ">Self-test" in text(box)
    box.press("knob")
    keys = ["b", "a", None, *KEYS[3:]]
    report = self_test(box, keys, lambda question: "INNER" not in question and "beeps" not in question)
    for advice in (
        "GP2 and GP3",
        "GP4 and ground",
        "KNOB_DIRECTION and KNOB_PULSES",
        "INNER_FIRST_PIXEL",
        "GP26",
    ):
        assert advice in report
    assert "OUTER" not in report and box.flash == flash


def test_the_self_test_can_be_left_at_once():
    box = box_at("bad-moon")
    choose(box, "Self-test")
    box.hold("undo")
    assert box.screen[0].startswith("Menu")
