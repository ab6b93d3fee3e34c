"""The tool-neutral vocabulary of edits. Every target is addressed by what it says."""

from enum import StrEnum
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Discriminator,
    Field,
    FiniteFloat,
    SerializerFunctionWrapHandler,
    Tag,
    model_serializer,
    model_validator,
)

Text = Annotated[str, Field(min_length=1)]
StoryKind = Literal[
    "body", "header", "footer", "footnote", "endnote", "textbox", "comment", "slide", "notes"
]
# Left out when it is not set, so that the tasks of Word documents are stored as they always were.
InSlide = Annotated[Text | None, Field(exclude_if=lambda slide: slide is None)]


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


class OnText(Operation):
    """About `find`, which must occur once."""

    find: Text
    paragraph: Text | None = None
    """Look only in paragraphs that contain this."""
    story: StoryKind | None = None
    """Look only in this kind of story. By default: everywhere but in comments."""
    slide: InSlide = None
    """In a deck, look only at the slide with this title or number, or that contains this."""


class OnParagraph(Operation):
    """About the one paragraph that contains a text."""

    containing: Text
    story: StoryKind | None = None
    slide: InSlide = None


class Beside(Operation):
    """Puts something next to what `after` or `before` names."""

    after: Text | None = None
    before: Text | None = None

    @model_validator(mode="after")
    def _has_one_neighbour(self) -> Self:
        if (self.after is None) == (self.before is None):
            raise ValueError("give either `after` or `before`")
        return self

    @property
    def neighbour(self) -> str:
        return self.after or self.before or ""

    @property
    def position(self) -> Literal["after", "before"]:
        return "after" if self.after else "before"


class Replace(OnText):
    op = "replace"
    with_: str = Field(alias="with")
    all: bool = False

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if self.find == self.with_:
            raise ValueError("`find` and `with` are the same, so there is nothing to do")
        return self


class FormatText(OnText):
    op = "format"
    bold: bool | None = None
    italic: bool | None = None
    underline: bool | None = None
    all: bool = False

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if self.bold is None and self.italic is None and self.underline is None:
            raise ValueError("give `bold`, `italic` or `underline`")
        return self


class AddComment(OnText):
    op = "comment"
    text: Text


class InsertParagraph(Beside):
    op = "insert_paragraph"
    text: Text
    like: Text | None = None
    """Text in the paragraph whose formatting it takes. By default: its neighbour's."""
    story: StoryKind | None = None
    slide: InSlide = None


class DeleteParagraph(OnParagraph):
    op = "delete_paragraph"


class SplitParagraph(Operation):
    op = "split_paragraph"
    before: Text
    """The words that begin the second paragraph."""
    paragraph: Text | None = None
    story: StoryKind | None = None


class JoinParagraphs(OnParagraph):
    """Join it to the paragraph after it."""

    op = "join_paragraphs"
    with_: str = Field(default=" ", alias="with")


class MoveParagraphs(Beside):
    """Move the paragraphs from the one that contains `first` to the one that contains `last`."""

    op = "move_paragraphs"
    first: Text
    last: Text | None = None


class SetStyle(OnParagraph):
    op = "set_style"
    style: Text


class SetCell(Operation):
    """Set the text of the cell where a row and a column meet."""

    op = "set_cell"
    row: Text
    """The whole text of another cell in the row."""
    column: Text
    """The whole text of the column's cell in a header row."""
    text: str
    slide: InSlide = None


class InsertRow(Beside):
    """The neighbour is the whole text of a cell in the row on which the new one is modelled."""

    op = "insert_row"
    cells: tuple[str, ...]
    column: Text | None = None
    """Any heading of the table, where the neighbour's text is in several."""
    slide: InSlide = None


class DeleteRow(Operation):
    op = "delete_row"
    row: Text
    column: Text | None = None
    slide: InSlide = None


class InsertColumn(Beside):
    """The neighbour is the whole text of a cell. There is one text for each row."""

    op = "insert_column"
    cells: tuple[str, ...]


class DeleteColumn(Operation):
    op = "delete_column"
    column: Text


class ResolveRevisions(Operation):
    """Picks the pending changes that meet every condition given: with none, all of them."""

    author: Text | None = None
    text: Text | None = None
    paragraph: Text | None = None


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


class FillControl(Operation):
    """Fill each content control that has this tag or title."""

    op = "fill_control"
    control: Text
    text: Text | None = None
    checked: bool | None = None

    @model_validator(mode="after")
    def _has_one_value(self) -> Self:
        if (self.text is None) == (self.checked is None):
            raise ValueError("give either `text` or `checked`")
        return self


class RemoveName(Operation):
    """Replace a name in every part of the package, seen or not."""

    op = "remove_name"
    name: Text
    with_: Text = Field(alias="with")

    @model_validator(mode="after")
    def _removes_it(self) -> Self:
        if self.name in self.with_:
            raise ValueError("`with` still holds the name")
        return self


class SetChartValue(Operation):
    """Set one number of a chart, in the chart and in its workbook."""

    op = "set_chart_value"
    series: Text
    category: Text
    value: FiniteFloat
    slide: InSlide = None


class SetChartLabel(Operation):
    """Rename the series or the category whose whole name is `label`."""

    op = "set_chart_label"
    label: Text
    with_: Text = Field(alias="with")
    slide: InSlide = None


class SetNotes(Operation):
    """Replace a slide's speaker notes. Each line is a paragraph."""

    op = "set_notes"
    slide: Text
    text: str


class AddSlide(Beside):
    """The neighbour is a slide."""

    op = "add_slide"
    layout: Text | None = None
    """By default: the neighbour's."""
    title: Text | None = None
    body: tuple[Text, ...] = ()
    """The paragraphs of the layout's first placeholder for text."""
    second_body: tuple[Text, ...] = ()
    notes: Text | None = None


class DuplicateSlide(Beside):
    """The neighbour is a slide: for a copy that follows the original, that one."""

    op = "duplicate_slide"
    slide: Text
    title: Text | None = None
    """What the copy's title says instead."""


class DeleteSlide(Operation):
    op = "delete_slide"
    slide: Text


class MoveSlide(Beside):
    op = "move_slide"
    slide: Text


def _operation_name(edit: Any) -> str | None:
    if isinstance(edit, Operation):
        return edit.op
    return str(next(iter(edit))) if isinstance(edit, dict) and len(edit) == 1 else None


Edit = Annotated[
    Annotated[Replace, Tag(Replace.op)]
    | Annotated[FormatText, Tag(FormatText.op)]
    | Annotated[AddComment, Tag(AddComment.op)]
    | Annotated[InsertParagraph, Tag(InsertParagraph.op)]
    | Annotated[DeleteParagraph, Tag(DeleteParagraph.op)]
    | Annotated[SplitParagraph, Tag(SplitParagraph.op)]
    | Annotated[JoinParagraphs, Tag(JoinParagraphs.op)]
    | Annotated[MoveParagraphs, Tag(MoveParagraphs.op)]
    | Annotated[SetStyle, Tag(SetStyle.op)]
    | Annotated[SetCell, Tag(SetCell.op)]
    | Annotated[InsertRow, Tag(InsertRow.op)]
    | Annotated[DeleteRow, Tag(DeleteRow.op)]
    | Annotated[InsertColumn, Tag(InsertColumn.op)]
    | Annotated[DeleteColumn, Tag(DeleteColumn.op)]
    | Annotated[Accept, Tag(Accept.op)]
    | Annotated[Reject, Tag(Reject.op)]
    | Annotated[Reply, Tag(Reply.op)]
    | Annotated[ResolveComment, Tag(ResolveComment.op)]
    | Annotated[FillControl, Tag(FillControl.op)]
    | Annotated[RemoveName, Tag(RemoveName.op)]
    | Annotated[SetChartValue, Tag(SetChartValue.op)]
    | Annotated[SetChartLabel, Tag(SetChartLabel.op)]
    | Annotated[SetNotes, Tag(SetNotes.op)]
    | Annotated[AddSlide, Tag(AddSlide.op)]
    | Annotated[DuplicateSlide, Tag(DuplicateSlide.op)]
    | Annotated[DeleteSlide, Tag(DeleteSlide.op)]
    | Annotated[MoveSlide, Tag(MoveSlide.op)],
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
        if len({isinstance(edit, RemoveName) for edit in (*self.edits, *self.allowed)}) > 1:
            raise ValueError("`remove_name` cannot be mixed with other operations")
        return self
