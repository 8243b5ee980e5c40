"""settings.toml."""

import builtins
import codecs

import pytest

from gargant_box.system.options import Options
from gargant_host.firmware import firmware_files
from playing import FIXTURES, TURN, box_at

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
