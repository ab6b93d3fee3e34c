"""Paragraphs and runs. A `|` in the prose starts a new run, as an old correction leaves one."""

from collections.abc import Iterator, Mapping

from ..markup import Xml, join
from .markup import Tag, a, fill, guid
from .page import Page

Look = Mapping[str, str]
"""The attributes of the tags around some text, the innermost winning."""

_TAGS: dict[str, Look] = {"b": {"b": "1"}, "i": {"i": "1"}, "u": {"u": "sng"}, "sp": {"err": "1"}}
_SWITCHES = ("b", "i", "u", "baseline", "err")
_BULLETS = {
    "none": a("buNone"),
    "dot": join(a("buFont", typeface="Arial"), a("buChar", char="•")),
    "tick": join(a("buFont", typeface="Wingdings"), a("buChar", char="ü")),
    "number": join(a("buFont", typeface="+mj-lt"), a("buAutoNum", type="arabicPeriod")),
}
_HANGING = {"none": 0, "dot": 228_600, "tick": 342_900, "number": 457_200}


def paragraphs(page: Page, holder: Tag, outer: Look) -> Xml:
    """The holder's `p` tags or, without any, its own text as one paragraph."""
    look = {"lang": page.deck.text.attrib["lang"], **outer, **holder.attrib}
    each = holder.findall("p") or [holder]
    return join(*(_paragraph(page, tag, {**look, **tag.attrib}) for tag in each))


def link(page: Page, to: str) -> Xml:
    """To an address, or with `#` to the slide of that name."""
    if not to.startswith("#"):
        return a("hlinkClick", r_id=page.relate("hyperlink", to))
    slide = page.deck.part(page.deck.named(to[1:]))
    return a("hlinkClick", r_id=page.relate("slide", slide), action="ppaction://hlinksldjump")


def slide_number(number: object) -> Xml:
    field = a("fld", a("rPr", lang="en-GB"), a("t", str(number)), id=guid("n"), type="slidenum")
    return a("p", field, a("endParaRPr", lang="en-GB"))


def _paragraph(page: Page, tag: Tag, look: Look) -> Xml:
    runs = list(_runs(page, tag, look))
    # PowerPoint writes the mark's own formatting for only some paragraphs.
    has_mark = not runs or len(runs) % 3 == 0
    mark = _properties(page, "endParaRPr", look) if has_mark else ""
    return a("p", _layout(look), *runs, mark)


def _layout(look: Look) -> Xml:
    named = {key: look[key] for key in ("lvl", "algn") if key in look}
    space = a("spcBef", a("spcPts", val=int(look["before"]) * 100)) if "before" in look else ""
    if bullet := look.get("bullet"):
        return a(
            "pPr", space, _BULLETS[bullet], marL=_HANGING[bullet], indent=-_HANGING[bullet], **named
        )
    return a("pPr", space, **named) if named or space else Xml()


def _runs(page: Page, tag: Tag, look: Look) -> Iterator[Xml]:
    yield from _plain(page, tag.text, look)
    for child in tag:
        if child.tag == "br":
            yield a("br", _properties(page, "rPr", look))
        else:
            yield from _runs(page, child, {**look, **_TAGS.get(child.tag, {}), **child.attrib})
        yield from _plain(page, child.tail, look)


def _plain(page: Page, text: str | None, look: Look) -> Iterator[Xml]:
    for piece in filter(None, (text or "").split("|")):
        yield a("r", _properties(page, "rPr", look), a("t", piece))


def _properties(page: Page, tag: str, look: Look) -> Xml:
    size = {"sz": round(float(look["size"]) * 100)} if "size" in look else {}
    return a(
        tag,
        fill(look["colour"]) if "colour" in look else "",
        a("latin", typeface=look["font"]) if "font" in look else "",
        link(page, look["to"]) if "to" in look else "",
        lang=look["lang"],
        **size,
        **{key: look[key] for key in _SWITCHES if key in look},
        dirty=0,
    )
