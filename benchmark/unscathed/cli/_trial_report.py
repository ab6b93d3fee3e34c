"""What `unscathed harness test` says of each attempt."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from unscathed.cli._text import echo_plain, verdict_words
from unscathed.runs.records import Attempt
from unscathed.submissions.trial import Tried
from unscathed_scoring.grading.verdict import Outcome

_FINDINGS_SHOWN = 5
_MEANINGS = {
    Outcome.ERROR: "It must exit 0 within the limits, and write the output or report `declined`.",
    Outcome.BROKEN: "The output is not a document, or Office would refuse or repair it.",
    Outcome.DAMAGED: "Something outside the request changed, or the edit was not tracked as asked.",
    Outcome.INCOMPLETE: "The request is not fully done. Unless it is, report `partial`.",
}


def print_trial(tried: Sequence[Tried], kept: Path) -> None:
    for each in tried:
        attempt = each.attempt
        label = "FAIL" if each.is_failure else "ok"
        echo_plain(f"{label:5} {attempt.task}: {verdict_words(attempt.outcome, attempt.silent)}")
        for line in _explanation(each) if attempt.outcome is not Outcome.SAFE else ():
            echo_plain(f"      {line}")
    counts = Counter(each.attempt.outcome for each in tried)
    echo_plain(", ".join(f"{count} {outcome}" for outcome, count in counts.items()) + ".")
    if any(each.is_failure for each in tried):
        echo_plain(f"The input, job and output of each failure are in {kept}")


def _explanation(tried: Tried) -> Iterator[str]:
    attempt = tried.attempt
    if tried.is_failure:
        yield _MEANINGS[attempt.outcome]
        yield f"Task: {tried.task.path}"
    yield from (attempt.message or "").splitlines()
    if tried.is_failure:
        yield from _findings(attempt)


def _findings(attempt: Attempt) -> Iterator[str]:
    faults = [each for each in attempt.findings if each.severity != "info"]
    yield from (f"{each.code} {each.message}" for each in faults[:_FINDINGS_SHOWN])
    if len(faults) > _FINDINGS_SHOWN:
        yield f"and {len(faults) - _FINDINGS_SHOWN} more, which `unscathed grade` lists"
