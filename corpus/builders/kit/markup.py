"""Runs, paragraphs, fields and tables. A plain `str` is always text, and `Xml` is markup."""

from collections.abc import Iterable, Sequence
from html import escape


class Xml(str):
    __slots__ = ()


def join(*children: str) -> Xml:
    return Xml("".join(c if isinstance(c, Xml) else escape(c, quote=False) for c in children))


def element(tag: str, /, *children: str, **attributes: str | int) -> Xml:
    """`r_id` is written as `r:id`."""
    pairs = (f' {key.replace("_", ":")}="{escape(str(v))}"' for key, v in attributes.items())
    start, content = tag + "".join(pairs), join(*children)
    return Xml(f"<{start}>{content}</{tag}>" if content else f"<{start}/>")


def w(tag: str, /, *children: str, **attributes: str | int) -> Xml:
    """An element in Word's namespace, as are its attributes unless they name another."""
    named = {key if "_" in key else f"w_{key}": value for key, value in attributes.items()}
    return element(f"w:{tag}", *children, **named)


def properties(tag: str, *children: str) -> Xml:
    """Word leaves out an empty set of properties."""
    return w(tag, *children) if any(children) else Xml()


BOLD = join(w("b"), w("bCs"))
ITALIC = join(w("i"), w("iCs"))
NO_PROOFING = w("noProof")
TAB = w("r", w("tab"))
HEADER_FILL = "DCE6F1"
PLAIN_TABLE_LOOK = w(
    "tblLook", val="0420", firstRow=1, lastRow=0, firstColumn=0, noHBand=0, noVBand=1
)


def character_style(name: str) -> Xml:
    return w("rStyle", val=name)


def run(text: str, *formatting: Xml, tag: str = "t") -> Xml:
    space = {"xml_space": "preserve"} if text != text.strip() else {}
    return w("r", properties("rPr", *formatting), w(tag, text, **space))


def runs(*content: str) -> Xml:
    """Each piece of text is a run of its own, as after edits at different sittings."""
    return join(*(piece if isinstance(piece, Xml) else run(piece) for piece in content))


def paragraph(*content: str, style: str = "", layout: str = "", mark: str = "") -> Xml:
    """`layout` holds paragraph properties, and `mark` those of the paragraph mark."""
    named = w("pStyle", val=style) if style else ""
    return w("p", properties("pPr", named, layout, properties("rPr", mark)), runs(*content))


def flagged(*content: str, by: str = "spell") -> Xml:
    """Text that the `spell` or the `gram` checker has underlined."""
    start, end = (w("proofErr", type=f"{by}{edge}") for edge in ("Start", "End"))
    return join(start, runs(*content), end)


def field_edges(code: str) -> tuple[Xml, Xml]:
    """What stands before and after a field's result, which may run over several paragraphs."""
    begin, separate, end = (
        w("r", w("fldChar", fldCharType=kind)) for kind in ("begin", "separate", "end")
    )
    return join(begin, run(f" {code} ", tag="instrText"), separate), end


def field(code: str, result: str) -> Xml:
    start, end = field_edges(code)
    return join(start, runs(result), end)


def page_number(last_shown: str = "2") -> Xml:
    return field("PAGE  \\* MERGEFORMAT", run(last_shown, NO_PROOFING))


def table(widths: Sequence[int], header: Sequence[Xml], *rows: Sequence[Xml]) -> Xml:
    """A plain table under a shaded header. Each cell is given as its paragraphs."""

    def cells(contents: Sequence[Xml], fill: str = "") -> list[Xml]:
        return [table_cell(*each, fill=fill) for each in zip(widths, contents, strict=True)]

    top = table_row(cells(header, HEADER_FILL), w("tblHeader"))
    return table_frame(widths, PLAIN_TABLE_LOOK, top, *(table_row(cells(row)) for row in rows))


def table_frame(widths: Sequence[int], look: Xml, *rows: Xml) -> Xml:
    """Widths are in twentieths of a point."""
    size = w("tblW", w=sum(widths), type="dxa")
    return w(
        "tbl",
        w("tblPr", w("tblStyle", val="TableGrid"), size, w("tblLayout", type="fixed"), look),
        w("tblGrid", *(w("gridCol", w=width) for width in widths)),
        *rows,
    )


def table_row(cells: Iterable[Xml], *settings: str) -> Xml:
    return w("tr", w("trPr", w("cantSplit"), *settings), *cells)


def table_cell(width: int, content: Xml, *merging: str, fill: str = "") -> Xml:
    shade = w("shd", val="clear", color="auto", fill=fill) if fill else ""
    return w("tc", w("tcPr", w("tcW", w=width, type="dxa"), *merging, shade), content)
