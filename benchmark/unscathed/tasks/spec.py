"""What a task file says."""

import re
import unicodedata
from pathlib import PureWindowsPath
from typing import Annotated, Any

from pydantic import Field, StringConstraints, field_validator

from unscathed_scoring.grading.edits import Assignment

FORMAT = 1

Trimmed = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]

_SAFE_FILE_NAME = re.compile(r"\w[\w.-]*")
_MAX_ID_BYTES = 200
# What lies beside an attachment in a sandbox or an export. A hidden file may set up a shell.
_TAKEN_NAME = re.compile(r"(in|out)put\.[^.]*|(job|report)\.json|request\.txt|\..*|", re.IGNORECASE)


def base_name(file: str) -> str:
    """Either kind of slash divides a path."""
    return PureWindowsPath(file).name


class TaskSpec(Assignment):
    format: int = Field(default=FORMAT, ge=1, le=FORMAT)
    id: Trimmed
    family: Trimmed | None = None
    """The kind of work, by which results are grouped."""
    document: Trimmed
    """`builtin/NAME`, `real/NAME`, or a path from the task file's folder."""
    attachments: tuple[Trimmed, ...] = ()
    """Further files, named like `document`, that an agent gets under their base names."""
    request: Trimmed
    """All that an agent is told."""

    @field_validator("id")
    @classmethod
    def _is_safe_as_a_file_name(cls, value: str) -> str:
        # Accents, and the vowels of Indic scripts, are no letters to a regular expression.
        letters = value[0] + "".join(c for c in value[1:] if unicodedata.category(c)[0] != "M")
        if not _SAFE_FILE_NAME.fullmatch(letters) or len(value.encode()) > _MAX_ID_BYTES:
            raise ValueError(
                "an `id` also names files, so use only letters, digits, `-`, `_` and `.`, "
                f"start with a letter or digit, and stay within {_MAX_ID_BYTES} bytes"
            )
        return value

    @field_validator("attachments")
    @classmethod
    def _have_free_names(cls, files: tuple[str, ...]) -> tuple[str, ...]:
        seen = set()
        for name in map(base_name, files):
            if _TAKEN_NAME.fullmatch(name):
                raise ValueError(f"an attachment cannot be called `{name}`; rename the file")
            if name.casefold() in seen:
                raise ValueError(f"two attachments are called `{name}`; rename one")
            seen.add(name.casefold())
        return files

    @field_validator("edits", "allowed", "attachments", mode="before")
    @classmethod
    def _blank_is_empty(cls, value: Any) -> Any:
        return () if value is None else value

    @field_validator("tracking", mode="before")
    @classmethod
    def _ignore_case(cls, value: Any) -> Any:
        return value.strip().lower() if isinstance(value, str) else value
