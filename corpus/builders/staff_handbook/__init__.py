"""A staff handbook in four sections, with a contents page, restarted lists and landscape tables.

The company is invented. The tasks in tasks/hard/staff-handbook quote this text.
"""

from pathlib import Path

from ..kit.draft import Draft
from ..kit.script.document import build_script
from ..kit.script.house import SCRIPT_HOUSE
from ..kit.script.lines import read_script


def build() -> bytes:
    script = read_script(Path(__file__).parent, "policies", "annexes")
    return build_script(Draft("Staff Handbook", SCRIPT_HOUSE), script)
