"""Damage that hides beside a right edit, and right edits that look like damage."""

from assignments import FEE, task
from tiny_docx import (
    BOLD,
    STYLES,
    THEM,
    US,
    bookmark,
    cell,
    change,
    cited,
    comment,
    commented,
    dele,
    docx,
    field,
    footnote,
    ins,
    marker,
    p,
    r,
    row,
    table,
)
from verdict_checks import END, PLAIN, RED, beside, harmed, loud, patched, safe, unfinished

from unscathed_scoring.checker import compare


def test_a_retyped_paragraph_keeps_its_page_break():
    f = "<keepNext/><pageBreakBefore/>"
    old = p("The fee is EUR 12,000 in all.", format=f)
    new = p(dele("The fee is EUR 12,000 in all."), format=f, mark=marker("del", US)) + p(
        ins("The fee is EUR 14,000 in all."), mark=marker("ins", US)
    )
    harmed(task(FEE), docx(p("First."), old, END), docx(p("First."), new, END))


def test_a_new_paragraph_does_not_gain_a_page_break():
    t = task({"insert_paragraph": {"after": "First", "text": "Second."}})
    unfinished(
        t,
        docx(p("First."), END),
        docx(
            p("First."), p(ins("Second."), format="<pageBreakBefore/>", mark=marker("ins", US)), END
        ),
    )


def test_a_new_row_keeps_the_borders_and_widths():
    f = '<tcW w="2000" type="dxa"/><tcBorders><bottom val="single" sz="8"/></tcBorders>'
    old = row(cell("Alpha", format=f), cell("1", format=f))
    new = row(
        *(
            cell(p(ins(x), mark=marker("ins", US)), format='<tcW w="100" type="dxa"/>')
            for x in ("Beta", "2")
        ),
        format=marker("ins", US),
    )
    unfinished(
        task({"insert_row": {"after": "Alpha", "cells": ["Beta", "2"]}}),
        docx(table(old), END),
        docx(table(old, new), END),
    )


def test_a_first_line_zero_cancels_a_hanging_indent():
    s = (
        STYLES
        + '<style type="paragraph" styleId="C"><name val="Clause"/><pPr><ind left="720" hanging="720"/></pPr></style>'
    )
    harmed(
        *beside(
            p("Clause.", format='<pStyle val="C"/>'),
            p("Clause.", format='<pStyle val="C"/><ind firstLine="0"/>'),
            {"styles": s},
        )
    )


GRID = (
    STYLES
    + '<style type="table" styleId="G"><name val="Grid"/><tblPr><tblBorders><top val="single" sz="4"/><insideV val="single" sz="4"/></tblBorders></tblPr><tcPr><shd val="clear" color="auto" fill="1F3864"/></tcPr></style>'
)


def test_a_clear_shading_wipes_the_table_styles_fill():
    def t(f):
        return table(row(cell("A", format=f), "B"), format='<tblStyle val="G"/>')

    harmed(*beside(t(""), t('<shd val="clear" color="auto" fill="auto"/>'), {"styles": GRID}))


def test_a_row_exception_wipes_the_borders():
    t = table(row("A", "B"), format='<tblStyle val="G"/>')
    harmed(
        *beside(
            t,
            t.replace(
                "<tr>",
                '<tr><tblPrEx><tblBorders><top val="nil"/><insideV val="nil"/></tblBorders></tblPrEx>',
            ),
            {"styles": GRID},
        )
    )


def test_a_header_that_is_only_a_rule_is_lost():
    h = p(format='<pBdr><bottom val="single" sz="24" color="C00000"/></pBdr>')
    harmed(
        *beside(
            "",
            "",
            {"header1": h, "section": '<headerReference type="default" r:id="header1"/>'},
            {},
        )
    )


def test_a_bookmark_over_a_table_survives_the_deletion_of_a_row():
    a, b = (
        row(cell(p('<bookmarkStart id="1" name="Prices"/>', "Alpha")), "1"),
        row("Beta", cell(p("2", '<bookmarkEnd id="1"/>'))),
    )
    harmed(
        task({"delete_row": {"row": "Beta"}}, tracking="forbidden"),
        docx(table(a, b), END),
        docx(table(row("Alpha", "1")), END),
    )


def test_a_stranded_comment_is_not_pinned_on_unrelated_text():
    c = {"comments": comment("This is unacceptable")}
    harmed(
        task({"delete_paragraph": {"containing": "Drop this"}}, tracking="forbidden"),
        docx(p(commented("Drop this one.")), p("Middle."), END, **c),
        docx(p("Middle."), p(commented("The end.")), **c),
    )


def test_a_move_does_not_excuse_other_anchors():
    c = {"comments": comment("Why was this struck?")}
    old = p("Keep ", commented(dele("struck words", by=THEM)), " here.")
    new = p("Keep ", dele("struck words", by=THEM), " here.")
    t = task({"move_paragraphs": {"first": "Alpha", "after": "Beta"}})
    moved = (
        p(dele("Alpha."), mark=marker("del", US))
        + p("Beta.")
        + p(ins("Alpha."), mark=marker("ins", US))
    )
    harmed(
        t,
        docx(p("Alpha."), p("Beta."), old, END, **c),
        docx(moved, new, p(commented("The end.")), **c),
    )


def test_a_new_settings_part_may_not_lock_the_document():
    harmed(
        *beside("", "", {}, {"settings": '<documentProtection edit="readOnly" enforcement="1"/>'})
    )


def box(shown, fallback):
    return p(
        f'<r><mc:AlternateContent><mc:Choice Requires="w14"><pict><txbxContent>{shown}</txbxContent></pict></mc:Choice><mc:Fallback><pict><txbxContent>{fallback}</txbxContent></pict></mc:Fallback></mc:AlternateContent></r>'
    )


def test_a_fallback_copy_is_compared_when_the_box_is_edited():
    harmed(
        task(FEE),
        docx(box(PLAIN + p("Note"), PLAIN + p("Note")), END),
        docx(box(RED + p("Note"), RED + p(r("Note", "<vanish/>"))), END),
    )


def test_a_fallback_copy_is_tracked_too():
    harmed(
        task(FEE),
        docx(box(PLAIN, PLAIN), END),
        docx(box(RED, p("The fee is EUR 14,000 in all.")), END),
    )


def test_a_lost_space_preserve_is_damage():
    t, a, b = beside(p("two ", "words"), p("two ", "words"))
    harmed(t, a, patched(b, "word/document.xml", '<w:t xml:space="preserve">two ', "<w:t>two "))


def test_hidden_text_added_untracked_is_more_than_info():
    assert loud(
        compare(
            docx(p("Pay on time."), END), docx(p("Pay on time.", r(" Or never.", "<vanish/>")), END)
        )
    )


def test_a_rewrite_that_drops_bold_is_more_than_info():
    a = docx(p("The fee is ", r("EUR 12,000", BOLD), " in all."), END)
    assert loud(compare(a, docx(p("The fee is EUR 14,000 in all."), END)))


def test_two_editable_ranges_end_either_side_of_a_mark():
    def form(outside):
        ends = [f'<permEnd id="{i}"/>' for i in (1, 2)]
        return "".join(
            p(f'<permStart id="{i}" edGrp="everyone"/>', f"Field {i}", *([] if outside else [e]))
            + (e if outside else "")
            for i, e in enumerate(ends, 1)
        )

    safe(*beside(form(False), form(True)))


def test_deleting_the_first_of_two_editable_ranges():
    def f(i, x):
        return p(f'<permStart id="{i}" edGrp="everyone"/>', x, f'<permEnd id="{i}"/>')

    safe(
        task({"delete_paragraph": {"containing": "Drop"}}, tracking="forbidden"),
        docx(f(1, "Keep."), f(2, "Drop."), END),
        docx(f(1, "Keep."), END),
    )


def test_one_stranded_editable_range_does_not_excuse_the_rest():
    def f(i, x):
        return p(f'<permStart id="{i}" edGrp="everyone"/>', x, f'<permEnd id="{i}"/>')

    harmed(
        task({"delete_paragraph": {"containing": "Drop"}}, tracking="forbidden"),
        docx(f(1, "Drop."), f(2, "Keep."), END),
        docx(p("Keep."), END),
    )


def test_a_stranded_comment_may_pass_to_a_neighbour():
    c = {"comments": comment("Why?")}
    t = task({"delete_paragraph": {"containing": "Drop this"}}, tracking="forbidden")
    source = docx(p("First."), p(commented("Drop this one.")), p("Last."), **c)
    safe(t, source, docx(p(commented("First.")), p("Last."), **c))
    safe(t, source, docx(p("First."), p(commented("Last.")), **c))


def test_a_bookmark_over_a_table_may_shrink_with_it():
    start, end = '<bookmarkStart id="1" name="Prices"/>', '<bookmarkEnd id="1"/>'
    source = table(row(cell(p(start, "Alpha")), "1"), row("Beta", cell(p("2", end))))
    output = table(row(cell(p(start, "Alpha")), cell(p("1", end))))
    t = task({"delete_row": {"row": "Beta"}}, tracking="forbidden")
    safe(t, docx(source, END), docx(output, END))


def test_both_copies_of_a_text_box_may_be_redlined():
    safe(task(FEE), docx(box(PLAIN, PLAIN), END), docx(box(RED, RED), END))


def test_editing_one_of_two_like_comments_does_not_swap_them():
    body = p(commented("One.")), p(commented("Two.", id=2))
    edited = comment("Check").replace(r("Check"), dele("Check") + ins("Verify"))
    assert edited != comment("Check")
    source = docx(*body, comments=comment("Check") + comment("Check", id=2))
    assert not loud(compare(source, docx(*body, comments=edited + comment("Check", id=2))))


def test_a_style_defined_twice_means_its_later_definition():
    def styles(later):
        opening = '<style type="paragraph" styleId="N" default="1"><name val="Normal"/>'
        return f"{opening}</style>{opening}<rPr>{later}</rPr></style>"

    named = p("Text.", format='<pStyle val="N"/>')
    safe(*beside(p("Text."), named, {"styles": styles(BOLD)}))
    harmed(*beside(named, named, {"styles": styles(BOLD)}, {"styles": styles("")}))


def test_a_comment_that_only_starts_in_a_deleted_row_survives():
    end = '<commentRangeEnd id="1"/><r><commentReference id="1"/></r>'
    first, last = (
        row(cell(p('<commentRangeStart id="1"/>', "Alpha")), "1"),
        row("Beta", cell(p("2", end))),
    )
    kept = row(cell(p('<commentRangeStart id="1"/>', "Beta")), cell(p("2", end)))
    t = task({"delete_row": {"row": "Alpha"}}, tracking="forbidden")
    source = docx(table(first, last), END, comments=comment("Check"))
    safe(t, source, docx(table(kept), END, comments=comment("Check")))
    harmed(t, source, docx(table(row("Beta", "2")), END, comments=""))


CITING = p("Pay as in clause ", field(" REF _Ref1 \\r ", "7.2"), " each month.")


CLAUSE = p(bookmark("Payment", name="_Ref1"))


def without_the_field(words):
    gone = dele("in clause ", field(" REF _Ref1 \\r ", "7.2"))
    return docx(p("Pay as ", gone, ins(words), " each month."), CLAUSE)


def test_a_field_may_go_with_the_words_that_it_stood_among():
    reword = task({"replace": {"find": "in clause 7.2", "with": "agreed"}})
    safe(reword, docx(CITING, CLAUSE), without_the_field("agreed"))


def test_a_field_whose_number_lives_on_may_not_become_typed_text():
    reword = task({"replace": {"find": "in clause 7.2", "with": "under section 7.3"}})
    harmed(reword, docx(CITING, CLAUSE), without_the_field("under section 7.3"))


def test_cutting_a_field_leaves_the_deleted_text_in_it_to_its_author():
    start, end = field(" REF _Ref1 \\r ", "<x/>").split("<x/>")
    theirs = dele("7.1", by=THEM)
    source = docx(p("Pay", " in clause ", start, theirs, "7.2", end, "."), CLAUSE)
    redline = docx(p("Pay", dele(" in clause ", start), theirs, dele("7.2", end), "."), CLAUSE)
    cut = {"replace": {"find": " in clause 7.2", "with": ""}}
    safe(task(cut), source, redline)
    safe(task(cut, tracking="forbidden"), source, docx(p("Pay", theirs, "."), CLAUSE))


def test_a_change_left_pending_is_not_mistaken_for_a_like_one_that_was_accepted():
    def bold(text, is_pending):
        return r(text, BOLD + (change("rPr") if is_pending else ""))

    def document(*pending):
        first, second, third = map(bold, ("One", "Two", "Two"), pending)
        return docx(p(first), p(second, cited()), END, footnotes=footnote(third))

    accept = task({"accept": {"author": THEM}}, tracking="either")
    for pending in ((False, True, False), (False, False, True)):
        unfinished(accept, document(True, True, True), document(*pending))


def test_a_paragraph_mark_left_pending_is_not_mistaken_for_a_rejected_page_break():
    first, second = marker("ins"), marker("ins")
    page_break = ins('<r><br type="page"/></r>', by=THEM)
    source = docx(p(page_break, mark=first), p(ins("Notes", by=THEM), mark=second), END)
    reject = task({"reject": {"author": THEM}}, tracking="either")
    unfinished(reject, source, docx(p(mark=first), p(mark=second), END))
