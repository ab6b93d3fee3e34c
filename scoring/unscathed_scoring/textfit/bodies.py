"""The height and width that the paragraphs of a shape or a cell take up."""

import math
from enum import StrEnum
from typing import NamedTuple

from unscathed_scoring.deck.inheritance import Inheritance, TextStyle
from unscathed_scoring.deck.properties import element_at
from unscathed_scoring.drawing.values import WHOLE, amount
from unscathed_scoring.opc.names import A
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.textfit.fonts import TWIN, Font
from unscathed_scoring.textfit.formats import PITCH, Formats
from unscathed_scoring.textfit.lines import Breaker, Line
from unscathed_scoring.textfit.paragraphs import Paragraph


class Case(StrEnum):
    """How wide the glyphs turn out to be where the deck is opened."""

    NARROW = "as narrow as the font could be"
    MEASURED = "as measured"
    WIDE = "unkerned and a little wider, as renderers and twin fonts differ"


WIDE = Case.WIDE
_WIDER = 1 / TWIN


class Extent(NamedTuple):
    height: float
    blank_above: float
    blank_below: float
    width: float
    lines: int
    """Those that show something."""
    leading: float
    """How much of the last of those is taller than its type, and so holds no ink."""


class Body:
    def __init__(
        self, element: Element, style: TextStyle, inheritance: Inheritance, scale: float | None
    ) -> None:
        """A `scale` takes the place of what the body stores."""
        self.autofit = element_at(style.body, "autofit")
        self.scale, reduction = (scale, 0.0) if scale else _stored(self.autofit)
        formats = Formats(style, inheritance, self.scale, reduction)
        self.paragraphs = [Paragraph(each, formats) for each in element.iterchildren(A.p)]
        self._breakers: dict[tuple[Paragraph, bool], Breaker] = {}

    @property
    def fonts(self) -> set[Font]:
        return {
            look.font for each in self.paragraphs for text, look in each.spans if not text.isspace()
        }

    def lines(self, paragraph: Paragraph, width: float, case: Case) -> list[Line]:
        """An infinite width turns wrapping off."""
        text, limit = paragraph.text, width - paragraph.format.right
        if not text:
            return [(0, paragraph.end_size)]
        # Most paragraphs are so far from wrapping that they need no shaping.
        if "\n" not in text and "\t" not in text and (case is WIDE or width < math.inf):
            end, size = paragraph.on_one_line(_WIDER)
            if end <= limit:
                return [(0 if text.isspace() else end, size)]
        key = paragraph, case is not WIDE
        if key not in self._breakers:
            self._breakers[key] = Breaker(*key)
        stretch = _WIDER if case is WIDE else paragraph.narrowest if case is Case.NARROW else 1
        return self._breakers[key].lines(limit, stretch)

    def extent(self, width: float, case: Case) -> Extent:
        height, widest, count = 0.0, 0.0, 0
        top, bottom, size, inked_size, after = 0.0, 0.0, 0.0, 0.0, None
        for paragraph in self.paragraphs:
            lines, own = self.lines(paragraph, width, case), paragraph.format
            # No space is left above the first paragraph, or below the last.
            if after is not None:
                height += after[0] + after[1] * size + own.before[0] + own.before[1] * lines[0][1]
            fixed, per_point = own.line
            for end, size in lines:
                above, height = height, height + fixed + per_point * size
                if end:
                    top, bottom, inked_size = top if count else above, height, size
                    widest, count = max(widest, end + own.right), count + 1
            after = own.after
        return Extent(height, top, height - bottom, widest, count, (PITCH - 1) * inked_size)


def _stored(autofit: Element | None) -> tuple[float, float]:
    """The scale of the type and the cut in line spacing, as shares."""
    if autofit is None or autofit.tag != A.normAutofit:
        return 1, 0
    scale, cut = amount(autofit.get("fontScale"), WHOLE), amount(autofit.get("lnSpcReduction"))
    return min(max(scale / WHOLE, 0.01), 1), min(max(cut / WHOLE, 0), 1)
