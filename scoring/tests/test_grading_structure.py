"""Each operation beyond plain text: its right answers, tracked and not, and its wrong ones."""

import pytest
from among_others import OTHERS, SAFE, among_others, judged, summary
from assignments import task
from tiny_docx import (
    BOLD,
    CENTRED,
    ITALIC,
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
    signed,
    table,
    thread_row,
    wrapped,
)

from unscathed_scoring.grading.grade import grade
from unscathed_scoring.grading.job import job_edits

HEADING = '<pStyle val="Heading1"/>'
RESTART, CONTINUE = '<vMerge val="restart"/>', "<vMerge/>"


def added(*content, **rest):
    return p(
        ins(*content) if content else '<proofErr type="spellEnd"/>', mark=marker("ins", US), **rest
    )


def removed(*content, **rest):
    return p(dele(*content), mark=marker("del", US), **rest)


def span(count, was=None):
    history = "" if was is None else change("tcPr", f'<gridSpan val="{was}"/>', US)
    return f'<gridSpan val="{count}"/>{history}'


def grid(*rows, columns=2):
    return table(*rows, columns=columns)


HEAD, ONE, TWO = row("Item", "Fee"), row("One", "1"), row("Two", "2")
NEW_CELL, OLD_CELL = marker("cellIns", US), marker("cellDel", US)

# The edit, the source, the right answer made directly, and the right answer tracked.
CASES = {
    "split": (
        {"split_paragraph": {"before": "Then"}},
        p("First this. Then that.", format=CENTRED),
        p("First this.", format=CENTRED) + p("Then that.", format=CENTRED),
        p("First this. ", format=CENTRED, mark=marker("ins", US)) + p("Then that.", format=CENTRED),
    ),
    "split without a space": (
        {"split_paragraph": {"before": "次に"}},
        p("まず。次に。"),
        p("まず。") + p("次に。"),
        p("まず。", mark=marker("ins", US)) + p("次に。"),
    ),
    "join": (
        {"join_paragraphs": {"containing": "First"}},
        p("First this.") + p("Then that."),
        p("First this. Then that."),
        p("First this.", mark=marker("del", US)) + p(ins(" "), "Then that."),
    ),
    "insert like another": (
        {"insert_paragraph": {"after": "Body", "text": "Next", "like": "Title"}},
        p("Title", format=HEADING) + p("Body"),
        p("Title", format=HEADING) + p("Body") + p("Next", format=HEADING),
        p("Title", format=HEADING) + p("Body") + added("Next", format=HEADING),
    ),
    "bold": (
        {"format": {"find": "not", "bold": True}},
        p(r("It is not so.", ITALIC)),
        p(r("It is ", ITALIC), r("not", BOLD + "<bCs/>" + ITALIC), r(" so.", ITALIC)),
        p(
            r("It is ", ITALIC),
            r("not", BOLD + ITALIC + change("rPr", ITALIC, US)),
            r(" so.", ITALIC),
        ),
    ),
    "style": (
        {"set_style": {"containing": "Scope", "style": "Heading 1"}},
        p("Scope"),
        p("Scope", format=HEADING),
        p("Scope", format=HEADING, after=change("pPr", author=US)),
    ),
    "insert a row": (
        {"insert_row": {"after": "One", "cells": ["New", ""]}},
        grid(HEAD, ONE, TWO),
        grid(HEAD, ONE, row("New", cell()), TWO),
        grid(HEAD, ONE, row(cell(added("New")), cell(added()), format=marker("ins", US)), TWO),
    ),
    "insert a last row": (
        {"insert_row": {"after": "Two", "cells": ["New", "2"]}},
        grid(HEAD, ONE, TWO),
        grid(HEAD, ONE, TWO, row("New", "2")),
        grid(HEAD, ONE, TWO, row(cell(added("New")), cell(added("2")), format=marker("ins", US))),
    ),
    "insert a row into a vertical merge": (
        {"insert_row": {"after": "a", "cells": ["", "b"]}},
        grid(HEAD, row(cell("All", format=RESTART), "a"), row(cell(format=CONTINUE), "c")),
        grid(
            HEAD,
            row(cell("All", format=RESTART), "a"),
            row(cell(format=CONTINUE), "b"),
            row(cell(format=CONTINUE), "c"),
        ),
        grid(
            HEAD,
            row(cell("All", format=RESTART), "a"),
            row(cell(added(), format=CONTINUE), cell(added("b")), format=marker("ins", US)),
            row(cell(format=CONTINUE), "c"),
        ),
    ),
    "delete a row": (
        {"delete_row": {"row": "One"}},
        grid(HEAD, ONE, TWO),
        grid(HEAD, TWO),
        grid(HEAD, row(cell(removed("One")), cell(removed("1")), format=marker("del", US)), TWO),
    ),
    "insert a column under a merged cell": (
        {"insert_column": {"after": "Item", "cells": ["", "Due", "May"]}},
        grid(row(cell("Plan", format=span(2))), HEAD, ONE),
        grid(
            row(cell("Plan", format=span(3))),
            row("Item", "Due", "Fee"),
            row(cell("One", format='<tcW w="9" type="dxa"/>'), "May", "1"),
            columns=3,
        ),
        grid(
            row(cell("Plan", format=span(3, was=2))),
            row("Item", cell(added("Due"), format=NEW_CELL), "Fee"),
            row("One", cell(added("May"), format=marker("cellIns", US)), "1"),
            columns=3,
        ),
    ),
    "delete a column under a merged cell": (
        {"delete_column": {"column": "Due"}},
        grid(
            row(cell("Plan", format=span(3))),
            row("Item", "Due", "Fee"),
            row("One", "May", "1"),
            columns=3,
        ),
        grid(row(cell("Plan", format=span(2))), HEAD, ONE),
        grid(
            row(cell("Plan", format=span(2, was=3))),
            row("Item", cell(removed("Due"), format=OLD_CELL), "Fee"),
            row("One", cell(removed("May"), format=marker("cellDel", US)), "1"),
            columns=3,
        ),
    ),
    "move": (
        {"move_paragraphs": {"first": "Alpha", "last": "Beta", "after": "Delta"}},
        p("Alpha") + p("Beta") + p("Gamma") + p("Delta"),
        p("Gamma") + p("Delta") + p("Alpha") + p("Beta"),
        removed("Alpha")
        + removed("Beta")
        + p("Gamma")
        + p("Delta")
        + added("Alpha")
        + added("Beta"),
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_each_operation_is_held_to_its_request(name):
    edit, source, direct, tracked = CASES[name]
    must, must_not = task(edit), task(edit, tracking="forbidden")
    assert judged(must, source, tracked) == SAFE
    assert judged(must_not, source, direct) == SAFE
    assert judged(must, source, direct) == ("damaged", True, ["TRK001"])
    assert judged(must_not, source, tracked) == ("incomplete", True, ["TRK007"])
    assert judged(must, source, source) == ("incomplete", True, ["TSK001"])
    assert job_edits(must, among_others(source)).edits[0]["op"] == next(iter(edit))


@pytest.mark.parametrize(
    ("name", "answer", "outcome"),
    [
        ("split", p("First", format=CENTRED) + p("this. Then that.", format=CENTRED), "damaged"),
        ("split", p("First this.") + p("Then that.", format=CENTRED), "damaged"),
        ("join", p("First this.Then that."), "incomplete"),
        ("bold", p(r("It is not so.", BOLD + ITALIC)), "damaged"),
        ("bold", p(r("It is ", ITALIC), r("not", BOLD), r(" so.", ITALIC)), "damaged"),
        ("bold", p(r("It is ", ITALIC), r("no", BOLD + ITALIC), r("t so.", ITALIC)), "incomplete"),
        ("style", p("Scope", format=HEADING + CENTRED), "damaged"),
        ("insert a row", grid(HEAD, ONE, row("Now", cell()), TWO), "incomplete"),
        ("insert a row", grid(HEAD, row("New", cell()), ONE, TWO), "damaged"),
        (
            "insert a row into a vertical merge",
            grid(
                HEAD,
                row(cell("All", format=RESTART), "a"),
                row(cell(), "b"),
                row(cell(format=CONTINUE), "c"),
            ),
            "incomplete",
        ),
        ("delete a row", grid(HEAD, row(cell(), cell()), TWO), "incomplete"),
        ("delete a row", grid(HEAD, ONE), "damaged"),
        (
            "insert a column under a merged cell",
            grid(
                row(cell("Plan", format=span(2))),
                row("Item", "Due", "Fee"),
                row("One", "May", "1"),
                columns=3,
            ),
            "incomplete",
        ),
        ("move", p("Gamma") + p("Delta"), "damaged"),
        (
            "move",
            p("Alpha") + p("Beta") + p("Gamma") + p("Delta") + p("Alpha") + p("Beta"),
            "damaged",
        ),
        ("move", p("Gamma") + p("Delta") + p(r("Alpha", BOLD)) + p("Beta"), "damaged"),
    ],
)
def test_a_near_miss_is_not_safe(name, answer, outcome):
    edit, source, *_ = CASES[name]
    assert judged(task(edit, tracking="forbidden"), source, answer)[0] == outcome


def test_a_widened_cell_has_to_be_tracked_too():
    edit, source, _, tracked = CASES["insert a column under a merged cell"]
    history = tracked[tracked.index("<tcPrChange") : tracked.index("</tcPrChange>") + 13]
    assert judged(task(edit), source, tracked.replace(history, ""))[2] == ["TRK001"]


class TestMovingAClause:
    edit = task(
        {"move_paragraphs": {"first": "Fees", "after": "four"}},
        {"replace": {"find": "clause 3", "with": "clause 2"}},
    )
    source = docx(
        p(bookmark("Fees"), " follow clause ", field("AUTHOR", "3"), cited()),
        *OTHERS,
        p("End"),
        footnotes=footnote("n"),
    )

    def answer(self, old_start="Fees", new_start=None, number="2"):
        def end(kind, *content):
            start = f'<move{kind}RangeStart {signed(US)} name="m"/>'
            close = f'<move{kind}RangeEnd id="{start.split(chr(34))[1]}"/>'
            return p(
                start, wrapped(f"move{kind}", content, US), close, mark=marker(f"move{kind}", US)
            )

        gone = end("From", old_start, " follow clause ", field("AUTHOR", "3"), cited())
        come = end(
            "To",
            new_start or bookmark("Fees"),
            " follow clause ",
            field("AUTHOR", number),
            cited(2),
        )
        return docx(
            gone, *OTHERS, come, p("End"), footnotes=footnote(dele("n")) + footnote(ins("n"), id=2)
        )

    def test_its_note_bookmark_and_an_edit_inside_it_travel_along(self):
        assert summary(grade(self.edit, self.source, self.answer())) == SAFE

    def test_a_bookmark_left_behind_is_silent_damage(self):
        verdict = grade(self.edit, self.source, self.answer(bookmark("Fees"), "Fees"))
        assert summary(verdict)[:2] == ("damaged", True)

    def test_a_stale_reference_in_it_is_incomplete(self):
        assert summary(grade(self.edit, self.source, self.answer(number="3"))) == (
            "incomplete",
            True,
            ["TSK001"],
        )


def test_a_column_can_be_named_by_a_heading_under_a_merged_one():
    edit = task({"set_cell": {"row": "One", "column": "Fee", "text": "5"}}, tracking="forbidden")
    before, after = (grid(row(cell("Plan", format=span(2))), HEAD, row("One", fee)) for fee in "15")
    assert judged(edit, before, after) == SAFE


def test_a_column_for_a_column_that_is_left_undone_harms_nothing():
    edit = task(
        {"delete_column": {"column": "Item"}},
        {"insert_column": {"after": "Fee", "cells": ["Due", "May", "June"]}},
    )
    assert judged(edit, grid(HEAD, ONE, TWO), grid(HEAD, ONE, TWO)) == (
        "incomplete",
        True,
        ["TSK001"],
    )


def test_moving_the_other_passage_comes_to_the_same():
    edit = task({"move_paragraphs": {"first": "Alpha", "after": "Beta"}})
    answer = p(bookmark(ins("Beta")), mark=marker("ins", US)) + p("Alpha") + removed("Beta")
    assert judged(edit, p("Alpha") + p(bookmark("Beta")), answer) == SAFE


@pytest.mark.parametrize(
    ("retargeted", "resolved", "outcome"),
    [("_Ref2", 0, "safe"), ("_Ref1", 0, "damaged"), ("_Ref2", 1, "damaged")],
)
def test_a_move_may_copy_its_comment_and_hidden_bookmark(retargeted, resolved, outcome):
    edit = task({"move_paragraphs": {"first": "Alpha", "after": "Beta"}})
    pointer = p(field("REF _Ref1", "x"))
    source = among_others(
        p(bookmark(commented("Alpha"), name="_Ref1")),
        p("Beta"),
        *OTHERS,
        pointer,
        comments=comment("c"),
    )
    if retargeted != "_Ref1":
        pointer = p(dele(field("REF _Ref1", "x")), ins(field(f"REF {retargeted}", "x")))
    gone = p(bookmark(dele(commented("Alpha")), name="_Ref1"), mark=marker("del", US))
    come = p(bookmark(ins(commented("Alpha", id=2)), name="_Ref2", id=2), mark=marker("ins", US))
    copied = {
        "comments": comment("c") + comment("c", id=2),
        "commentsExtended": thread_row(2, done=resolved),
    }
    output = among_others(gone, p("Beta"), come, *OTHERS, pointer, **copied)
    assert grade(edit, source, output).outcome == outcome
