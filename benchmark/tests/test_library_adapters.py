"""Third-party Python libraries, installed and run in a sandbox."""

import json

import pytest
from run_support import rows_of, run
from sandbox_kinds import require
from tiny_docx import (
    BOLD,
    THEM,
    comment,
    commented,
    dele,
    docx,
    field,
    ins,
    p,
    r,
    row,
    table,
    unzipped,
)

from unscathed.tasks.dumping import dump_task
from unscathed.tasks.suites import load_suite

SOURCE = docx(
    p("Fees are due. Fees are net of tax."),
    p("See clause ", field("DOCPROPERTY Clause", "7"), " within ten days."),
    p("First half. Second half."),
    p("Drop this one."),
    p("Pay ", r("in full", BOLD), " on time."),
    p(commented("Noted"), "."),
    p("Care is ", dele("due", by=THEM), ins("taken", by=THEM), "."),
    table(row("Item", "Cost"), row("Survey", "5"), row("Report", p())),
    p("The end."),
    comments=comment("Why?"),
)
EDITS = {
    "rename": {"replace": {"find": "Fees", "with": "Charges", "all": True}},
    "field": {"replace": {"find": "ten days.", "with": "six weeks. No later."}},
    "cell": {"set_cell": {"row": "Report", "column": "Cost", "text": "8"}},
    "insert": {"insert_paragraph": {"after": "Fees are due", "text": "A new one."}},
    "split": {"split_paragraph": {"before": "Second half"}},
    "delete": {"delete_paragraph": {"containing": "Drop this"}},
    "format": {"format": {"find": "on time", "italic": True}},
    "row": {"insert_row": {"after": "Survey", "cells": ["Visit", "6"]}},
    "comment": {"comment": {"find": "The end", "text": "Is it?"}},
    "accept": {"accept": {"author": THEM}},
}
# What each tool does without harm in so plain a document. All of it is asked for in one job.
WITHOUT_HARM = {
    "doc-control": "rename field cell insert delete format row comment accept",
    "jubarte-redlines": "rename field cell insert delete format comment accept",
    "docx-editor": "rename field cell insert split comment accept",
    "docx-redline": "rename field cell insert delete format row comment accept",
    "docx-revisions": "rename field cell accept",
    "docxengine": "rename field accept",
}


def assert_safe_tracked_or_not(tmp_path, harness, source, edits):
    require("bubblewrap")
    (suite := tmp_path / "suite").mkdir()
    (suite / "source.docx").write_bytes(source)
    for tracking in ("required", "forbidden"):
        task = {"id": tracking, "document": "source.docx", "request": "Please update it."}
        (suite / f"{tracking}.yaml").write_text(
            json.dumps(task | {"tracking": tracking, "edits": edits})
        )

    run(suite, harness, tmp_path / "run")

    rows = rows_of(tmp_path / "run" / harness)
    assert [(each["claim"], each["outcome"]) for each in rows] == [("done", "safe")] * 2, rows


@pytest.mark.sweep
@pytest.mark.parametrize("harness", WITHOUT_HARM)
def test_a_library_makes_many_edits_in_one_job_tracked_or_not(tmp_path, harness):
    edits = [EDITS[name] for name in WITHOUT_HARM[harness].split()]

    assert_safe_tracked_or_not(tmp_path, harness, SOURCE, edits)


@pytest.mark.sweep
def test_doc_control_puts_several_paragraphs_in_one_gap(tmp_path):
    sides = [("after", "Fees are due")] * 2 + [("before", "See clause")] * 2
    edits = [
        {"insert_paragraph": {side: words, "text": f"New {number}."}}
        for number, (side, words) in enumerate(sides)
    ]

    assert_safe_tracked_or_not(tmp_path, "doc-control", SOURCE, [*edits, EDITS["format"]])


@pytest.mark.sweep
def test_jubarte_edits_a_document_whose_changes_share_an_id(tmp_path):
    change = f'<w:ins w:id="0" w:author="{THEM}">{r("Agreed.")}</w:ins>'
    source = docx(p(change), p("Fees are due."), p(change))

    assert_safe_tracked_or_not(tmp_path, "jubarte-redlines", source, [EDITS["rename"]])


@pytest.mark.parametrize(("harness", "must_be_safe"), [("adeu", True), ("pandoc", False)])
def test_a_pinned_tool_makes_every_kind_of_edit(tmp_path, harness, must_be_safe):
    """Pandoc harms any file, but the edits themselves must be in what it writes."""
    require("bubblewrap")
    kinds = [
        "typo",
        "rate-in-footnote",
        "reference-empty-cell",
        "insert-site-rule",
        "delete-clause",
    ]
    specs = {task.spec.id: task.spec for task in load_suite("builtin").tasks}
    edits = tuple(each for kind in kinds for each in specs[f"services-{kind}"].edits)
    (suite := tmp_path / "suite").mkdir()
    spec = specs["services-typo"].model_copy(update={"edits": edits})
    (suite / "all.yaml").write_text(dump_task(spec))

    run(suite, harness, tmp_path / "run")

    result = json.loads((tmp_path / "run" / harness / "attempts.jsonl").read_text())
    [output] = (tmp_path / "run" / harness / "outputs").iterdir()
    text = b"".join(unzipped(output.read_bytes()).values())
    assert result["claim"] == "done"
    assert result["outcome"] == "safe" or not must_be_safe
    for new in (b"separate", b"deposit", b"TDS/0412", b"Thermal clothing"):
        assert new in text
    assert b"seperate" not in text and b"advertising" not in text
