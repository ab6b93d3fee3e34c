"""A staff handbook in four sections, with a contents page, restarted lists and landscape tables.

The company is invented. The tasks in tasks/hard/staff-handbook quote this text.
"""

from pathlib import Path

from ..kit.page_sections import SectionedDraft
from ..kit.script import build_script
from ..kit.script_lines import read_script


def build() -> bytes:
    script = read_script(Path(__file__).parent, "policies", "annexes")
    return build_script(SectionedDraft("Staff Handbook", track_changes=False), script)
