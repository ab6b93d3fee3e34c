"""A paragraph, with all that decides where its lines break and how tall they are."""

from unscathed_scoring.deck.inheritance import TextStyle
from unscathed_scoring.deck.names import A
from unscathed_scoring.deck.properties import child, element_at, overlaid
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.textfit.spans import Span, Typesetter
from unscathed_scoring.textfit.units import WHOLE, amount, points

# In DrawingML a line is this many times its type size, whatever the font's own metrics say.
PITCH = 1.2
_INCH = 914400


class Paragraph:
    def __init__(self, element: Element, style: TextStyle, typesetter: Typesetter) -> None:
        self.element = element
        self.properties, runs = style.resolve(child(element, A.pPr))
        self.spans: list[Span] = []
        end = None
        for each in element:
            tag = each.tag
            if tag == A.endParaRPr:
                end = each
            elif tag in (A.r, A.fld):
                own, text = _read_run(each)
                self.spans += typesetter.spans(text, overlaid(runs, own)) if text else ()
            elif tag == A.br:
                self.spans.append(("\n", typesetter.look(overlaid(runs, child(each, A.rPr)))))
        self.text = "".join([text for text, _ in self.spans])
        ends_blank = not self.text or self.text[-1] == "\n"
        self.end_size = typesetter.size(overlaid(runs, end)) if ends_blank else 0
        self.left, self.right = (
            points(self.properties.get("marL")),
            points(self.properties.get("marR")),
        )
        self.first = self._start_of_first_line()

    def _start_of_first_line(self) -> float:
        start = max(self.left + points(self.properties.get("indent")), 0)
        bullet = element_at(self.properties, "bullet")
        if bullet is None or bullet.tag == A.buNone or not self.spans:
            return start
        # Only a bullet that is wider than the hanging indent moves the text.
        look = self.spans[0][1]
        width = look.width("1." if bullet.tag == A.buAutoNum else "•")
        return max(self.left, start + width)

    @property
    def unshaped_width(self) -> float:
        return sum([_unshaped(span) for span in self.spans])

    @property
    def narrowest(self) -> float:
        """The least share of its measured width that the text may really have."""
        weighted = [(_unshaped(span), span[1].font.narrowest) for span in self.spans]
        whole = sum(abs(width) for width, _ in weighted)
        return sum(abs(width) * share for width, share in weighted) / whole if whole else 1

    def line_height(self, size: float, reduction: float) -> float:
        spacing = element_at(self.properties, "lnSpc")
        if spacing is None or not len(spacing):
            return size * PITCH * (1 - reduction)
        return _height(spacing[0], size, reduction)

    def gap(self, side: str, size: float, reduction: float) -> float:
        """The space before (`spcBef`) or after (`spcAft`) it, beside a line of this size."""
        spacing = element_at(self.properties, side)
        return 0 if spacing is None or not len(spacing) else _height(spacing[0], size, reduction)

    def tab_after(self, position: float) -> tuple[float, bool]:
        """The next tab stop, and whether text starts at it rather than ends or is centred there."""
        listing = element_at(self.properties, "tabLst")
        own = () if listing is None else listing
        stops = [(points(each.get("pos")), each.get("algn", "l") == "l") for each in own]
        step = max(points(self.properties.get("defTabSz"), _INCH), 1)
        ahead = (stop for stop in (*stops, (self.left, True)) if stop[0] > position)
        return min(ahead, default=((position // step + 1) * step, True))


def _read_run(run: Element) -> tuple[Element | None, str]:
    own, text = None, ""
    for each in run:
        tag = each.tag
        if tag == A.rPr:
            own = each
        elif tag == A.t:
            text += each.text or ""
    return own, text


def _unshaped(span: Span) -> float:
    text, look = span
    return look.font.face.unshaped(text) * look.em + look.tracking * len(text)


def _height(spacing: Element, size: float, reduction: float) -> float:
    value = amount(spacing.get("val"))
    if spacing.tag == A.spcPts:
        return value / 100
    return size * PITCH * max(value / WHOLE - reduction, 0)
