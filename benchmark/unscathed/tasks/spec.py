"""What a task file says."""

import re
from typing import Annotated, Any

from pydantic import Field, StringConstraints, field_validator

from unscathed_scoring.grading.edits import Assignment

FORMAT = 1

Trimmed = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]

_SAFE_FILE_NAME = re.compile(r"\w[\w.-]*")
_MAX_ID_BYTES = 200


class TaskSpec(Assignment):
    format: int = Field(default=FORMAT, ge=1, le=FORMAT)
    id: Trimmed
    family: Trimmed | None = None
    """The kind of work, by which results are grouped."""
    document: Trimmed
    """`builtin/NAME`, `real/NAME`, or a path from the task file's folder."""
    request: Trimmed
    """All that an agent is told."""

    @field_validator("id")
    @classmethod
    def _is_safe_as_a_file_name(cls, value: str) -> str:
        if not _SAFE_FILE_NAME.fullmatch(value) or len(value.encode()) > _MAX_ID_BYTES:
            raise ValueError(
                "an `id` also names files, so use only letters, digits, `-`, `_` and `.`, "
                f"start with a letter or digit, and stay within {_MAX_ID_BYTES} bytes"
            )
        return value

    @field_validator("edits", "allowed", mode="before")
    @classmethod
    def _blank_is_empty(cls, value: Any) -> Any:
        return () if value is None else value

    @field_validator("tracking", mode="before")
    @classmethod
    def _ignore_case(cls, value: Any) -> Any:
        return value.strip().lower() if isinstance(value, str) else value
