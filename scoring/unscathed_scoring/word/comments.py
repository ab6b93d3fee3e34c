"""Comments with their threads and resolved state."""

from collections.abc import Hashable
from typing import NamedTuple

from unscathed_scoring.opc.names import W14, W15, W, is_on
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word.atoms import Story
from unscathed_scoring.word.revisions import to_the_minute
from unscathed_scoring.word.stories import Model, plain_id, rough_text


class Comment(NamedTuple):
    id: str
    author: str
    date: str
    details: Hashable
    text: str
    story: Story
    thread: str
    """The id of the comment that starts its thread. Word's threads have one level."""
    resolved: bool


def read_comments(model: Model) -> dict[str, Comment]:
    """By id, in the order of their places in the document."""
    stories = model.entries("comments")
    if not stories:
        return {}
    owners = {
        paragraph.get(W14.paraId, "").upper(): comment_id
        for comment_id, story in stories.items()
        for paragraph in story.container.iterchildren(W.p)
    }
    owners.pop("", None)
    listed = model.document.children("commentsExtended", W15.commentEx)
    rows = {owners.get(row.get(W15.paraId, "").upper(), ""): row for row in listed}
    parents = {i: owners.get(row.get(W15.paraIdParent, "").upper()) for i, row in rows.items()}
    placed = map(plain_id, comment_references(model.document.main))
    order = [each for each in dict.fromkeys([*placed, *stories]) if each in stories]
    return {i: _comment(model, stories[i], _thread(i, parents), rows.get(i)) for i in order}


def comment_references(part: Part) -> list[Element]:
    return part.once(_references)


def _references(part: Part) -> list[Element]:
    return list(part.root.iter(W.commentReference))


def _comment(model: Model, story: Story, thread: str, row: Element | None) -> Comment:
    element = story.container
    attributes = model.canonical.attributes(element, story.part, (W.id, W.author, W.date))
    details: list[Hashable] = [item for item in attributes if item[1]]
    if row is not None:
        details += model.canonical.attributes(row, story.part, W15.all("paraId paraIdParent done"))
        details += model.canonical.node(row, story.part).children
    return Comment(
        id=plain_id(element),
        author=element.get(W.author, ""),
        date=to_the_minute(element.get(W.date, "")),
        details=tuple(details),
        text=rough_text(element),
        story=story,
        thread=thread,
        resolved=row is not None and is_on(row.get(W15.done, "0")),
    )


def _thread(comment_id: str, parents: dict[str, str | None]) -> str:
    seen = {comment_id}
    while (parent := parents.get(comment_id)) is not None and parent not in seen:
        seen.add(parent)
        comment_id = parent
    return comment_id
