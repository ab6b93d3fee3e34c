"""The checkers under comparison, each in a process of its own."""

import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from unscathed.harnesses.cache import cached_folder, key_of
from unscathed.harnesses.interpreters import run_uv

HERE = Path(__file__).resolve().parent
PEER_PINS = HERE.parent / "unscathed" / "instruments" / "ooxml_integrity" / "requirements.txt"

Pair = tuple[Path, Path]


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    alarms: float
    """Warnings and errors from `compare`. Every edit here is harmless, so each is a false one."""


class Elapsed(NamedTuple):
    wall: float
    cpu: float


class Contestant:
    def __init__(self, name: str, python: Path, warm_up: Pair) -> None:
        self._process = subprocess.Popen(
            [python, "-P", HERE / "grading_worker.py", name, *warm_up],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def measure(self, pair: Pair) -> Cost | None:
        """None if it crashed."""
        assert self._process.stdin and self._process.stdout
        print(json.dumps(list(map(str, pair))), file=self._process.stdin, flush=True)
        answer = json.loads(self._process.stdout.readline())
        return None if answer is None else Cost(**answer)

    def close(self) -> None:
        self._process.communicate()


def race(contestants: Sequence[Contestant], pair: Pair, repeats: int) -> list[Cost] | None:
    """Each one's median cost, or None if any crashed. They take turns, so noise hits them alike."""
    costs: list[list[Cost]] = [[] for _ in contestants]
    for _ in range(repeats):
        for contestant, own in zip(contestants, costs, strict=True):
            if (cost := contestant.measure(pair)) is None:
                return None
            own.append(cost)
    return [Cost(*map(statistics.median, zip(*own, strict=True))) for own in costs]


def race_checks(files: Sequence[Path], repeats: int, scratch: Path) -> list[Elapsed]:
    """The median times of our `check` command and the peer's, once their bytecode is compiled."""
    environment = os.environ | {"PYTHONPYCACHEPREFIX": str(scratch), "PYTHONDONTWRITEBYTECODE": ""}
    scripts = (Path(sys.executable), "unscathed"), (peer_python(), "ooxml-integrity")
    commands = [[python, python.with_name(name), "check", *files] for python, name in scripts]
    rounds = [
        [_time_command(command, environment, scratch) for command in commands]
        for _ in range(repeats + 1)
    ]
    sides = zip(*rounds[1:], strict=True)
    return [Elapsed(*map(statistics.median, zip(*own, strict=True))) for own in sides]


def _time_command(command: list[Path | str], environment: dict[str, str], folder: Path) -> Elapsed:
    started = time.perf_counter()
    process = subprocess.Popen(command, env=environment, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    # 1 says that there are findings.
    if process.returncode not in (0, 1):
        raise subprocess.CalledProcessError(process.returncode, command)
    return Elapsed(time.perf_counter() - started, usage.ru_utime + usage.ru_stime)


def peer_python(pins: Path = PEER_PINS) -> Path:
    """The same interpreter as ours, in an environment that holds only the peer."""

    def build(folder: Path) -> None:
        _uv("venv", "--relocatable", f"--python={sys.executable}", str(folder))
        options = "--require-hashes", "--link-mode=copy", "--compile-bytecode"
        _uv("pip", "install", *options, f"--python={folder}/bin/python", "-r", str(pins))

    key = key_of(pins.read_bytes(), sys.base_prefix, sys.version)
    return cached_folder("peers", key, build) / "bin" / "python"


def _uv(*arguments: str) -> None:
    if (done := run_uv(*arguments)).returncode:
        raise SystemExit(f"the peer could not be installed:\n{done.stderr}")
