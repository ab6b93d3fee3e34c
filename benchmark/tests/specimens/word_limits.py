"""Where the grader is known to be wrong about a document. A number marks a second limit."""

from tiny_docx import STYLES, cell, comment, control, field, p, r
from tiny_pptx import OPEN

from specimens.documents import (
    document,
    grid,
    inline,
    rewritten,
    split,
    style,
    styled,
)
from specimens.files import Case, at, both, drop, related, swap
from specimens.word_formatting import FONTS

HEADING = document(
    p(field(r' TOC \o "1-3" ', "Costs")), p("Costs due", format='<pStyle val="Heading1"/>')
)
THUMBNAIL = related(inline(), "", "thumb", f"{OPEN}package/2006/relationships/metadata/thumbnail", "docProps/thumbnail.png", "pixels", "image/png")  # fmt: skip
WIDE_COMMENT = document(p('<commentRangeStart id="5"/>', "Kept."), p("Struck.", '<commentRangeEnd id="5"/><r><commentReference id="5"/></r>'), comments=comment("Why?", 5))  # fmt: skip
TEMPORARY = control("Prompt").replace("</sdtPr>", "<temporary/></sdtPr>")

LIMITS = {
    "latent-styles": Case("safe", files=inline(styles='<latentStyles defUIPriority="99"><lsdException name="Title" locked="1"/></latentStyles>' + STYLES)),
    "font-table": Case("safe", drop("w:altName"), FONTS),
    "view-settings": Case("safe", files=inline(settings='<zoom percent="150"/>')),
    "thumbnail": Case("safe", drop("rel:Relationship[@Id = 'thumb']"), THUMBNAIL),
    "style-definitions": Case("safe", drop("w:style[@w:styleId = 'Heading1']")),
    "table-banding": Case("damaged", rewritten(r("Item"), r("Item", "<b/>"))),
    "cell-width": Case("damaged", rewritten(cell("Item"), cell("Item", format='<tcW w="2000" type="dxa"/>')), grid()),
    "comment": Case("safe", both(drop("w:p[w:r/w:t = 'Struck.']"), drop("*[@w:id = 5]")), WIDE_COMMENT, ({"delete_paragraph": {"containing": "Struck."}},)),
    "alternate-content": Case("safe", both(swap("Boxed words", "Boxed text"), at("mc:Fallback//w:r/w:rPr", lambda each: each.append(each.makeelement(each.tag.replace("rPr", "vanish"))))), edits=({"replace": {"find": "words", "with": "text"}},)),
    "table-of-contents": Case("damaged", swap("Costs", "Fees"), HEADING, ({"replace": {"find": "Costs", "with": "Fees", "paragraph": "Costs due"}},)),
    "alternate-content 2": Case("safe", drop("mc:Fallback")),
    "style-definitions 2": Case("safe", drop("w:next"), inline(format='<pStyle val="Quote"/>', styles=styled(style("Quote", '<next val="Normal"/>')))),
    "list-label": Case("safe", swap("(%2)", "%2")),
    "core-properties": Case("safe", swap(">2020-", ">2026-")),
    "content-control": Case("damaged", rewritten(TEMPORARY, r("Ada")), inline(TEMPORARY), ({"fill_control": {"control": "fee", "text": "Ada"}},)),
    "ruby": Case("damaged", split("toukyou")),
}  # fmt: skip
