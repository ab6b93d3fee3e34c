"""Finds and reads the JSON files that runs and studies leave."""

import json
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from unscathed_scoring.errors import UnscathedError, first_fault

Model = TypeVar("Model", bound=BaseModel)

_DEEPEST = 2


def find(folder: Path, name: str, depth: int = _DEEPEST) -> list[Path]:
    """The nearest first. A glob would pass over a folder that may not be read."""
    if not folder.is_dir():
        raise UnscathedError(f"{folder} is not a folder")
    found = [folder / name] if (folder / name).exists() else []
    for inner in sorted(folder.iterdir()) if depth else ():
        # A hidden folder is the draft of a command that was killed, or an editor's copy.
        if inner.is_dir() and not inner.name.startswith("."):
            found += find(inner, name, depth - 1)
    return sorted(found, key=lambda file: len(file.parts))


def read_fields(file: Path) -> dict[str, Any]:
    data = file.read_bytes()
    try:
        fields = from_json(data.decode(json.detect_encoding(data)))
    except ValueError as error:
        raise UnscathedError(f"{file} is not JSON: {error}") from error
    if not isinstance(fields, dict) or not isinstance(fields.get("format"), int):
        raise UnscathedError(f"{file} has no `format`, so Unscathed did not write it")
    return fields


def validated(file: Path, fields: dict[str, Any], model: type[Model], newest: int) -> Model:
    if fields["format"] > newest:
        raise UnscathedError(
            f"{file} has format {fields['format']}, and this version of Unscathed reads up to "
            f"{newest}; upgrade Unscathed"
        )
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise UnscathedError(f"{file}: {first_fault(error)}") from error
