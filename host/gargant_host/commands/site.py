"""Write the web app: the same firmware, in a page that needs no server and no network.

FOLDER/index.html works by itself, even as a file. Put the whole folder on any HTTPS host, and a phone can
install it and play offline. The first run needs Node.js, to fetch MicroPython.

example:
  gargant-box site build/site
"""

import argparse
from pathlib import Path

from gargant_host.errors import UserError
from gargant_host.formats.whole_file import write_whole
from gargant_host.web.site import MARK, site_files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="where to write it; made if need be")


def run(args: argparse.Namespace) -> None:
    folder, files = args.folder, site_files()
    page = folder / "index.html"
    try:
        ours = page.is_file() and MARK.encode() in page.read_bytes()
        for name, data in files.items():
            if not ours and (folder / name).exists() and (folder / name).read_bytes() != data:
                raise UserError(
                    f"{folder / name} is not the web app's. It was left as it is: name another folder."
                )
        folder.mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            write_whole(folder / name, data)
    except OSError as error:
        raise UserError(f"{folder}: cannot write the web app there: {error.strerror}") from None
    print(f"Wrote the web app to {folder}. {page} ({len(files[page.name]) // 1000:,} KB) works by itself.")
