"""What Word adds to text that is in another language, right to left, or in an East Asian script."""

import re

from .markup import Xml, join, run, w
from .reformatting import reformat_runs, with_fonts

LANGUAGES = {
    "de": w("lang", val="de-DE"),
    "ie": w("lang", val="en-IE"),
    "nl": w("lang", val="nl-NL"),
    "us": w("lang", val="en-US"),
    "he": w("lang", bidi="he-IL"),
    "zh": join(w("rFonts", hint="eastAsia", eastAsia="SimSun"), w("lang", eastAsia="zh-CN")),
    "ko": join(w("rFonts", hint="eastAsia", eastAsia="Batang"), w("lang", eastAsia="ko-KR")),
}
_BEFORE_BIDI = re.compile(r"<w:pPr>(<w:pStyle[^>]*>)?(<w:numPr>.*?</w:numPr>)?")


def right_to_left(xml: str) -> str:
    xml = re.sub(r"<w:p>(?!<w:pPr>)", "<w:p><w:pPr></w:pPr>", xml)
    xml = _BEFORE_BIDI.sub(r"\g<0><w:bidi/>", xml)
    xml = re.sub(r"<w:tblStyle[^>]*>", r"\g<0><w:bidiVisual/>", xml)
    xml = xml.replace("<w:docGrid", "<w:bidi/><w:rtlGutter/><w:docGrid")
    return reformat_runs(xml, _directed)


def _directed(text: str, formatting: str) -> str:
    if re.search("[A-Za-z]", text) or "<w:lang w:val" in formatting:
        return formatting
    before, tag, language = formatting.partition("<w:lang")
    return with_fonts(before + w("rtl") + tag + language, hint="cs")


def east_asian(xml: str) -> str:
    return reformat_runs(xml, _hinted)


def _hinted(text: str, formatting: str) -> str:
    """The hint decides the font of signs such as ± and ℃, which both kinds of font have."""
    is_settled = text.isascii() or "<w:rFonts" in formatting
    return formatting if is_settled else with_fonts(formatting, hint="eastAsia")


def ruby(base: Xml, reading: str) -> Xml:
    sizes = (w(tag, val=n) for tag, n in (("hps", 10), ("hpsRaise", 20), ("hpsBaseText", 21)))
    settings = w("rubyPr", w("rubyAlign", val="distributeSpace"), *sizes, w("lid", val="ja-JP"))
    return w("r", w("ruby", settings, w("rt", run(reading, w("sz", val=10))), w("rubyBase", base)))
