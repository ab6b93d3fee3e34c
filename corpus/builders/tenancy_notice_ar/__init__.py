"""A notice that renews an office lease, in Arabic with a Hebrew summary, under negotiation."""

from pathlib import Path

from ..kit.draft import Draft
from ..kit.review import Reviewer
from ..kit.script.dialect import Dialect
from ..kit.script.document import build_script
from ..kit.script.house import own_house
from ..kit.script.lines import read_script
from ..kit.writing_systems import right_to_left

_HERE = Path(__file__).parent
_REVIEWERS = {
    "T": Reviewer("محامي المستأجر", "2026-09-17T10:20:00Z"),
    "L": Reviewer("مدير العقارات", "2026-09-20T08:45:00Z"),
}
_SWAPS = {
    '<w:themeFontLang w:val="en-GB"': '<w:themeFontLang w:val="en-US" w:bidi="ar-SA"',
    '<w:sz w:val="20"/><w:szCs w:val="20"/>': '<w:sz w:val="20"/><w:szCs w:val="26"/>',
    '<w:sz w:val="18"/><w:szCs w:val="18"/>': '<w:sz w:val="18"/><w:szCs w:val="22"/>',
    '<w:sz w:val="26"/><w:szCs w:val="26"/>': '<w:sz w:val="26"/><w:szCs w:val="32"/>',
    '<w:sz w:val="24"/><w:szCs w:val="24"/>': '<w:sz w:val="24"/><w:szCs w:val="30"/>',
}


def build() -> bytes:
    title = "إشعار بتجديد عقد الإيجار"
    draft = Draft(title, own_house(_HERE, _SWAPS, right_to_left))
    return build_script(draft, read_script(_HERE, "text"), Dialect(_REVIEWERS))
