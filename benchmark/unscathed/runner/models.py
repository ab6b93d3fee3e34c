"""The model that agents use, and the keys that it must not leave behind."""

import os
import re
from itertools import chain
from pathlib import Path

from inspect_ai.log import EvalLog, read_eval_log, read_eval_log_samples, write_eval_log
from inspect_ai.model import Model, ModelOutput, ModelUsage, get_model
from rich.text import Text

from unscathed_scoring.errors import UnscathedError

_SCRIPTED = "mockllm/"
_SECRET_NAME = re.compile(r"KEY|TOKEN|SECRET|PASSWORD", re.IGNORECASE)
_SHORTEST_SECRET = 12


def open_model(name: str) -> Model:
    """Fails here, before any work, if the provider's key or package is missing."""
    try:
        if name.startswith(_SCRIPTED):
            return get_model(name, custom_outputs=_say_nothing_useful)
        return get_model(name)
    except Exception as error:
        cause = str(getattr(error, "message", error))
        plain = Text.from_markup(cause).plain if getattr(error, "markup", False) else cause
        raise UnscathedError(f"cannot use {name}: {plain.removeprefix('ERROR: ')}") from error


def is_scripted(model: Model) -> bool:
    return str(model).startswith(_SCRIPTED)


def without_keys(text: str) -> str:
    for name, value in os.environ.items():
        if _SECRET_NAME.search(name) and len(value) >= _SHORTEST_SECRET:
            text = text.replace(value, f"[{name}]")
    return text


def scrub_log(path: Path) -> None:
    """Inspect logs a provider's errors as they come, and some quote the key that was sent."""
    header = read_eval_log(path, header_only=True)
    parts = chain([header], read_eval_log_samples(path, all_samples_required=False))
    if any(without_keys(text := part.model_dump_json()) != text for part in parts):
        clean = without_keys(read_eval_log(path).model_dump_json())
        write_eval_log(EvalLog.model_validate_json(clean), path)


def _say_nothing_useful(*request: object) -> ModelOutput:
    """Inspect's own default downloads a tokenizer in order to make up token counts."""
    output = ModelOutput.from_content("mockllm", "This is a scripted model.")
    output.usage = ModelUsage()
    return output
