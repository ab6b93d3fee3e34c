"""What a package says outside its paragraphs."""

from collections.abc import Iterator

from unscathed.tasks.generate.language import folded
from unscathed_scoring.opc.names import WP, V, W
from unscathed_scoring.opc.package import Part
from unscathed_scoring.word.stories import Model

_DESCRIBED = (
    WP.docPr,
    V.shape,
    V.textpath,
    *W.all("alias listItem hyperlink fldSimple tblCaption tblDescription"),
)
_WORDLESS = ("styles", "fontTable", "theme", "numbering", "settings", "Settings", "Effects")


def backstage_text(model: Model) -> str:
    """Properties, alt text, field codes, link targets, charts and the like, folded."""
    stories = model.document.story_parts
    parts = (part for part in model.document.package.parts.values() if part.is_xml)
    return folded(" | ".join(text for part in parts for text in _texts(part, part in stories)))


def _texts(part: Part, is_story: bool) -> Iterator[str]:
    yield from (each.target for each in part.relationships.values() if each.external)
    if is_story:
        yield from (value for each in part.root.iter(*_DESCRIBED) for value in each.values())
        yield "".join(each.text or "" for each in part.root.iter(W.instrText))
    elif not (part.content_type or "").removesuffix("+xml").endswith(_WORDLESS):
        yield "".join(part.root.itertext())
