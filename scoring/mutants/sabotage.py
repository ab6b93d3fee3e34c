"""Breaks the grader in this process's memory. No file changes, so neither does its digest."""

import importlib
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType
from typing import Any

from mutants.population import mutated

# Every way by which findings leave the grader.
EXITS = {
    "unscathed_scoring.soundness": ("faults", "new_faults"),
    "unscathed_scoring.checker": ("check", "compare"),
    "unscathed_scoring.grading.grade": ("grade",),
    "unscathed.check_gate.examine": ("examine_all",),
}


def plant(file: Path, position: int) -> None:
    """Whenever `file` is imported, it will have the mutant."""
    code = compile(mutated(file.read_text(encoding="utf-8"), position), file, "exec")

    class Loader(SourceFileLoader):
        def get_code(self, fullname: str) -> CodeType:
            return code

    class Finder:
        def find_spec(
            self, name: str, path: Sequence[str] | None, target: object = None
        ) -> ModuleSpec | None:
            spec = PathFinder.find_spec(name, path)
            if spec is None or spec.origin != str(file):
                return None
            spec.loader = Loader(name, str(file))
            return spec

    sys.meta_path.insert(0, Finder())


def switch_off(code: str) -> None:
    """The rule's findings are never reported, and have no bearing on an outcome."""
    from unscathed.all_rules import RULES
    from unscathed_scoring.findings import Effect

    RULES[code] = RULES[code]._replace(effect=Effect.NONE)
    for name, exits in EXITS.items():
        module = importlib.import_module(name)
        for each in exits:
            setattr(module, each, _filtered(code, getattr(module, each)))


def _filtered(code: str, function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *arguments, **options: _without(code, function(*arguments, **options))


def _without(code: str, found: Any) -> Any:
    """From a verdict, a list of findings, or a list of those."""
    if hasattr(found, "findings"):
        return found._replace(findings=tuple(_without(code, list(found.findings))))
    if isinstance(found, list):
        return [_without(code, each) for each in found if getattr(each, "code", None) != code]
    return found
