"""A right redline to put other differences beside, and assertions on its verdict."""

from assignments import FEE, task
from tiny_docx import (
    dele,
    docx,
    ins,
    p,
    unzipped,
    zipped,
)

from unscathed_scoring.checker import compare
from unscathed_scoring.grading.grade import grade

PLAIN = p("The fee is EUR 12,000 in all.")


RED = p("The fee is EUR ", dele("12,000"), ins("14,000"), " in all.")


END = p("The end.")


def loud(findings):
    return [(f.code, f.message) for f in findings if f.severity != "info"]


def safe(t, a, b):
    v = grade(t, a, b)
    assert v.outcome == "safe", (str(v.outcome), loud(v.findings))


def harmed(t, a, b):
    v = grade(t, a, b)
    assert v.outcome in ("damaged", "broken"), (str(v.outcome), "compare:", loud(compare(a, b)))


def unfinished(t, a, b):
    assert grade(t, a, b).outcome == "incomplete"


def beside(old, new, a=None, b=None):
    """The right redline, with one other difference."""
    a = a or {}
    return task(FEE), docx(PLAIN, old, END, **a), docx(RED, new, END, **(a if b is None else b))


def patched(data, name, old, new):
    files = unzipped(data)
    assert old.encode() in files[name]
    files[name] = files[name].replace(old.encode(), new.encode())
    return zipped(files)
