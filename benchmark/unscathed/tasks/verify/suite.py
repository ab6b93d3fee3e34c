"""Proves every task of a suite on all cores, and reports on them."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from unscathed.parallel import cores, in_parallel
from unscathed.tasks.loading import Task
from unscathed.tasks.suites import TASKS, Suite
from unscathed.tasks.verify.proofs import prove
from unscathed.tasks.verify.results import Proof, Results, Status

FORMAT = 1

Proved = tuple[Task, Results]


def prove_all(suite: Suite) -> Iterator[Proved]:
    """In the suite's order, each as soon as it is ready."""
    shipped = [suite.is_shipped or TASKS in task.path.resolve().parents for task in suite.tasks]
    results = in_parallel(prove, suite.tasks, shipped, workers=cores(), afresh=True)
    return zip(suite.tasks, results, strict=True)


def report(suite: Suite, proved: list[Proved]) -> dict[str, Any]:
    problems = [problem for task, results in proved for problem in _problems(task, results)]
    failed = {each["task"] for each in problems if each["status"] is Status.FAILED}
    return {
        "format": FORMAT,
        "suite": suite.name,
        "suite_digest": suite.digest,
        "tasks": len(proved),
        "verified": len(proved) - len(failed),
        "proofs": {proof: _counts(proof, proved) for proof in Proof},
        "problems": problems,
    }


def _problems(task: Task, results: Results) -> Iterator[dict[str, str]]:
    for proof, result in results.items():
        about = {"task": task.spec.id, "file": str(task.path), "proof": proof}
        yield from (about | {"status": result.status, "reason": each} for each in result.reasons)


def _counts(proof: Proof, proved: list[Proved]) -> dict[str, int]:
    results = [results[proof] for _, results in proved]
    tally = Counter(result.status for result in results)
    answers = sum(result.answers for result in results)
    return {status.value: tally[status] for status in Status} | {"answers_graded": answers}
