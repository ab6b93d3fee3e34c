"""Writes the strongest ledger that a run bears out, for its author to put into their own words."""

import json
from collections.abc import Iterator, Sequence

from unscathed.claims.evidence import Case, Evidence, evidence_from
from unscathed.claims.showing import best_proofs
from unscathed.ledger.reading import FORMAT
from unscathed.tasks.public import shipped_task_files


def draft(name: str, cases: Sequence[Case]) -> str:
    return "\n".join(_lines(name, cases))


def _lines(name: str, cases: Sequence[Case]) -> Iterator[str]:
    yield "# Drafted from one run. Say what each loss is, and take out what you do not promise."
    yield f"format: {FORMAT}"
    yield f"name: {json.dumps(name, ensure_ascii=False)}"
    yield f"covers: [{', '.join(sorted({case.risk.kind for case in cases}))}]"
    yield "features:"
    for feature, found in evidence_from(cases).items():
        counts = {label: len(each) for label, each in vars(found).items() if each}
        tally = ", ".join(f"{count} {label}" for label, count in counts.items())
        yield f"  {feature}: {_entry(found)}  # {tally or 'no evidence'}"


def _entry(found: Evidence) -> str:
    if not found.kept:
        return "unsupported"
    proofs = [each.trial.task for each in best_proofs(None, found.kept)]
    named = [f"tasks: [{task}]" for task in proofs if task in shipped_task_files()][:1]
    losses = [f'losses: ["May be lost by {by}"]'] if (by := _operations(found)) else []
    status = "partial" if losses else "supported"
    return "{" + ", ".join([f"status: {status}", *losses, *named]) + "}"


def _operations(found: Evidence) -> str:
    """Tasks with one operation come first, since they show which of several is at fault."""
    named: set[str] = set()
    for case in sorted((*found.lost, *found.unclear), key=lambda each: len(each.risk.operations)):
        if named.isdisjoint(case.risk.operations):
            named |= case.risk.operations
    return ", ".join(f"`{each}`" for each in sorted(named))
