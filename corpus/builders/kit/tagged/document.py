"""Opens a tagged text, and puts its body, header and footer together."""

from pathlib import Path

from ..draft import Draft
from ..fragments import fragment
from ..house_style import HouseStyle
from ..markup import Xml, properties, w
from ..sections import Section
from .reader import Reader
from .references import References
from .tables import add_tables


def tagged_house(*body_layout: Xml) -> HouseStyle:
    """The styles and lists that the tags name. `body_layout` is that of the Body Text style."""
    names = w("name", val="Body Text"), w("basedOn", val="Normal"), w("qFormat")
    body = w("style", *names, properties("pPr", *body_layout), type="paragraph", styleId="BodyText")
    return HouseStyle(body + fragment("tagged-styles"), fragment("tagged-lists"))


def open_text(folder: Path, draft: Draft) -> tuple[Reader, References]:
    """A reader that knows the tags that every text uses."""
    reader = Reader(folder, draft)
    add_tables(reader)
    return reader, References(reader)


def write_section(reader: Reader) -> Section:
    section = Section()
    for tag in reader.text:
        if tag.tag in ("header", "footer"):
            section.set_margin(tag.tag, reader.inline(tag))
        else:
            section.blocks.append(reader.write(tag))
    return section
