"""Finds what each edit of a task points at in its document."""

from unscathed_scoring.grading.locate.locator import Locator, Target

__all__ = ["Locator", "Target"]
