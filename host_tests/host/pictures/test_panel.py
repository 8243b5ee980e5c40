"""The OLED controller, against byte streams written out by command."""

from gargant_host.pictures.panel import Panel

UPRIGHT_AND_ON = b"\xa1\xc8\xaf"


def lit(panel):
    return {(place % 128, place // 128) for place, pixel in enumerate(panel.pixels) if pixel}


def panel_after(commands, data, controller="ssd1306"):
    panel = Panel(controller)
    for byte in commands:  # one at a time, as an emulated bus delivers them
        panel.write(False, bytes([byte]))
    panel.write(True, data)
    return panel


def test_horizontal_addressing_wraps_inside_its_window():
    panel = panel_after(UPRIGHT_AND_ON + b"\x20\x00\x21\x0a\x0b\x22\x01\x02", b"\x01\x02\x80")
    assert lit(panel) == {(10, 8), (11, 9), (10, 23)}


def test_vertical_addressing_goes_down_first():
    panel = panel_after(UPRIGHT_AND_ON + b"\x20\x01\x21\x0a\x0b\x22\x01\x02", b"\x01\x01\x01")
    assert lit(panel) == {(10, 8), (10, 16), (11, 8)}


def test_the_sh1106_hides_two_columns_and_has_no_addressing_modes():
    panel = panel_after(UPRIGHT_AND_ON + b"\x20\x20\xb3\x01\x10", b"\x01\x01", "sh1106")
    assert lit(panel) == {(0, 24)}


def test_without_the_remap_commands_the_picture_is_upside_down():
    assert lit(panel_after(b"\xaf", b"\x01")) == {(127, 63)}


def test_an_argument_is_not_taken_for_a_command():
    panel = panel_after(UPRIGHT_AND_ON + b"\x81\xae", b"\x01")
    assert (panel.on, panel.contrast, lit(panel)) == (True, 0xAE, {(0, 0)})


def test_sleep_keeps_the_picture_and_inversion_flips_it():
    panel = panel_after(UPRIGHT_AND_ON + b"\xae", b"\x01")
    assert not lit(panel)
    panel.write(False, b"\xaf\xa7")
    assert len(lit(panel)) == 128 * 64 - 1 and (0, 0) not in lit(panel)
