"""The model that agents use. Inspect is loaded only to open one, so `verify` starts at once."""

import os
import re
from typing import TYPE_CHECKING

from rich.text import Text

from unscathed_scoring.errors import UnscathedError

if TYPE_CHECKING:
    from inspect_ai.model import Model, ModelOutput

_MOCK = "mockllm/"
_SCRIPTED = re.compile(r"^none(/|$)|mockllm|(?<![a-z])scripted", re.IGNORECASE)
# Inspect names a missing key only once the provider's package is installed.
_KEYS = {"anthropic": "ANTHROPIC_API_KEY", "openai": "OPENAI_API_KEY", "google": "GOOGLE_API_KEY"}


def open_model(name: str) -> "Model":
    """Fails here, before any work, if the provider's key or package is missing."""
    from inspect_ai.model import get_model

    from unscathed.runner.keys import without_keys

    # A secret that a CI job lacks arrives as an empty variable, which some providers would send.
    for variable in [each for each in os.environ if each.endswith("_API_KEY")]:
        if not os.environ[variable].strip():
            del os.environ[variable]
    try:
        if name.startswith(_MOCK):
            return get_model(name, custom_outputs=_say_nothing_useful)
        return get_model(name, memoize=False)
    except Exception as error:
        raise UnscathedError(without_keys(f"cannot use {name}: {_why(name, error)}")) from error


def is_scripted(name: str) -> bool:
    return bool(_SCRIPTED.search(name))


def _why(name: str, error: Exception) -> str:
    cause = str(getattr(error, "message", error))
    plain = Text.from_markup(cause).plain if getattr(error, "markup", False) else cause
    key = _KEYS.get(name.partition("/")[0])
    if key and not os.environ.get(key) and "pip install" in plain:
        plain += f"\n\n{key} is not set either."
    return plain.removeprefix("ERROR: ")


def _say_nothing_useful(*request: object) -> "ModelOutput":
    """Inspect's own default downloads a tokenizer in order to make up token counts."""
    from inspect_ai.model import ModelOutput, ModelUsage

    output = ModelOutput.from_content("mockllm", "This is a scripted model.")
    output.usage = ModelUsage()
    return output
