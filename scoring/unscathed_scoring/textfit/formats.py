"""What a paragraph's properties come to. A deck repeats a few dozen of them hundreds of times."""

from unscathed_scoring.deck import defaults
from unscathed_scoring.deck.inheritance import Inheritance, TextStyle, kept_with
from unscathed_scoring.deck.properties import Levels, Properties, element_at, markup
from unscathed_scoring.drawing.values import WHOLE, amount, points
from unscathed_scoring.opc.names import A
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.textfit.spans import Look, Typesetter

# In DrawingML a line is this many times its type size, whatever the font's own metrics say.
PITCH = 1.2
_MOST_TABS = 32

Spacing = tuple[float, float]
"""So many points, and so many times the type size."""


class Format:
    def __init__(self, properties: Properties, typesetter: Typesetter, reduction: float) -> None:
        get = properties.get
        self.typesetter, self.alignment = typesetter, get("algn")
        self.left, self.right = points(get("marL")), points(get("marR"))
        self.line = _spacing(get("lnSpc"), reduction) or (0, PITCH * (1 - reduction))
        self.before = _spacing(get("spcBef"), reduction) or (0, 0)
        self.after = _spacing(get("spcAft"), reduction) or (0, 0)
        self._start = max(self.left + points(get("indent")), 0)
        self._bullet = _bullet(element_at(properties, "bullet"))
        listing = element_at(properties, "tabLst")
        tabs = () if listing is None else listing[:_MOST_TABS]
        self._stops = [(points(each.get("pos")), each.get("algn", "l") == "l") for each in tabs]
        self._step = max(points(get("defTabSz", defaults.PARAGRAPH["defTabSz"])), 1)

    def start(self, look: Look) -> float:
        """Of the first line. Only a bullet that is wider than the hanging indent moves it."""
        if not self._bullet:
            return self._start
        return max(self.left, self._start + look.width(self._bullet))

    def tab_after(self, position: float) -> float:
        """Where text starts after a tab. Text that ends or is centred at its stop needs no gap."""
        ahead = (stop for stop in (*self._stops, (self.left, True)) if stop[0] > position)
        stop, starts_there = min(ahead, default=((position // self._step + 1) * self._step, True))
        return stop if starts_there else position


class Formats:
    """Those of one text body, shared with every other that has its list styles and its scale."""

    def __init__(
        self, style: TextStyle, inheritance: Inheritance, scale: float, reduction: float
    ) -> None:
        self._style, self._inheritance = style, inheritance
        self._scale, self._reduction = scale, reduction
        self._known = kept_with(style.levels, _known_formats)

    def of(self, own: Element | None) -> Format:
        """For an `a:pPr`."""
        key = markup(own), self._scale, self._reduction, self._inheritance.font_scheme
        if (found := self._known.get(key)) is None:
            properties, run = self._style.resolve(own)
            typesetter = Typesetter(run, self._inheritance, self._scale)
            found = self._known[key] = Format(properties, typesetter, self._reduction)
        return found


def _known_formats(_: Levels) -> dict[object, Format]:
    return {}


def _spacing(holder: str | Element | None, reduction: float) -> Spacing | None:
    if holder is None or isinstance(holder, str) or not len(holder):
        return None
    value = amount((stated := holder[0]).get("val"))
    if stated.tag == A.spcPts:
        return value / 100, 0
    return 0, PITCH * max(value / WHOLE - reduction, 0)


def _bullet(kind: Element | None) -> str:
    """Text that is about as wide."""
    if kind is None or kind.tag == A.buNone:
        return ""
    return "1." if kind.tag == A.buAutoNum else "•"
