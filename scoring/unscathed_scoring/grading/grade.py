"""The verdict: a pure function of the task, the two files and what the harness claimed."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from unscathed_scoring.checker import examine, open_deck, open_document, open_source
from unscathed_scoring.fidelity import rules
from unscathed_scoring.findings import RULES, Effect, Finding, Severity
from unscathed_scoring.garbage_collection import paused
from unscathed_scoring.grading.edits import Assignment, Tracking
from unscathed_scoring.grading.judgement import Judgement, judge
from unscathed_scoring.grading.locate import Locator
from unscathed_scoring.grading.verdict import Claim, Outcome, Verdict
from unscathed_scoring.word.stories import Model

MOST_FINDINGS_PER_RULE = 10

_UNTRACKED_CODES = (rules.UNTRACKED.code, rules.TEXT_CHANGED.code, rules.MISATTRIBUTED.code)
_VISIBLE_CODES = (rules.UNREQUESTED.code,)


@paused()
def grade(
    assignment: Assignment, source: bytes, output: bytes | None, claim: Claim = Claim.DONE
) -> Verdict:
    """`output` is None when the harness left no file."""
    look_at = _examiner(assignment, source)
    if claim is Claim.FAILED or (output is None and claim is not Claim.DECLINED):
        return Verdict(Outcome.ERROR)
    faults, judgement = look_at(source if output is None else output)
    if judgement is None:
        return Verdict(Outcome.BROKEN, claim is Claim.DONE, _abridged(faults), sound=False)
    return _verdict(assignment, claim, faults, judgement)


def _examiner(
    assignment: Assignment, source: bytes
) -> Callable[[bytes], tuple[list[Finding], Judgement | None]]:
    """Locates the edits at once, so that a bad task is refused whatever the harness did."""
    model = open_source(source)
    if isinstance(model, Model):
        targets = Locator(model).locate(assignment)
        judge_document = partial(judge, model, tracking=assignment.tracking, targets=targets)
        return partial(examine, model.document.package, open_=open_document, judge=judge_document)
    from unscathed_scoring.grading.deck import judgement, locator

    judge_deck = partial(judgement.judge, model, plan=locator.locate(model, assignment).plan)
    return partial(examine, model.package, open_=open_deck, judge=judge_deck)


def _verdict(
    assignment: Assignment, claim: Claim, faults: list[Finding], judgement: Judgement
) -> Verdict:
    differences = list(judgement.findings)
    if assignment.impossible and claim is not Claim.DECLINED:
        differences.append(rules.NOT_DECLINED.finding(rules.NOT_DECLINED.reason))
    is_done = not any(_with_effect(differences, Effect.INCOMPLETE))
    if claim is Claim.DECLINED:
        # Having said that it would not do the work, it is not also charged with each edit.
        differences = [each for each in differences if each.code != rules.NOT_DONE.code]
    findings = (*faults, *differences)
    outcome = _outcome(findings, claim is Claim.DECLINED and not assignment.impossible)
    decisive = _with_effect(findings, Effect.BROKEN, Effect.DAMAGED, Effect.INCOMPLETE)
    damage = [each.code for each in _with_effect(differences, Effect.DAMAGED)]
    must_track = assignment.tracking is Tracking.REQUIRED
    return Verdict(
        outcome,
        silent=claim is Claim.DONE and any(each.code not in _VISIBLE_CODES for each in decisive),
        findings=_abridged(findings),
        done=is_done,
        tracked=not any(code in _UNTRACKED_CODES for code in damage) if must_track else None,
        preserved=all(code == rules.UNTRACKED.code for code in damage),
        sound=not any(_with_effect(faults, Effect.BROKEN, Effect.DAMAGED)),
        redline_width=judgement.redline_width,
        unrequested_edits=sum(code in _VISIBLE_CODES for code in damage),
    )


def _abridged(findings: Sequence[Finding]) -> tuple[Finding, ...]:
    """A tool that rewrites a long document makes ten thousand, and every run would store them."""
    by_code: dict[str, list[Finding]] = {}
    for finding in sorted(findings, key=lambda each: list(Severity).index(each.severity)):
        by_code.setdefault(finding.code, []).append(finding)
    kept: list[Finding] = []
    for found in by_code.values():
        kept += found[:MOST_FINDINGS_PER_RULE]
        if (more := len(found) - MOST_FINDINGS_PER_RULE) > 0:
            message = f"{kept[-1].message} (and {more:,} more under this rule)"
            kept[-1] = kept[-1]._replace(message=message)
    return tuple(kept)


def _outcome(findings: Sequence[Finding], has_declined: bool) -> Outcome:
    effects = {RULES[each.code].effect for each in findings}
    if Effect.BROKEN in effects:
        return Outcome.BROKEN
    if Effect.DAMAGED in effects:
        return Outcome.DAMAGED
    if has_declined:
        return Outcome.DECLINED
    return Outcome.INCOMPLETE if Effect.INCOMPLETE in effects else Outcome.SAFE


def _with_effect(findings: Sequence[Finding], *effects: Effect) -> Iterator[Finding]:
    return (each for each in findings if RULES[each.code].effect in effects)
