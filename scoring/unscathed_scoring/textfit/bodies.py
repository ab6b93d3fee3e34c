"""The height and width that the paragraphs of a shape or a cell take up."""

import math
from enum import Enum
from typing import NamedTuple

from unscathed_scoring.deck.inheritance import Inheritance, TextStyle
from unscathed_scoring.deck.names import A
from unscathed_scoring.deck.properties import element_at
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.textfit.fonts import TWIN, Font
from unscathed_scoring.textfit.lines import Breaker, Line
from unscathed_scoring.textfit.paragraphs import Paragraph
from unscathed_scoring.textfit.spans import Typesetter
from unscathed_scoring.textfit.units import WHOLE, amount


class Case(Enum):
    """How wide the glyphs turn out to be where the deck is opened."""

    NARROW = "as narrow as the font could be"
    MEASURED = "as measured"
    WIDE = "a little wider, as renderers and twin fonts differ"


class Extent(NamedTuple):
    height: float
    blank_above: float
    blank_below: float
    width: float
    lines: int
    """Those that show something."""


class Body:
    def __init__(
        self, element: Element, style: TextStyle, inheritance: Inheritance, scale: float | None
    ) -> None:
        """A `scale` takes the place of what the body stores."""
        self.autofit = element_at(style.body, "autofit")
        stored = {} if self.autofit is None or scale is not None else dict(self.autofit.items())
        self.scale = scale or min(max(amount(stored.get("fontScale"), WHOLE) / WHOLE, 0.01), 1)
        self._reduction = min(max(amount(stored.get("lnSpcReduction")) / WHOLE, 0), 1)
        typesetter = Typesetter(inheritance, self.scale)
        self.paragraphs = [
            Paragraph(each, style, typesetter) for each in element if each.tag == A.p
        ]
        self._breakers = [Breaker(each) for each in self.paragraphs]

    @property
    def fonts(self) -> set[Font]:
        spans = (span for each in self.paragraphs for span in each.spans)
        return {look.font for text, look in spans if not text.isspace()}

    def lines(self, width: float, case: Case) -> list[list[Line]]:
        """Those of each paragraph. An infinite width turns wrapping off."""
        exactly = width == math.inf and case is not Case.WIDE
        return [
            each.lines(width, _stretch(each.paragraph, case), exactly) for each in self._breakers
        ]

    def extent(self, width: float, case: Case) -> Extent:
        height, widest, count, reduction = 0.0, 0.0, 0, self._reduction
        top, bottom, gap = 0.0, 0.0, None
        for paragraph, lines in zip(self.paragraphs, self.lines(width, case), strict=True):
            # No space is left above the first paragraph, or below the last.
            if gap is not None:
                height += gap + paragraph.gap("spcBef", lines[0].size, reduction)
            for line in lines:
                above, height = height, height + paragraph.line_height(line.size, reduction)
                if line.has_ink:
                    top, bottom = top if count else above, height
                    widest, count = max(widest, line.width + paragraph.right), count + 1
            gap = paragraph.gap("spcAft", lines[-1].size, reduction)
        return Extent(height, top, height - bottom, widest, count)


def _stretch(paragraph: Paragraph, case: Case) -> float:
    if case is Case.WIDE:
        return 1 / TWIN
    return paragraph.narrowest if case is Case.NARROW else 1
