"""Keeps the host's keys out of logs, run folders and sandboxes. Providers quote them in errors."""

import base64
import functools
import os
import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, unquote_to_bytes

from inspect_ai.log import EvalLog, read_eval_log, read_eval_log_samples, write_eval_log
from inspect_ai.model import Model

_SECRET_NAME = re.compile(r"KEY|TOKEN|SECRET|PASSW|CREDENTIAL", re.IGNORECASE)
_IN_HEADERS = re.compile(r"[:=]\s*(?:Bearer\s+|Basic\s+)?([^\s,]+)")
_IN_A_QUERY = re.compile(rf"[?&][\w-]*(?:{_SECRET_NAME.pattern})[\w-]*=([^&\s]+)", re.IGNORECASE)
_LOGIN = re.compile(r"://([^/\s]+)@")
_SHORTEST_SECRET = 12  # A shorter value could be an ordinary word of the text.


def without_keys(text: str) -> str:
    for name, value in os.environ.items():
        for secret in _secrets_in(name, value.strip()):
            text = text.replace(secret, f"[{name}]")
    return text


def _secrets_in(name: str, value: str) -> Iterator[str]:
    """In each form in which a request carries them."""
    found = [value] if _SECRET_NAME.search(name) else []
    found += (_IN_HEADERS if name.upper().endswith("HEADERS") else _IN_A_QUERY).findall(value)
    for login in _LOGIN.findall(value):
        if ":" in login:
            yield f"{login}@"
        user, _, password = login.partition(":")
        found += [
            base64.b64encode(unquote_to_bytes(f"{user}:{password}")).decode(),
            password or user,
        ]
    for secret in found:
        if len(secret) >= _SHORTEST_SECRET:
            yield from (secret, unquote(secret), quote(os.fsencode(secret), safe=""))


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
