"""Keeps the host's keys out of logs, run folders and sandboxes. Providers quote them in errors."""

import functools
import os
import re
from itertools import chain
from pathlib import Path
from typing import Any

from inspect_ai.log import EvalLog, read_eval_log, read_eval_log_samples, write_eval_log
from inspect_ai.model import Model

_SECRET_NAME = re.compile(r"KEY|TOKEN|SECRET|PASSWORD", re.IGNORECASE)
_SHORTEST_SECRET = 12


def without_keys(text: str) -> str:
    for name, value in os.environ.items():
        if _SECRET_NAME.search(name) and len(value.strip()) >= _SHORTEST_SECRET:
            text = text.replace(value.strip(), f"[{name}]")
    return text


def hide_keys_in_errors(model: Model) -> None:
    """Inspect's bridge hands a provider's error to the coding agent, inside the sandbox."""
    if "generate" in vars(model.api):  # An earlier attempt has seen to it.
        return
    generate = model.api.generate

    @functools.wraps(generate)
    async def discreetly(*arguments: Any, **options: Any) -> Any:
        try:
            answer = await generate(*arguments, **options)
        except Exception as error:
            _scrub_error(error)
            raise
        if isinstance(answer, tuple):
            outcome, raw = answer
            if isinstance(outcome, Exception):
                _scrub_error(outcome)
            if raw:  # It goes to the log, which a killed run never gets to search.
                raw.response = _scrubbed(raw.response)
        return answer

    model.api.generate = discreetly  # type: ignore[method-assign]


def scrub_log(path: Path) -> None:
    """For what never passes through our hands, such as the errors of an agent's own models."""
    header = read_eval_log(path, header_only=True)
    parts = chain([header], read_eval_log_samples(path, all_samples_required=False))
    if any(without_keys(text := part.model_dump_json()) != text for part in parts):
        clean = without_keys(read_eval_log(path).model_dump_json())
        write_eval_log(EvalLog.model_validate_json(clean), path)


def _scrub_error(error: BaseException) -> None:
    """In place, because Inspect decides by an error's type and fields whether to try again."""
    error.args = tuple(map(_scrubbed, error.args))
    vars(error).update(_scrubbed(vars(error)))
    if cause := error.__cause__ or error.__context__:
        _scrub_error(cause)


def _scrubbed(value: Any) -> Any:
    if type(value) is dict:
        return {name: _scrubbed(each) for name, each in value.items()}
    if type(value) is list:
        return list(map(_scrubbed, value))
    return without_keys(value) if type(value) is str else value
