"""Runs tests in a fork, which finds the libraries loaded and the project not."""

import multiprocessing
import os
import resource
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import hypothesis
import pytest

T = TypeVar("T")

_MOST_MEMORY = 4 << 30


class Ran(NamedTuple):
    failure: str | None
    is_skipped: bool
    seconds: float


class Tests:
    """A pytest plugin that collects and runs what it is asked to, and nothing more."""

    def __init__(self, work: Callable[["Tests"], None]) -> None:
        self._work = work
        self._files: dict[str, dict[str, pytest.Item]] = {}
        self._reports: list[pytest.TestReport | pytest.CollectReport] = []

    def collect(self, file: str) -> dict[str, pytest.Item]:
        if file not in self._files:
            self._session.perform_collect([file])
            self._files[file] = {item.nodeid: item for item in self._session.items}
        return self._files[file]

    def run(self, test: str, most_seconds: float) -> Ran:
        """The process dies if the test takes more CPU time than that."""
        signal.setitimer(signal.ITIMER_PROF, most_seconds)
        self._reports.clear()
        item = self.collect(test.partition("::")[0]).get(test)
        started = time.process_time()
        if item:
            item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
        failures = [each.longreprtext for each in self._reports if each.failed]
        is_skipped = any(each.skipped for each in self._reports)
        return Ran(
            failures[0][-300:] if failures else None, is_skipped, time.process_time() - started
        )

    def pytest_collection(self, session: pytest.Session) -> bool:
        self._session = session
        return True

    def pytest_runtestloop(self) -> bool:
        self._work(self)
        return True

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._reports.append(report)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self._reports.append(report)


def forked(work: Callable[[Callable[[T], None]], None]) -> Iterator[T]:
    """What `work` sends, until it ends or dies."""
    receiver, sender = multiprocessing.Pipe(duplex=False)
    child = multiprocessing.get_context("fork").Process(target=_child, args=(work, sender))
    child.start()
    sender.close()
    try:
        while True:
            yield receiver.recv()
    except EOFError:
        child.join()


def _child(work: Callable[[Callable[[Any], None]], None], sender: Connection) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    work(sender.send)


def with_tests(tree: Path, work: Callable[[Tests], None]) -> None:
    """For a fork alone: it changes the process for good."""
    os.chdir(tree)
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    phases = [hypothesis.Phase.explicit, hypothesis.Phase.generate]
    unhurried = hypothesis.settings(
        deadline=None, suppress_health_check=list(hypothesis.HealthCheck)
    )
    hypothesis.settings.register_profile("mutants", unhurried, phases=phases, database=None)
    hypothesis.settings.load_profile("mutants")
    pytest.MonkeyPatch().setattr(subprocess.Popen, "_execute_child", _skip)
    pytest.MonkeyPatch().setattr(BaseProcess, "start", _skip)
    with tempfile.TemporaryDirectory() as temporary:
        options = ["--assert=plain", "--tb=line", "-pno:cacheprovider", f"--basetemp={temporary}"]
        pytest.main(options, plugins=[Tests(work)])


def _skip(*arguments: object) -> None:
    pytest.skip("another process would not have the mutant")
