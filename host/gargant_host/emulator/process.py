"""The node process that runs the chip."""

import contextlib
import json
import os
import subprocess
from pathlib import Path
from typing import Any

from gargant_host import npm
from gargant_host.errors import UserError

SCRIPTS = Path(__file__).parent / "js"


class ChipProcess:
    """Answers the requests listed in js/main.mjs."""

    def __init__(self) -> None:
        command = [npm.find_node("The emulator"), str(SCRIPTS / "main.mjs")]
        environment = {**os.environ, "RP2040JS_HOME": str(npm.install(SCRIPTS, "rp2040js", "The emulator"))}
        self._node = subprocess.Popen(
            command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def ask(self, *request: object) -> Any:
        assert self._node.stdin and self._node.stdout
        with contextlib.suppress(OSError):  # if node has gone, the empty answer below says so
            print(json.dumps(request), file=self._node.stdin, flush=True)
        answer = json.loads(self._node.stdout.readline() or '{"error": "node has quit"}')
        if "error" in answer:
            raise UserError(f"The emulator stopped: {answer['error']}.")
        return answer["value"]

    def close(self) -> None:
        self._node.kill()
        self._node.communicate()
