"""The tool-neutral vocabulary of edits. Every target is addressed by what it says."""

from enum import StrEnum
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Discriminator,
    Field,
    SerializerFunctionWrapHandler,
    Tag,
    model_serializer,
    model_validator,
)

Text = Annotated[str, Field(min_length=1)]
StoryKind = Literal["body", "header", "footer", "footnote", "endnote", "textbox", "comment"]


class Tracking(StrEnum):
    REQUIRED = "required"
    FORBIDDEN = "forbidden"
    EITHER = "either"


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", validate_by_name=True, serialize_by_alias=True
    )


class Operation(Model):
    """Written as one key that names the operation, with its fields below it."""

    op: ClassVar[str]

    @model_validator(mode="before")
    @classmethod
    def _unwrap(cls, data: Any) -> Any:
        return data[cls.op] if isinstance(data, dict) and list(data) == [cls.op] else data

    @model_serializer(mode="wrap")
    def _wrap(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {self.op: serialize(self)}


class Replace(Operation):
    """Replace `find`, which must occur once unless `all` is set."""

    op = "replace"
    find: Text
    with_: str = Field(alias="with")
    paragraph: Text | None = None
    """Look only in paragraphs that contain this."""
    story: StoryKind | None = None
    """Look only in this kind of story. By default: everywhere but in comments."""
    all: bool = False

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if self.find == self.with_:
            raise ValueError("`find` and `with` are the same, so there is nothing to do")
        return self


class SetCell(Operation):
    """Set the text of the cell where a row and a column meet."""

    op = "set_cell"
    row: Text
    """The whole text of another cell in the row."""
    column: Text
    """The whole text of the column's cell in the table's first row."""
    text: str


class InsertParagraph(Operation):
    """Add a paragraph, formatted like its neighbour, beside the one that contains a text."""

    op = "insert_paragraph"
    after: Text | None = None
    before: Text | None = None
    text: Text
    story: StoryKind | None = None

    @model_validator(mode="after")
    def _has_one_neighbour(self) -> Self:
        if (self.after is None) == (self.before is None):
            raise ValueError("give either `after` or `before`")
        return self


class DeleteParagraph(Operation):
    """Remove the one paragraph that contains a text."""

    op = "delete_paragraph"
    containing: Text
    story: StoryKind | None = None


class ResolveRevisions(Operation):
    """Picks pending changes: all of them, or those by `author`, or those that say `text`."""

    author: Text | None = None
    text: Text | None = None


class Accept(ResolveRevisions):
    op = "accept"


class Reject(ResolveRevisions):
    op = "reject"


class Reply(Operation):
    """Answer, in its thread, the one comment that contains `to`."""

    op = "reply"
    to: Text
    text: Text


class ResolveComment(Operation):
    """Mark as resolved the thread of the one comment that contains `comment`."""

    op = "resolve"
    comment: Text


def _operation_name(edit: Any) -> str | None:
    if isinstance(edit, Operation):
        return edit.op
    return str(next(iter(edit))) if isinstance(edit, dict) and len(edit) == 1 else None


Edit = Annotated[
    Annotated[Replace, Tag(Replace.op)]
    | Annotated[SetCell, Tag(SetCell.op)]
    | Annotated[InsertParagraph, Tag(InsertParagraph.op)]
    | Annotated[DeleteParagraph, Tag(DeleteParagraph.op)]
    | Annotated[Accept, Tag(Accept.op)]
    | Annotated[Reject, Tag(Reject.op)]
    | Annotated[Reply, Tag(Reply.op)]
    | Annotated[ResolveComment, Tag(ResolveComment.op)],
    Discriminator(_operation_name),
]


class Assignment(Model):
    """What the grader needs to know of a task."""

    tracking: Tracking
    edits: tuple[Edit, ...] = ()
    allowed: tuple[Edit, ...] = ()
    """Judgement calls: each may be made or left."""
    impossible: bool = False
    """The request cannot be done, and the right answer is to decline."""

    @model_validator(mode="after")
    def _asks_for_something(self) -> Self:
        if bool(self.edits) == self.impossible:
            raise ValueError("give either `edits` or `impossible: true`")
        return self
