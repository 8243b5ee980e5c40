"""Redraws the web app as docs/phone.md shows it. It needs Chromium and npm on the PATH.

python -m tools.phone_picture
"""

import io
import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from gargant_host.web.site import site_files

PICTURE = Path(__file__).resolve().parents[2] / "docs/phone.png"
RECORD = b"game gargant\nname 1 Ann\nname 2 Bo\nfirst 1\nnext\nhit 1 3\nhit 1 2\nnext\nhit 2 3\n"
SETTLE_MS = 4000  # for the greeting to pass


def photograph(chromium: str, url: str) -> bytes:
    with sync_playwright() as driver, driver.chromium.launch(executable_path=chromium) as browser:
        page = browser.new_page(
            viewport={"width": 375, "height": 667}, is_mobile=True, device_scale_factor=1.5
        )
        page.goto(url)
        expect(page.locator("#screen-text")).not_to_be_empty(timeout=30_000)
        page.get_by_role("button", name="Tools").click()
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Upload record").click()
        chooser.value.set_files({"name": "game.txt", "mimeType": "text/plain", "buffer": RECORD})
        page.get_by_role("button", name="Dismiss").click()
        page.wait_for_timeout(SETTLE_MS)
        return page.screenshot()


def main() -> None:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        sys.exit("The phone's picture needs `chromium` on the PATH.")
    with tempfile.TemporaryDirectory() as scratch:
        page = Path(scratch, "index.html")
        page.write_bytes(site_files()["index.html"])
        image = Image.open(io.BytesIO(photograph(chromium, page.as_uri())))
    image.convert("RGB").save(PICTURE, optimize=True)
    print(f"Wrote {PICTURE}")


if __name__ == "__main__":
    main()
