"""What is wrong with a task file or a ledger, and where."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from unscathed_scoring.errors import UnscathedError

MAX_FAULTS_SHOWN = 50


class Fault(NamedTuple):
    path: Path
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.cause}"


class InvalidFile(UnscathedError):
    """Every fault that was found, one a line."""

    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults))
        super().__init__(self.faults)

    def __str__(self) -> str:
        lines = [str(fault) for fault in self.faults[:MAX_FAULTS_SHOWN]]
        if hidden := len(self.faults) - len(lines):
            lines.append(f"and {hidden:,} more")
        return "\n".join(lines)


def suggestion(typed: str, choices: Iterable[str]) -> str:
    """The choice that was probably meant, or else all of them."""
    names = sorted(choices)
    if close := get_close_matches(typed.lower(), names, n=1):
        return f"did you mean `{close[0]}`?"
    return "the choices are " + ", ".join(f"`{name}`" for name in names)
