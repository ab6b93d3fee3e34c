"""A paragraph, with all that decides where its lines break and how tall they are."""

from unscathed_scoring.opc.names import A
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.textfit.formats import Formats
from unscathed_scoring.textfit.spans import Run

_PPR, _RPR, _T, _BR, _END = A.all("pPr rPr t br endParaRPr")
_RUNS = A.all("r fld br")


class Paragraph:
    def __init__(self, element: Element, formats: Formats) -> None:
        own, runs, end = _read(element)
        self.element, self.format = element, formats.of(own)
        typesetter = self.format.typesetter
        self.spans = spans = typesetter.spans(runs)
        self.text = text = spans[0][0] if len(spans) == 1 else "".join([t for t, _ in spans])
        self.end_size = typesetter.look(end).size if not text or text[-1] == "\n" else 0
        self.first = self.format.start(spans[0][1]) if spans else 0

    def on_one_line(self, stretch: float) -> tuple[float, float]:
        """Where the text would end without shaping, and its largest type size."""
        width = size = 0.0
        for text, look in self.spans:
            width += look.width(text)
            if look.size > size:
                size = look.size
        return self.first + width * stretch, size

    @property
    def narrowest(self) -> float:
        """The least share of its measured width that the text may really have."""
        weighted = [(abs(look.width(text)), look.font.narrowest) for text, look in self.spans]
        whole = sum(width for width, _ in weighted)
        return sum(width * share for width, share in weighted) / whole if whole else 1


def _read(paragraph: Element) -> tuple[Element | None, list[Run], Element | None]:
    """Its properties, the text and properties of each run, and the properties of its end."""
    own, runs, end = None, [], None
    for each in paragraph[:]:
        tag = each.tag
        if tag in _RUNS:
            properties, text = None, "\n" if tag == _BR else ""
            for part in each[:]:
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
