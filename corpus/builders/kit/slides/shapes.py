"""What stands on a slide: placeholders, boxes, groups, connectors, pictures, charts and tables."""

from collections.abc import Callable

from ..charts import add_chart
from ..markup import Xml, element, join
from ..package import DRAWING, MICROSOFT, RELATIONSHIPS
from ..workbooks import Rows
from .artwork import ARTWORK
from .markup import Tag, a, fill, geometry, guid, p, place
from .page import Page
from .tables import table
from .text import link, paragraphs, slide_number

PLACEHOLDERS: dict[str, tuple[str, dict[str, str | int]]] = {
    "title": ("Title", {"type": "title"}),
    "cover": ("Title", {"type": "ctrTitle"}),
    "subtitle": ("Subtitle", {"type": "subTitle", "idx": 1}),
    "body": ("Content Placeholder", {"idx": 1}),
    "left": ("Content Placeholder", {"sz": "half", "idx": 1}),
    "right": ("Content Placeholder", {"sz": "half", "idx": 2}),
    "lead": ("Text Placeholder", {"type": "body", "sz": "quarter", "idx": 13}),
    "footer": ("Footer Placeholder", {"type": "ftr", "sz": "quarter", "idx": 11}),
    "number": ("Slide Number Placeholder", {"type": "sldNum", "sz": "quarter", "idx": 12}),
    "notes": ("Notes Placeholder", {"type": "body", "idx": 1}),
}
_CREATION_ID = "{FF2B5EF4-FFF2-40B4-BE49-F238E27FC236}"


def shapes(page: Page, holder: Tag) -> Xml:
    return join(*(_WRITERS[tag.tag](page, tag) for tag in holder if tag.tag in _WRITERS))


def placeholder(page: Page, tag: Tag) -> Xml:
    kind, attributes = PLACEHOLDERS[tag.tag]
    locks = p("cNvSpPr", a("spLocks", noGrp=1))
    names = p("nvSpPr", _identity(page, tag, kind), locks, p("nvPr", p("ph", **attributes)))
    text = slide_number(page.number) if tag.tag == "number" else paragraphs(page, tag, {})
    frame = _frame(tag) if "at" in tag.attrib else ""
    return p(
        "sp", names, p("spPr", frame), p("txBody", a("bodyPr", _fit(tag)), a("lstStyle"), text)
    )


def _identity(page: Page, tag: Tag, kind: str) -> Xml:
    number = page.id_of(tag)
    seed = guid(f"{page.part} {number}")
    made = element("a16:creationId", xmlns_a16=f"{MICROSOFT}/drawing/2014/main", id=seed)
    return p(
        "cNvPr",
        link(page, tag.attrib["click"]) if "click" in tag.attrib else "",
        a("extLst", a("ext", made, uri=_CREATION_ID)) if "modern" in page.deck.text.attrib else "",
        id=number,
        name=f"{kind} {number - 1}",
        **({"descr": tag.attrib["alt"]} if "alt" in tag.attrib else {}),
    )


def _frame(tag: Tag, inner: str = "") -> Xml:
    turn = {"rot": int(tag.attrib["turn"]) % 360 * 60_000} if "turn" in tag.attrib else {}
    return a("xfrm", place(tag.attrib["at"]), inner, **turn)


def _fit(tag: Tag) -> Xml:
    """`fit` is "shape", or the percentage to which the text has been shrunk."""
    match tag.get("fit"):
        case None:
            return Xml()
        case "shape":
            return a("spAutoFit")
        case percent:
            return a("normAutofit", fontScale=round(float(percent) * 1000), lnSpcReduction=10_000)


def _box(page: Page, tag: Tag) -> Xml:
    """A text box or, with a `fill`, a drawn shape."""
    is_drawn = "fill" in tag.attrib
    identity = _identity(page, tag, "Shape" if is_drawn else "TextBox")
    names = p("nvSpPr", identity, p("cNvSpPr", **({} if is_drawn else {"txBox": 1})), p("nvPr"))
    paint = fill(tag.attrib["fill"]) if is_drawn else a("noFill")
    form = p("spPr", _frame(tag), geometry(tag.get("shape", "rect")), paint)
    anchor = "ctr" if is_drawn else "t"
    body = a("bodyPr", _fit(tag), wrap="square", rtlCol=0, anchor=anchor)
    text = paragraphs(page, tag, {"algn": "ctr"} if is_drawn else {})
    return p("sp", names, form, p("txBody", body, a("lstStyle"), text))


def _group(page: Page, tag: Tag) -> Xml:
    """Its members are placed in the frame `inside`, which is stretched to `at`."""
    names = p("nvGrpSpPr", _identity(page, tag, "Group"), p("cNvGrpSpPr"), p("nvPr"))
    inner = place(tag.get("inside", tag.attrib["at"]), "chOff", "chExt")
    return p("grpSp", names, p("grpSpPr", _frame(tag, inner)), shapes(page, tag))


def _arrow(page: Page, tag: Tag) -> Xml:
    """Glued to the right of the last box but one, and to the left of the last."""
    *_, start, end = (number for shape, number in page.ids.items() if shape.tag == "box")
    glue = p("cNvCxnSpPr", a("stCxn", id=start, idx=3), a("endCxn", id=end, idx=1))
    names = p("nvCxnSpPr", _identity(page, tag, "Straight Arrow Connector"), glue, p("nvPr"))
    line = a("ln", fill("tx2"), a("tailEnd", type="triangle"), w=19_050)
    return p("cxnSp", names, p("spPr", _frame(tag), geometry("straightConnector1"), line))


def _picture(page: Page, tag: Tag) -> Xml:
    locks = p("cNvPicPr", a("picLocks", noChangeAspect=1))
    crop = a("srcRect", b=int(tag.attrib["crop"]) * 1000) if "crop" in tag.attrib else ""
    image = a("blip", r_embed=_image(page, tag.attrib["of"]))
    return p(
        "pic",
        p("nvPicPr", _identity(page, tag, "Picture"), locks, p("nvPr")),
        p("blipFill", image, crop, a("stretch", a("fillRect"))),
        p("spPr", _frame(tag), geometry()),
    )


def _image(page: Page, name: str) -> str:
    """Slides that show the same picture share its part."""
    deck, part = page.deck, f"ppt/media/image{list(ARTWORK).index(name) + 1}.png"
    if name in deck.pictures:
        return page.relate("image", part)
    deck.pictures.add(name)
    return deck.package.add(part, ARTWORK[name](), source=page.part, kind=f"{RELATIONSHIPS}/image")


def _chart(page: Page, tag: Tag) -> Xml:
    """Its first `sheet` is plotted. Any other is the author's workings."""
    deck, (rows, *workings) = page.deck, map(_rows, tag.iter("sheet"))
    kind, unit = tag.attrib["kind"], tag.attrib["unit"]
    chart = add_chart(
        deck.package, next(deck.charts), kind, rows, unit, *workings, source=page.part
    )
    return _graphic(page, tag, element("c:chart", xmlns_c=f"{DRAWING}/chart", r_id=chart))


def _rows(sheet: Tag) -> Rows:
    """An unlabelled corner holds a space, as in PowerPoint."""
    lines = (sheet.text or "").strip().splitlines()
    return [[cell.strip() or " " for cell in line.split(";")] for line in lines]


def _graphic(page: Page, tag: Tag, content: Xml) -> Xml:
    locks = p("cNvGraphicFramePr", a("graphicFrameLocks", noGrp=1))
    return p(
        "graphicFrame",
        p("nvGraphicFramePr", _identity(page, tag, tag.tag.title()), locks, p("nvPr")),
        p("xfrm", place(tag.attrib["at"])),
        a("graphic", a("graphicData", content, uri=f"{DRAWING}/{tag.tag}")),
    )


_WRITERS: dict[str, Callable[[Page, Tag], Xml]] = {
    **{name: placeholder for name in PLACEHOLDERS if name != "notes"},
    "box": _box,
    "group": _group,
    "arrow": _arrow,
    "picture": _picture,
    "chart": _chart,
    "table": lambda page, tag: _graphic(page, tag, table(page, tag)),
}
