"""What a reader sees of drawings, and of markup that the model keeps opaque."""

from collections.abc import Iterator
from contextlib import suppress

from unscathed.parse.record import Span
from unscathed_scoring.opc.names import MC, PIC, WP, A, O, R, V, W
from unscathed_scoring.opc.xml import Element

_MARKS = W.all("footnoteRef endnoteRef annotationRef")
_DRAWINGS = W.all("drawing pict object")
_TABLE_DESCRIPTIONS = W.all("tblCaption tblDescription")
_WITH_OWN_TEXT = ("/chart", "/chartex", "/diagram")


def stand_in(element: Element) -> Element | None:
    """The fallback of alternative content that is no drawing, such as an emoji."""
    if element.tag != MC.AlternateContent or next(element.iter(*_DRAWINGS), None) is not None:
        return None
    return element.find(MC.Fallback)


def drawing_spans(element: Element) -> Iterator[Span]:
    """A group of pictures is one figure, which a parser may also give as several."""
    shown = element[0] if element.tag == MC.AlternateContent and len(element) else element
    boxed = {each for box in shown.iter(W.txbxContent) for each in box.iterdescendants()}
    parts = [each for each in shown.iter() if each not in boxed]
    pictures = sum(map(_is_picture, parts))
    has_own_text = any(
        each.tag == A.graphicData and each.get("uri", "").endswith(_WITH_OWN_TEXT) for each in parts
    )
    description = " ".join(dict.fromkeys(filter(None, map(_description, parts))))
    yield Span("figure" if pictures or has_own_text else "shape", description)
    yield from (Span("shape") for _ in range(pictures - 1))
    if has_own_text:
        yield Span("embedded")


def _is_picture(element: Element) -> bool:
    if element.tag == V.imagedata:
        return bool(element.get(R.id) or element.get(O.relid) or element.get(R.href))
    return element.tag == PIC.pic


def _description(element: Element) -> str:
    if element.tag == WP.docPr:
        return f"{element.get('title', '')} {element.get('descr', '')}".strip()
    if element.tag == A.t:
        return element.text or ""
    return element.get("alt") or element.get("string", "")


def opaque_pieces(element: Element) -> Iterator[str | Span]:
    if element.tag in _MARKS:
        yield Span("mark")
    elif element.tag == W.ruby:
        for base in element.iterchildren(W.rubyBase):
            yield "".join(base.itertext(W.t, with_tail=False))
        for reading in element.iterchildren(W.rt):
            yield Span("optional", "".join(reading.itertext(W.t, with_tail=False)))
    elif element.tag == W.sym:
        # Its code means something only in its font, so parsers rightly differ on it.
        with suppress(ValueError):
            yield Span("mark", chr(int(element.get(W.char, ""), 16) & 0xFF).strip())
    elif element.tag in (W.altChunk, W.subDoc):
        yield Span("embedded")


def table_description(table: Element) -> list[str | Span]:
    settings = (each for block in table.iterchildren(W.tblPr) for each in block)
    texts = [each.get(W.val, "") for each in settings if each.tag in _TABLE_DESCRIPTIONS]
    return [Span("optional", " ".join(texts))] if any(texts) else []


def form_choices(field_start: Element) -> Iterator[Span]:
    """The lists and check boxes of an old form keep what they show in their settings."""
    yield from (Span("mark") for _ in field_start.iter(W.checkBox))
    for entry in field_start.iter(W.listEntry):
        yield Span("optional", f" {entry.get(W.val, '')} ")
