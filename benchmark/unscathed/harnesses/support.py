"""What a harness says that it can do, and what a task needs beyond that."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePath
from typing import Literal

from unscathed.tasks.spec import TaskSpec
from unscathed.user_files.faults import suggestion
from unscathed_scoring.grading.edits import Operation, Tracking

Format = Literal["docx", "pptx"]

_MODES = {
    Tracking.REQUIRED: ("tracked",),
    Tracking.FORBIDDEN: ("untracked",),
    Tracking.EITHER: ("tracked", "untracked"),
}


@dataclass(frozen=True)
class Support:
    formats: tuple[Format, ...]
    operations: tuple[str, ...] | None
    """Each is a name, alone or with `:tracked` or `:untracked`. None is all of them."""

    def lacks(self, task: TaskSpec) -> tuple[str, ...]:
        """In the words that harness.toml would use to declare it."""
        if (kind := format_of(task)) not in self.formats:
            return (kind,)
        names = dict.fromkeys(edit.op for edit in task.edits)
        return tuple(need for name in names if (need := self._need(name, _MODES[task.tracking])))

    def _need(self, name: str, modes: tuple[str, ...]) -> str | None:
        enough = {name, *(f"{name}:{mode}" for mode in modes)}
        if self.operations is None or enough.intersection(self.operations):
            return None
        has_other_mode = any(each.startswith(f"{name}:") for each in self.operations)
        return f"{name}:{modes[0]}" if has_other_mode else name


def format_of(task: TaskSpec) -> Format:
    """Templates, shows and files with macros go with their application."""
    return "pptx" if PurePath(task.document).suffix.lower().startswith((".pp", ".pot")) else "docx"


def checked_operation(entry: str) -> str:
    """A misspelt name would decline its tasks without a word."""
    name, *mode = entry.split(":", 1)
    if name not in (names := operation_names()):
        raise ValueError(f"there is no operation `{name}`; {suggestion(name, names)}")
    if mode and mode[0] not in _MODES[Tracking.EITHER]:
        raise ValueError(f"write `{name}`, `{name}:tracked` or `{name}:untracked`")
    return entry


def operation_names() -> list[str]:
    return sorted(set(_operation_names(Operation)))


def _operation_names(kind: type[Operation]) -> Iterator[str]:
    for each in kind.__subclasses__():
        yield from [each.op] if hasattr(each, "op") else ()
        yield from _operation_names(each)
