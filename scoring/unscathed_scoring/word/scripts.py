"""Which run properties a text can show: each kind of script has its own.

See ECMA-376 Part 1, 17.3.2.26.
"""

import re

from unscathed_scoring.word.atoms import Properties

COMPLEX_SCRIPT = re.compile("[\u0590-\u109f\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufefc]")
_EAST_ASIAN = re.compile(
    "[\u1100-\u11ff\u2e80-\ud7af\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]"
)
_FOR_COMPLEX_SCRIPT = ("bCs", "iCs", "szCs", "rFonts.cs", "lang.bidi")
_FOR_EAST_ASIAN = ("rFonts.eastAsia", "rFonts.hint", "lang.eastAsia")


def is_dormant(key: str, text: str, *looks: Properties) -> bool:
    """Whether the property has no effect on this text, under any of these effective formats."""
    if key in _FOR_COMPLEX_SCRIPT:
        # `cs` and `rtl` make any text count as complex script.
        is_forced = any(each.get(switch, "0") != "0" for each in looks for switch in ("cs", "rtl"))
        return not (is_forced or COMPLEX_SCRIPT.search(text))
    if key not in _FOR_EAST_ASIAN:
        return False
    # The hint hands quotes, symbols and some letters to the East Asian font, but never ASCII.
    is_hinted = any(each.get("rFonts.hint") == "eastAsia" for each in looks)
    others, east_asian = _EAST_ASIAN.subn("", text)
    return (others.isascii() or not is_hinted) and (key == "rFonts.hint" or not east_asian)
