"""Grades a few blocks among clauses that stay as they are."""

from tiny_docx import (
    docx,
    p,
)

from unscathed_scoring.grading.grade import grade
from unscathed_scoring.grading.verdict import Claim

OTHERS = [p(f"Clause {word} stays as it is.") for word in ("one", "two", "three", "four")]


def among_others(*blocks, **parts):
    return docx(*OTHERS[:2], *blocks, *OTHERS[2:], **parts)


def summary(verdict):
    return (
        verdict.outcome,
        verdict.silent,
        sorted({f.code for f in verdict.findings if f.severity != "info"}),
    )


def judged(assignment, before, after, claim=Claim.DONE, **parts):
    """`before` and `after` are the blocks that differ."""
    return summary(
        grade(assignment, among_others(before, **parts), among_others(after, **parts), claim)
    )


SAFE = ("safe", False, [])
