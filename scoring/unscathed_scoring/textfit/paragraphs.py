"""A paragraph, with all that decides where its lines break and how tall they are."""

from itertools import groupby
from operator import itemgetter

from unscathed_scoring.deck.inheritance import TextStyle
from unscathed_scoring.deck.names import A
from unscathed_scoring.deck.properties import element_at, overlaid
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.textfit.spans import Span, Typesetter
from unscathed_scoring.textfit.units import POINTS, WHOLE, amount

# In DrawingML a line is this many times its type size, whatever the font's own metrics say.
PITCH = 1.2
_INCH = "914400"
_MOST_TABS = 32
_PPR, _RPR, _T, _BR, _END = A.all("pPr rPr t br endParaRPr")
_RUNS = A.all("r fld br")


class Paragraph:
    def __init__(self, element: Element, style: TextStyle, typesetter: Typesetter) -> None:
        self.element = element
        own, runs, end = _read(element)
        self.properties, base = style.resolve(own)
        spans: list[Span] = []
        for text, properties in runs:
            spans += typesetter.spans(text, overlaid(base, properties))
        self.spans = spans if len(spans) < 2 else _joined(spans)
        self.text = "".join([text for text, _ in self.spans])
        ends_blank = not runs or self.text[-1] == "\n"
        self.end_size = typesetter.look(overlaid(base, end)).size if ends_blank else 0
        get = self.properties.get
        self.left, self.right = POINTS[get("marL")], POINTS[get("marR")]
        self.first = self._past_bullet(max(self.left + POINTS[get("indent")], 0)) if runs else 0

    def on_one_line(self, stretch: float) -> tuple[float, float]:
        """Where the text would end without shaping, and its largest type size."""
        width = size = 0.0
        for text, look in self.spans:
            width += look.width(text)
            if look.size > size:
                size = look.size
        return self.first + width * stretch, size

    def _past_bullet(self, start: float) -> float:
        """Only a bullet that is wider than the hanging indent moves the text."""
        bullet = self.properties.get("bullet", "")
        if isinstance(bullet, str) or bullet.tag == A.buNone:
            return start
        width = self.spans[0][1].width("1." if bullet.tag == A.buAutoNum else "•")
        return max(self.left, start + width)

    @property
    def narrowest(self) -> float:
        """The least share of its measured width that the text may really have."""
        weighted = [(abs(look.width(text)), look.font.narrowest) for text, look in self.spans]
        whole = sum(width for width, _ in weighted)
        return sum(width * share for width, share in weighted) / whole if whole else 1

    def spacing(self, kind: str, reduction: float) -> tuple[float, float]:
        """`lnSpc`, `spcBef` or `spcAft`: so many points, and so many times the type size."""
        holder = self.properties.get(kind, "")
        if isinstance(holder, str) or not len(holder):
            return 0, PITCH * (1 - reduction) if kind == "lnSpc" else 0
        value = amount((stated := holder[0]).get("val"))
        if stated.tag == A.spcPts:
            return value / 100, 0
        return 0, PITCH * max(value / WHOLE - reduction, 0)

    def tab_after(self, position: float) -> float:
        """Where text starts after a tab. Text that ends or is centred at its stop needs no gap."""
        listing = element_at(self.properties, "tabLst")
        own = () if listing is None else listing[:_MOST_TABS]
        stops = [(POINTS[each.get("pos")], each.get("algn", "l") == "l") for each in own]
        step = max(POINTS[self.properties.get("defTabSz", _INCH)], 1)
        ahead = (stop for stop in (*stops, (self.left, True)) if stop[0] > position)
        stop, starts_there = min(ahead, default=((position // step + 1) * step, True))
        return stop if starts_there else position


def _joined(spans: list[Span]) -> list[Span]:
    """Runs that look alike are shaped as one, so that where they are cut does not matter."""
    alike = groupby(spans, itemgetter(1))
    return [("".join([text for text, _ in each]), look) for look, each in alike]


def _read(
    paragraph: Element,
) -> tuple[Element | None, list[tuple[str, Element | None]], Element | None]:
    """Its properties, the text and properties of each run, and the properties of its end."""
    own, runs, end = None, [], None
    for each in paragraph:
        tag = each.tag
        if tag in _RUNS:
            properties, text = None, "\n" if tag == _BR else ""
            for part in each:
                if (name := part.tag) == _RPR:
                    properties = part
                elif name == _T:
                    text += part.text or ""
            if text:
                runs.append((text, properties))
        elif tag == _PPR:
            own = each
        elif tag == _END:
            end = each
    return own, runs, end
