"""Reads a PDF back: its characters, comments and links."""

import ctypes
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as raw


class Comment(NamedTuple):
    signature: str
    text: str
    page: int
    x: float
    y: float


class Content(NamedTuple):
    characters: list[str]
    """Those of each page, but for spaces, which a PDF does not keep."""
    comments: list[Comment]
    links: set[str]


def pages_in(path: Path) -> Iterator[pypdfium2.PdfPage]:
    with pypdfium2.PdfDocument(path) as document:
        yield from document


def characters_of(text: pypdfium2.PdfTextPage) -> Iterator[str]:
    return (chr(raw.FPDFText_GetUnicode(text, index)) for index in range(text.count_chars()))


@lru_cache(maxsize=16)
def content_of(path: Path) -> Content:
    content = Content([], [], set())
    for number, page in enumerate(pages_in(path)):
        drawn = characters_of(page.get_textpage())
        content.characters.append("".join(each for each in drawn if not each.isspace()))
        content.comments.extend(_comments(page, number))
        content.links.update(_links(page))
    return content


def _comments(page: pypdfium2.PdfPage, number: int) -> Iterator[Comment]:
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation, place = raw.FPDFPage_GetAnnot(page, index), raw.FS_RECTF()
        if raw.FPDFAnnot_GetSubtype(annotation) == raw.FPDF_ANNOT_TEXT:
            raw.FPDFAnnot_GetRect(annotation, place)
            signature, text = (_string(annotation, key) for key in (b"T", b"Contents"))
            yield Comment(signature, " ".join(text.split()), number, place.left, place.top)
        raw.FPDFPage_CloseAnnot(annotation)


def _string(annotation: object, key: bytes) -> str:
    size = raw.FPDFAnnot_GetStringValue(annotation, key, None, 0)
    buffer = (ctypes.c_ushort * (size // 2))()
    raw.FPDFAnnot_GetStringValue(annotation, key, buffer, size)
    return bytes(buffer)[:-2].decode("utf-16-le", errors="replace")


def _links(page: pypdfium2.PdfPage) -> Iterator[str]:
    position, link = ctypes.c_int(), raw.FPDF_LINK()
    while raw.FPDFLink_Enumerate(page, position, link):
        action = raw.FPDFLink_GetAction(link)
        if action and (size := raw.FPDFAction_GetURIPath(page.pdf, action, None, 0)):
            buffer = ctypes.create_string_buffer(size)
            raw.FPDFAction_GetURIPath(page.pdf, action, buffer, size)
            # A relative link is written as a file's address, which holds the document's own name.
            if not buffer.value.startswith(b"file:"):
                yield buffer.value.decode(errors="replace")
