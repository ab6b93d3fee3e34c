"""Copies of long texts with faults planted in them, for the hard suite.

The texts are scripts about invented people and places. In them «kind:right→wrong» is a place where
a fault of that kind may be planted, and {struck|text} is something that has been crossed out.
"""

from pathlib import Path

from ..kit.draft import Draft
from ..kit.markup import character_style, join, w
from ..kit.review import Reviewer
from ..kit.script.dialect import Dialect, Kind, in_list
from ..kit.script.document import build_script
from ..kit.script.house import own_house
from ..kit.script.lines import parse
from .copies import Copy

_REVIEWERS = {
    "A": Reviewer("Author", "2026-08-05T09:12:00Z"),
    "E": Reviewer("Editor", "2026-08-07T14:40:00Z"),
}
# A further paragraph of a clause, with its number taken off by hand.
_KINDS = {"more": Kind("Clause", join(in_list(0), w("ind", left=720)))}
# Word draws these two alike.
_STRIKING = {
    "style": character_style("Amendment"),
    "direct": join(w("strike"), w("color", val="C00000")),
}


def build(copy: Copy, script: str) -> bytes:
    title = next(line.text for line in parse(script) if line.kind == "title")
    draft = Draft(title, own_house(Path(__file__).parent, {}))
    looks = {"struck": _STRIKING[copy.striking]} if copy.striking in _STRIKING else {}
    return build_script(draft, script, Dialect(_REVIEWERS, _KINDS, looks))
