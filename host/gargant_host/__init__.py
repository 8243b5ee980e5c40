"""The `gargant-box` command: simulator, emulator, deploy and reports. Never on the board."""

import gargant_box  # noqa: F401  # which keeps the import paths of release 1.0 working, ours included
