"""A draft in another house style, or as another program or keyboard would have written it."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

from .markup import Xml, w
from .page_sections import SectionedDraft

_DEFINITION = re.compile(r'<w:docDefaults>.*?</w:docDefaults>|<w:style .*?Id="(\w+)".*?</w:style>')
_RUN = re.compile(r"<w:r>(?:<w:rPr>((?:<[^>]*/>)*)</w:rPr>)?(<w:(?:t|delText)\b[^>]*>([^<]*))")
_STYLE_FIRST = re.compile(r"(<w:rStyle[^>]*>)?(.*)")


class HouseDraft(SectionedDraft):
    def __init__(
        self,
        title: str,
        styles: Path,
        *,
        swaps: Mapping[str, str],
        rewrite: Callable[[str], str] = str,
    ) -> None:
        """`styles` adds to the kit's or replaces them. `swaps` and `rewrite` apply to each part."""
        super().__init__(title, track_changes=False)
        self._styles = re.sub(r"\n *", "", styles.read_text(encoding="utf-8"))
        self._swaps = swaps
        self._rewrite = rewrite

    def _add_xml(self, part: str, kind: str, root: str, content: Xml) -> None:
        xml = str(content)
        if kind == "styles":
            by_id = {found[1]: found[0] for found in _DEFINITION.finditer(xml + self._styles)}
            xml = "".join(by_id.values())
        for old, new in self._swaps.items():
            xml = xml.replace(old, new)
        is_story = kind not in ("styles", "numbering")
        super()._add_xml(part, kind, root, Xml(self._rewrite(xml) if is_story else xml))


def reformat_runs(xml: str, change: Callable[[str, str], str]) -> str:
    """`change` takes a run's text and its formatting, and gives the new formatting."""

    def rewritten(found: re.Match[str]) -> str:
        formatting = change(found[3], found[1] or "")
        return f"<w:r>{w('rPr', Xml(formatting)) if formatting else ''}{found[2]}"

    return _RUN.sub(rewritten, xml)


def with_fonts(formatting: str, **fonts: str) -> Xml:
    """Fonts come straight after the character style."""
    return Xml(_STYLE_FIRST.sub(rf"\1{w('rFonts', **fonts)}\2", formatting, count=1))
