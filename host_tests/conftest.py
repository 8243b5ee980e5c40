import sys
from pathlib import Path

# For hardware.boards and hardware.workshop. Last, so that code.py does not hide Python's own `code`.
sys.path.append(str(Path(__file__).resolve().parents[1]))
