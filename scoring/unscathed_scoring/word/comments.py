"""Comments with their threads and resolved state."""

from collections.abc import Hashable
from typing import NamedTuple

from unscathed_scoring.word.atoms import Story
from unscathed_scoring.word.names import W14, W15, W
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
    parents, resolved = {}, set()
    for row in model.document.children("commentsExtended", W15.commentEx):
        owner = owners.get(row.get(W15.paraId, "").upper(), "")
        parents[owner] = owners.get(row.get(W15.paraIdParent, "").upper())
        if row.get(W15.done) in ("1", "true", "on"):
            resolved.add(owner)
    placed = map(plain_id, model.body.container.iter(W.commentReference))
    order = [each for each in dict.fromkeys([*placed, *stories]) if each in stories]
    return {
        each: _comment(model, each, stories[each], _thread(each, parents), each in resolved)
        for each in order
    }


def _comment(model: Model, comment_id: str, story: Story, thread: str, resolved: bool) -> Comment:
    element = story.container
    details = model.canonical.attributes(element, story.part, (W.id, W.author, W.date))
    author, date = element.get(W.author, ""), to_the_minute(element.get(W.date, ""))
    details = tuple(item for item in details if item[1])
    return Comment(comment_id, author, date, details, rough_text(element), story, thread, resolved)


def _thread(comment_id: str, parents: dict[str, str | None]) -> str:
    seen = {comment_id}
    while (parent := parents.get(comment_id)) is not None and parent not in seen:
        seen.add(parent)
        comment_id = parent
    return comment_id
