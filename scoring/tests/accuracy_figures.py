"""A pytest plugin for `make accuracy`. It adds up what tests give to `record_property`.

A property is named `accuracy: ROW`, and its value is counts. Those of kinds are not added up.
"""

from collections import Counter, defaultdict

from unscathed.runs.measurements import record

PREFIX = "accuracy: "

rows = defaultdict(Counter)


def pytest_runtest_logreport(report):
    for name, counts in report.user_properties if report.when == "call" else ():
        if name.startswith(PREFIX):
            row = rows[name.removeprefix(PREFIX)]
            for key, count in {**counts, "tests": 1, "failed": int(report.failed)}.items():
                row[key] = count if key.startswith("kinds") else row[key] + count


def pytest_sessionfinish(session, exitstatus):
    has_ended = exitstatus in (0, 1) and not hasattr(session.config, "workerinput")
    for name, counts in rows.items() if has_ended else ():
        record("accuracy", name, counts)
