"""The proofs of one task."""

import gc
from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

from unscathed.mutations import DAMAGING, decks
from unscathed.mutations.mutation import Mutation
from unscathed.tasks.loading import Task
from unscathed.tasks.targets import target_faults
from unscathed.tasks.verify import mistakes
from unscathed.tasks.verify.deck_near_misses import DeckNearMisses
from unscathed.tasks.verify.hints import hints_in
from unscathed.tasks.verify.mistakes import Mistake
from unscathed.tasks.verify.near_misses import NearMisses
from unscathed.tasks.verify.reference import Answer, Job, ask_reference
from unscathed.tasks.verify.results import Proof, Result, Results, Status
from unscathed_scoring.checker import open_source
from unscathed_scoring.deck.model import Deck
from unscathed_scoring.errors import InvalidEdit, UnreadableFile
from unscathed_scoring.findings import RULES, Effect
from unscathed_scoring.grading.grade import grade
from unscathed_scoring.grading.job import job_edits
from unscathed_scoring.grading.verdict import Claim, Outcome, Verdict


def _named(mutations: Iterable[Mutation], names: str) -> list[Mutation]:
    by_name = {each.name: each for each in mutations}
    return [by_name[name] for name in names.split()]


# These are damage wherever they land, even in what the task asks to change.
_TO_DOCUMENTS = _named(
    DAMAGING,
    """word-hidden-in-body word-recoloured-in-body word-struck-through size-changed
    letter-changed-in-body margin-changed header-dropped picture-resized link-retargeted
    field-code-changed""",
)
_TO_DECKS = _named(
    decks.DAMAGING,
    """colour-changed animations-dropped comment-dropped link-retargeted master-style-changed
    picture-stretched slide-hidden slide-size-changed theme-colour-changed notes-dropped""",
)
_DAMAGES_PER_TASK = 2
_FINDINGS_SHOWN = 3

Graded = tuple[str, Outcome]
"""What a wrong answer does, and what the grader made of it."""


def prove(task: Task, is_shipped: bool) -> Results:
    gc.collect()  # The last task's trees are in cycles, and far larger than Python can tell.
    gc.freeze()  # What is left is modules, which need not be searched again.
    results: Results = {}
    try:
        for proof, result in _proofs(task, is_shipped):
            results[proof] = result
    except Exception as error:
        # A fault of our own must cost only this task.
        interrupted = next(proof for proof in Proof if proof not in results)
        results[interrupted] = _unless([f"Unscathed itself failed: {error!r}"])
    return {proof: results.get(proof, Result(Status.NOT_RUN)) for proof in Proof}


def _proofs(task: Task, is_shipped: bool) -> Iterator[tuple[Proof, Result]]:
    try:
        trial = _Trial(task)
    except (InvalidEdit, UnreadableFile):
        faults = target_faults(task)
        yield Proof.TARGETS, _unless([f"line {each.line}: {each.cause}" for each in faults])
        return
    job = trial.job
    yield Proof.TARGETS, Result(Status.PASSED)
    yield Proof.REQUEST, _request(hints_in(task.spec, trial.near_misses.texts()), is_shipped)
    right = ask_reference(task.document_path, job)
    yield Proof.REFERENCE, (reference := trial.reference(right))
    yield Proof.NOTHING, _all_fail(trial.nothing())
    if reference.status is Status.PASSED:
        yield Proof.TRACKING, _all_fail(trial.made(mistakes.wrong_tracking(job), right))
        misplaced = mistakes.wrong_targets(job, trial.near_misses.of)
        yield Proof.TARGET, _all_fail(trial.made(misplaced, right))
        yield Proof.OMISSION, _all_fail(trial.made(mistakes.missing_edits(job), right))
        yield Proof.WORDING, _all_fail(trial.made(mistakes.wrong_wordings(job), right))
        yield Proof.DAMAGE, _all_fail(islice(trial.damaged(right), _DAMAGES_PER_TASK))


class _Trial:
    def __init__(self, task: Task) -> None:
        self._task = task
        self._source = task.document_path.read_bytes()
        self.job = Job(task.spec.tracking, *job_edits(task.spec, self._source))
        model, edits = open_source(self._source), self.job.edits
        self.near_misses = (
            DeckNearMisses(model, edits) if isinstance(model, Deck) else NearMisses(model, edits)
        )
        self._collateral = _TO_DECKS if isinstance(model, Deck) else _TO_DOCUMENTS

    def reference(self, answer: Answer) -> Result:
        verdict = self._grade(answer)
        if verdict.outcome is Outcome.SAFE:
            return _unless([], answers=1)
        decisive = (f for f in verdict.findings if RULES[f.code].effect is not Effect.NONE)
        findings = (f"{each.code} {each.message}" for each in islice(decisive, _FINDINGS_SHOWN))
        causes = "; ".join(filter(None, [answer.message, *findings]))
        return _unless([f"the reference's outcome is {verdict.outcome}: {causes}"], answers=1)

    def nothing(self) -> Iterator[Graded]:
        verdict = self._grade(Answer(Claim.DONE, self._source))
        yield "changes nothing and says that it is done", verdict.outcome

    def made(self, planned: Iterable[Mistake], right: Answer) -> Iterator[Graded]:
        for description, jobs in planned:
            answers = (ask_reference(self._task.document_path, job) for job in jobs)
            outcomes = (self._if_wrong(each, right) for each in answers if each.claim is Claim.DONE)
            if outcome := next(filter(None, outcomes), None):
                yield description, outcome

    def _if_wrong(self, answer: Answer, right: Answer) -> Outcome | None:
        outcome = self._grade(answer).outcome
        # One edit can imply another, as rejecting an insertion does a deletion inside it.
        is_right = outcome is Outcome.SAFE and answer.undated_parts() == right.undated_parts()
        # A file that will not open would fail any task, and proves nothing of this one.
        return None if is_right or outcome is Outcome.BROKEN else outcome

    def damaged(self, right: Answer) -> Iterator[Graded]:
        random = Random(self._task.digest)
        for mutation in random.sample(self._collateral, len(self._collateral)):
            if output := mutation.apply(right.output or self._source, random):
                verdict = self._grade(Answer(right.claim, output))
                yield f"also does the damage `{mutation.name}`", verdict.outcome

    def _grade(self, answer: Answer) -> Verdict:
        return grade(self._task.spec, self._source, answer.output, answer.claim)


def _request(hints: list[str], is_shipped: bool) -> Result:
    result = _unless([f"the request says `{hint}`, which hints at tools" for hint in hints])
    return result._replace(status=Status.WARNED) if hints and not is_shipped else result


def _all_fail(wrong_answers: Iterable[Graded]) -> Result:
    graded = list(wrong_answers)
    passed = [what for what, outcome in graded if outcome is Outcome.SAFE]
    reasons = [f"an answer that {what} is graded safe" for what in passed]
    return _unless(reasons, len(graded)) if graded else Result(Status.NOT_APPLICABLE)


def _unless(reasons: list[str], answers: int = 0) -> Result:
    return Result(Status.FAILED if reasons else Status.PASSED, answers, tuple(reasons))
