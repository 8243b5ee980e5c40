"""Redraws the reports that docs/tools.md shows. It needs Chromium on the PATH.

python -m tools.report_pictures
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

from gargant_host.formats.sources import Sources
from gargant_host.report import render, tell

FOLDER = Path(__file__).resolve().parents[2] / "docs/tools"
WIDTH = 960
# Each picture's source, the players' names, and how much of the page it shows.
PICTURES = {
    "report.png": ("gargant.txt", ("Ashen Choir", "Rustfangs"), 1215),
    "club.png": ("club", (), 1330),
}


def photograph(chromium: str, html: str, height: int) -> Image.Image:
    with tempfile.TemporaryDirectory() as scratch:
        page, picture = Path(scratch, "page.html"), Path(scratch, "page.png")
        page.write_text(html, encoding="utf-8")
        # The page is ours and has no scripts; Chromium's sandbox refuses to start as root, as in CI.
        options = ["--headless", "--no-sandbox", "--hide-scrollbars", f"--user-data-dir={scratch}/profile"]
        size = f"--window-size={WIDTH},{height + 200}"  # some versions count their frame in this
        command = [chromium, *options, size, f"--screenshot={picture}", page.as_uri()]
        subprocess.run(command, check=True, capture_output=True)
        with Image.open(picture) as image:
            return image.convert("RGB").crop((0, 0, WIDTH, height))


def main() -> None:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        sys.exit("The reports' pictures need `chromium` on the PATH.")
    for name, (source, names, height) in PICTURES.items():
        stories = [tell(record, names) for record in Sources([str(FOLDER / source)])]
        image = photograph(chromium, render(stories, "html"), height)
        image.quantize(128, Image.Quantize.FASTOCTREE).save(FOLDER / name, optimize=True)
        print(f"Wrote {FOLDER / name}")


if __name__ == "__main__":
    main()
