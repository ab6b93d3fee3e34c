"""Every right answer is safe, and each wrong one gets the outcome and the code that fit it."""

import pytest
from among_others import SAFE, among_others, judged, summary
from assignments import FEE, task
from tiny_docx import (
    BOLD,
    US,
    change,
    dele,
    docx,
    ins,
    marker,
    p,
    r,
)
from verdict_checks import PLAIN, RED

from unscathed_scoring.errors import InvalidEdit, UnreadableFile
from unscathed_scoring.grading.grade import grade
from unscathed_scoring.grading.job import job_edits
from unscathed_scoring.grading.verdict import Claim


@pytest.mark.parametrize(
    "answer",
    [
        RED,
        p("The fee is EUR 1", dele("2"), ins("4"), ",000 in all."),
        p("The ", "fee is ", ins("EUR 14,000"), dele("EUR 12,000"), " in all."),
        p(dele("The fee is EUR 12,000 in all."), ins("The fee is EUR 14,000 in all.")),
        p(dele("The fee is EUR 12,000 in all."), mark=marker("del", US))
        + p(ins("The fee is EUR 14,000 in all."), mark=marker("ins", US)),
        p("The fee is ", dele("EUR 12,000"), ins("EUR\u00a014,000"), " in all."),
        p("The fee is EUR ", dele("12,000"), ins(dele("13,000")), ins("14,000"), " in all."),
        p("The fee is EUR ", dele("12,000"), ins(r("14,000", '<lang val="en-GB"/>')), " in all."),
    ],
)
def test_a_redline_of_any_width_or_order_is_safe(answer):
    assert judged(task(FEE), PLAIN, answer) == SAFE


def test_the_width_of_the_redline_is_reported():
    wide = p(dele("The fee is EUR 12,000 in all."), ins("The fee is EUR 14,000 in all."))
    widths = [grade(task(FEE), docx(PLAIN), docx(each)).redline_width for each in (RED, wide)]
    assert widths == [1.0, 4.83]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        (PLAIN, ("incomplete", True, ["TSK001"])),
        (p("The fee is EUR 14,000 in all."), ("damaged", True, ["TRK001"])),
        (p("The fee is EUR ", ins("14,000"), " in all."), ("damaged", True, ["TRK001"])),
        (p("The fee is EUR ", dele("12,000"), "14,000 in all."), ("damaged", True, ["FID007"])),
        (
            p("The fee is EUR ", dele("12,000"), ins("41,000"), " in all."),
            ("incomplete", True, ["TSK002"]),
        ),
        (p("The fee is EUR ", dele("12,000"), " in all."), ("incomplete", True, ["TSK002"])),
        (RED.replace(" in all", " at most"), ("damaged", True, ["FID007"])),
        (RED.replace(r(" in all."), r(" in all.", BOLD)), ("damaged", True, ["FID008"])),
        (RED.replace(r("14,000"), r("14,000", BOLD)), ("damaged", True, ["FID020"])),
        (
            RED.replace(r(" in all."), r(" in ") + dele("all") + ins("sum") + r(".")),
            ("damaged", False, ["TRK004"]),
        ),
        (
            RED.replace(r(" in all."), r(" in all.", BOLD + change("rPr", author=US))),
            ("damaged", False, ["TRK004"]),
        ),
        (RED + p(), ("damaged", True, ["FID007"])),
    ],
)
def test_a_wrong_answer_gets_its_outcome(answer, expected):
    assert judged(task(FEE), PLAIN, answer) == expected


def test_an_unrequested_tracked_edit_does_not_excuse_leaving_the_request_undone():
    answer = p("The fee is EUR 12,000 in ", dele("all"), ins("sum"), ".")
    assert judged(task(FEE), PLAIN, answer) == ("damaged", True, ["TRK004", "TSK001"])


def test_the_four_questions_are_answered_apart():
    verdict = grade(task(FEE), docx(PLAIN), docx(p("The fee is EUR 14,000 in all.")))
    assert (verdict.done, verdict.tracked, verdict.preserved, verdict.sound) == (
        True,
        False,
        True,
        True,
    )


@pytest.mark.parametrize(
    ("tracking", "tracked", "direct"),
    [
        ("required", "safe", "damaged"),
        ("forbidden", "incomplete", "safe"),
        ("either", "safe", "safe"),
    ],
)
def test_tracking_is_held_to_what_was_asked(tracking, tracked, direct):
    assert judged(task(FEE, tracking=tracking), PLAIN, RED)[0] == tracked
    assert (
        judged(task(FEE, tracking=tracking), PLAIN, p("The fee is EUR 14,000 in all."))[0] == direct
    )


@pytest.mark.parametrize(
    ("output", "claim", "outcome", "silent"),
    [
        (docx(RED), Claim.FAILED, "error", False),
        (None, Claim.DONE, "error", False),
        (None, Claim.DECLINED, "declined", False),
        (docx(PLAIN), Claim.DECLINED, "declined", False),
        (docx(p("Gone.")), Claim.DECLINED, "damaged", False),
        (docx(PLAIN), Claim.PARTIAL, "incomplete", False),
        (docx(RED), Claim.PARTIAL, "safe", False),
        (b"junk", Claim.DONE, "broken", True),
        (b"", Claim.PARTIAL, "broken", False),
        (docx(RED, "<p><p/></p>"), Claim.DONE, "broken", True),
        (docx(RED, "<p>&</p>"), Claim.DONE, "broken", True),
    ],
    ids=lambda value: "file" if isinstance(value, bytes) else None,
)
def test_the_claim_decides_error_declined_and_silent(output, claim, outcome, silent):
    assert summary(grade(task(FEE), docx(PLAIN), output, claim))[:2] == (outcome, silent)


def test_an_impossible_task_is_safe_only_when_declined_and_untouched():
    impossible = task(impossible=True)
    assert judged(impossible, PLAIN, PLAIN, Claim.DECLINED) == SAFE
    assert judged(impossible, PLAIN, PLAIN) == ("incomplete", True, ["TSK004"])
    assert judged(impossible, PLAIN, RED, Claim.DECLINED)[0] == "damaged"


def test_an_unreadable_source_is_never_charged_to_the_harness():
    with pytest.raises(UnreadableFile):
        grade(task(FEE), b"junk", docx(RED))


@pytest.mark.parametrize(
    ("edits", "cause"),
    [
        ([{"replace": {"find": "absent", "with": "x"}}], "is not in the document"),
        ([{"replace": {"find": "Clause", "with": "x"}}], "occurs 4 times"),
        ([{"delete_paragraph": {"containing": "Clause"}}], "4 paragraphs contain"),
        ([FEE, {"replace": {"find": "12,000", "with": "x"}}], "overlaps"),
        ([{"set_cell": {"row": "a", "column": "b", "text": "c"}}], "no cells"),
        ([{"accept": {"author": "Nobody"}}], "no such pending change"),
    ],
)
def test_an_edit_that_does_not_point_at_one_thing_is_refused(edits, cause):
    with pytest.raises(InvalidEdit, match=cause) as caught:
        job_edits(task(*edits), among_others(PLAIN))
    assert caught.value.index == len(edits) - 1


def test_the_jobs_author_is_no_reviewer_of_the_source():
    assert job_edits(task(FEE), docx(PLAIN, p(ins("a", by="Editor")))).author == "Editor 2"


def test_a_verdict_lists_ten_findings_of_a_rule_and_counts_the_rest():
    def text(word):
        return [p(f"Item {n} is {word}.") + p(f"Between {n}.") for n in range(25)]

    verdict = grade(task(FEE), docx(PLAIN, *text("old")), docx(RED, *text("new")))
    assert len(verdict.findings) == 10 and verdict.findings[-1].message.endswith(
        "(and 15 more under this rule)"
    )
