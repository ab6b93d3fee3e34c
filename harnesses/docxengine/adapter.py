"""docxengine's `Document`, with `track_changes` passed to every call that takes it."""

from functools import cached_property, partial
from typing import Any

from docxengine import Document, ToolError, normalized_text, paragraph_anchor, project_body
from harness_kit import (
    Cannot,
    Change,
    Edit,
    Job,
    Report,
    make_edits,
    nth,
    run,
    stacking,
    unsupported,
)
from harness_reading import Listed, find_changes, find_comment, find_listed, find_revision
from harness_search import Replacement
from harness_stages import in_stages, refusing
from quotes import quoted
from tables import Tables


class Editor:
    def __init__(self, document: Any, job: Job) -> None:
        self._document, self._author = document, job.author
        self._package = document.session.get(document.doc_id).package
        self._mode = {"track_changes": job.tracking != "forbidden", "author": job.author}
        self._shifts: list[tuple[int, int]] = []
        """From which paragraph number on, and by how much, each change so far moved the rest."""
        self._edited: dict[Listed, str] = {}

    def plan(self, edit: Edit) -> Change:
        return refusing(ToolError)(self._plan(edit))

    def _plan(self, edit: Edit) -> Change:
        document = self._document
        match edit["op"]:
            case "accept" | "reject":
                return partial(
                    document.revision, edit["op"], id=find_revision(edit, self._revisions)
                )
            case "reply":
                said = {"text": edit["text"], "author": self._author}
                return partial(document.comment, "reply", comment_id=self._thread(edit), **said)
            case "resolve":
                return partial(document.comment, "resolve", comment_id=self._thread(edit))
            case "set_cell" | "insert_row" | "delete_row" | "insert_column" | "delete_column":
                return self._tables.plan(edit)
        paragraph = find_listed(edit, self._listing)
        if paragraph.handle is None:
            raise Cannot("a paragraph in a table has no anchor")
        return self._plan_in(paragraph, edit)

    def _plan_in(self, paragraph: Listed, edit: Edit) -> Change:
        document = self._document
        match edit["op"]:
            case "replace":
                return partial(self._replace, paragraph, find_changes(edit, paragraph.text))
            case "comment":
                said = {"text": edit["text"], "author": self._author}
                return lambda: document.comment("add", anchor=self._anchor(paragraph), **said)
            case "set_style":
                styles = document.style("list")["styles"]
                named = (each for each in styles if each["name"].lower() == edit["style"].lower())
                new = {"style": nth(named, 0, "style")["id"], **self._mode}
                return lambda: document.style("apply", anchor=self._anchor(paragraph), **new)
            case "insert_paragraph":
                model = find_listed(edit["like"], self._listing) if edit.get("like") else paragraph
                style = document.paragraphs()[(model.handle or paragraph.handle) - 1].style
                return partial(self._insert, paragraph, style, edit)
            case "delete_paragraph":
                return partial(self._delete, paragraph)
        raise unsupported(edit)

    @cached_property
    def _listing(self) -> list[Listed]:
        """Cells are listed only so that a target in one is not taken for a paragraph like it."""
        listing = []
        for block in project_body(self._package):
            if block.kind == "paragraph":
                listing.append(Listed(block.ordinal, block.raw))
            else:
                listing += [Listed(None, text) for text in self._tables.texts(block.ordinal)]
        return listing

    @cached_property
    def _tables(self) -> Tables:
        main = self._package.part(self._package.main_document_part())
        return Tables(main, partial(self._document.table, **self._mode))

    @cached_property
    def _revisions(self) -> list[tuple[str, str, str, str]]:
        listed = self._document.revision("list")["revisions"]
        return [(each["id"], "body", each["id"][1:], each["author"]) for each in listed]

    def _thread(self, edit: Edit) -> Any:
        threads = self._document.comment("list")["comments"]
        said = ((top["id"], each) for top in threads for each in (top, *top.get("replies", ())))
        return find_comment(edit, ((top, each["author"], each["text"]) for top, each in said))

    def _replace(self, paragraph: Listed, changes: list[Replacement]) -> None:
        for start, old, new in quoted(changes, self._text(paragraph)):
            self._document.replace(old, new, anchor=self._anchor(paragraph), **self._mode)
            text = self._text(paragraph)
            self._edited[paragraph] = text[:start] + new + text[start + len(old) :]

    def _insert(self, neighbour: Listed, style: str | None, edit: Edit) -> None:
        place = {edit["position"]: self._anchor(neighbour)}
        added = self._document.insert(edit["text"], style=style, **place, **self._mode)
        following = neighbour.handle + (edit["position"] == "after")
        self._shifts.append((following, len(added["new_anchors"])))

    def _delete(self, paragraph: Listed) -> None:
        self._document.delete(anchor=self._anchor(paragraph), **self._mode)
        if not self._mode["track_changes"]:
            self._shifts.append((paragraph.handle + 1, -1))

    def _anchor(self, paragraph: Listed) -> Any:
        """An anchor holds a number and a hash of the text, so every edit needs a fresh one."""
        number = paragraph.handle + sum(by for at, by in self._shifts if at <= paragraph.handle)
        return paragraph_anchor(number, normalized_text(self._text(paragraph)))

    def _text(self, paragraph: Listed) -> str:
        return self._edited.get(paragraph, paragraph.text)


def do_job(job: Job) -> Report:
    """Each call reads the whole document again, so an author's changes are decided in one."""
    match job.edits:
        case [{"op": "accept" | "reject", "text": None, "paragraph": None}]:
            return _decide_by_name(job)
    return in_stages(job, edit_document)


@refusing(ToolError)
def edit_document(job: Job) -> Report:
    document = Document.open(job.input)
    return make_edits(stacking(job), Editor(document, job).plan, document.save)


@refusing(ToolError)
def _decide_by_name(job: Job) -> Report:
    [edit], document = job.edits, Document.open(job.input)
    selection = {"author": edit["author"]} if edit["author"] else None
    if not document.revision(edit["op"], filter=selection)[f"{edit['op']}ed"]:
        raise Cannot("the tool lists no such change")
    document.save(job.output)
    return Report("done")


if __name__ == "__main__":
    run(do_job)
