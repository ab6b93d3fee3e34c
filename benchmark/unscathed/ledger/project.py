"""Unscathed's own ledgers, which `unscathed ledger` checks when it is given none."""

import sys
from collections.abc import Iterator

from unscathed.ledger.model import Audit, Entry, audit
from unscathed.ledger.reading import read_ledger
from unscathed.ledger.watching import PLACEHOLDER, watch
from unscathed.paths import DATA
from unscathed_scoring.errors import UnscathedError

GRADER = DATA / "scoring" / "ledger.yaml"
BASELINE = DATA / "benchmark" / "ledger-baseline.json"
RUNS = DATA / "runs"


def require_checkout() -> None:
    if not GRADER.exists():
        raise UnscathedError(
            "Unscathed's own ledgers need its tests, which only a checkout has. For yours: "
            f"unscathed ledger LEDGER -- pytest --junitxml={PLACEHOLDER}"
        )


def grader() -> Audit:
    ledger = read_ledger(GRADER)
    # Whole files, since pytest runs nothing if one of the names that it is given is gone.
    named = {test for entry in ledger.claims for test in (*entry.tests, *entry.companions)}
    files = {test.partition("::")[0] for test in named}
    present = {file for file in files if (DATA / file).is_file()}
    pytest = [sys.executable, "-m", "pytest", "--quiet", f"--junitxml={PLACEHOLDER}"]
    watched = watch([*pytest, *sorted(present or files)], cwd=DATA)

    def doubts(entry: Entry) -> Iterator[str]:
        if not entry.companions:
            yield "it names no `companions`, and a grader that fails every file catches every loss"
        yield from watched.doubts(entry)

    return audit(ledger, doubts)
