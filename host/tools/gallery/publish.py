"""Draws the pictures, and writes the gallery's page."""

import hashlib
import inspect
from html import escape
from itertools import groupby
from pathlib import Path

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from gargant_host.pictures import looks, picture
from gargant_host.pictures.picture import draw_box, draw_screen
from tools.gallery.shoot import FRAME_MS, Scene, Shot

SCREEN_ZOOM, SCREEN_MARGIN = 2, 6
GIF_COLOURS = 128
GIF_HEIGHT = 227  # in OLED pixels: down to the foot of the screen
FIRST_FRAME_MS, LAST_FRAME_MS = 700, 1200


def screen_picture(shot: Shot) -> Image.Image:
    screen = draw_screen(shot.pixels, SCREEN_ZOOM)
    return screen.crop(
        (-SCREEN_MARGIN, -SCREEN_MARGIN, screen.width + SCREEN_MARGIN, screen.height + SCREEN_MARGIN)
    )


def fingerprint(scene: Scene) -> str:
    """Of what was shown and how it is drawn. Unlike a picture's bytes, it is the same with any Pillow."""
    recipe = [scene.frames, scene.zoom, GIF_HEIGHT, inspect.getsource(picture), inspect.getsource(looks)]
    return hashlib.sha256(repr(recipe).encode()).hexdigest()[:16]


def is_fresh(scene: Scene, path: Path) -> bool:
    if not path.exists():
        return False
    with Image.open(path) as saved:
        return saved.info.get("comment") in (fingerprint(scene), fingerprint(scene).encode())


def save_scene(scene: Scene, path: Path) -> None:
    if len(scene.frames) == 1:
        info = PngInfo()
        info.add_text("comment", fingerprint(scene))
        draw_box(*scene.frames[0], scene.zoom).save(path, pnginfo=info, optimize=True)
        return
    frames = [draw_box(*frame, scene.zoom) for frame in scene.frames]
    width, height = frames[0].width, GIF_HEIGHT * scene.zoom
    # One palette for all the frames, so that only what moves has to be stored again.
    reel = Image.new("RGB", (width, height * len(frames)))
    for number, frame in enumerate(frames):
        reel.paste(frame, (0, height * number))
    reel = reel.quantize(GIF_COLOURS, Image.Quantize.FASTOCTREE)
    first, *rest = (reel.crop((0, top, width, top + height)) for top in range(0, reel.height, height))
    durations = [FIRST_FRAME_MS, *[FRAME_MS] * (len(rest) - 1), LAST_FRAME_MS]
    first.save(
        path, save_all=True, append_images=rest, duration=durations, loop=0, comment=fingerprint(scene)
    )


def page(scenes: list[Scene], shots: list[Shot]) -> str:
    lines = [
        "# Gallery",
        "",
        "Every screen, and the large cues, as the simulator shows them. `make pictures` writes this page",
        "from the key scripts in [scripts/](scripts/).",
    ]
    stills = zip(scenes[:2], ("The Pico box", "The MacroPad"), strict=True)
    lines += _section("The two builds", [(scene.file, caption) for scene, caption in stills], 280)
    lines += _section("Cues", [(scene.file, scene.caption) for scene in scenes[2:]], 228)
    for title, section in groupby(shots, lambda shot: shot.section):
        lines += _section(title, [(shot.file, shot.caption) for shot in section], 268)
    return "\n".join(lines) + "\n"


def _section(title: str, pictures: list[tuple[str, str]], width: int) -> list[str]:
    cells = [
        f'<td><img src="pictures/{file}" width="{width}" alt="{escape(caption)}"><br>'
        f"{escape(caption, quote=False)}</td>"
        for file, caption in pictures
    ]
    rows = [line for at in range(0, len(cells), 3) for line in ("<tr>", *cells[at : at + 3], "</tr>")]
    return ["", f"## {title}", "", "<table>", *rows, "</table>"]
