"""The checkers under comparison, each in a process of its own."""

import json
import os
import statistics
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from unscathed.harnesses.cache import cached_folder, key_of
from unscathed.harnesses.interpreters import run_uv

HERE = Path(__file__).resolve().parent
PEER_PINS = HERE / "peer" / "requirements.txt"

Pair = tuple[Path, Path]


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    alarms: float
    """Warnings and errors from `compare`. Every edit here is harmless, so each is a false one."""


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


def race_commands(commands: Sequence[list[str]], repeats: int, scratch: Path) -> list[float]:
    """Each command's median CPU seconds, once a first run has compiled its bytecode."""
    environment = os.environ | {"PYTHONPYCACHEPREFIX": str(scratch), "PYTHONDONTWRITEBYTECODE": ""}
    rounds = [
        [_command_seconds(command, environment, scratch) for command in commands]
        for _ in range(repeats + 1)
    ]
    return [statistics.median(own) for own in zip(*rounds[1:], strict=True)]


def _command_seconds(command: list[str], environment: dict[str, str], folder: Path) -> float:
    process = subprocess.Popen(command, env=environment, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return usage.ru_utime + usage.ru_stime


def peer_python() -> Path:
    """The same interpreter as ours, in an environment that holds only the peer."""

    def build(folder: Path) -> None:
        _uv("venv", "--relocatable", f"--python={sys.executable}", str(folder))
        options = "--require-hashes", "--link-mode=copy", "--compile-bytecode"
        _uv("pip", "install", *options, f"--python={folder}/bin/python", "-r", str(PEER_PINS))

    key = key_of(PEER_PINS.read_bytes(), sys.base_prefix, sys.version)
    return cached_folder("peers", key, build) / "bin" / "python"


def _uv(*arguments: str) -> None:
    if (done := run_uv(*arguments)).returncode:
        raise SystemExit(f"the peer could not be installed:\n{done.stderr}")
