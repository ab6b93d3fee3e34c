"""A services agreement in its third draft, with the other side's changes still pending.

The companies are invented. The tasks in tasks/builtin quote this text, slips included.
"""

import math
from pathlib import Path

from ..kit.draft import Draft
from ..kit.markup import PLAIN_TABLE_LOOK, join, w
from ..kit.pictures import png
from ..kit.review import Reviewer
from ..kit.script.dialect import Dialect, Kind
from ..kit.script.document import build_script
from ..kit.script.lines import read_script

_REVIEWERS = {
    "C": Reviewer("Supplier Counsel", "2026-03-09T16:42:00Z"),
    "L": Reviewer("Customer Legal", "2026-03-11T09:15:00Z"),
    "F": Reviewer("Customer Finance", "2026-03-11T14:03:00Z"),
}
_SIGNING_LINE = w(
    "tabs", w("tab", val="left", pos=2600), w("tab", val="left", leader="underscore", pos=7200)
)
_KINDS = {
    "gap": Kind(layout=w("spacing", after=0)),
    "aside": Kind(layout=w("ind", left=720)),
    "signature": Kind(layout=join(_SIGNING_LINE, w("spacing", before=360))),
}


def build() -> bytes:
    draft = Draft("Services Agreement", track_changes=True)
    logo = draft.picture(_logo(), (44, 44), "The Customer’s logo: waves on a blue disc")
    dialect = Dialect(
        _REVIEWERS,
        _KINDS,
        ready_made={"logo": logo},
        table_look=PLAIN_TABLE_LOOK,
        right_aligned="Fee|EUR .*",
        odd_cuts=False,
    )
    return build_script(draft, read_script(Path(__file__).parent, "agreement"), dialect)


def _logo() -> bytes:
    """A disc crossed by waves."""

    def colour(x: int, y: int) -> int:
        if math.isqrt((2 * x - 95) ** 2 + (2 * y - 95) ** 2) > 92:
            return 0
        crest = (x % 32 - 16) ** 2 // 40
        return 2 if y > 40 and (y + crest) % 16 < 5 else 1

    rows = [bytes(colour(x, y) for x in range(96)) for y in range(96)]
    return png(rows, ("FFFFFF", "1F3864", "9DC3E6"))
