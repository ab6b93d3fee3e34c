"""The errors that users are meant to read."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError


class UnscathedError(Exception):
    """A wrong call or unusable input. The message names the cause and needs no traceback."""


class UnreadableFile(UnscathedError):
    """A document, or one of its parts, cannot be opened."""

    def __init__(self, message: str, part: str = "") -> None:
        super().__init__(message)
        self.part = part


class BadArchive(UnreadableFile):
    """A document is not an intact zip archive."""


class NoMainPart(UnreadableFile):
    """An archive holds no main document."""


class MalformedXml(UnreadableFile):
    """A part is not XML that Office will parse."""


class LimitExceeded(UnreadableFile):
    """A document is past one of the stated limits."""


class InvalidEdit(UnscathedError):
    """An edit of a task does not point at exactly what it must in its document."""

    def __init__(self, message: str, field: str, index: int) -> None:
        super().__init__(message, field, index)
        self.message = message
        self.field = field
        self.index = index

    def __str__(self) -> str:
        return self.message


def first_fault(error: "ValidationError") -> str:
    fault = error.errors()[0]
    return ": ".join([*map(str, fault["loc"]), fault["msg"]])
