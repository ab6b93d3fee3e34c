"""A data logger's specification in Japanese, with Chinese and Korean summaries that lag it."""

from pathlib import Path

from ..kit.draft import Draft
from ..kit.review import Reviewer
from ..kit.script.dialect import Dialect
from ..kit.script.document import build_script
from ..kit.script.house import own_house
from ..kit.script.lines import read_script
from ..kit.writing_systems import east_asian

_HERE = Path(__file__).parent
_REVIEWERS = {
    "D": Reviewer("設計担当", "2026-05-11T01:30:00Z"),
    "Q": Reviewer("品質保証", "2026-05-13T05:10:00Z"),
    "S": Reviewer("営業担当", "2026-05-14T07:55:00Z"),
}
_SWAPS = {
    '<w:themeFontLang w:val="en-GB"': '<w:themeFontLang w:val="en-US" w:eastAsia="ja-JP"',
    "doNotCompress": "compressPunctuation",
    "<w:docGrid ": '<w:docGrid w:type="lines" ',
    '<w:numFmt w:val="decimal"/>': '<w:numFmt w:val="decimalFullWidth"/>',
    '"%1."': '"%1．"',
    '"%1.%2"': '"%1．%2"',
    'w:top="1440"': 'w:top="1985"',
    'w:bottom="1440"': 'w:bottom="1701"',
}
_FULL_WIDTH = str.maketrans("0123456789.", "０１２３４５６７８９．")


def build() -> bytes:
    draft = Draft("製品仕様書", own_house(_HERE, _SWAPS, east_asian))
    dialect = Dialect(_REVIEWERS, numerals=_FULL_WIDTH)
    return build_script(draft, read_script(_HERE, "text"), dialect)
