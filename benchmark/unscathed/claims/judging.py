"""Holds a pipeline's ledger against the evidence of a run."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace

from unscathed.claims.evidence import Case, Evidence, evidence_from
from unscathed.claims.ledgers import ANY_SAVE, occasions
from unscathed.claims.risks import risks_of
from unscathed.ledger.model import Audit, Entry, Ledger, audit
from unscathed.tasks.public import TasksAtHand
from unscathed_leaderboard.claims import Standing, Trial


def cases_of(
    trials: Sequence[Trial], at_hand: TasksAtHand, flaky: Container[str | None]
) -> list[Case]:
    """Without its task file and document, an attempt is evidence of nothing."""
    tasks = {trial.number: at_hand.find(trial.task, trial.digest) for trial in trials}
    risks = risks_of(task for task in tasks.values() if task and task.spec.edits)
    return [
        Case(trial, risks[task.digest], trial.digest in flaky)
        for trial in trials
        if (task := tasks[trial.number]) and task.digest in risks
    ]


@dataclass(frozen=True)
class Hearing:
    ledger: Ledger
    evidence: dict[str, Evidence]
    """Of the features that the ledger covers and the tasks put at risk. It is scored on those."""
    tasks: frozenset[str]

    @classmethod
    def of(cls, ledger: Ledger, cases: Sequence[Case]) -> "Hearing":
        covered = {id: each for id, each in evidence_from(cases).items() if id in ledger.features}
        return cls(ledger, covered, frozenset(case.trial.task for case in cases))

    def audit(self) -> Audit:
        entries = {id: each for id, each in self.ledger.entries.items() if id in self.evidence}
        scored = replace(self.ledger, features=tuple(self.evidence), entries=entries)
        return audit(scored, lambda entry: (cause for _, cause in self._doubts(entry)))

    def standing(self, feature: str) -> Standing:
        entry = self.ledger.entries.get(feature)
        if entry is None or entry not in self.ledger.claims:
            return Standing.UNCLAIMED
        return next((standing for standing, _ in self._doubts(entry)), Standing.VERIFIED)

    def _doubts(self, entry: Entry) -> Iterator[tuple[Standing, str]]:
        found = self.evidence[entry.feature]
        unless = ", by an operation that its `losses` do not name" if entry.losses else ""
        if lost := unnamed(entry, found.lost):
            yield Standing.REFUTED, f"lost in {_some(lost)}{unless}"
        elif unclear := unnamed(entry, found.unclear):
            yield Standing.UNCLEAR, f"it may be what was lost in {_some(unclear)}{unless}"
        elif not found.kept:
            yield Standing.UNPROVEN, "no task that puts it at risk was done with it kept"
        proofs = {case.trial.task for case in found.kept}
        for task in (each for each in entry.tasks if each in self.tasks - proofs):
            yield Standing.UNPROVEN, f"the task {task} does not prove it"


def unnamed(entry: Entry | None, cases: Sequence[Case]) -> list[Case]:
    """Those that none of the entry's losses accounts for."""
    named = occasions(entry.losses if entry else ())
    return [each for each in cases if named.isdisjoint({ANY_SAVE, *each.risk.operations})]


def _some(cases: Sequence[Case]) -> str:
    first, others = cases[0], len({each.trial.task for each in cases}) - 1
    codes = ", ".join(sorted(first.rules))
    return f"{first.trial.task} ({codes})" + (f" and {others:,} more" if others else "")
