"""Tries a renderer on a square and a word, since one that paints nothing would match anything."""

from collections.abc import Sequence
from pathlib import Path

from unscathed.rendering.distance import distance, pixels_by_page
from unscathed.rendering.files import File, packed
from unscathed.rendering.pixels import DOTS_PER_INCH
from unscathed_leaderboard.studies.render import Band
from unscathed_scoring.errors import UnscathedError

SQUARE = Band(low=(DOTS_PER_INCH - 3) ** 2, high=(DOTS_PER_INCH + 2) ** 2)
"""The pixels of a square inch, give or take its edges."""
WORD = "probe"

_OPENXML = "http://schemas.openxmlformats.org"
_OFFICE = "application/vnd.openxmlformats-officedocument"
_RELATIONSHIPS = f"{_OPENXML}/officeDocument/2006/relationships"
_PRESENTATION = f"""<p:presentation xmlns:p="{_OPENXML}/presentationml/2006/main"
    xmlns:r="{_RELATIONSHIPS}"><p:sldIdLst><p:sldId id="256" r:id="only"/></p:sldIdLst>
    <p:sldSz cx="3657600" cy="3657600"/><p:notesSz cx="9144" cy="9144"/></p:presentation>"""


def probes(suffix: str) -> list[File]:
    """A blank page, one with a black square, and one with a word."""
    page = (Path(__file__).parent / "probes" / f"{suffix[1:]}.xml").read_text(encoding="utf-8")
    pages = [("FFFFFF", ""), ("000000", ""), ("FFFFFF", WORD)]
    parts = _deck if suffix == ".pptx" else _document
    made = (parts(page.format(fill=fill, word=word)) for fill, word in pages)
    return [File(suffix, packed((n, text.encode()) for n, text in each.items())) for each in made]


def require_painting(pdfs: Sequence[Path]) -> None:
    """Takes the PDFs of the probes."""
    blank, square, word = pdfs
    if SQUARE.place(pixels := pixels_by_page(blank, square)[0]) != "within":
        raise UnscathedError(
            f"LibreOffice painted a square inch as {pixels:,} pixels, and not {SQUARE}"
        )
    lettering = distance(blank, word, blank)
    if not lettering.pixels or not lettering.characters:
        raise UnscathedError("LibreOffice painted no text; are any fonts installed?")


def _document(page: str) -> dict[str, str]:
    return _package("word/document.xml", "wordprocessingml.document", page)


def _deck(slide: str) -> dict[str, str]:
    return _package("ppt/presentation.xml", "presentationml.presentation", _PRESENTATION) | {
        "ppt/_rels/presentation.xml.rels": _leading_to("slide", "slide.xml"),
        "ppt/slide.xml": slide,
    }


def _package(main: str, kind: str, content: str) -> dict[str, str]:
    types = f"""<Types xmlns="{_OPENXML}/package/2006/content-types">
    <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"
    /><Override PartName="/{main}" ContentType="{_OFFICE}.{kind}.main+xml"/></Types>"""
    root = _leading_to("officeDocument", main)
    return {"[Content_Types].xml": types, "_rels/.rels": root, main: content}


def _leading_to(kind: str, target: str) -> str:
    return f"""<Relationships xmlns="{_OPENXML}/package/2006/relationships">
    <Relationship Id="only" Type="{_RELATIONSHIPS}/{kind}" Target="{target}"/></Relationships>"""
