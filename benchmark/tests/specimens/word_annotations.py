"""Comments, revisions, fields and controls."""

from tiny_docx import (
    THEM,
    bookmark,
    cell,
    change,
    comment,
    commented,
    dele,
    field,
    ins,
    marker,
    p,
    r,
    row,
    signed,
    thread_row,
    wrapped,
)

from specimens.documents import (
    LANDSCAPE,
    OTHER_CONTROL_ID,
    STORE,
    coded,
    controlled,
    document,
    formatted,
    grid,
    inline,
    numbered,
    rewritten,
    split,
    switched_on,
    with_data,
    word_part,
)
from specimens.files import Specimen, at, both, drop, swap, unwrap


def revised(files, path, loss=None):
    return Specimen(files, numbered(f"{path}[@w:author = '{THEM}']"), loss)


def theirs(tag):
    return f"w:{tag}[@w:author = '{THEM}']"


REMARKED = inline(commented(" in", " all", id=5), comments=comment("Gross?", 5))
THREAD = inline(commented(commented(" in all", id=6), id=5), comments=comment("Gross?", 5) + comment("Net.", 6), commentsExtended=thread_row(5) + thread_row(6, 5))  # fmt: skip
RESOLVED = inline(commented(" in all", id=5), comments=comment("Gross?", 5), commentsExtended=thread_row(5, done=1))  # fmt: skip


def moved(way, words):
    start = f'<move{way}RangeStart {signed(THEM)} name="move1"/>'
    return p(
        start, wrapped(f"move{way}", [words], THEM), f"<move{way}RangeEnd {start.split()[1]}/>"
    )


REVIEW = {
    "comment": Specimen(REMARKED, swap('w:id="5"', 'w:id="0"'), drop("*[@w:id = 5]")),
    "comment-range": Specimen(REMARKED, swap('w:id="5"', 'w:id="0"'), at("w:commentRangeStart", lambda start: start.getnext().addnext(start))),
    "comment-author": Specimen(REMARKED, swap('10:00:00Z"><w:p w14', '10:00:41Z"><w:p w14'), swap(THEM, "Author")),
    "comment-reply": Specimen(THREAD, swap('"00000005"', '"1A2B3C4D"'), swap(' w15:paraIdParent="00000005"', "")),
    "comment-resolved": Specimen(RESOLVED, swap('done="1"', 'done="true"'), swap('done="1"', 'done="0"')),
    "tracked-insertion": revised(inline(" in", ins(" all", by=THEM)), "w:ins", unwrap(theirs("ins"))),
    "tracked-deletion": revised(inline(" in", dele(" all", by=THEM)), "w:del", drop(theirs("del"))),
    "tracked-paragraph-insertion": revised(document(p("One.", mark=marker("ins"))), "w:ins"),
    "tracked-paragraph-deletion": revised(document(p("One.", mark=marker("del"))), "w:del"),
    "tracked-move": Specimen(document(moved("From", "Late."), p("Kept."), moved("To", "Late.")), both(swap('"move1"', '"move88"'), numbered("w:moveTo")), both(unwrap("w:moveTo"), drop("w:p/*[starts-with(local-name(), 'move')]"))),
    "tracked-formatting": revised(formatted("<b/>" + change("rPr")), "w:rPrChange"),
    "tracked-paragraph-formatting": revised(document(p("One.", format='<jc val="center"/>', after=change("pPr"))), "w:pPrChange"),
    "tracked-row-insertion": revised(grid(row("Item", "Cost"), row(cell(), cell(), format=marker("ins"))), "w:ins"),
    "tracked-row-deletion": revised(grid(row("Item", "Cost"), row(cell(), cell(), format=marker("del"))), "w:del"),
    "tracked-cell": revised(grid(row("Item", cell(format=marker("cellIns")))), "w:cellIns"),
    "tracked-table-formatting": revised(grid(format='<jc val="center"/>' + change("tblPr")), "w:tblPrChange"),
    "tracked-section": revised(document(section=LANDSCAPE + change("sectPr")), "w:sectPrChange"),
    "track-changes": Specimen(inline(settings="<trackRevisions/>"), switched_on("trackRevisions")),
}  # fmt: skip

LINK = f'<hyperlink r:id="terms">{r(" online")}</hyperlink>'
FORM = '<r><fldChar fldCharType="begin"><ffData><name val="Due"/><enabled/><textInput><maxLength val="9"/></textInput></ffData></fldChar></r>'
FORM += field(" FORMTEXT ", "May").partition("</r>")[2]
DATE = '<date fullDate="2026-03-01T00:00:00Z"><dateFormat val="d MMMM"/></date>'
BOX = '<w14:checkbox><w14:checked w14:val="1"/></w14:checkbox>'
BLOCK = f'<docParts><docPart><docPartPr><name val="Sign-off"/></docPartPr><docPartBody>{p("Yours faithfully")}</docPartBody></docPart></docParts>'
REPEATED = f'<sdt><sdtPr><id val="7"/><w15:repeatingSection/></sdtPr><sdtContent><sdt><sdtPr><w15:repeatingSectionItem/></sdtPr><sdtContent>{p("Party")}</sdtContent></sdt></sdtContent></sdt>'


def pointing(code, result):
    files, *changes = coded(code, result)
    return Specimen(rewritten(r("The end."), bookmark("The end.", name="end"))(files), *changes)


REFERENCES = {
    "bookmark": Specimen(inline(bookmark(" in all", id=5)), swap('w:id="5"', 'w:id="0"'), drop("*[@w:id = 5]")),
    "hyperlink": Specimen(inline(LINK, links={"terms": "https://example.org/fees"}), swap('"terms"', '"rId9"'), swap("/fees", "/other")),
    "internal-link": Specimen(inline(f'<hyperlink anchor="mark">{r(" below")}</hyperlink>', bookmark(" here")), swap("<w:hyperlink ", '<w:hyperlink w:history="1" '), unwrap("w:hyperlink")),
    "field": Specimen(*coded("DOCPROPERTY Client", "Acme")),
    "page-number": Specimen(coded("PAGE")[0], both(coded("PAGE")[1], swap(">7<", ">8<")), coded("PAGE")[2]),
    "cross-reference": pointing(r"REF end \h", "the end"),
    "table-of-contents": Specimen(*coded(r'TOC \o "1-3"', "Fees")),
    "caption-number": Specimen(*coded(r"SEQ Figure \* ARABIC")),
    "citation": Specimen(*coded(r"CITATION Rep26 \l 2057", "(Report, 2026)")),
    "index-entry": Specimen(*coded('XE "fees"', "")),
    "merge-field": Specimen(*coded("MERGEFIELD Client", "Client")),
    "form-field": Specimen(inline(FORM), switched_on("enabled")),
    "content-control": Specimen(controlled('<tag val="due"/>'), OTHER_CONTROL_ID, unwrap("w:sdt", "w:sdtContent/*")),
    "drop-down": Specimen(controlled('<dropDownList><listItem value=" today"/><listItem value="later"/></dropDownList>'), OTHER_CONTROL_ID, drop("w:listItem[2]")),
    "date-picker": Specimen(controlled(DATE, "1 March"), OTHER_CONTROL_ID, drop("w:date")),
    "check-box": Specimen(controlled(BOX, "X"), swap('w14:val="1"', 'w14:val="true"'), swap('w14:val="1"', 'w14:val="0"')),
    "repeating-section": Specimen(document(REPEATED), OTHER_CONTROL_ID, drop("w15:repeatingSection")),
    "data-binding": Specimen(with_data(controlled(f'<dataBinding xpath="/deal/due" storeItemID="{STORE}"/><text/>')), both(OTHER_CONTROL_ID, swap("item1.xml", "item3.xml")), drop("w:dataBinding")),
    "smart-tag": Specimen(inline(f'<smartTag uri="urn:places" element="City">{r(" in all")}</smartTag>'), split(), unwrap("w:smartTag")),
    "building-block": Specimen(word_part(inline(), "glossaryDocument", "glossaryDocument", BLOCK), split("Yours faithfully")),
}  # fmt: skip


SPECIMENS = REVIEW | REFERENCES
