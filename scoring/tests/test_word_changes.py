"""Each part of a document that can come, go, move or change has its own finding."""

import pytest
from deck_verdicts import cases
from tiny_docx import (
    BOLD,
    STYLES,
    THEM,
    bookmark,
    change,
    cited,
    comment,
    commented,
    control,
    docx,
    field,
    footnote,
    ins,
    p,
    r,
    row,
    table,
    unzipped,
    zipped,
)

from unscathed_scoring.checker import compare
from unscathed_scoring.opc.names import NAMESPACES

FILLER = [p(f"Clause {n}.") for n in range(4)]
HEADER = '<headerReference type="default" r:id="header"/>'


def inline(*content, **parts):
    return docx(p("Pay ", *content, " now."), **parts)


def style(id, content="", kind="paragraph"):
    return f'<style type="{kind}" styleId="{id}"><name val="{id}"/>{content}</style>'


def styled(content, used=True):
    return docx(p("Pay", format='<pStyle val="A"/>' * used), styles=STYLES + style("A", content))


def table_styled(content):
    return docx(
        table(row("a", "b"), format='<tblStyle val="T"/>'),
        p(),
        styles=STYLES + style("T", content, "table"),
    )


def defaults(format):
    return docx(
        p("Pay"),
        styles=f"<docDefaults><rPrDefault><rPr>{format}</rPr></rPrDefault></docDefaults>{STYLES}",
    )


def link(target, text="here"):
    return f'<hyperlink anchor="{target}">{r(text)}</hyperlink>'


def equation(*runs, tag="f"):
    return f"<m:oMath><m:{tag}>{''.join(f'<m:r><m:t>{each}</m:t></m:r>' for each in runs)}</m:{tag}></m:oMath>"


def picture(label):
    return f"""<r><drawing><wp:inline><wp:extent/><wp:docPr id="1" descr='{label}'/><a:graphic/></wp:inline></drawing></r>"""


def separated(rule, is_cited=True):
    separator = f'<footnote type="separator" id="0">{p(rule)}</footnote>'
    return inline(cited() * is_cited, footnotes=separator + footnote("Net") * is_cited)


def overlapping(first, second):
    starts = f'<bookmarkStart id="{first}" name="A"/><bookmarkStart id="{second}" name="B"/>'
    ends = (p(f"Part {n}.", f'<bookmarkEnd id="{n}"/>') for n in (1, 2))
    return docx(p(starts, "Pay"), *FILLER, next(ends), *FILLER, next(ends), *FILLER)


def item(list_id, depth=0):
    return p("Item", format=f'<numPr><ilvl val="{depth}"/><numId val="{list_id}"/></numPr>')


def listed(*items, outer="decimal", override=""):
    levels = (
        f'<lvl ilvl="0"><numFmt val="{outer}"/></lvl><lvl ilvl="1"><lvlText val="%1.%2"/></lvl>'
    )
    definitions = "".join(
        f'<abstractNum abstractNumId="{n}">{levels}</abstractNum>' for n in (1, 2)
    )
    lists = "".join(f'<num numId="{n}"><abstractNumId val="{n}"/>{override}</num>' for n in (1, 2))
    return docx(*items, numbering=definitions + lists)


def overriding(content):
    return listed(item(1), override=f'<lvlOverride ilvl="0">{content}</lvlOverride>')


def linked_list(format):
    own = (
        f'<abstractNum abstractNumId="2"><lvl ilvl="0"><numFmt val="{format}"/></lvl></abstractNum>'
    )
    lists = "".join(f'<num numId="{n}"><abstractNumId val="{n}"/></num>' for n in (1, 2))
    numbering = f'<abstractNum abstractNumId="1"><numStyleLink val="L"/></abstractNum>{own}{lists}'
    return docx(
        item(1),
        numbering=numbering,
        styles=STYLES + style("L", '<pPr><numPr><numId val="2"/></numPr></pPr>', "numbering"),
    )


def without_styles(data):
    return zipped({name: each for name, each in unzipped(data).items() if "styles" not in name})


WEB = f'<hyperlink r:id="a">{r("here")}</hyperlink>'
PLAIN, THEIRS = inline(), ins("twice", by=THEM)
MANY = '<b/><i/><caps/><strike/><outline/><sz val="25"/>'
CHANGES = {
    "words go": (docx(p("Pay it now")), docx(p("Pay now")), "FID007", "“it ” was removed"),
    "words come": (docx(p("Pay now")), docx(p("Pay it now")), "FID007", "“it ” was added"),
    "a break goes": (docx(p("A"), p(), p("B")), docx(p("A"), p("B")), "FID007", "paragraph break was removed"),
    "a break comes": (docx(p("A"), p("B")), docx(p("A"), p(), p("B")), "FID007", "paragraph break was added"),
    "a line break becomes a page break": (inline("<r><br/></r>"), inline('<r><br type="page"/></r>'), "FID011", "is now “br type=page”"),
    "an unknown element changes": (inline('<r><sym char="F0A7"/></r>'), inline('<r><sym char="F0A8"/></r>'), "FID011", "char of <sym> was “F0A7” and is now “F0A8”"),
    "an unknown element goes": (inline('<r><sym char="F0A7"/></r>'), PLAIN, "FID001", "<sym> element is gone"),
    "a picture goes": (inline(picture("Logo")), PLAIN, "FID001", "“Logo” is gone"),
    "a picture comes": (PLAIN, inline(picture("Logo")), "FID002", "“Logo” was added"),
    "a field goes": (inline(field("DATE", "May")), inline("May"), "FID001", "field “DATE” is gone"),
    "a field's code changes": (inline(field("DATE", "May")), inline(field("TIME", "May")), "FID011", "“DATE”"),
    "an equation goes": (inline(equation("x")), PLAIN, "FID001", "the equation “x” is gone"),
    "a term leaves it": (inline(equation("x", "+")), inline(equation("x").replace("</m:f>", "</m:f><m:r><m:t>+</m:t></m:r>")), "FID011", "the equation"),
    "its structure changes": (inline(equation("x")), inline(equation("x", tag="rad")), "FID011", "“rad”"),
    "a control goes": (inline(control("Ada")), inline("Ada"), "FID001", "“Ada” is gone"),
    "its tag changes": (inline(control("Ada")), inline(control("Ada", tag="due")), "FID011", "“due”"),
    "a link goes": (inline(link("A")), inline("here"), "FID001", "no longer in the hyperlink “A”"),
    "it goes with its words": (inline(link("A")), PLAIN, "FID001", "hyperlink “A” is gone"),
    "a link comes": (inline("here"), inline(link("A")), "FID002", "now in the hyperlink “A”"),
    "it leads elsewhere": (inline(link("A")), inline(link("B")), "FID011", "was “A” and is now “B”"),
    "a footnote goes": (inline(cited(), footnotes=footnote("Net")), inline(footnotes=""), "FID005", "footnote “Net” is gone"),
    "an endnote goes": (inline(cited().replace("foot", "end"), endnotes=footnote("Net").replace("foot", "end")), inline(endnotes=""), "FID006", "endnote “Net” is gone"),
    "only its reference goes": (inline(cited(), footnotes=footnote("Net")), inline(footnotes=footnote("Net")), "FID001", "reference to the footnote"),
    "the rule above the notes changes": (separated("--"), separated("=="), "FID007", "“--” became “==”"),
    "a header goes": (inline(header=p("Draft"), section=HEADER), PLAIN, "FID001", "header “Draft” is gone"),
    "a header comes": (PLAIN, inline(header=p("Draft"), section=HEADER), "FID002", "header “Draft” was added"),
    "a row goes": (docx(table(row("a", "b"), row("c", "d")), p()), docx(table(row("a", "b")), p()), "FID001", "row"),
    "a bookmark goes": (inline(bookmark("it")), inline("it"), "FID001", "bookmark “mark” on “it” has lost its anchor"),
    "its end goes": (inline(bookmark("it")), inline(bookmark("it").replace('<bookmarkEnd id="1"/>', "")), "FID001", "has lost its end"),
    "a bookmark comes": (inline("it"), inline(bookmark("it")), "FID002", "bookmark “mark” was added on “it”"),
    "it shrinks": (inline(bookmark("it all")), inline(bookmark("it"), " all"), "FID010", "now covers “it”"),
    "it grows": (inline("it ", bookmark("all")), inline(bookmark("it all")), "FID010", "now covers “it all”"),
    "it is emptied": (inline(bookmark("it")), inline(bookmark(), "it"), "FID010", "now covers nothing"),
    "an empty one moves": (inline(bookmark(), "it"), inline("it", bookmark()), "FID010", "has moved"),
    "it is kept to columns": (inline(bookmark("it")), inline(bookmark("it").replace(" name=", ' colFirst="2" name=')), "FID011", "colFirst"),
    "two exchange their distant ends": (overlapping(1, 2), overlapping(2, 1), "FID010", "bookmark “A”"),
    "a comment's reference is restyled": (inline(commented("it"), comments=comment("Why")), inline(commented("it").replace("<r><comm", f"<r><rPr>{BOLD}</rPr><comm"), comments=comment("Why")), "FID034", "comment reference"),
    "an insertion is accepted": (inline(THEIRS), inline("twice"), "TRK002", "no longer marked as Counsel's pending insertion"),
    "it is rejected": (inline(THEIRS), PLAIN, "TRK002", "Counsel's pending insertion “twice” is gone"),
    "it is given more words": (inline(THEIRS), inline(THEIRS.replace("twice", "twice over")), "TRK003", "Counsel's insertion, which they did not make"),
    "what a change undoes is altered": (inline(r("it", change("rPr", BOLD))), inline(r("it", change("rPr"))), "TRK002", "pending formatting change undoes, bold is now off"),
    "the styles go": (styled(""), without_styles(styled("")), "FID015", "no longer defined"),
    "a row is restyled": (docx(table(row("a", "b")), p()), docx(table(row("a", "b", format="<cantSplit/>")), p()), "FID012", "cantSplit is now on"),
    "a mark is restyled": (docx(p("Pay")), docx(p("Pay", mark=BOLD)), "FID008", "on its paragraph mark, bold is now on"),
    "words are hidden": (inline("it"), inline(r("it", "<vanish/>")), "FID009", "hidden is now on"),
    "a link loses its address": (inline(WEB, links={"a": "https://example.org"}), inline(WEB), "FID011", "is now “nothing”"),
    "a size changes": (inline("it"), inline(r("it", '<sz val="25"/>')), "FID008", "size was 10 pt and is now 12.5 pt"),
    "much changes": (inline("it"), inline(r("it", MANY)), "FID008", "strike is now on; and 2 more"),
    "it changes everywhere": (docx(*[p("Pay")] * 23), docx(*[p(r("Pay", BOLD))] * 23), "FID008", "(and so in 3 more paragraphs)"),
    "a style in use changes": (styled(""), styled(f"<rPr>{BOLD}</rPr>"), "FID015", "The style “a”: bold is now on"),
    "its base changes": (styled(""), styled('<basedOn val="Heading1"/>'), "FID015", "bold is now on"),
    "it gets an unknown child": (styled(""), styled("<w14:odd/>"), "FID015", "gained a <odd>"),
    "it goes": (styled(""), docx(p("Pay", format='<pStyle val="A"/>')), "FID015", "no longer defined"),
    "its place in the gallery changes": (styled(""), styled("<qFormat/>"), "FID016", "rewritten to the same effect"),
    "an unused one changes": (styled("", used=False), styled(f"<rPr>{BOLD}</rPr>", used=False), "FID016", "not in use"),
    "a change to it is accepted": (styled(f"<rPr>{BOLD}{change('rPr')}</rPr>"), styled(f"<rPr>{BOLD}</rPr>"), "TRK002", "no longer marked"),
    "a table style's first row changes": (table_styled(""), table_styled(f'<tblStylePr type="firstRow"><rPr>{BOLD}</rPr></tblStylePr>'), "FID015", "in firstRow"),
    "the defaults change": (defaults(""), defaults(BOLD), "FID015", "document's default formatting: bold is now on"),
    "an item leaves its list": (listed(item(1)), listed(p("Item")), "FID014", "is no longer a list item"),
    "a paragraph joins one": (listed(p("Item")), listed(item(1)), "FID014", "has become a list item"),
    "it changes level": (listed(item(1)), listed(item(1, 1)), "FID014", "level"),
    "a list is split": (listed(item(1), item(1)), listed(item(1), item(2)), "FID014", "counts with a different list"),
    "a level that its label shows changes": (listed(item(1, 1)), listed(item(1, 1), outer="upperRoman"), "FID014", "level 0"),
    "a list restarts": (listed(item(1)), overriding('<startOverride val="5"/>'), "FID014", "first number"),
    "its level is overridden": (listed(item(1)), overriding('<lvl ilvl="0"><numFmt val="bullet"/></lvl>'), "FID014", "number format"),
    "the list behind its style changes": (linked_list("decimal"), linked_list("bullet"), "FID014", "number format"),
}  # fmt: skip


@pytest.mark.parametrize(("old", "new", "code", "words"), **cases(CHANGES))
def test_a_change_is_reported_under_its_rule_and_named(old, new, code, words):
    found = [(each.code, each.message) for each in compare(old, new)]
    assert any(each == code and words.lower() in message.lower() for each, message in found), found


LOSSES = {
    "a comment with its anchors": (inline(commented("it"), comments=comment("Why")), inline("it", comments=""), "FID004"),
    "a field with its code and its end": (inline(field("DATE")), PLAIN, "FID001"),
    "an equation with its parts": (inline(equation("x", "y")), PLAIN, "FID001"),
    "a table with its rows and cells": (docx(p("A"), table(row("", "")), p("B")), docx(p("A"), p("B")), "FID001"),
}  # fmt: skip


@pytest.mark.parametrize(("old", "new", "code"), **cases(LOSSES))
def test_one_loss_is_one_error(old, new, code):
    assert [each.code for each in compare(old, new) if each.severity == "error"] == [code]


def inheriting(toggle, direct, of_character=True):
    on = f"<rPr><{toggle}/></rPr>"
    styles = (
        STYLES
        + style("A", on)
        + style("C", on if of_character else f'<rPr><{toggle} val="0"/></rPr>', "character")
    )
    return docx(
        p(r("Pay", f'<rStyle val="C"/>{direct}'), format='<pStyle val="A"/>'), styles=styles
    )


@pytest.mark.parametrize("toggle", ["b", "bCs", "i", "iCs", "caps", "smallCaps", "strike", "vanish", "outline", "shadow", "emboss", "imprint"])  # fmt: skip
def test_a_toggle_that_both_styles_set_is_off(toggle):
    on, off = f"<{toggle}/>", f'<{toggle} val="0"/>'
    assert compare(inheriting(toggle, ""), inheriting(toggle, off)) == []
    assert compare(inheriting(toggle, ""), inheriting(toggle, on))
    assert compare(inheriting(toggle, "", False), inheriting(toggle, on, False)) == []


def themed(fonts):
    faces = '<a:latin typeface="{0}L"/><a:ea typeface="{0}E"/><a:cs typeface="{0}C"/>'
    theme = "".join(f"<a:{w}Font>{faces.format(w)}</a:{w}Font>" for w in ("major", "minor"))
    data = docx(p(r("Pay", f"<rFonts {fonts}/>")), theme=theme)
    return zipped(
        {name: each.replace(b"w:typeface", b"typeface") for name, each in unzipped(data).items()}
    )


def in_table(format, table_style=""):
    styles = STYLES + style("T", table_style, "table").replace(" styleId", ' default="1" styleId')
    return docx(table(row(p(r("Pay", format)).join(("<tc>", "</tc>")), "b")), p(), styles=styles)


def in_plain_font(format, default="1"):
    return docx(
        p(r("Pay", format)),
        styles=STYLES
        + style("F", kind="character").replace(" styleId", f' default="{default}" styleId'),
    )


def based(format):
    styles = STYLES + style("A", '<basedOn val="Heading1"/><rPr><b val="0"/></rPr>')
    return docx(p(r("Pay", format), format='<pStyle val="A"/>'), styles=styles)


SAME = {
    "a plain break, spelt out": (inline("<r><br/></r>"), inline('<r><br type="textWrapping"/></r>')),
    "a carriage return for a break": (inline("<r><br/></r>"), inline("<r><cr/></r>")),
    "a soft hyphen as a character": (inline("<r><softHyphen/></r>"), inline("\u00ad")),
    "a simple field": (inline(field("DATE", "May")), inline(f'<fldSimple instr="DATE">{r("May")}</fldSimple>')),
    "Google's wrapper": (inline("it"), inline(control("it", tag="goog_rdk_0"))),
    "the last place edited": (inline("it"), inline(bookmark("it", name="_GoBack"))),
    "a comment on a point": (inline(commented(), comments=comment("Why")), inline('<r><commentReference id="1"/></r>', comments=comment("Why"))),
    "a bookmark's end after the mark": (docx(p(bookmark("Pay")), p("Now")), docx(p('<bookmarkStart id="1" name="mark"/>', "Pay"), '<bookmarkEnd id="1"/>', p("Now"))),
    "what a style sets over its base": (based(""), based('<b val="0"/>')),
    "an empty header": (PLAIN, inline(header=p(), section=HEADER)),
    "the default character style, named": (in_plain_font(""), in_plain_font('<rStyle val="F"/>')),
    "what the default table style gives": (in_table("", f"<rPr>{BOLD}</rPr>"), in_table(BOLD, f"<rPr>{BOLD}</rPr>")),
    **{f"the face behind {name}": (themed(f'asciiTheme="{name}"'), themed(f'ascii="{face}"')) for name, face in {"majorAscii": "majorL", "minorHAnsi": "minorL", "minorEastAsia": "minorE", "majorBidi": "majorC"}.items()},
}  # fmt: skip


@pytest.mark.parametrize(("old", "new"), **cases(SAME))
def test_the_same_thing_written_another_way_is_no_change(old, new):
    assert [each for each in compare(old, new) if each.code[:3] in ("FID", "TRK")] == []


@pytest.mark.parametrize("no", ["0", "false", "off"])
def test_naming_a_style_that_is_not_the_default_is_a_change(no):
    old, new = (in_plain_font(format, default=no) for format in ("", '<rStyle val="F"/>'))
    assert [each.code for each in compare(old, new)] == ["FID008"]


def test_the_rule_above_the_notes_is_not_seen_where_there_are_none():
    assert [each.code for each in compare(separated("--", False), separated("==", False))] == [
        "FID016"
    ]


def test_an_edit_is_found_where_a_comment_and_another_prefix_upset_the_count_of_paragraphs():
    def document(word):
        files = unzipped(docx(p("First"), "@", p(word), *FILLER, "#"))
        other = f'<x:p xmlns:x="{NAMESPACES["w"]}"/>'.encode()
        main = files["word/document.xml"].replace(b"@", b"<!-- -->").replace(b"#", other)
        return zipped(files | {"word/document.xml": main})

    assert [each.code for each in compare(document("Pay"), document("Owe"))] == ["FID007"]


@pytest.mark.parametrize("is_shown", [True, False])
@pytest.mark.parametrize("pages", ["first", "even"])
def test_a_new_header_for_some_pages_counts_only_if_they_have_their_own(pages, is_shown):
    section = "<titlePg/>" * (is_shown and pages == "first")
    settings = "<evenAndOddHeaders/>" * (is_shown and pages == "even")
    old = inline(section=section, settings=settings)
    new = inline(
        section=HEADER.replace("default", pages) + section, settings=settings, header=p("Draft")
    )
    assert [each.code for each in compare(old, new)] == ["FID002"] * is_shown
