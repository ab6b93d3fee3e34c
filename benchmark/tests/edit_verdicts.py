"""What the grader says of damaging and harmless edits."""

from random import Random

from unscathed import Severity, compare
from unscathed.mutations import Kind


def judged(source, edits, seed=0):
    """Each edit that applies, with its alarms."""
    outputs = ((edit, edit.apply(source, Random(seed))) for edit in edits)
    verdicts = [
        (edit, [each for each in compare(source, output) if each.severity is not Severity.INFO])
        for edit, output in outputs
        if output
    ]
    assert verdicts, "none of the edits applies"
    return verdicts


def wrong(verdicts):
    return {e.name: found for e, found in verdicts if bool(found) != (e.kind is Kind.DAMAGING)}


def misjudged(source, edits, seed=0):
    """What the grader said of each edit that it got wrong."""
    return wrong(judged(source, edits, seed))


def edit_counts(library, verdicts):
    applied, mistakes = [edit for edit, _ in verdicts], wrong(verdicts)
    groups = {
        ("kinds_of_damage", "kinds_harmless"): library,
        ("damaging", "harmless"): applied,
        ("missed", "blamed"): [edit for edit in applied if edit.name in mistakes],
    }
    return {
        name: sum((edit.kind is Kind.DAMAGING) == is_damage for edit in edits)
        for names, edits in groups.items()
        for name, is_damage in zip(names, (True, False), strict=True)
    }
