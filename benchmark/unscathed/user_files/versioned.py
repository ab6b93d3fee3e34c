"""Reads the JSON files that Unscathed writes for users to commit, merge and sometimes edit."""

from pathlib import Path
from typing import Any, TypeVar

import msgspec

from unscathed.user_files.text import read_json, too_new
from unscathed_scoring.errors import UnscathedError


class Versioned(msgspec.Struct):
    format: int


Shape = TypeVar("Shape", bound=Versioned)


def read_versioned(path: Path, shape: type[Shape], newest: int, noun: str) -> Shape:
    return _as(shape, read_fields(path, newest, noun), path, noun)


def read_fields(path: Path, newest: int, noun: str) -> dict[str, Any]:
    """All that is known of them is that their format is not too new."""
    fields: dict[str, Any] = read_json(path)
    if (found := _as(Versioned, fields, path, noun).format) > newest:
        raise UnscathedError(f"{path}: {too_new(found, newest)}")
    return fields


def _as(shape: type[Shape], fields: object, path: Path, noun: str) -> Shape:
    try:
        return msgspec.convert(fields, shape)
    except msgspec.ValidationError as error:
        raise UnscathedError(
            f"{path}: this is not {noun}, or it is damaged ({error}); "
            "restore it, or remove it and write it again"
        ) from error
