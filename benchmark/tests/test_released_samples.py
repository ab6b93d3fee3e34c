"""All that a released version stored opens whole. See released/README.md."""

# ruff: noqa: F401, F811  (fixtures are imported)
import csv
import hashlib
import json
import re
import shutil
from pathlib import Path

import pytest
from submission_support import (
    RELEASES,
    bubblewrap,
    contents,
    grading_in_this_process,
    info,
    project,
    rows,
    unscathed,
    write_rows,
)

from unscathed_leaderboard.studies import load_studies

FROZEN = {"0.1.0": "46d371da1433d4db", "0.2.0": "903bc1cfd338bf35", "0.3.0": "103d65840624f0f2"}
TOOL, AGENT = Path("run/my-tool"), Path("run/agent@mockllm_model")
VERDICTS = {"contract-impossible-tracked": "safe", "fee": "damaged", "typo": "safe"}


def since(first):
    return pytest.mark.parametrize("project", [v for v in FROZEN if v >= first], indirect=True)


def stored(path):
    """A JSON file's value, or the list of a JSON Lines file's."""
    text = Path(path).read_text(encoding="utf-8")
    return list(map(json.loads, text.splitlines())) if str(path).endswith("l") else json.loads(text)


def cut_to(old, new):
    """`new` without the keys that have been added since `old`, at any depth."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: cut_to(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(cut_to, old, new))
    return new


def assert_kept(old, new):
    assert cut_to(old, new) == old


def unworded(value):
    """Messages may be reworded, and no program should depend on them."""
    return json.loads(
        json.dumps(value), object_hook=lambda fields: fields | {"message": "message" in fields}
    )


def outcomes(folder):
    return {row["task"]: row["outcome"] for row in rows(Path(folder))}


def test_the_samples_are_as_they_were_written():
    def digest(folder):
        files = sorted((name.as_posix(), data) for name, data in contents(folder).items())
        return hashlib.sha256(repr(files).encode()).hexdigest()[:16]

    assert {each.name: digest(each) for each in RELEASES.glob("*/")} == FROZEN


@since("0.1.0")
def test_tasks_and_data_sets_keep_the_digests_that_cover_all_their_fields(project):
    heading = Path("printed/tasks-list.txt").read_text().splitlines()[0]
    assert unscathed("tasks", "list", "./operations").startswith(heading)
    for suite in ("suite", "dataset"):
        said = unscathed("tasks", "list", f"./{suite}")
        assert said.startswith(f"{suite}: 3 tasks, digest {info(TOOL)['suite_digest']}")


@since("0.1.0")
def test_a_run_is_copied_with_every_value(project):
    unscathed("merge", "run", "--out", "merged")
    for folder in (TOOL, AGENT):
        copy = "merged" / folder.relative_to("run")
        assert_kept(info(folder), info(copy))
        assert_kept(*(sorted(rows(each), key=lambda row: row["task"]) for each in (folder, copy)))
    for name in ("spent.jsonl", "my-tool/claims.yaml"):
        assert contents(Path("run")).get(Path(name)) == contents(Path("merged")).get(Path(name))


@since("0.1.0")
def test_the_leaderboard_reads_every_figure_and_finding_of_runs_imports_and_published_rows(project):
    columns = ["harness", "epoch", "claim", "outcome", "silent", "tokens", "cost_usd", "tool_calls"]
    runs = [each for each in ("run", "imported", "published") if Path(each).exists()]
    query = f"SELECT {', '.join(columns)}, codes FROM attempts"
    found = json.loads(unscathed("query", query, *runs, "--format", "json"))
    written = [
        {key: row[key] for key in columns} | {"codes": sorted({f["code"] for f in row["findings"]})}
        for file in Path().glob("*/*/attempts.jsonl")
        if file.parts[0] in runs
        for row in stored(file)
    ]
    assert sorted(found, key=repr) == sorted(written, key=repr)
    assert {row["tokens"] for row in found} >= {0, 200}


@since("0.1.0")
def test_a_run_is_graded_again_with_the_result_that_was_waiting(project):
    [waiting] = stored(AGENT / "ungraded.jsonl")
    unscathed("rescore", "run", "--suite", "./suite")
    assert outcomes(TOOL) == VERDICTS
    assert_kept(waiting, next(row for row in rows(AGENT) if row["task"] == "typo"))
    assert "Verified" in unscathed("verify", TOOL, "--suite", "./suite")


@pytest.mark.parametrize(
    "project",
    [
        "0.1.0",
        pytest.param("0.2.0", marks=pytest.mark.sweep),
        pytest.param("0.3.0", marks=pytest.mark.sweep),
    ],
    indirect=True,
)
def test_an_old_harness_runs_and_resuming_loses_no_result(project, bubblewrap):
    [aside], earlier = stored(TOOL / "superseded.jsonl"), rows(TOOL)
    options = ("--harness", "./my-tool", "--sandbox", "bubblewrap", "--time-limit", 61)
    unscathed("run", "--suite", "./suite", *options, "--out", "run")
    assert outcomes(TOOL) == VERDICTS
    first, *others = stored(TOOL / "superseded.jsonl")
    assert_kept(aside, first)
    facts = ("task", "task_digest", "epoch", "claim", "message", "output", "seconds")
    assert_kept([{"result": {key: row[key] for key in facts}} for row in earlier], others)


@since("0.2.0")
def test_published_rows_compare_with_their_run(project):
    said = unscathed("diff", "published", "run")
    assert "my-tool: of 3 tasks, 0 worse, 0 better" in said
    assert "agent@mockllm_model: of 2 tasks, 0 worse, 0 better" in said


@since("0.1.0")
def test_the_answers_in_an_export_are_imported(project):
    unscathed("import", "files", "--suite", "./suite", "--name", "again", "--out", "again")
    assert outcomes("again/again") == VERDICTS
    report = stored("files/contract-impossible-tracked/report.json")
    [declined] = (row for row in rows(Path("again/again")) if row["claim"] == "declined")
    assert_kept(report, declined | {"status": "declined"})


@since("0.1.0")
def test_a_baseline_accepts_its_findings_and_is_kept_when_it_is_added_to(project, monkeypatch):
    monkeypatch.chdir("checked")
    Path(".unscathed.toml").unlink()
    report = json.loads(unscathed("check", "harmed.docx", "--json", "--fail-on", "info"))
    assert report["counts"] == {"error": 0, "warning": 0, "info": 0, "suppressed": 6}
    before = stored(".unscathed-baseline.json")
    unscathed("check", shutil.copy("harmed.docx", "other.docx"), "--write-baseline")
    assert_kept(before, stored(".unscathed-baseline.json"))


@since("0.1.0")
def test_a_config_applies_and_the_reports_keep_their_fields(project, monkeypatch):
    graded = unscathed("grade", "suite/fee.yaml", "files/fee/output.docx", "--json", exit_code=1)
    assert_kept(*map(unworded, (stored("printed/grade.json"), json.loads(graded))))
    monkeypatch.chdir("checked")
    checked = unscathed("check", "harmed.docx", "--json")
    assert_kept(*map(unworded, (stored("../printed/check.json"), json.loads(checked))))


@pytest.mark.sweep
@since("0.1.0")
def test_the_report_of_a_verification_keeps_its_fields(project):
    old = stored("printed/tasks-verify.json")
    new = json.loads(unscathed("tasks", "verify", "suite/typo.yaml", "--json"))
    for proof, counts in old.pop("proofs").items():
        assert new["proofs"][proof].keys() >= counts.keys()
    assert_kept(old, new)


@since("0.3.0")
def test_a_new_site_replaces_every_page_of_an_old_one_and_shows_each_study(project):
    old = [Path("site", name) for name in stored("site/unscathed-files.json")["files"]]
    for page in (each for each in old if each.name != "index.html"):
        page.parent.mkdir(parents=True, exist_ok=True)
        page.write_text("An old page.")
    unscathed(
        "board", "studies", "reading", "flaky-run", "--private", "--evidence", 0, "--out", "site"
    )
    site = contents(Path("site")).values()
    assert b"An old page." not in site
    assert all(png.read_bytes() in site for png in Path("studies/render/pictures").iterdir())
    for shown in ("contract.docx", "bookmark-renamed", "LibreOffice 7.4.7.2", "my-parser"):
        assert any(shown.encode() in page for page in site), shown


@since("0.3.0")
def test_a_study_is_read_with_every_value(project):
    studies = load_studies([Path("studies"), Path("reading")])
    assert sorted(each.study for each in studies.values()) == [
        "accumulation",
        "detectors",
        "reading",
        "render",
    ]
    for folder, study in studies.items():
        assert_kept(stored(folder / "study.json"), study.model_dump(mode="json"))


@pytest.mark.sweep
@since("0.3.0")
def test_a_study_of_many_edits_resumes(project, bubblewrap):
    before = stored("studies/accumulation/study.json")["trials"]
    for curve in (each for trial in before for each in trial["curves"]):
        del curve["versions"]["unscathed"]  # It names the release that graded it last.
    options = ("--harness", "./my-tool", "--steps", 1, "--sandbox", "bubblewrap")
    unscathed(
        "experiment",
        "accumulation",
        "suite/documents/contract.docx",
        *options,
        "--out",
        "studies/accumulation",
    )
    assert_kept(before, stored("studies/accumulation/study.json")["trials"])


@since("0.3.0")
def test_ledgers_earn_the_figures_in_their_baseline(project):
    before = stored("ledger/baseline.json")
    ratchet = ("--baseline", "ledger/baseline.json", "--update-baseline")
    unscathed("ledger", "ledger/ledger.yaml", *ratchet, "--", "cp", "ledger/junit.xml", "{report}")
    unscathed("ledger", "--run", TOOL, "--suite", "./suite", *ratchet)
    assert_kept(before, stored("ledger/baseline.json"))


@since("0.3.0")
def test_a_quarantine_excuses_the_fall_that_it_has_seen(project):
    safe = shutil.copytree(Path("flaky-run/flaky-tool"), Path("safe"))
    write_rows(
        safe,
        [row | {"outcome": "safe"} if row["family"] == "impossible" else row for row in rows(safe)],
    )
    unscathed("diff", safe, "flaky-run", exit_code=1)
    said = unscathed("diff", safe, "flaky-run", "--quarantine", "flaky.json")
    assert "flaky contract-impossible-tracked: safe -> error" in said


@since("0.3.0")
def test_a_record_is_copied_with_every_value_and_serves_as_a_snapshot(project):
    for record in ("gold/contract", "contract.plain", "quarterly-report.silver"):
        said = unscathed("parse", "snapshot", file := f"records/{record}.json")
        snapshot = re.match(r"Created: (\S+),", said)[1]
        assert_kept(stored(file), stored(snapshot))
        shutil.copy(file, snapshot)
        assert unscathed("parse", "snapshot", file).startswith("Unchanged")


@since("0.3.0")
def test_records_give_the_table_that_they_gave(project):
    def table(path):
        lines = Path(path).read_text(encoding="utf-8").splitlines()
        return {
            row["metric"]: row | {"evidence": bool(row["evidence"])}
            for row in csv.DictReader(lines)
        }

    unscathed("parse", "run", "--manifest", "records/manifest.json", "--out", ".", exit_code=1)
    assert_kept(table("printed/parse-compare.csv"), table("corpus.csv"))


@since("0.3.0")
def test_a_parsers_stored_output_is_scored_again(project):
    before = stored("reading/study.json")
    Path("reading/study.json").unlink()
    unscathed("parse", "rank", "suite/documents/contract.docx", "--score-only", "--out", "reading")
    kept = {key: before[key] for key in ("documents", "parsers", "rows")}
    assert_kept(kept, stored("reading/study.json"))
