"""Everything the box does that needs no hardware. Imports run core <- ui <- screens <- games <- app."""

import sys

if sys.implementation.name == "cpython":
    from gargant_box import old_paths  # noqa: F401
