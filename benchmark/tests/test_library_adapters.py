"""The kit's help for third-party tools, and the harnesses that are built on it."""

import importlib
import json
import random
from pathlib import Path

import pytest
from run_support import rows_of, run
from sandbox_kinds import require
from tiny_docx import BOLD, THEM, comment, commented, dele, docx, field, ins, p, r, row, table

from unscathed.harnesses.files import KIT


@pytest.fixture
def kit(monkeypatch):
    monkeypatch.syspath_prepend(KIT)
    monkeypatch.setattr("sys.dont_write_bytecode", True)
    return lambda name: importlib.import_module(f"harness_{name}")


def replacing(paragraph, find, new):
    place = {"story": "body", "paragraph": paragraph, "occurrence": 0}
    return {"op": "replace", **place, "start": paragraph.index(find), "find": find, "with": new}


def changed(text, changes):
    for start, old, new in changes:
        assert text.startswith(old, start)
        text = text[:start] + new + text[start + len(old) :]
    return text


@pytest.mark.parametrize("seed", range(20))
def test_narrowed_changes_give_the_new_text_whatever_the_tool_adds_or_drops(kit, seed):
    chance, words = random.Random(seed), ["pay", "the", "fee", "12,000", "now", "親機"]
    old, new = (" ".join(chance.choices(words, k=chance.randint(1, 5))) for _ in range(2))
    edit = replacing(f"1.\tSo: {old}; end", old, new)

    for lead in ("1.\tSo: ", "1.So: ", "\ufffc1.\t REF _Ref1 So: "):
        seen = f"{lead}{old}; end"
        assert changed(seen, kit("reading").find_changes(edit, seen)) == f"{lead}{new}; end"


def test_words_that_the_tool_does_not_see_are_not_guessed_at(kit):
    edit = replacing("Pay the fee by Monday at noon.", "Monday", "Friday")

    with pytest.raises(kit("kit").Cannot):
        kit("reading").find_changes(edit, "Pay the fee by  at noon.")


@pytest.mark.parametrize(
    ("whole", "seen"),
    [
        (" Legal", "\uf0a8 Legal"),
        ("A non\u2011binding offer", "A non-binding offer"),
        ("The ratio  is then the same in every one of the samples.",
         "The ratio a/b is then the same in every one of the samples."),
    ],
)  # fmt: skip
def test_a_paragraph_is_known_despite_symbols_hyphens_and_equations(kit, whole, seen):
    edit = {"paragraph": whole, "occurrence": 0}

    assert kit("search").find_paragraph(edit, ["Legal team", seen], str) == seen


def test_a_short_paragraph_is_not_taken_for_a_longer_one(kit):
    with pytest.raises(kit("kit").Cannot):
        kit("search").find_paragraph(
            {"paragraph": "Customer", "occurrence": 0}, ["Customer 2"], str
        )


def test_a_refused_edit_is_left_out_of_the_batch_and_reported(kit, tmp_path):
    def attempt(steps):
        if b"b" in steps:
            raise kit("kit").Cannot("no b")
        return b"".join(steps)

    job = kit("kit").Job("in", str(tmp_path / "out"), "required", "Editor", [b"a", b"b", b"c"])

    assert kit("stages").make_batch(job, lambda edit: [edit], attempt) == ("partial", "no b")
    assert Path(job.output).read_bytes() == b"ac"


def test_each_stage_starts_from_the_last_file_that_was_saved(kit):
    inputs = []

    def adapter(job):
        inputs.append((job.edits[0]["op"], job.input))
        if job.edits[0]["op"] == "accept":
            raise kit("kit").Cannot("no accepting")
        return kit("kit").Report("done")

    decision = {"author": None, "revisions": [{"story": "body", "tag": "ins", "id": "1"}]}
    edits = [{"op": "reject", **decision}, {"op": "replace"}, {"op": "accept", **decision}]

    report = kit("stages").in_stages(kit("kit").Job("in", "out", "either", "E", edits), adapter)

    assert report == ("partial", "no accepting")
    assert inputs == [("accept", "in"), ("replace", "in"), ("reject", "out")]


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
