"""A copy of the checkout to work on, and a store of what has been worked out."""

import hashlib
import os
import pickle
import re
import shutil
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from mutants.forks import forked

T = TypeVar("T")

_SOURCES = ("scoring", "benchmark", "leaderboard")
_DATA = ("corpus", "tasks", "harnesses", "docs")

# The part of `make test` that calls the grader in its own process, and needs no sandbox.
JUDGES = (
    "scoring/tests/test_*.py",
    "benchmark/tests/test_*mutations.py",
    "benchmark/tests/test_check_command.py",
    "benchmark/tests/test_corpus_builtin.py",
    "benchmark/tests/test_deck_tasks.py",
    "benchmark/tests/test_grader_ledger.py",
    "benchmark/tests/test_planted_copies.py",
    "benchmark/tests/test_task_files.py",
)
STALENESS_TESTS = re.compile("are_what_the_generator_gives|writes?_the_committed_bytes")
"""They say that a generated file is out of date, not that the grader is wrong."""


class Workspace:
    def __init__(self, checkout: Path, folder: Path) -> None:
        self.tree = folder.resolve() / "tree"
        self.package = self.tree / "scoring/unscathed_scoring"
        self._store = folder.resolve() / "store"
        self._copy(checkout)
        sys.dont_write_bytecode = False
        sys.path[:0] = [str(self.tree / each) for each in _SOURCES]
        os.environ.setdefault("UNSCATHED_SHARED", str(checkout.resolve().parent / "shared"))
        self.digest, self.codes = _about()
        self.version = cache(self._version)

    def test_files(self) -> list[str]:
        files = sorted(file for pattern in JUDGES for file in self.tree.glob(pattern))
        return [file.relative_to(self.tree).as_posix() for file in files]

    def recall(self, key: str) -> Any:
        file = self._store / key
        return pickle.loads(file.read_bytes()) if file.exists() else None

    def keep(self, key: str, value: object) -> None:
        file = self._store / key
        file.parent.mkdir(parents=True, exist_ok=True)
        partial = file.with_suffix(".partial")
        partial.write_bytes(pickle.dumps(value))
        partial.replace(file)

    def remember(self, key: str, work_out: Callable[[], T]) -> T:
        value: T | None = self.recall(key)
        if value is None:
            self.keep(key, value := work_out())
        return value

    def _copy(self, checkout: Path) -> None:
        shutil.rmtree(self.tree, ignore_errors=True)
        for folder in (*_SOURCES, *_DATA):
            shutil.copytree(
                checkout / folder,
                self.tree / folder,
                ignore=shutil.ignore_patterns("node_modules", "__pycache__"),
            )
        shutil.copy(checkout / "pyproject.toml", self.tree)

    def _version(self, file: str) -> str:
        """Changes with the grader, the test file, and the helpers that it imports."""
        text = (self.tree / file).read_text(encoding="utf-8")
        names = re.findall(r"^(?:from|import) (\w+)", text, re.MULTILINE)
        helpers = [each for name in names for each in self.tree.glob(f"*/tests/{name}.py")]
        versions = [self.version(each.relative_to(self.tree).as_posix()) for each in helpers]
        modules = (each for name in names for each in self.tree.glob(f"*/tests/{name}/*.py"))
        versions += [each.read_text(encoding="utf-8") for each in sorted(modules)]
        return hashlib.sha256(repr((self.digest, file, text, versions)).encode()).hexdigest()[:16]


def _about() -> tuple[str, list[str]]:
    """The grader's digest and its rules' codes."""

    def work(send: Callable[[tuple[str, list[str]]], None]) -> None:
        from unscathed.all_rules import RULES
        from unscathed.runner.grading import scorer_digest

        send((scorer_digest(), sorted(RULES)))

    [about] = forked(work)
    return about
