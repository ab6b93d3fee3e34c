"""A bid to run a council's vehicle chargers, with two reviewers' suggestions, from Google Docs."""

import re
from itertools import count
from pathlib import Path

from ..kit.controls import control
from ..kit.draft import Draft
from ..kit.markup import Xml, w
from ..kit.reformatting import reformat_runs, with_fonts
from ..kit.review import Reviewer
from ..kit.script.dialect import NEW_PAGE, Dialect, Kind
from ..kit.script.document import build_script
from ..kit.script.house import own_house
from ..kit.script.lines import read_script

_HERE = Path(__file__).parent
_REVIEWERS = {
    "T": Reviewer("Technical Lead", "2026-11-12T11:05:00Z"),
    "C": Reviewer("Commercial Manager", "2026-11-13T15:38:00Z"),
}
_DIALECT = Dialect(_REVIEWERS, {"part": Kind("Heading1", NEW_PAGE)})
# Its headings are numbered by hand.
_SWAPS = {'<w:pStyle w:val="Heading1"/><w:lvlText': "<w:lvlText"}
_FONTS = dict.fromkeys(("ascii", "cs", "eastAsia", "hAnsi"), "Arial")
_WRAPPED = re.compile(r"<w:(ins|del) [^>]*(?<!/)>.*?</w:\1>|<w:commentRangeStart[^>]*>")
_NO_SESSION = 'w:rsidDel="00000000" w:rsidR="00000000" w:rsidRPr="00000000"'


def build() -> bytes:
    draft = Draft("Tender response", own_house(_HERE, _SWAPS, _exported))
    return build_script(draft, read_script(_HERE, "text"), _DIALECT)


def _exported(xml: str) -> str:
    numbers = count()

    def wrapped(found: re.Match[str]) -> str:
        number = next(numbers)
        settings = w("sdtPr", w("tag", val=f"goog_rdk_{number}"), w("id", val=410_000 + number))
        return control(settings, Xml(found[0]))

    xml = _WRAPPED.sub(wrapped, reformat_runs(xml, _spelt_out))
    xml = re.sub(r"<w:(b|bCs|i|iCs|pageBreakBefore)/>", r'<w:\1 w:val="1"/>', xml)
    xml = xml.replace("<w:t>", '<w:t xml:space="preserve">')
    return re.sub(r"<w:(p|r)(?=/?>)", rf"<w:\1 {_NO_SESSION}", xml)


def _spelt_out(_: str, formatting: str) -> str:
    return with_fonts(formatting + w("rtl", val=0), **_FONTS)
