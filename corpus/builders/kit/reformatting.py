"""Changes the formatting of runs that are already written."""

import re
from collections.abc import Callable

from .markup import Xml, properties, w

_RUN = re.compile(r"<w:r>(?:<w:rPr>((?:<[^>]*/>)*)</w:rPr>)?(<w:(?:t|delText)\b[^>]*>([^<]*))")
_STYLE_FIRST = re.compile(r"(<w:rStyle[^>]*>)?(.*)")


def reformat_runs(xml: str, change: Callable[[str, str], str]) -> str:
    """`change` takes a run's text and its formatting, and gives the new formatting."""

    def rewritten(found: re.Match[str]) -> str:
        formatting = change(found[3], found[1] or "")
        return f"<w:r>{properties('rPr', Xml(formatting))}{found[2]}"

    return _RUN.sub(rewritten, xml)


def with_fonts(formatting: str, **fonts: str) -> Xml:
    """Fonts come straight after the character style."""
    return Xml(_STYLE_FIRST.sub(rf"\1{w('rFonts', **fonts)}\2", formatting, count=1))
