"""Times functions and commands, ours and the peers', each in a process of its own."""

import json
import statistics
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

from unscathed.cache import cached_folder, key_of
from unscathed.harnesses.interpreters import run_uv
from unscathed_scoring.errors import UnscathedError

HERE = Path(__file__).resolve().parent
PYTHON = Path(sys.executable)
UNSCATHED = PYTHON.with_name("unscathed")
CHECKER_PINS = HERE.parent / "unscathed" / "outside_tools" / "ooxml_integrity" / "requirements.txt"

Arguments = Sequence[str | Path]


class Cost(NamedTuple):
    cpu: float
    wall: float = 0
    megabytes: float = 0
    """The peak of the largest process."""
    grown: float = 0
    """How many of those megabytes the work added."""
    alarms: float = 0
    """Warnings and errors, or a command's exit code."""
    bootstrap: float = 0
    has_exact_teds: float = False
    is_capped: float = False


class Contestant:
    """A function, named as `module:function`. It first runs on `warm_up`, to load its code."""

    def __init__(self, function: str, warm_up: Arguments = (), python: Path = PYTHON) -> None:
        self._process = subprocess.Popen(
            [python, HERE / "worker.py", function, *warm_up],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.communicate()

    def measure(self, arguments: Arguments) -> Cost | None:
        """None if it crashed."""
        assert self._process.stdin and self._process.stdout
        print(json.dumps(list(map(str, arguments))), file=self._process.stdin, flush=True)
        answer = json.loads(self._process.stdout.readline() or "null")
        return None if answer is None else Cost(**answer)


def race(entries: Sequence[tuple[Contestant, Arguments]], repeats: int) -> list[Cost] | None:
    """Each one's median cost, or None if any crashed. They take turns, so noise hits them alike."""
    costs: list[list[Cost]] = [[] for _ in entries]
    for _ in range(repeats):
        for (contestant, arguments), own in zip(entries, costs, strict=True):
            if (cost := contestant.measure(arguments)) is None:
                return None
            own.append(cost)
    return list(map(median_cost, costs))


def median_cost(costs: Sequence[Cost]) -> Cost:
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


def finished(costs: list[Cost] | None) -> list[Cost]:
    if costs is None:
        raise UnscathedError("a contestant crashed, for the reason above")
    return costs


def race_commands(*commands: Arguments, repeats: int = 1) -> list[Cost]:
    """A small process starts them, because a child's peak memory begins at its parent's."""
    with Contestant("contestants:command") as shell:
        return finished(race([(shell, command) for command in commands], repeats))


def race_checks(files: Sequence[Path], repeats: int) -> list[Cost]:
    """Our `check` command, and ooxml-integrity's."""
    peer = peer_python()
    scripts = (PYTHON, UNSCATHED), (peer, peer.with_name("ooxml-integrity"))
    return race_commands(*([*script, "check", *files] for script in scripts), repeats=repeats)


def peer_python(pins: Path = CHECKER_PINS) -> Path:
    """The same interpreter as ours, in an environment that holds only the peer."""

    def build(folder: Path) -> None:
        _uv("venv", "--relocatable", f"--python={PYTHON}", str(folder))
        options = "--require-hashes", "--link-mode=copy", "--compile-bytecode"
        _uv("pip", "install", *options, f"--python={folder}/bin/python", "-r", str(pins))

    key = key_of(pins.read_bytes(), sys.base_prefix, sys.version)
    return cached_folder("peers", key, build) / "bin" / "python"


def _uv(*arguments: str) -> None:
    if (done := run_uv(*arguments)).returncode:
        raise UnscathedError(f"the peer could not be installed:\n{done.stderr}")
