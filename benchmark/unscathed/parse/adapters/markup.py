"""What HTML elements mean, by the standard, by ARIA roles and by converters' customs."""

import re

from lxml.html import HtmlElement

from unscathed.parse.record import AsideKind, Block, Role, Span

UNSEEN = frozenset({"head", "script", "style", "template", "title"})
BLOCKS = frozenset(
    {
        *("address", "article", "aside", "blockquote", "body", "center", "dd", "details", "div"),
        *("dl", "dt", "fieldset", "figcaption", "figure", "footer", "h1", "h2", "h3", "h4", "h5"),
        *("h6", "header", "hr", "li", "main", "nav", "ol", "p", "pre", "section", "summary"),
        *("table", "td", "th", "tr", "ul"),
    }
)
_STRUCK = frozenset({"del", "s", "strike"})
_ASIDES: dict[str, AsideKind] = {
    "doc-footnote": "footnote",
    "doc-endnote": "endnote",
    "doc-pageheader": "header",
    "doc-pagefooter": "footer",
    "comment": "comment",
    "fn": "footnote",
    "footnote": "footnote",
    "endnote": "endnote",
}
_NOTE_ID = re.compile(r"(?:.*-)?(fn|footnote|endnote|comment)[-:_]?\d+")
_NOTE_LINK = re.compile(r"#(?:.*-)?(?:fn|_ftn|_edn|footnote|endnote|comment)(?:-?ref)?[-:_]?\d")
_LONGEST_MARK = 16


def aside_kind(element: HtmlElement) -> AsideKind | None:
    if element.tag == "footer":
        return "footer"
    if element.tag == "header":
        # Pandoc puts a document's title in one.
        return None if element.get("id") == "title-block-header" else "header"
    named = _NOTE_ID.fullmatch(element.get("id", "")) if element.tag in BLOCKS else None
    if "comment-start" in element.get("class", ""):
        return "comment"
    return _ASIDES.get(named[1] if named else element.get("role", ""))


def whole_piece(element: HtmlElement) -> str | Span | None:
    """What an element is, if its content is not running text."""
    tag = element.tag
    if tag == "br":
        return "\n"
    if tag == "math" or "math" in element.get("class", "").split():
        return Span("equation", (" " if tag == "math" else "").join(element.itertext()))
    if tag in ("img", "svg", "embed", "object"):
        return Span("figure", element.get("alt", ""))
    if tag == "input":
        box = "☐" if element.get("checked") is None else "☒"
        return Span("optional", box if element.get("type") == "checkbox" else "")
    is_mark = element.get("role") in ("doc-noteref", "doc-backlink")
    if is_mark or (tag == "a" and _NOTE_LINK.match(element.get("href", ""))):
        text = str(element.text_content())
        return Span("mark", text) if len(text) <= _LONGEST_MARK else None
    return None


def role(element: HtmlElement) -> Role | None:
    """Struck text may be a deletion that is shown as one, or the author's own formatting."""
    is_struck = element.tag in _STRUCK or "deletion" in element.get("class", "").split()
    return "optional" if is_struck or element.tag in ("rt", "rp") else None


def block(element: HtmlElement, list_depth: int) -> Block | None:
    """What an element makes of the first text in it."""
    tag = str(element.tag)
    if re.fullmatch("h[1-6]", tag):
        return Block("heading", level=int(tag[1]))
    if element.get("role") == "heading":
        level = element.get("aria-level", "")
        return Block("heading", level=int(level) if re.fullmatch("[1-9]", level) else 2)
    if tag == "li":
        return Block("list_item", level=max(list_depth, 1), label=element.get("data-label", ""))
    if tag == "figcaption":
        if (holder := next(element.iterancestors("figure"), None)) is None:
            return Block("caption")
        return Block("caption", of="figure" if holder.find(".//table") is None else "table")
    return None
