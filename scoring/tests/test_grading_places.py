"""An edit in each kind of place: under a comment, in a pending change, a note or a cell."""

import pytest
from among_others import OTHERS, SAFE, among_others, judged, summary
from assignments import FEE, task
from tiny_docx import (
    BOLD,
    CENTRED,
    THEM,
    US,
    bookmark,
    cell,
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
    thread_row,
)
from verdict_checks import PLAIN, RED

from unscathed_scoring.grading.grade import grade
from unscathed_scoring.grading.job import job_edits


class TestUnderAComment:
    source = p(commented("EUR 12,000"))

    def judged(self, answer, tracking="required"):
        return judged(task(FEE, tracking=tracking), self.source, answer, comments=comment("Check"))

    def test_the_comment_keeps_the_new_figure(self):
        assert self.judged(p(commented(dele("EUR 12,000"), ins("EUR 14,000")))) == SAFE
        assert self.judged(p(commented("EUR 14,000")), "forbidden") == SAFE

    def test_assigning_the_paragraphs_text_detaches_it(self):
        assert self.judged(p("EUR 14,000")) == ("damaged", True, ["CMT005", "FID001", "TRK001"])

    @pytest.mark.parametrize(
        "answer",
        [
            p(commented(dele("EUR 12,000")), ins("EUR 14,000")),
            p(commented("EUR ", dele("12,000")), ins("14,000")),
        ],
    )
    def test_a_new_figure_outside_the_range_is_silent_damage(self, answer):
        assert self.judged(answer) == ("damaged", True, ["FID010"])


class TestInsideAnotherAuthorsInsertion:
    source = p("Fee: ", ins("at most EUR 12,000 net", by=THEM))

    def theirs(self, *middle):
        return p("Fee: ", ins("at most EUR ", by=THEM), *middle, ins(" net", by=THEM))

    def test_splitting_it_is_safe(self):
        tracked = self.theirs(ins(dele("12,000"), by=THEM), ins("14,000"))
        assert judged(task(FEE), self.source, tracked) == SAFE
        assert judged(task(FEE, tracking="forbidden"), self.source, self.theirs("14,000")) == SAFE

    def test_new_words_in_their_name_are_damage(self):
        in_place = p("Fee: ", ins("at most EUR 14,000 net", by=THEM))
        expected = ("damaged", True, ["TRK003"])
        assert judged(task(FEE, tracking="either"), self.source, in_place) == expected

    def test_striking_their_words_outside_their_insertion_accepts_them(self):
        answer = self.theirs(dele("12,000"), ins("14,000"))
        assert judged(task(FEE), self.source, answer) == ("damaged", True, ["TRK002"])

    @pytest.mark.parametrize("date", ["2026-03-01", "2026-04-02"])
    def test_signing_with_their_name_is_damage(self, date):
        forged = RED.replace(US, THEM).replace("2026-03-01", date)
        outcome, silent, codes = judged(
            task(FEE),
            self.source.replace("12,", "") + PLAIN,
            self.source.replace("12,", "") + forged,
        )
        assert (outcome, silent) == ("damaged", True) and "TRK003" in codes


@pytest.mark.parametrize("order", [lambda a, b: (a, b), lambda a, b: (b, a)])
def test_new_text_may_stand_on_either_side_of_someones_deletion(order):
    old = dele("10,000", by=THEM)
    source = p("EUR ", old, "12,000.")
    assert (
        judged(task(FEE, tracking="forbidden"), source, p("EUR ", *order(old, "14,000"), "."))
        == SAFE
    )
    assert judged(task(FEE, tracking="forbidden"), source, p("EUR 14,000."))[2] == ["TRK002"]


def test_words_that_did_not_change_keep_their_own_format():
    source, edit = p(r("EUR ", BOLD), "12,000"), task(FEE, tracking="either")
    assert judged(edit, source, p(r("EUR ", BOLD), "14,000")) == SAFE
    assert judged(edit, source, p("EUR 14,000"))[2] == ["FID008"]
    assert judged(edit, source, p(r("EUR 14,000", BOLD)))[2] == ["FID020"]


def test_a_note_inside_the_target_survives_wherever_the_new_words_go():
    edit = task({"replace": {"find": "net fee", "with": "gross price"}}, tracking="either")
    source, notes = p("A net", cited(), " fee."), {"footnotes": footnote("n")}
    for answer in (p("A gross", cited(), " price."), p("A gross price", cited(), ".")):
        assert judged(edit, source, answer, **notes) == SAFE
    verdict = grade(edit, docx(source, **notes), docx(p("A gross price."), **notes))
    assert (verdict.outcome, verdict.done) == ("damaged", True)


def test_a_fields_result_may_not_be_emptied_into_the_text_beside_it():
    edit = task(
        {"replace": {"find": "clause 4 above", "with": "clause 4 below"}}, tracking="either"
    )
    source = p("See clause ", field("AUTHOR", "4"), " above.")
    assert judged(edit, source, p("See clause ", field("AUTHOR", "4"), " below.")) == SAFE
    assert judged(edit, source, p("See clause 4 below", field("AUTHOR"), "."))[0] == "damaged"


def test_a_footnote_is_edited_like_the_body():
    source, tracked, direct = (
        docx(p("a", cited()), footnotes=footnote(*content))
        for content in (["EUR 12,000"], ["EUR ", dele("12,000"), ins("14,000")], ["EUR 14,000"])
    )
    outcomes = [grade(task(FEE), source, each).outcome for each in (tracked, direct, source)]
    assert outcomes == ["safe", "damaged", "incomplete"]


class TestSeveralPlaces:
    rename = task(
        {"replace": {"find": "outliers", "with": "anomalies", "all": True}},
        tracking="either",
        allowed=[
            {"replace": {"find": "outlier", "with": new, "all": True}}
            for new in ("anomaly", "oddity")
        ],
    )

    def judged(self, *words):
        def text(a, b, c):
            return p(f"Find {a}, then drop {b}.") + OTHERS[0] + p(f"One {c} is enough.")

        return judged(self.rename, text("outliers", "outliers", "outlier"), text(*words))

    @pytest.mark.parametrize("judgement_call", ["outlier", "anomaly", "oddity"])
    def test_an_allowed_edit_may_be_made_or_left(self, judgement_call):
        assert self.judged("anomalies", "anomalies", judgement_call) == SAFE

    @pytest.mark.parametrize("words", [("anomalies", "outliers"), ("outliers", "anomalies")])
    def test_one_missing_is_incomplete(self, words):
        assert self.judged(*words, "outlier") == ("incomplete", True, ["TSK001"])

    def test_the_wrong_occurrence_is_damage(self):
        edit = task(
            {"replace": {"find": "fee", "with": "sum", "paragraph": "Second"}}, tracking="either"
        )
        before, after = p("First fee") + p("Second fee"), p("First sum") + p("Second fee")
        assert judged(edit, before, after) == ("damaged", True, ["FID007", "TSK001"])


class TestParagraphs:
    insert = task({"insert_paragraph": {"after": "Old", "text": "New words."}})
    delete = task({"delete_paragraph": {"containing": "Old"}})
    old = p("Old words.", format=CENTRED)

    def test_either_mark_may_be_the_inserted_one(self):
        new_mark = marker("ins", US)
        after = self.old + p(ins("New words."), format=CENTRED, mark=new_mark)
        as_typed = p("Old words.", format=CENTRED, mark=new_mark) + p(
            ins("New words."), format=CENTRED
        )
        assert (
            judged(self.insert, self.old, after) == judged(self.insert, self.old, as_typed) == SAFE
        )

    def test_an_untracked_mark_is_damage(self):
        assert judged(self.insert, self.old, self.old + p(ins("New words."), format=CENTRED))[
            2
        ] == ["TRK001"]

    def test_a_paragraph_unlike_its_neighbour_is_incomplete(self):
        answer = self.old + p(ins("New words."), mark=marker("ins", US))
        assert judged(self.insert, self.old, answer) == ("incomplete", True, ["TSK003"])

    def test_after_a_heading_it_may_look_like_the_text_below(self):
        heading = p("Old words.", format='<pStyle val="Heading1"/>')
        assert (
            judged(self.insert, heading, heading + p(ins("New words."), mark=marker("ins", US)))
            == SAFE
        )

    def test_in_the_wrong_place_it_is_unrequested_and_not_done(self):
        answer = p(ins("New words."), format=CENTRED, mark=marker("ins", US)) + self.old
        assert judged(self.insert, self.old, answer) == ("damaged", True, ["TRK004", "TSK001"])

    def test_a_deletion_takes_the_mark_too(self):
        whole = p(dele("Old words."), format=CENTRED, mark=marker("del", US))
        assert judged(self.delete, self.old, whole) == SAFE
        assert judged(self.delete, self.old, p(dele("Old words."), format=CENTRED)) == (
            "incomplete",
            True,
            ["TSK002"],
        )
        assert judged(self.delete, self.old, "")[2] == ["TRK001"]

    def test_what_is_wholly_inside_a_deleted_paragraph_may_go(self):
        edit = task({"delete_paragraph": {"containing": "Old"}}, tracking="forbidden")
        source = among_others(
            p(bookmark(commented("Old")), cited()), comments=comment("c"), footnotes=footnote("n")
        )
        assert summary(grade(edit, source, among_others(comments="", footnotes=""))) == SAFE


class TestCells:
    edit = task({"set_cell": {"row": "Two", "column": "Fee", "text": "14"}}, tracking="either")

    def grid(self, one, two):
        return table(row("Item", "Fee"), row("One", one), row("Two", two), row("Three", cell()))

    def test_an_empty_cell_is_filled(self):
        before = self.grid(cell(), cell())
        assert judged(self.edit, before, self.grid(cell(), "14")) == SAFE
        assert judged(self.edit, before, before) == ("incomplete", True, ["TSK001"])
        assert judged(self.edit, before, self.grid("14", cell())) == (
            "damaged",
            True,
            ["FID007", "TSK001"],
        )

    def test_the_job_addresses_it_by_position_and_by_text(self):
        [entry] = job_edits(self.edit, docx(self.grid("12", "12"), p())).edits
        assert (
            entry | {"table": 0, "row": 2, "column": 1, "paragraph": "12", "occurrence": 1} == entry
        )


class TestComments:
    def with_comment(self, *blocks, extra="", rows=""):
        return among_others(
            *blocks, comments=comment("Check") + extra, commentsExtended=rows or thread_row(1)
        )

    def test_a_comment_may_explain_the_edit_but_not_be_left_elsewhere(self):
        source, mine = self.with_comment(p(commented("a")), PLAIN), comment("Why", 2, US)
        beside = RED.replace(r(" in all."), commented(" in all.", id=2))
        explained = self.with_comment(p(commented("a")), beside, extra=mine)
        elsewhere = self.with_comment(p(commented(commented("a"), id=2)), RED, extra=mine)
        assert summary(grade(task(FEE), source, explained)) == SAFE
        assert summary(grade(task(FEE), source, elsewhere)) == ("damaged", False, ["TRK004"])

    @pytest.mark.parametrize(
        ("rows", "outcome"),
        [
            (thread_row(1, done=1) + thread_row(2, parent=1), "safe"),
            (thread_row(1) + thread_row(2, parent=1), "incomplete"),
            (thread_row(1, done=1) + thread_row(2), "incomplete"),
        ],
        ids=["both", "not resolved", "not threaded"],
    )
    def test_reply_and_resolve(self, rows, outcome):
        edit = task({"reply": {"to": "Check", "text": "Done."}}, {"resolve": {"comment": "Check"}})
        answer = self.with_comment(
            p(commented(commented("a"), id=2)), extra=comment("Done.", 2, US), rows=rows
        )
        assert grade(edit, self.with_comment(p(commented("a"))), answer).outcome == outcome
