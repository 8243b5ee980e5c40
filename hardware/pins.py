"""Which pin does what, by its name in `board`. The wiring diagram is drawn from this file."""

# Switches are in the order of gargant_box.ui.keys.KEYS: row by row from the top left, then the knob's own.
PICO_KEYS = (
    "GP2", "GP3", "GP4",
    "GP5", "GP6", "GP7",
    "GP8", "GP9", "GP10",
    "GP11", "GP12", "GP13",
    "GP16",
)  # fmt: skip
PICO = {
    "knob_a": "GP14",
    "knob_b": "GP15",
    "oled_cs": "GP17",
    "oled_clock": "GP18",
    "oled_data": "GP19",
    "oled_dc": "GP20",
    "oled_reset": "GP21",
    "rings": "GP22",  # one chain: the outer ring's 24 pixels, then the inner ring's 12
    "buzzer": "GP26",
}

MACROPAD_KEYS = (
    "KEY1", "KEY2", "KEY3",
    "KEY4", "KEY5", "KEY6",
    "KEY7", "KEY8", "KEY9",
    "KEY10", "KEY11", "KEY12",
    "BUTTON",
)  # fmt: skip
MACROPAD = {
    "knob_a": "ROTA",
    "knob_b": "ROTB",
    "lights": "NEOPIXEL",
    "buzzer": "SPEAKER",
    "buzzer_enable": "SPEAKER_ENABLE",
}
