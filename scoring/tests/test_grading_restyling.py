"""Formatting that is asked for, as Word and careful editors apply it."""

import pytest
from assignments import task
from tiny_docx import (
    BOLD,
    ITALIC,
    STYLES,
    US,
    bookmark,
    cell,
    change,
    cited,
    control,
    docx,
    field,
    footnote,
    ins,
    p,
    r,
    row,
    table,
)
from verdict_checks import END, harmed, safe, unfinished

SIZE = '<sz val="{}"/>'.format
TITLE = f'<style type="paragraph" styleId="T"><name val="Title"/><basedOn val="Normal"/><pPr><jc val="center"/></pPr><rPr><b/>{SIZE(40)}</rPr></style>'
EMBOLDENED = BOLD + change("rPr", "", US)


def bold(find, **more):
    return task({"format": {"find": find, "bold": True, **more}})


@pytest.mark.parametrize(
    ("before", "after", "paragraph", "expect"),
    [
        ("", BOLD, "", safe),
        ("", "", '<jc val="center"/>', safe),
        (BOLD + SIZE(28), "", "", safe),
        (SIZE(28), SIZE(28), "", safe),
        ("", '<b val="0"/>', "", harmed),
        ("", SIZE(20), "", harmed),
        ("", "", '<jc val="left"/>', harmed),
        (ITALIC, "", "", harmed),
    ],
)
def test_direct_formatting_may_restate_a_new_style_or_yield_to_it_but_not_cancel_it(
    before, after, paragraph, expect
):
    restyle = task({"set_style": {"containing": "Fees", "style": "Title"}}, tracking="either")
    styled = p(r("Fees", after), format=f'<pStyle val="T"/>{paragraph}')
    source, output = (docx(each, styles=STYLES + TITLE) for each in (p(r("Fees", before)), styled))
    expect(restyle, source, output)


def test_the_mark_may_be_formatted_along_with_its_whole_paragraph():
    fees = r("Fees", EMBOLDENED)
    safe(bold("Fees"), docx(p("Fees")), docx(p(fees, mark=BOLD + change("rPr", "", US))))
    harmed(bold("Fees"), docx(p("Fees")), docx(p(fees, mark=BOLD)))
    part = docx(p(fees, " due", mark=BOLD + change("rPr", "", US)))
    harmed(bold("Fees"), docx(p("Fees due")), part)


def test_text_that_was_already_as_wished_is_no_untracked_change():
    source = docx(p(r("fee", BOLD), " and fee"))
    unfinished(bold("fee", all=True), source, source)
    safe(bold("fee", all=True), source, docx(p(r("fee", BOLD), " and ", r("fee", EMBOLDENED))))


def test_an_underline_may_keep_the_black_that_the_run_had_ready():
    underline = task({"format": {"find": "not", "underline": True}}, tracking="either")
    source = docx(p(r("not", '<u color="000000"/>')))
    safe(underline, source, docx(p(r("not", '<u val="single" color="000000"/>'))))
    unfinished(underline, source, docx(p(r("not", '<u val="single" color="FF0000"/>'))))


@pytest.mark.parametrize(
    ("above", "look", "expect"),
    [(True, SIZE(18), safe), (True, "", safe), (True, BOLD, unfinished), (False, BOLD, unfinished)],
)
def test_text_in_an_empty_cell_may_look_like_its_columns_but_not_like_its_heading(
    above, look, expect
):
    def fees(*content):
        rows = [row("Survey", cell(p(r("1", SIZE(18)))))] * above
        heading = row("Item", cell(p(r("Fee", BOLD))))
        return docx(table(heading, *rows, row("Report", cell(p(*content)))), END)

    fill = task({"set_cell": {"row": "Report", "column": "Fee", "text": "2"}})
    expect(fill, fees(), fees(ins(r("2", look))))


def test_a_field_or_note_among_the_words_may_be_formatted_with_them():
    def clause(look, last=""):
        marks = (field("REF a", r("4", look)) + cited()).replace("<r><f", f"<r><rPr>{look}</rPr><f")
        return docx(
            p(r("See ", look), marks, r(" now", last), field("TITLE").replace("<r>", f"<r><rPr>{last}</rPr>")),
            p(bookmark("x", name="a")),
            footnotes=footnote("Note"),
        )  # fmt: skip

    edit = task({"format": {"find": "See 4", "bold": True}}, tracking="either")
    safe(edit, clause(""), clause(BOLD))
    harmed(edit, clause(""), clause(BOLD, last=BOLD))
    harmed(edit, clause(""), clause(BOLD + ITALIC))


@pytest.mark.parametrize(("font", "expect"), [("", safe), ("Symbola", safe), ("Arial", harmed)])
def test_a_ticked_box_may_take_the_font_that_it_names(font, expect):
    def box(checked, sign):
        state = f'<w14:checked w14:val="{checked}"/><w14:checkedState w14:val="2612" w14:font="Symbola"/>'
        return docx(p(control(sign).replace("</sdtPr>", f"<w14:checkbox>{state}</w14:checkbox></sdtPr>")))  # fmt: skip

    fonts = font and f'<rFonts ascii="{font}" hAnsi="{font}" eastAsia="{font}"/>'
    tick = task({"fill_control": {"control": "fee", "checked": True}}, tracking="either")
    expect(tick, box(0, "☐"), box(1, r("☒", fonts)))
