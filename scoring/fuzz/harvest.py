"""A pytest plugin that keeps what the grader's tests grade: tiny files, for every operation."""

import os
import pickle
from collections import defaultdict
from pathlib import Path
from typing import Any

import pytest

from unscathed_scoring.grading import grade
from unscathed_scoring.grading.edits import Assignment

_LARGEST = 30_000
_MOST_FOR_ONE_TEST = 4

_grade = grade.grade
_cases: dict[str, list[tuple[Assignment, bytes, bytes]]] = defaultdict(list)


def _keeping(
    task: Assignment, source: bytes, output: bytes | None, *rest: Any, **named: Any
) -> Any:
    verdict = _grade(task, source, output, *rest, **named)
    if output and verdict.sound and len(source) + len(output) < _LARGEST:
        _cases[os.environ["PYTEST_CURRENT_TEST"].partition("[")[0]].append((task, source, output))
    return verdict


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--harvest", type=Path)
    pytest.MonkeyPatch().setattr(grade, "grade", _keeping)


def pytest_unconfigure(config: pytest.Config) -> None:
    spread = (cases[:: 1 + len(cases) // _MOST_FOR_ONE_TEST] for cases in _cases.values())
    config.getoption("--harvest").write_bytes(pickle.dumps([c for each in spread for c in each]))
