"""A deck as slides, each with its shapes in their places, and its notes."""

from collections.abc import Collection, Iterator
from functools import partial

from unscathed_leaderboard.drawing.sketch import Frame, Letter, Line, Sketch, Unit, chip
from unscathed_scoring.deck.charts import series_of
from unscathed_scoring.deck.inheritance import Inheritance, TextStyle
from unscathed_scoring.deck.model import Deck, Slide
from unscathed_scoring.deck.properties import child, element_at
from unscathed_scoring.deck.shapes import OBJECT, Paragraph, Shape, own_transform
from unscathed_scoring.drawing.values import WHOLE, amount, is_set, points
from unscathed_scoring.opc.names import A, P
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element, whole_number
from unscathed_scoring.textfit.geometry import Group, box_of

_USUAL_SIZE = 720.0, 540.0
_ALIGNMENTS: dict[object, str] = {"ctr": "centred", "r": "right"}
_ANCHORS: dict[object, str] = {"ctr": "safe center", "b": "safe end"}
_MOST_POINTS = 13


class DeckDrawing:
    def __init__(self, deck: Deck, faults: Collection[Element]) -> None:
        self._deck, self._faults = deck, faults
        size = child(deck.main.root, P.sldSz)
        found = (0.0, 0.0) if size is None else (points(size.get("cx")), points(size.get("cy")))
        width, height = found if min(found) > 0 else _USUAL_SIZE
        self._width: float = width
        self._height: float = height

    def units(self) -> list[Unit]:
        return [unit for slide in self._deck.slides for unit in self._units(slide)]

    def _units(self, slide: Slide) -> Iterator[Unit]:
        charts = [shape.chart for shape in slide.shapes if shape.chart]
        roots = tuple(part.root for part in (slide.part, *charts))
        key = slide.tree.text, *(str(_chart_cells(each)) for each in charts)
        yield Unit(f"Slide {slide.index + 1}", key, roots, partial(self._slide, slide))
        if (notes := slide.notes) and notes.text:
            caption = f"Notes of slide {slide.index + 1}"
            yield Unit(caption, notes.text, (notes.part.root,), partial(self._notes, notes))

    def _notes(self, notes: Shape) -> Sketch:
        style = Inheritance.of(notes.part).text(notes.element)
        return Sketch([Frame([[[_line(each, style, None) for each in notes.paragraphs]]])])

    def _slide(self, slide: Slide) -> Sketch:
        frames = filter(None, map(self._frame, slide.shapes))
        return Sketch(list(frames), aspect=self._width / self._height)

    def _frame(self, shape: Shape) -> Frame | None:
        inheritance = Inheritance.of(shape.part)
        if (box := box_of(inheritance.transform(shape.element))) is None:
            return None
        for group in shape.element.iterancestors(P.grpSp):
            box = Group(own_transform(group)).place(box)
        left, top, right, bottom = box.bounds()
        style = inheritance.text(shape.element)
        css = (
            f"left:{left / self._width:.1%};top:{top / self._height:.1%};"
            f"width:{(right - left) / self._width:.1%};height:{(bottom - top) / self._height:.1%};"
            f"align-content:{_ANCHORS.get(style.body.get('anchor'), 'start')}"
        )
        is_faulted = shape.element in self._faults
        return Frame(self._content(shape, style), bool(shape.rows or shape.chart), css, is_faulted)

    def _content(self, shape: Shape, style: TextStyle) -> list[list[list[Line]]]:
        scale, of_cell = 1 / self._width, Inheritance.of(shape.part).cell
        if shape.chart:
            rows = [
                [[Line(list(map(Letter, c)))] for c in row] for row in _chart_cells(shape.chart)
            ]
            return [[[Line([chip("chart")])], *rows[0][1:]], *rows[1:]]
        if shape.rows:
            return [
                [[_line(p, of_cell(cell.element), scale) for p in cell.paragraphs] for cell in row]
                for row in shape.rows
            ]
        if shape.element.tag in (P.pic, P.graphicFrame):
            return [[[Line([chip("picture" if shape.element.tag == P.pic else "object")])]]]
        autofit = shape.element.find(f"{P.txBody}/{A.bodyPr}/{A.normAutofit}")
        scale *= 1 if autofit is None else amount(autofit.get("fontScale"), WHOLE) / WHOLE
        return [[[_line(each, style, scale) for each in shape.paragraphs]]]


def _chart_cells(chart: Part) -> list[list[str]]:
    """Its data as a table, with a row for each category."""
    series = series_of(chart)[:_MOST_POINTS]
    indexes = sorted({index for each in series for index in each.values})[: 4 * _MOST_POINTS]
    return [
        ["", *(each.name for each in series)],
        *(
            [series[0].categories.get(index, ""), *(each.values.get(index, "") for each in series)]
            for index in indexes
        ),
    ]


def _line(paragraph: Paragraph, style: TextStyle, scale: float | None) -> Line:
    """`scale` is the share of the slide's width that a point takes. Notes have none."""
    properties, letters = style.paragraph(paragraph.element), []
    for run in paragraph.runs:
        found = style.run(paragraph.element, child(run.element, A.rPr))
        looks = {name for name in ("b", "i") if is_set(found.get(name))}
        looks |= {"u"} if found.get("u", "none") != "none" else set()
        looks |= {"linked"} if "hlinkClick" in found else set()
        size = whole_number(str(found.get("sz")), 1800) * (scale or 0)
        letter = Letter("", frozenset(looks), style=f"font-size:{size:.2f}cqw" if size else "")
        letters += [chip("object") if c == OBJECT else letter._replace(text=c) for c in run.text]
    bullet = element_at(properties, "bullet")
    if letters and bullet is not None and bullet.tag != A.buNone:
        letters[:0] = (Letter(each, frozenset({"label"}), style=letters[0].style) for each in "• ")
    indent = f"padding-inline-start:{3 * paragraph.level}cqw" if scale and paragraph.level else ""
    return Line(letters, _ALIGNMENTS.get(properties.get("algn"), ""), indent)
