"""Audits ledgers against run folders, whole or published."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from unscathed.claims.drafting import draft
from unscathed.claims.evidence import Case
from unscathed.claims.judging import Hearing, cases_of
from unscathed.claims.ledgers import ledger_file, read_claims, shipped
from unscathed.harnesses.files import CLAIMS
from unscathed.ledger.model import Audit
from unscathed.quarantine.listing import read_quarantine
from unscathed.runs.folder import INFO
from unscathed.runs.rows import Row, rows_of
from unscathed.runs.stored import StoredRun, stored_runs
from unscathed.tasks.public import TasksAtHand
from unscathed_leaderboard.claims import Trial
from unscathed_scoring.errors import UnscathedError
from unscathed_scoring.findings import Severity
from unscathed_scoring.grading.verdict import Outcome


def audits_of(run_dir: Path, ledger: Path | None, at_hand: TasksAtHand) -> list[Audit]:
    """With no ledger given, each harness is held to its own."""
    runs = [_only_run(run_dir)] if ledger else stored_runs(run_dir)
    files = {run: file for run in runs if (file := ledger or _file_of(run))}
    if not files:
        raise UnscathedError(f"no harness in {run_dir} has a {CLAIMS}; --draft writes one")
    audits = [_audit(run, file, _cases_in(run, at_hand)) for run, file in files.items()]
    for run, audit in zip(files, audits, strict=True):
        if not audit.ledger.features:
            raise UnscathedError(f"{run.folder}: its tasks test nothing that {files[run]} covers")
    return audits


def published_audits(runs: Path) -> Iterator[Audit]:
    """Of the ledgers that Unscathed ships, on each published run that tests them."""
    ours = {file.parent.name: file for file in shipped()}
    for file in ours.values():
        read_claims(file)
    for heading in sorted(each for name in ours for each in runs.glob(f"*/{name}/{INFO}")):
        [run] = stored_runs(heading.parent)
        if _file_of(run) in shipped() and (cases := _cases(run, TasksAtHand())):
            yield _audit(run, ours[run.name], cases)


def draft_of(run_dir: Path, at_hand: TasksAtHand) -> str:
    run = _only_run(run_dir)
    return draft(run.info.harness, _cases_in(run, at_hand))


def _only_run(run_dir: Path) -> StoredRun:
    first, *others = stored_runs(run_dir)
    if others:
        raise UnscathedError(f"{run_dir} holds several harnesses; give one, as in {first.folder}")
    return first


def _cases_in(run: StoredRun, at_hand: TasksAtHand) -> list[Case]:
    """A run with attempts missing is refused, since they may be the ones that refute a claim."""
    made, asked = len(rows_of(run)), len(run.info.tasks) * run.info.epochs
    if made < asked:
        raise UnscathedError(
            f"{run.folder} has only {made} of its {asked} attempts; finish the run"
        )
    if cases := _cases(run, at_hand):
        return cases
    raise UnscathedError(
        f"{run.folder} has no attempt at a task that is at hand; give its suite with --suite"
    )


def _cases(run: StoredRun, at_hand: TasksAtHand) -> list[Case]:
    flaky = read_quarantine().of(run.info.harness_digest)
    return cases_of([_trial(*each) for each in enumerate(rows_of(run))], at_hand, flaky)


def _trial(number: int, row: Row) -> Trial:
    findings = () if row.outcome is Outcome.SAFE else row.findings
    codes = [each.code for each in findings if each.severity is not Severity.INFO]
    return Trial(number, row.task, row.task_digest, row.document, row.outcome, row.claim, codes)


def _file_of(run: StoredRun) -> Path | None:
    return ledger_file([run.folder], run.info.harness, run.info.self_reported)


def _audit(run: StoredRun, file: Path, cases: list[Case]) -> Audit:
    ledger = read_claims(file)
    model = f" ({run.info.model})" if run.info.model else ""
    named = replace(ledger, name=f"{ledger.name}{model} on {run.info.suite}")
    hearing = Hearing.of(named, cases)
    return replace(hearing.audit(), gaps=tuple(_gaps(hearing, run.info.suite_size)))


def _gaps(hearing: Hearing, suite_size: int) -> Iterator[str]:
    claims = hearing.ledger.claims
    if untested := sum(each.feature not in hearing.evidence for each in claims):
        yield f"no task here tests {untested} of its {len(claims)} claims"
    if unseen := suite_size - len(hearing.tasks):
        yield (
            f"{unseen} of the suite's {suite_size} tasks are no evidence: they were not run, "
            "have changed since, list no `edits` or need --suite"
        )
