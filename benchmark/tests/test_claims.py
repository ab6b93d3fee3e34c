"""Pipelines' ledgers, against real rows of python-docx and rows that differ in one way."""

import shutil

import pytest
import test_grader_ledger as specimens
from command_line import invoke
from run_folders import ROOT
from submission_support import RELEASED, edit_row, rows, unscathed, write_rows
from submission_support import grading_in_this_process as grading_in_this_process

from unscathed.all_rules import RULES
from unscathed.claims.evidence import Case, evidence_from
from unscathed.claims.judging import Hearing
from unscathed.claims.ledgers import read_claims, shipped
from unscathed.claims.risks import risks_of
from unscathed.claims.signs import groups, signs
from unscathed.harnesses.manifest import builtin_harnesses, load_harness
from unscathed.ledger.features import features
from unscathed.tasks.loading import load_task
from unscathed.tasks.public import shipped_task_files
from unscathed_leaderboard.claims import Trial
from unscathed_scoring.findings import Effect

FOOTNOTE = "services-payment-beside-footnote"
COMMENT, TYPO = "services-fee-under-comment", "services-typo"


def risk(name):
    [found] = risks_of([load_task(shipped_task_files()[name])]).values()
    return found


def case(name, *codes, outcome=None, claim="done", document="a", is_flaky=False):
    outcome = outcome or ("damaged" if codes else "safe")
    return Case(Trial(0, name, None, document, outcome, claim, codes), risk(name), is_flaky)


def write_ledger(folder, *lines):
    head = "format: 1\nname: python-docx\ncovers: [word]\nfeatures:\n"
    (folder / "claims.yaml").write_text(head + "".join(f"  {line}\n" for line in lines))
    return folder / "claims.yaml"


@pytest.fixture
def hear(tmp_path):
    return lambda line, *cases: Hearing.of(read_claims(write_ledger(tmp_path, line)), cases)


@pytest.fixture
def run(tmp_path):
    return shutil.copytree(RELEASED / "python-docx", tmp_path / "run" / "python-docx")


@pytest.mark.parametrize(
    ("task", "at_risk", "spared"),
    [
        (TYPO, "word.text word.page-size", "word.footnote word.bold word.table word.header"),
        (FOOTNOTE, "word.footnote", "word.comment word.table"),
        (COMMENT, "word.comment word.table word.tracked-insertion", "word.table-style"),
        ("services-draft-number-in-header", "word.header", "word.footer"),
        ("services-rate-in-footnote", "word.footnote", "word.header"),
        ("services-delete-drafting-note", "word.paragraphs", "word.text word.paragraph-style"),
        ("services-insert-clause", "word.paragraph-style", "word.bold word.tracked-deletion"),
        ("induction-sixth-rule", "deck.animation deck.master", "deck.slides deck.table"),
    ],
)
def test_a_task_puts_at_risk_what_its_edit_reaches_and_not_all_of_its_file(task, at_risk, spared):
    assert risk(task).features >= set(at_risk.split())
    assert risk(task).features.isdisjoint(spared.split())


def test_the_signs_name_listed_features_and_rules_that_decide_an_outcome():
    assert signs().keys() <= features().keys() and groups().keys().isdisjoint(features())
    assert {each.whole for each in signs().values()} <= signs().keys()
    assert all(
        RULES[code].effect != Effect.NONE for each in signs().values() for code in each.rules
    )


def test_the_grader_reports_the_loss_of_each_feature_under_one_of_its_signs():
    unseen = {}
    for id in signs().keys() & specimens.SPECIMENS.keys():
        feature, specimen = features()[id], specimens.SPECIMENS[id]
        loss = specimen.loss or specimens.removal(feature)
        codes = {each.code for each in specimens.verdict(feature, specimen.files, loss).findings}
        # Such a loss keeps an attempt from proving any feature but those of the whole file.
        masking = () if signs()[id].whole_file else ("FID001", "FID007")
        if codes.isdisjoint({*signs()[id].rules, *masking}):
            unseen[id] = codes
    assert unseen == {}


@pytest.mark.parametrize(
    ("attempts", "standing"),
    [
        ([(FOOTNOTE,)], "verified"),
        ([(FOOTNOTE,), (FOOTNOTE, "FTN002")], "refuted"),
        ([(FOOTNOTE,), (TYPO, "FID005")], "refuted"),
        ([(FOOTNOTE, "FID018")], "verified"),
        ([(FOOTNOTE,), (COMMENT, "FID001", "CMT005")], "verified"),
        ([(FOOTNOTE, "FID007")], "unproven"),
        ([(FOOTNOTE, "FID001"), (TYPO, "FID001")], "unclear"),
    ],
    ids=["kept", "lost once", "lost afar", "other harm", "harm afar", "masked", "on every save"],
)
def test_a_claim_stands_on_the_attempts_that_bear_on_it(hear, attempts, standing):
    hearing = hear("word.footnote: supported", *(case(*each) for each in attempts))
    assert hearing.standing("word.footnote") == standing
    assert hearing.audit().verified.count == (standing == "verified")


@pytest.mark.parametrize(
    "how",
    [
        {"outcome": "declined", "claim": "declined"},
        {"outcome": "error", "claim": "failed"},
        {"outcome": "broken"},
        {"is_flaky": True},
    ],
)
def test_a_decline_a_crash_a_broken_file_and_a_lucky_pass_prove_nothing(hear, how):
    assert hear("word: supported", case(FOOTNOTE, **how)).audit().verified.count == 0


def test_a_failure_in_quarantine_still_refutes(hear):
    cases = case(FOOTNOTE), case(FOOTNOTE, "FTN002", is_flaky=True)
    assert hear("word: supported", *cases).standing("word.footnote") == "refuted"


def test_an_edit_left_undone_counts_against_a_feature_only_if_reported_as_done(hear):
    for claim, standing in (("done", "refuted"), ("partial", "verified")):
        cases = case(TYPO), case(TYPO, "TSK001", outcome="incomplete", claim=claim)
        assert hear("word: supported", *cases).standing("word.text") == standing


def test_a_finding_with_two_suspects_is_explained_only_by_one_that_is_known_to_be_lost():
    kept = case(COMMENT)
    unexplained = evidence_from([kept, case(COMMENT, "FID001")])
    explained = evidence_from([kept, case(COMMENT, "FID001", "CMT005")])
    assert unexplained["word.comment-range"].unclear and not unexplained["word.comment-range"].lost
    assert explained["word.comment"].lost and not explained["word.theme"].unclear

    both = risk(FOOTNOTE)._replace(nearby=risk(FOOTNOTE).nearby | {"word.comment"})
    vague, plain = (
        case(FOOTNOTE, "FID001", *more)._replace(risk=both) for more in ([], ["CMT005"])
    )
    assert evidence_from([case(FOOTNOTE), vague])["word.footnote"].unclear == [vague]
    assert evidence_from([case(FOOTNOTE), plain])["word.footnote"].unclear == []
    assert evidence_from([case(TYPO), plain])["word.footnote"].unclear == [plain]


def test_naming_a_loss_earns_half_and_hiding_or_misnaming_it_earns_nothing(hear):
    cases = case(FOOTNOTE), case(FOOTNOTE, "FTN002")
    partial = "word.footnote: {status: partial, losses: [Lost by `%s`]}"

    def credit(line, cases=cases):
        score = hear(line, *cases).audit().verified
        return score.share * score.features

    assert [credit(partial % each) for each in ("replace", "save", "comment")] == [0.5, 0.5, 0]
    assert credit("word.footnote: supported") == 0
    assert credit(partial % "save", cases[1:]) == 0
    assert credit("word.footnote: supported", cases[:1]) == 1


def test_named_tasks_must_prove_the_claim_and_cannot_shield_it_from_others(hear):
    line = "word.footnote: {status: supported, tasks: [%s]}"
    cases = case(FOOTNOTE), case(TYPO)
    assert hear(line % FOOTNOTE, *cases).standing("word.footnote") == "verified"
    assert hear(line % TYPO, *cases).standing("word.footnote") == "unproven"
    assert (
        hear(line % FOOTNOTE, *cases, case(TYPO, "FID005")).standing("word.footnote") == "refuted"
    )


def test_the_narrowest_line_counts_in_whatever_order(tmp_path):
    lines = "word.footnote: supported", "word.notes: unsupported", "word: supported"
    entries = read_claims(write_ledger(tmp_path, *lines)).entries
    statuses = [entries[f"word.{each}"].status for each in ("footnote", "endnote", "bold")]
    assert statuses == ["supported", "unsupported", "supported"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("word.bold: {status: partial, losses: [Sometimes]}", "must say when it happens"),
        ("word.bold: {status: supported, tasks: [renamed]}", "is called `renamed`"),
        ("word.bold: {status: supported, tests: [a]}", "proved by `tasks`"),
        ("mine: {status: supported, title: Mine}", "not a listed feature"),
        ("word.tabels: supported", "did you mean `word.table"),
    ],
)
def test_a_ledger_that_cannot_be_checked_is_refused_with_its_line(run, tmp_path, line, cause):
    write_ledger(run, line)
    said = unscathed("ledger", "--run", run, exit_code=2)
    assert "claims.yaml:5:" in said and cause in said
    unscathed("publish", run, "--out", tmp_path / "rows", exit_code=2)


def test_verify_refuses_a_submission_whose_ledger_would_stop_the_site(run):
    write_ledger(run, "word.bold: perhaps")
    assert "claims.yaml:5:" in unscathed("verify", run, exit_code=1)


def test_an_over_claim_fails_and_names_the_task(run, tmp_path):
    ledger = write_ledger(tmp_path, "word.comment: supported")
    said = unscathed("ledger", ledger, "--run", run, exit_code=1)
    assert f"word.comment: lost in {COMMENT}" in said


def test_a_draft_is_verified_on_published_rows_and_a_later_fall_is_caught(run, tmp_path):
    drafted = invoke("ledger", "--draft", "--run", run)
    (run / "claims.yaml").write_text(drafted)
    unscathed("merge", run.parent, "--out", tmp_path / "merged")
    unscathed("publish", tmp_path / "merged", "--out", tmp_path / "rows")
    published = tmp_path / "rows" / "python-docx"
    assert (published / "claims.yaml").read_text() == drafted
    check = "ledger", "--run", published, "--baseline", tmp_path / "baseline.json"
    assert "is verified." in unscathed(*check, "--update-baseline")

    write_ledger(published, "word.page-size: supported")
    assert "the verified count fell" in unscathed(*check, exit_code=1)
    finding = {"code": "FID013", "severity": "warning", "defect_class": "sections-and-lists"}
    edit_row(published, "safe", outcome="damaged", findings=[finding])
    assert "word.page-size: it may be what was lost" in unscathed(*check, exit_code=1)


def test_a_claim_is_not_saved_by_leaving_out_the_attempts_that_refute_it(run):
    write_ledger(run, "word.page-size: supported")
    write_rows(run, [row for row in rows(run) if row["outcome"] == "safe"])
    assert "of its 8 attempts" in unscathed("ledger", "--run", run, exit_code=2)


def test_claims_and_tasks_that_were_not_looked_at_are_counted_aloud(run):
    write_ledger(run, "word.page-size: supported", "word.chart: supported")
    edit_row(run, "safe", task_digest="0" * 64)
    said = unscathed("ledger", "--run", run)
    assert "no task here tests 1 of its 2 claims" in said and "1 of the suite's 8 tasks" in said
    assert "Every claim is verified" not in said
    write_ledger(run, "word.chart: supported")
    assert "claims nothing that was tested" in unscathed("ledger", "--run", run, exit_code=1)


def test_two_ledgers_of_one_name_cannot_share_a_row_of_the_baseline(run, tmp_path):
    write_ledger(run, "word.page-size: supported")
    shutil.copytree(run, run.with_name("copy"))
    options = "--baseline", tmp_path / "baseline.json", "--update-baseline"
    assert "two ledgers" in unscathed("ledger", "--run", run.parent, *options, exit_code=2)


def test_a_task_that_has_changed_since_the_run_is_no_evidence(run):
    write_rows(run, [row | {"task_digest": "0" * 64} for row in rows(run)])
    assert "give its suite with --suite" in unscathed("ledger", "--run", run, exit_code=2)


def test_a_ledger_leaves_the_digest_of_its_harness_alone(tmp_path):
    folder = shutil.copytree(ROOT / "harnesses" / "noop", tmp_path / "noop")
    write_ledger(folder, "word: supported")
    assert load_harness(folder).digest == load_harness("noop").digest


def test_every_built_in_library_has_a_ledger_for_its_format():
    ledgers = {each.name: each for each in map(read_claims, shipped())}
    libraries = [each for each in builtin_harnesses() if each.track == "library"]
    assert sorted(ledgers) == sorted(each.name for each in libraries)
    for harness in libraries:
        kind = "deck" if "pptx" in harness.support.formats else "word"
        assert set(ledgers[harness.name].features) == set(groups()[kind])
