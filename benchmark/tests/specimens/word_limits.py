"""Where the grader is known to be wrong about a document. A number marks a second limit."""

from tiny_docx import STYLES, cell, comment, field, p, r
from tiny_pptx import OPEN

from specimens.documents import (
    controlled,
    document,
    grid,
    inline,
    rewritten,
    split,
    style,
    styled,
    with_data,
)
from specimens.files import Limit, at, both, drop, related, rezipped, swap
from specimens.word_annotations import LINK
from specimens.word_formatting import FONTS
from specimens.word_objects import PICTURED

HEADING = document(
    p(field(r' TOC \o "1-3" ', "Costs")), p("Costs due", format='<pStyle val="Heading1"/>')
)
THUMBNAIL = related(inline(), "", "thumb", f"{OPEN}package/2006/relationships/metadata/thumbnail", "docProps/thumbnail.png", "pixels", "image/png")  # fmt: skip
WIDE_COMMENT = document(p('<commentRangeStart id="5"/>', "Kept."), p("Struck.", '<commentRangeEnd id="5"/><r><commentReference id="5"/></r>'), comments=comment("Why?", 5))  # fmt: skip

LIMITS = {
    "latent-styles": Limit("safe", files=inline(styles='<latentStyles defUIPriority="99"><lsdException name="Title" locked="1"/></latentStyles>' + STYLES)),
    "font-table": Limit("safe", drop("w:altName"), FONTS),
    "view-settings": Limit("safe", files=inline(settings='<zoom percent="150"/>')),
    "thumbnail": Limit("safe", drop("rel:Relationship[@Id = 'thumb']"), THUMBNAIL),
    "style-definitions": Limit("safe", drop("w:style[@w:styleId = 'Heading1']")),
    "hyperlink": Limit("damaged", rewritten(LINK, field(' HYPERLINK "https://example.org/fees" ', " online"))),
    "internal-link": Limit("damaged", rewritten(f'<hyperlink anchor="mark">{r(" below")}</hyperlink>', field(r' HYPERLINK \l "mark" ', " below"))),
    "table-banding": Limit("damaged", rewritten(r("Item"), r("Item", "<b/>"))),
    "cell-width": Limit("damaged", rewritten(cell("Item"), cell("Item", format='<tcW w="2000" type="dxa"/>')), grid()),
    "chart": Limit("damaged", rezipped("word/book.xlsx")),
    "comment": Limit("safe", both(drop("w:p[w:r/w:t = 'Struck.']"), drop("*[@w:id = 5]")), WIDE_COMMENT, ({"delete_paragraph": {"containing": "Struck."}},)),
    "alternate-content": Limit("safe", both(swap("Boxed words", "Boxed text"), at("mc:Fallback//w:r/w:rPr", lambda each: each.append(each.makeelement(each.tag.replace("rPr", "vanish"))))), edits=({"replace": {"find": "words", "with": "text"}},)),
    "table-of-contents": Limit("damaged", swap("Costs", "Fees"), HEADING, ({"replace": {"find": "Costs", "with": "Fees", "paragraph": "Costs due"}},)),
    "alternate-content 2": Limit("safe", drop("mc:Fallback")),
    "style-definitions 2": Limit("safe", drop("w:next"), inline(format='<pStyle val="Quote"/>', styles=styled(style("Quote", '<next val="Normal"/>')))),
    "list-label": Limit("safe", swap("(%2)", "%2")),
    "core-properties": Limit("safe", swap(">2020-", ">2026-")),
    "document-variables": Limit("safe", swap('"on"', '"1"'), inline(settings='<docVars><docVar name="a" val="on"/></docVars>')),
    "drop-down": Limit("safe", swap('"off"', '"false"'), controlled('<dropDownList><listItem value=" today"/><listItem value="off"/></dropDownList>')),
    "alt-text": Limit("safe", swap("'off'", "'0'"), swap("A map", "off")(PICTURED)),
    "custom-xml": Limit("safe", swap("'true'", "'on'"), swap("<deal>", "<deal open='true'>")(with_data(inline()))),
    "symbol": Limit("damaged", swap("F0FC", "f0fc")),
    "ruby": Limit("damaged", split("toukyou")),
    "underline": Limit("damaged", swap('"double"', '"double" w:color="auto"')),
    "language": Limit("damaged", swap("fr-FR", "fr-fr")),
    "text-effects": Limit("damaged", swap("FFC000", "ffc000")),
    "theme": Limit("damaged", swap("4472C4", "4472c4")),
    "columns": Limit("damaged", swap('w:num="2"', 'w:num="2" w:equalWidth="1"')),
    "line-numbers": Limit("damaged", swap('"360"', '"360" w:restart="newPage"')),
    "field": Limit("damaged", swap("DOCPROPERTY", "docproperty")),
    "inline-picture": Limit("damaged", swap("<a:xfrm>", "<a:xfrm rot='0'>")),
    "floating-object": Limit("damaged", swap("locked='0'", "locked='0' hidden='0'")),
    "chart 2": Limit("damaged", swap("<c:v>7<", "<c:v>7.0<")),
    "smartart": Limit("damaged", swap("<a:t>Plan</a:t>", "<a:t>Pl</a:t></a:r><a:r><a:t>an</a:t>")),
}  # fmt: skip
