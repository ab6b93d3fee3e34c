"""Grades a deck, and gives the verdict in a form that a table of cases can state."""

from assignments import task

from unscathed_scoring.findings import RULES, Effect
from unscathed_scoring.grading.grade import grade


def verdict(source, output, *edits, **rest):
    """The outcome, and the codes of the findings that decide it."""
    result = grade(task(*edits, tracking="forbidden", **rest), source, output)
    codes = {each.code for each in result.findings if RULES[each.code].effect is not Effect.NONE}
    return " ".join([result.outcome, *sorted(codes)])


def cases(table):
    """For `parametrize`: each name's values."""
    return {"argvalues": list(table.values()), "ids": list(table)}
