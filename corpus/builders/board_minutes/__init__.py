"""Draft minutes of a charity's board, with corrections asked for in comments.

The charity and the people are invented. Their names are left wherever a Word file can hide one.
"""

from pathlib import Path

from ..kit.draft import Draft
from ..kit.markup import Xml, element
from ..kit.metadata import add_custom_properties, add_custom_xml
from ..kit.pictures import png
from ..kit.review import Reviewer
from ..kit.script.dialect import Dialect
from ..kit.script.document import build_script
from ..kit.script.house import SCRIPT_HOUSE
from ..kit.script.lines import read_script

_TRUSTEE, _MANAGER, _FIRM = "Ottoline Varrick", "Tobiah Quennell", "Brindlemoor Advisory"
_REVIEWERS = {
    "S": Reviewer("Company Secretary", "2026-09-18T09:05:00Z"),
    "V": Reviewer(_TRUSTEE, "2026-09-21T19:48:00Z"),
    "Q": Reviewer(_MANAGER, "2026-09-22T08:12:00Z"),
    "T": Reviewer("Treasurer", "2026-09-22T12:30:00Z"),
    "C": Reviewer("Chair", "2026-09-24T17:55:00Z"),
    "t": Reviewer("Treasurer", "2026-09-25T10:02:00Z"),
    "c": Reviewer("Chair", "2026-09-26T08:20:00Z"),
}


def build() -> bytes:
    core = {
        "dc:creator": _MANAGER,
        "dc:description": f"For checking by {_TRUSTEE}. Includes the advice of {_FIRM}.",
        "cp:lastModifiedBy": _TRUSTEE,
    }
    draft = Draft("Minutes of the Board", SCRIPT_HOUSE, track_changes=True, core=core)
    add_custom_properties(
        draft.package, {"Checked by": _TRUSTEE, "Adviser": _FIRM, "Status": "Draft"}
    )
    add_custom_xml(draft.package, _record(), "{6B1F0C52-3D7A-4E19-9A44-52C8E07D1B36}")
    plan = draft.picture(_pool(), (180, 72), f"Plan of the six lanes, drawn by {_TRUSTEE}")
    script = read_script(Path(__file__).parent, "minutes")
    return build_script(draft, script, Dialect(_REVIEWERS, ready_made={"plan": plan}))


def _record() -> Xml:
    return element(
        "record",
        element("series", "Board papers"),
        element("owner", _MANAGER, mail="tobiah.quennell@example.org"),
        element("approver", mail="ottoline.varrick@example.org", name=_TRUSTEE),
        element("supplier", _FIRM),
        xmlns="urn:example:records",
    )


def _pool() -> bytes:
    rows = [bytes(y % 12 == 0 or x in (0, 179) for x in range(180)) for y in range(73)]
    return png(rows, ("9DC3E6", "1F3864"))
