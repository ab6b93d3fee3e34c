"""Comments, forms, names and pending changes: their right answers and their wrong ones."""

import pytest
from among_others import SAFE, among_others, judged, summary
from assignments import task
from tiny_docx import (
    THEM,
    US,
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

from unscathed_scoring.errors import InvalidEdit
from unscathed_scoring.grading.grade import grade
from unscathed_scoring.grading.job import job_edits


@pytest.mark.parametrize(
    ("answer", "text", "outcome"),
    [
        (p("Pay ", commented("in full"), " today."), "Why?", "safe"),
        (p(commented("Pay in full today.")), "Why?", "safe"),
        (p(commented("Pay"), " in full today."), "Why?", "incomplete"),
        (p("Pay ", commented("in full"), " today."), "How?", "incomplete"),
    ],
)
def test_a_new_comment_covers_its_target(answer, text, outcome):
    edit = task({"comment": {"find": "in full", "text": "Why?"}})
    output = among_others(answer, comments=comment(text, by=US))
    assert grade(edit, among_others(p("Pay in full today.")), output).outcome == outcome


def test_a_comment_can_be_on_text_that_is_rewritten():
    edit = task(
        {"replace": {"find": "in full", "with": "in part"}},
        {"comment": {"find": "in full", "text": "Why?"}},
    )
    output = among_others(
        p("Pay ", commented("in ", dele("full"), ins("part")), "."), comments=comment("Why?", by=US)
    )
    assert summary(grade(edit, among_others(p("Pay in full.")), output)) == SAFE


class TestForms:
    def control(self, content, settings=""):
        return p(
            "Name: ",
            f'<sdt><sdtPr><tag val="who"/>{settings}</sdtPr><sdtContent>{content}</sdtContent></sdt>',
        )

    def box(self, checked, shown):
        return self.control(
            r(shown), f'<w14:checkbox><w14:checked w14:val="{checked}"/></w14:checkbox>'
        )

    def test_a_filled_control_is_no_longer_a_grey_prompt(self):
        edit = task({"fill_control": {"control": "who", "text": "Your Ltd"}}, tracking="forbidden")
        grey = '<color val="808080"/>'
        source = self.control(r("Your name", grey), "<showingPlcHdr/>")
        assert judged(edit, source, self.control(r("Your Ltd"))) == SAFE
        assert (
            judged(edit, source, self.control(r("Your Ltd"), "<showingPlcHdr/>"))[0] == "incomplete"
        )
        assert judged(edit, source, self.control(r("Your Ltd", grey)))[0] != "safe"
        assert judged(edit, source, p("Name: Your Ltd"))[0] == "damaged"

    def test_a_check_box_changes_its_state_and_its_sign(self):
        edit = task({"fill_control": {"control": "who", "checked": True}}, tracking="forbidden")
        outcomes = [
            judged(edit, self.box(0, "☐"), self.box(*a))[0] for a in ((1, "☒"), (0, "☒"), (1, "☐"))
        ]
        assert outcomes == ["safe", "incomplete", "incomplete"]


class TestRemovingAName:
    edit = task({"remove_name": {"name": "Ann Onym", "with": "Reviewer"}}, tracking="forbidden")

    def file(
        self, text=("Ann ", "Onym"), deleted="Ann Onym", author="Ann Onym", address="Ann%20Onym"
    ):
        link = f'<hyperlink r:id="home">{r("site")}</hyperlink>'
        body = p("By ", *text, ".", dele(deleted, by=author), commented(link))
        return docx(
            body,
            comments=comment("Fine", by=author),
            links={"home": f"https://example.org/{address}"},
        )

    def clean(self, **left):
        return self.file(
            **{
                "text": ["Reviewer"],
                "deleted": "Reviewer",
                "author": "Reviewer",
                "address": "Reviewer",
                **left,
            }
        )

    def test_it_is_done_when_no_trace_is_left(self):
        assert summary(grade(self.edit, self.file(), self.clean())) == SAFE

    @pytest.mark.parametrize(
        "left",
        [
            {"text": ["Ann O", "nym"]},
            {"deleted": "Ann Onym"},
            {"author": "Ann Onym"},
            {"address": "Ann%20Onym"},
        ],
    )
    def test_any_trace_leaves_it_incomplete(self, left):
        assert summary(grade(self.edit, self.file(), self.clean(**left))) == (
            "incomplete",
            True,
            ["TSK001"],
        )

    def test_other_changes_are_still_damage(self):
        assert grade(self.edit, self.file(), self.clean(text=["Reviewer Two"])).outcome == "damaged"


def test_picking_a_change_by_its_words_takes_all_of_it():
    whole = p(ins("New ", by=THEM), ins("clause", by=THEM), mark=marker("ins"))
    other = p("Keep ", ins("this", by=THEM))
    edit = task({"reject": {"text": "New clause"}})
    assert judged(edit, whole + other, other) == SAFE
    assert judged(edit, whole + other, p(mark=marker("ins")) + other)[0] == "incomplete"


def test_an_exception_that_is_listed_first_holds():
    source = p(ins("Yes", by=THEM)) + p("So ", ins("no", by=THEM))
    edit = task({"reject": {"paragraph": "So no"}}, {"accept": {"author": THEM}})
    assert judged(edit, source, p("Yes") + p("So ")) == SAFE
    assert judged(edit, source, p("Yes") + p("So no"))[0] == "damaged"


@pytest.mark.parametrize(
    ("edits", "cause"),
    [
        ([{"insert_row": {"after": "One", "cells": ["a"]}}], "has 2 cells"),
        ([{"insert_column": {"after": "Item", "cells": ["a"]}}], "has 3 rows"),
        ([{"delete_row": {"row": "One"}}, {"replace": {"find": "One", "with": "Uno"}}], "overlaps"),
        (
            [
                {"insert_row": {"after": "One", "cells": ["a", "b"]}},
                {"insert_column": {"after": "Item", "cells": ["a", "b", "c"]}},
            ],
            "overlaps",
        ),
        ([{"move_paragraphs": {"first": "Clause one", "before": "Clause two"}}], "already there"),
        (
            [
                {
                    "move_paragraphs": {
                        "first": "Clause one",
                        "last": "Clause three",
                        "after": "Clause four",
                    }
                }
            ],
            "only paragraphs",
        ),
        ([{"set_style": {"containing": "Clause one", "style": "Fancy"}}], "no paragraph style"),
        ([{"fill_control": {"control": "x", "text": "y"}}], "no content control"),
        ([{"remove_name": {"name": "Nobody", "with": "X"}}], "nowhere"),
    ],
)
def test_an_edit_that_cannot_be_made_as_written_is_refused(edits, cause):
    with pytest.raises(InvalidEdit, match=cause):
        job_edits(
            task(*edits), among_others(table(row("Item", "Fee"), row("One", "1"), row("Two", "2")))
        )


def test_words_that_are_cut_take_their_field_and_note_along():
    edit = task({"replace": {"find": "Bees fly (Ash) far. ", "with": ""}}, tracking="forbidden")
    source = docx(
        p("Bees fly", cited(), " ", field("CITE", "(Ash)"), " far. Ants walk."),
        footnotes=footnote("n"),
    )
    assert summary(grade(edit, source, docx(p("Ants walk."), footnotes=""))) == SAFE
    assert (
        grade(edit, source, docx(p(field("CITE"), "Ants walk."), footnotes="")).outcome == "damaged"
    )
