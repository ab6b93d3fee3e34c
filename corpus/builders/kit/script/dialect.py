"""What the kinds of line mean, and what one document may change about that."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ..markup import Xml, w
from ..review import Reviewer

NEW_PAGE = w("pageBreakBefore")


class Kind(NamedTuple):
    style: str = ""
    layout: Xml = Xml()
    counter: str = ""
    """What its number counts: heading, clause, subclause or step."""
    contents_level: int = 0


def in_list(list_id: int) -> Xml:
    return w("numPr", w("ilvl", val=0), w("numId", val=list_id))


_KINDS = {
    "p": Kind(),
    "centre": Kind(layout=w("jc", val="center")),
    "title": Kind("Title"),
    "h1": Kind("Heading1", counter="heading", contents_level=1),
    "h2": Kind("Heading2", contents_level=2),
    "h3": Kind("Heading3"),
    "annex": Kind("AnnexHeading", contents_level=1),
    "clause": Kind("Clause", counter="clause"),
    "sub": Kind("Subclause", counter="subclause"),
    "indent": Kind("Definition"),
    "example": Kind("WorkedExample"),
    "resolution": Kind("Resolution"),
    "party": Kind("ListParagraph", in_list(2)),
    "recital": Kind("ListParagraph", in_list(3)),
    "bullet": Kind("ListParagraph", in_list(4)),
    # `step1` starts a new list, and `step` carries it on.
    **dict.fromkeys(("step1", "step"), Kind("ListParagraph", counter="step")),
}
_TABLE_LOOK = w("tblLook", val="04A0", firstRow=1, lastRow=0, firstColumn=1, noHBand=0, noVBand=1)


@dataclass(frozen=True)
class Dialect:
    reviewers: Mapping[str, Reviewer] = field(default_factory=dict)
    """Keyed by one letter."""
    own_kinds: Mapping[str, Kind] = field(default_factory=dict)
    own_looks: Mapping[str, Xml] = field(default_factory=dict)
    """`{name|text}` in the script is text with the run properties `own_looks[name]`."""
    ready_made: Mapping[str, Xml] = field(default_factory=dict)
    """`{name}` in the script stands for `ready_made[name]`."""
    numerals: Mapping[int, int] = field(default_factory=dict)
    """Translates the numbers that cross-references show."""
    table_look: Xml = _TABLE_LOOK
    right_aligned: str = r"[\d,.]+%?"
    """A pattern for the whole text of a cell."""
    odd_cuts: bool = True
    """Whether text is also cut into runs at places that the script does not mark with `¦`."""

    @property
    def kinds(self) -> dict[str, Kind]:
        return {**_KINDS, **self.own_kinds}
