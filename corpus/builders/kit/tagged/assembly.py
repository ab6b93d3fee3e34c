"""Puts a text's body, header and footer together."""

from pathlib import Path

from ..markup import Xml, page_number, paragraph
from .publication import Publication
from .reader import Reader
from .references import References
from .tables import add_tables


def open_text(folder: Path, draft: Publication) -> tuple[Reader, References]:
    """A reader that knows the tags that every text uses."""
    reader = Reader(folder, draft)
    add_tables(reader)
    reader.tags["page"] = lambda _: page_number()
    return reader, References(reader)


def write_text(reader: Reader) -> tuple[Xml, dict[str, Xml]]:
    """The body, and the header and footer by name, as `Draft.finish` takes them."""
    margins = {}
    for tag in [each for each in reader.text if each.tag in ("header", "footer")]:
        reader.text.remove(tag)
        margins[tag.tag] = paragraph(reader.inline(tag), style=tag.tag.title())
    return reader.blocks(reader.text), margins
