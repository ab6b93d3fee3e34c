"""A clean lease of a workshop. The script also holds the wording of its later version.

The companies are invented. In the script, «old→new» is wording that differs between the two
versions, and a line that begins `1:` or `2:` is in that version only.
"""

import re
from pathlib import Path
from typing import Literal

from ..kit.draft import Draft
from ..kit.script.document import build_script
from ..kit.script.house import SCRIPT_HOUSE
from ..kit.script.lines import read_script


def _script(version: Literal[1, 2]) -> str:
    both = read_script(Path(__file__).parent, "lease", "schedules")
    worded = re.sub(r"«(.*?)→(.*?)»", lambda choice: choice[version], both)
    return re.sub(r"(?m)^(\d):(.*)", lambda only: only[2] * (int(only[1]) == version), worded)


def build(version: Literal[1, 2] = 1) -> bytes:
    return build_script(Draft("Lease", SCRIPT_HOUSE), _script(version))
