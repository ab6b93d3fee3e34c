"""Whether there is room for an edit. It is tried on a copy of its shape, which is then measured."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy

from lxml import etree

from unscathed.tasks.generate.decks.lines import Line
from unscathed_scoring.deck.model import Deck, Layout
from unscathed_scoring.deck.shapes import Paragraph, Shape
from unscathed_scoring.grading.locate.finder import Entry
from unscathed_scoring.opc.names import A
from unscathed_scoring.opc.xml import Element, whole_number
from unscathed_scoring.textfit.checks import introduced
from unscathed_scoring.textfit.placed import measure, shrink_to_fit

_LEAST_LEGIBLE = 62_500
_MAY_GROW = ("replace", "format", "set_cell", "insert_row")


def leaves_room(deck: Deck, entries: list[Entry]) -> bool:
    """For the edits of words and tables. Those of lists and slides are tried as they are made."""
    by_shape: dict[Shape, list[Entry]] = {}
    for entry in (e for e in entries if e["op"] in _MAY_GROW and e["story"] == "slide"):
        shapes = deck.slides[entry["slide"]].shapes
        shape = next(each for each in shapes if list(each.path or ()) == entry["shape"])
        by_shape.setdefault(shape, []).append(entry)
    return all(_has_room(shape, edits) for shape, edits in by_shape.items())


def still_fits(line: Line, text: str) -> bool:
    with _sketch(line.shape) as copy:
        _write(copy.paragraphs[line.paragraph.index], 0, len(line.text), text)
        return _is_no_worse(copy, line.shape) and _fits(copy)


def fits_with(line: Line, texts: list[str]) -> bool:
    with _sketch(line.shape) as copy:
        _add_after(copy, line.paragraph.index, texts)
        return _fits(copy) and _is_no_worse(copy, line.shape)


def must_shrink_for(line: Line, texts: list[str]) -> bool:
    """The shape already shrinks its text, and it will do to shrink that as much as it grows."""
    stored = line.shape.element.find(f"*/{A.bodyPr}/{A.normAutofit}[@fontScale]")
    if stored is None:
        return False
    old = [each.text for each in line.paragraph.siblings]
    letters = len("".join(old))
    share = max(len(old) / len(old + texts), letters / (letters + len("".join(texts))))
    with _sketch(line.shape) as copy:
        _add_after(copy, line.paragraph.index, texts)
        fit, scale = measure(copy.part, copy.element), shrink_to_fit(copy.part, copy.element) or 0
    is_enough = scale >= max(_LEAST_LEGIBLE, whole_number(stored.get("fontScale")) * share)
    return bool(fit and fit.overflows) and is_enough


def fits_on(layout: Layout, titles: list[str], body: list[str]) -> bool:
    texts = {layout.title: titles, layout.bodies[0]: body}
    return all(_holds(s, texts[s.placeholder]) for s in layout.shapes if s.placeholder in texts)


def _holds(placeholder: Shape, texts: list[str]) -> bool:
    with _sketch(placeholder) as copy:
        for paragraph in copy.paragraphs[:1]:
            body = next(paragraph.element.iterancestors())
            etree.strip_elements(body, A.p)
            for text in texts:
                _add_run(etree.SubElement(body, A.p), text)
        return _fits(copy)


def _has_room(shape: Shape, entries: list[Entry]) -> bool:
    with _sketch(shape) as copy:
        for entry in sorted(entries, key=lambda each: -each.get("start", 0)):
            _make(Shape(copy.element, copy.page, copy.path), entry)
        return _is_no_worse(copy, shape)


def _make(shape: Shape, entry: Entry) -> None:
    if entry["op"] == "insert_row":
        row = next(shape.rows[entry["row"]][0].element.iterancestors())
        row.addnext(deepcopy(row))
        for cell, text in zip(shape.rows[entry["row"]], entry["cells"], strict=True):
            _write(cell.paragraphs[0], 0, len(cell.paragraphs[0].text), text)
        return
    holder = shape.rows[entry["cell"][0]][entry["cell"][1]] if entry["cell"] else shape
    paragraph = holder.paragraphs[entry["paragraph_index"]]
    old: str = entry.get("find") or entry["paragraph"]
    # Bold letters are wider, by less than one more in five.
    new: str = next((entry[key] for key in ("with", "text") if key in entry), old + old[::5])
    _write(paragraph, entry.get("start", 0), len(old), new)


@contextmanager
def _sketch(shape: Shape) -> Iterator[Shape]:
    """The copy stands beside the shape for the while, so that it inherits and is placed alike."""
    copy = deepcopy(shape.element)
    shape.element.addnext(copy)
    try:
        yield Shape(copy, shape.page, shape.path)
    finally:
        next(copy.iterancestors()).remove(copy)


def _add_after(shape: Shape, index: int, texts: list[str]) -> None:
    model = shape.paragraphs[index]
    for text in texts:
        model.element.addnext(new := deepcopy(model.element))
        _write(Paragraph(new, shape, None, index), 0, len(model.text), text)


def _write(paragraph: Paragraph, start: int, length: int, text: str) -> None:
    for run in paragraph.runs:
        holder = run.element.find(A.t)
        if holder is not None and run.start < start + length and start < run.start + len(run.text):
            before, after = max(start - run.start, 0), start + length - run.start
            holder.text, text = run.text[:before] + text + run.text[after:], ""


def _add_run(paragraph: Element, text: str) -> None:
    etree.SubElement(etree.SubElement(paragraph, A.r), A.t).text = text


def _fits(shape: Shape) -> bool:
    fit = measure(shape.part, shape.element)
    return fit is not None and fit.fits


def _is_no_worse(copy: Shape, shape: Shape) -> bool:
    """Not even a doubtful overflow, or a new overlap, comes of it."""

    def origin(element: Element) -> Element:
        return shape.element if element is copy.element else element

    return not introduced(shape.part, lambda element: (shape.part, origin(element)))
