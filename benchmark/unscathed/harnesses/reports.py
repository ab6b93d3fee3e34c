"""What a pipeline says of its own work, from a sandbox or among imported files."""

from typing import Self

from pydantic import BaseModel, ValidationError, field_validator

from unscathed.user_files.text import parse_json
from unscathed_scoring.errors import UnscathedError, first_fault


class Report(BaseModel):
    """Each kind adds the `status` values that it may give."""

    message: str | None = None

    @classmethod
    def parse(cls, text: str, name: object) -> Self:
        try:
            return cls.model_validate(parse_json(text, name))
        except ValidationError as error:
            raise UnscathedError(f"{name} is unreadable ({first_fault(error)})") from error

    @field_validator("status", mode="before", check_fields=False)
    @classmethod
    def _ignore_case(cls, status: object) -> object:
        return status.strip().lower() if isinstance(status, str) else status

    @field_validator("message", mode="before")
    @classmethod
    def _can_be_stored(cls, message: object) -> object:
        """JavaScript may cut a text in the middle of a character."""
        return message.encode(errors="replace").decode() if isinstance(message, str) else message
