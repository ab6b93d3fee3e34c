"""The operations manual of an invented water treatment works: over 300 pages, under review."""

from pathlib import Path

from ..kit.draft import Draft
from ..kit.review import Reviewer
from ..kit.script.dialect import NEW_PAGE, Dialect, Kind
from ..kit.script.document import build_script
from ..kit.script.house import own_house
from .compose import compose

_REVIEWERS = {
    "E": Reviewer("Maintenance Engineer", "2026-06-02T13:25:00Z"),
    "S": Reviewer("Safety Adviser", "2026-06-04T09:10:00Z"),
    "M": Reviewer("Works Manager", "2026-06-08T16:40:00Z"),
}
_SWAPS = {
    '<w:pStyle w:val="Clause"/><w:lvlText': '<w:pStyle w:val="Heading2"/><w:lvlText',
    '<w:jc w:val="right"/>': "",
    # A paragraph with a stamp of its own is given no others, which would add a third to the file.
    "<w:p>": '<w:p w:rsidR="00417C2E">',
}
# Here the second level of headings is numbered, as clauses are elsewhere.
_NUMBERED_H2 = Kind("Heading2", counter="clause", contents_level=2)
_KINDS = {
    "h2": _NUMBERED_H2,
    "h2page": _NUMBERED_H2._replace(layout=NEW_PAGE),
    "leaf": Kind("TOCHeading", NEW_PAGE),
    "caption": Kind("Caption"),
    "warning": Kind("Warning"),
}


def build() -> bytes:
    draft = Draft("Operations and Maintenance Manual", own_house(Path(__file__).parent, _SWAPS))
    return build_script(draft, compose(), Dialect(_REVIEWERS, _KINDS))
