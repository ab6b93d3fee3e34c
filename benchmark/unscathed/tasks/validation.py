"""Checks a task file against the spec, and says what is wrong in the words of the file."""

import re
from collections.abc import Iterator
from typing import get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from unscathed.tasks.spec import FORMAT, TaskSpec
from unscathed.user_files.faults import Fault, InvalidFile, suggestion
from unscathed.user_files.text import too_new
from unscathed.user_files.yaml_text import Location, YamlFile
from unscathed_scoring.grading.edits import Accept, Edit, Reject

_OPERATIONS: dict[str, type[BaseModel]] = {
    tag.tag: model for model, tag in map(get_args, get_args(get_args(Edit)[0]))
}

_CONDITIONS = ("author", "text", "paragraph", "story", "slide")

_CAUSES = {
    "missing": "`{key}` is missing",
    "string_type": "`{key}` must be text; quote text that starts with `[` or `{{` or contains `: `",
    "string_too_short": "`{key}` is empty",
    "bool_parsing": "`{key}` must be true or false",
    "bool_type": "`{key}` must be true or false",
    "float_parsing": "`{key}` must be a plain number, such as 1250.5: no unit, `%` or comma",
    "tuple_type": "`{key}` must be a list, with `- ` before each item",
    "model_type": "`{key}` needs its fields, indented below it or inside `{{ }}`",
    "union_tag_not_found": "an edit is `- `, one operation, and its fields indented below that",
}


def validate(file: YamlFile) -> tuple[TaskSpec | None, list[Fault]]:
    """The spec, if the file gives one, and every fault."""
    _refuse_other_formats(file)
    file.faults += _blank_conditions(file)
    try:
        spec = TaskSpec.model_validate(file.data)
    except ValidationError as failure:
        return None, file.faults + _faults(file, failure.errors())
    return spec, file.faults or list(_blanks_that_widen(file, spec))


def _faults(file: YamlFile, errors: list[ErrorDetails]) -> list[Fault]:
    # A misspelt key is also a missing one, which need not be said twice.
    causes = [(error["loc"], _cause(error)) for error in errors]
    meant = {(*at[:-1], key) for at, cause in causes for key in re.findall(r"mean `(\w+)`", cause)}
    return [file.fault(at, cause) for at, cause in causes if at not in meant]


def _refuse_other_formats(file: YamlFile) -> None:
    if not isinstance(file.data, dict):
        problem = "the file is empty" if file.data is None else "this is not a task"
        keys = "`id`, `document`, `request`, `tracking` and `edits`"
        raise InvalidFile([file.fault((), f"{problem}; a task file has the keys {keys}")])
    version = str(file.data.get("format"))
    if re.fullmatch("[0-9]{1,9}", version) and int(version) > FORMAT:
        raise InvalidFile([file.fault(("format",), too_new(version, FORMAT))])


def _blank_conditions(file: YamlFile) -> Iterator[Fault]:
    """`accept: {author: }` would otherwise mean everybody's changes."""
    for name in ("edits", "allowed"):
        for index, edit in enumerate(file.data.get(name) or ()):
            for op in (Accept.op, Reject.op) if isinstance(edit, dict) else ():
                fields = edit.get(op)
                if isinstance(fields, dict) and fields and all(v is None for v in fields.values()):
                    cause = f"`{min(fields)}` has no value; for all changes, write `{op}: {{}}`"
                    yield file.fault((name, index, op), cause)


def _blanks_that_widen(file: YamlFile, spec: TaskSpec) -> Iterator[Fault]:
    """An edit that takes every match would take more, where any other finds too many and fails."""
    for name, edits in (("edits", spec.edits), ("allowed", spec.allowed)):
        for index, edit in enumerate(edits):
            if isinstance(edit, Accept | Reject) or getattr(edit, "all", False):
                for key in _CONDITIONS:
                    if (place := (name, index, edit.op, key)) in file.blanks:
                        yield file.fault(place, f"`{key}` has no value; give one, or remove it")


def _cause(error: ErrorDetails) -> str:
    kind, typed, context = error["type"], error["input"], error.get("ctx", {})
    key = next((step for step in reversed(error["loc"]) if isinstance(step, str)), "")
    if kind == "extra_forbidden":
        return _unknown_key(error["loc"], has_value=typed is not None)
    if kind == "union_tag_invalid":
        return f"unknown operation `{context['tag']}`; {suggestion(context['tag'], _OPERATIONS)}"
    if kind in ("enum", "literal_error"):
        choices = re.findall(r"'(\w+)'", context["expected"])
        problem = f"cannot be `{typed}`" if typed else "has no value"
        return f"`{key}` {problem}; {suggestion(str(typed or ''), choices)}"
    if kind == "value_error":
        return str(context["error"])
    if kind == "string_type" and typed is None:
        return f'`{key}` has no value; put its text in quotes, or "" for none'
    return _CAUSES[kind].format(key=key) if kind in _CAUSES else f"`{key}`: {error['msg']}"


def _unknown_key(location: Location, has_value: bool) -> str:
    *parents, key = location
    if re.match(r"\w+:", str(key)):
        return f"unknown key `{key}`; put a space after the `:`"
    if parents and not has_value:
        return f"stray `{key}`; inside `{{ }}`, quote text that contains a comma"
    model = _OPERATIONS[str(parents[-1])] if parents else TaskSpec
    keys = (field.alias or name for name, field in model.model_fields.items())
    return f"unknown key `{key}`; {suggestion(str(key), keys)}"
