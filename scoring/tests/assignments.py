"""Short ways to state a task in a test."""

from unscathed_scoring.grading.edits import Assignment

FEE = {"replace": {"find": "EUR 12,000", "with": "EUR 14,000"}}


def task(*edits, tracking="required", **rest):
    return Assignment.model_validate({"tracking": tracking, "edits": edits, **rest})
