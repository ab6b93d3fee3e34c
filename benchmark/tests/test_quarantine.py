"""A harness that really tosses a coin. Twenty tosses all fall alike once in 500,000 times."""

import json
import shutil
from contextlib import chdir
from dataclasses import replace

import pytest
from run_folders import build, page, words_of
from run_support import needs_bubblewrap as needs_bubblewrap
from run_support import run, write_suite
from submission_support import grading_in_this_process as grading_in_this_process
from submission_support import rows, unscathed, write_rows

from unscathed.claims.stored import audits_of
from unscathed.quarantine.listing import CAP
from unscathed.tasks.public import TasksAtHand
from unscathed.tasks.suites import load_suite

# The right answer or the input, by chance; on `doomed` always the input, on `steady` the answer.
ADAPTER = """
here=$(dirname "$0") coin=$(od -An -N1 -tu1 /dev/urandom)
if grep -q steady "$1"; then cp "$here/steady.docx" output.docx
elif grep -q flaky "$1" && [ $((coin % 2)) = 0 ]; then cp "$here/flaky.docx" output.docx
else cp input.docx output.docx; fi
echo '{"status": "done"}' > report.json
"""
MANIFEST = 'description = "Tosses a coin."\ntrack = "%s"\ncommand = ["sh", "{harness}/adapter.sh"]'
OWN = "--quarantine", "list.json"


def quarantine(*words, exit_code=0):
    return unscathed("quarantine", *words, *OWN, "--sandbox", "bubblewrap", exit_code=exit_code)


def admit(*tasks, exit_code=0):
    return quarantine(*tasks, "--harness", "./coin", "--suite", "./suite", exit_code=exit_code)


def entries(folder):
    return json.loads((folder / "list.json").read_text())["tasks"]


def write_entries(folder, found, format=1):
    (folder / "list.json").write_text(json.dumps({"format": format, "tasks": found}))


@pytest.fixture(scope="module")
def admitted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("flaky")
    suite, harness = write_suite(folder / "suite", "flaky", "steady", "doomed"), folder / "coin"
    harness.mkdir()
    (harness / "harness.toml").write_text(MANIFEST % "library")
    (harness / "adapter.sh").write_text(ADAPTER)
    run(suite, "reference", folder / "answers")
    for row in rows(answers := folder / "answers" / "reference"):
        shutil.copy(answers / "outputs" / f"{row['output']}.docx", harness / f"{row['task']}.docx")
    (harness / "claims.yaml").write_text("format: 1\nname: coin\nfeatures: {word: supported}")
    run(suite, harness, folder / "run")
    with chdir(folder):
        return folder, admit("flaky", "doomed", exit_code=1)


@pytest.fixture
def here(admitted, tmp_path):
    """A copy, so that the list's paths must hold wherever it is."""
    with chdir(shutil.copytree(admitted[0], tmp_path / "copy")):
        yield tmp_path / "copy"


def test_a_task_with_both_outcomes_is_admitted_and_one_that_always_fails_is_not(admitted):
    folder, said = admitted
    assert "Quarantined flaky with coin" in said
    assert "Refused doomed with coin: it is not flaky (20 incomplete)" in said
    [entry] = entries(folder)
    assert [each["outcome"] for each in entry["seen"]] == ["incomplete", "safe"]


def test_a_planted_entry_fails_the_audit_and_a_true_one_does_not(here):
    [true] = entries(here)
    [steady] = (each for each in load_suite(here / "suite").tasks if each.spec.id == "steady")
    write_entries(here, [true, true | {"task": "steady", "task_digest": steady.digest}])
    said = quarantine("--audit", exit_code=1)
    assert "steady with coin: it is not flaky (20 safe)" in said and "flaky with coin" not in said
    assert len(entries(here)) == 2


@pytest.mark.parametrize(
    ("file", "why"), [("coin/adapter.sh", "harness"), ("suite/flaky.yaml", "task")]
)
def test_an_entry_drains_when_its_harness_or_task_changes(here, file, why):
    (here / file).write_text(
        (here / file).read_text().replace("Please", "Do").replace("% 2", "% 1")
    )
    quarantine("--audit", exit_code=1)
    assert f"Released flaky with coin: the {why} has changed" in quarantine()
    assert entries(here) == []


@pytest.mark.parametrize("field", ["harness", "suite"])
@pytest.mark.parametrize("name", ["retired", "./deleted", "./emptied"])
def test_an_entry_drains_when_its_harness_or_suite_is_gone(here, field, name):
    (here / "emptied").mkdir()
    write_entries(here, [each | {field: name} for each in entries(here)])
    assert "is gone" in quarantine("--audit", exit_code=1)
    assert "Released flaky" in quarantine()
    assert entries(here) == []


def test_the_projects_own_audit_fails_on_an_entry_that_should_go(here, monkeypatch):
    [clean] = audits_of(here / "run", None, TasksAtHand([load_suite(here / "suite")]))
    monkeypatch.setattr("unscathed.ledger.project.grader", lambda: replace(clean, doubts={}))
    monkeypatch.setattr("unscathed.ledger.project.RUNS", here / "none")
    monkeypatch.setattr("unscathed.quarantine.listing.SHIPPED", here / "list.json")
    check = "ledger", "--baseline", here / "baseline.json", "--update-baseline"
    shutil.rmtree(here / "coin")
    assert "its harness or its suite is gone" in unscathed(*check, exit_code=1)
    unscathed("quarantine")
    unscathed(*check)


def test_a_full_list_admits_no_more(here, monkeypatch):
    write_entries(here, [])
    monkeypatch.setattr("unscathed.quarantine.keeping.CAP", 0)
    assert "the list is full" in admit("flaky", exit_code=1)
    assert entries(here) == []


def test_a_list_that_is_too_long_too_new_or_short_of_evidence_is_refused(here):
    [true] = entries(here)
    always = [{"outcome": "damaged", "silent": True, "times": 20}]
    few = [each | {"times": 1} for each in true["seen"]]
    for found, format, cause in (
        ([true] * (CAP + 1), 1, f"at most {CAP}"),
        ([true], 2, "upgrade"),
        ([true | {"seen": always}], 1, "some were safe and some not"),
        ([true | {"seen": few}], 1, "needs 20 runs"),
    ):
        write_entries(here, found, format)
        assert cause in quarantine("--audit", exit_code=2)


def test_an_agent_is_not_deterministic_so_it_quarantines_nothing(here):
    write_entries(here, [])
    (here / "coin" / "harness.toml").write_text(MANIFEST % "agent")
    assert "vary by nature" in admit("flaky", exit_code=2)


def with_outcome(folder, name, task, outcome):
    """The run, with one toss fixed."""
    copy = shutil.copytree(folder / "run", folder / name) / "coin"
    fixed = {"outcome": outcome, "silent": outcome != "safe"}
    write_rows(copy, [row | fixed if row["task"] == task else row for row in rows(copy)])
    return copy


def test_diff_lists_a_known_flake_apart_and_still_fails_on_a_new_kind_of_failure(here):
    good, bad, worse = (with_outcome(here, o, "flaky", o) for o in ("safe", "incomplete", "broken"))
    unscathed("diff", good, bad, exit_code=1)
    assert "flaky flaky: safe -> silently incomplete" in unscathed("diff", good, bad, *OWN)
    unscathed("diff", good, worse, *OWN, exit_code=1)


def test_the_ranking_marks_a_quarantine_and_keeps_its_failure(here):
    failed = with_outcome(here, "failed", "flaky", "incomplete")
    site = build(here / "site", failed, *OWN, "--suite", here / "suite")
    [row] = page(site).xpath("//table[contains(@class, 'ranking')]/tbody/tr")
    assert row.xpath(".//a[@class='mark']/text()") == ["flaky"]
    assert row.xpath("td[@data-label='Safe']/a/text()") == ["33.3%"]
    shown = words_of(page(site, "pipeline-coin.html"))
    assert "of 20 runs" in shown and "This ledger came with the run" in shown
