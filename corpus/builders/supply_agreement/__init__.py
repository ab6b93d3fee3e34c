"""A supply agreement after four rounds between three parties, with every change still pending.

The companies are invented. The tasks in tasks/hard/supply-agreement quote this text.
"""

from pathlib import Path

from ..kit.draft import Draft
from ..kit.review import Reviewer
from ..kit.script.dialect import Dialect
from ..kit.script.document import build_script
from ..kit.script.house import SCRIPT_HOUSE
from ..kit.script.lines import read_script

# The capital of a role is its first round, and the small letter its second.
_REVIEWERS = {
    "S": Reviewer("Supplier Counsel", "2026-05-04T10:20:00Z"),
    "B": Reviewer("Buyer Legal", "2026-05-12T15:05:00Z"),
    "P": Reviewer("Buyer Procurement", "2026-05-13T08:47:00Z"),
    "G": Reviewer("Guarantor Counsel", "2026-05-19T11:32:00Z"),
    "s": Reviewer("Supplier Counsel", "2026-05-26T17:10:00Z"),
    "b": Reviewer("Buyer Legal", "2026-06-02T09:41:00Z"),
    "p": Reviewer("Buyer Procurement", "2026-06-03T13:26:00Z"),
}


def build() -> bytes:
    script = read_script(Path(__file__).parent, "commercial_terms", "legal_terms", "schedules")
    draft = Draft("Supply Agreement", SCRIPT_HOUSE, track_changes=True)
    return build_script(draft, script, Dialect(_REVIEWERS))
