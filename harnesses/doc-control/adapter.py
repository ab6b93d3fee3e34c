"""doc-control's Python API: read the addresses, then send the edits as one `doc.batch`."""

from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from batches import Step, send
from doc_control import api
from doc_control.errors import DocControlError
from harness_kit import Edit, Job, Report, nth, run, unsupported
from harness_reading import (
    Listed,
    emphasis_in,
    find_changes,
    find_comment,
    find_listed,
    find_neighbour,
    find_revision,
    find_words,
)
from harness_stages import in_stages, make_batch, refusing

EVERYWHERE = {"stories": ["body", "notes", "headers"]}
STORIES = {"hdr": "header", "ftr": "footer", "fn": "footnote", "en": "endnote"}


class Planner:
    def __init__(self, path: str) -> None:
        self._document = api.open(path)

    def plan(self, edit: Edit) -> list[Step]:
        match edit["op"]:
            case "accept" | "reject":
                number = find_revision(edit, self._revisions)
                return [{"op": f"revision.{edit['op']}", "ids": [number]}]
            case "reply":
                return [
                    {"op": "comment.reply", "comment": self._comment(edit), "text": edit["text"]}
                ]
            case "resolve":
                return [{"op": "comment.resolve", "comment": self._comment(edit), "resolved": True}]
            case "insert_row":
                after = edit["row"] + (edit["position"] == "after")
                place = {"table": edit["table"] + 1, "after_row": after}
                return [{"op": "table.row.insert", **place, "cells": edit["cells"]}]
            case "delete_row":
                place = {"table": edit["table"] + 1, "row": edit["row"] + 1}
                return [{"op": "table.row.delete", **place}]
            case "insert_paragraph":
                neighbour, side = find_neighbour(edit, self._listing)
                return [{"op": "para.insert", side: neighbour.handle, "text": edit["text"]}]
        return self._plan_in(find_listed(edit, self._listing), edit)

    def _plan_in(self, paragraph: Listed, edit: Edit) -> list[Step]:
        at = paragraph.handle
        match edit["op"]:
            case "replace" | "set_cell":
                return [
                    {"op": "text.replace", "at": _range(at, start, old), "text": new}
                    for start, old, new in find_changes(edit, paragraph.text)
                ]
            case "comment":
                words = _range(at, *find_words(edit, paragraph.text))
                return [{"op": "comment.add", "at": words, "text": edit["text"]}]
            case "format":
                words = _range(at, *find_words(edit, paragraph.text))
                return [{"op": "format.apply", "at": words, **emphasis_in(edit)}]
            case "set_style":
                return [{"op": "style.apply", "at": at, "style": self._style(edit["style"])}]
            case "delete_paragraph":
                return [{"op": "para.delete", "at": at}]
            case "join_paragraphs":
                gap = f"{at}:{len(paragraph.text)}..{self._onwards(paragraph, 1)}:0"
                return [{"op": "text.replace", "at": gap, "text": edit["with"]}]
            case "move_paragraphs":
                moved = f"{at}..{self._onwards(paragraph, edit['count'] - 1)}"
                target = find_listed(edit["to"], self._listing).handle
                return [{"op": "para.move", "at": moved, edit["position"]: target}]
        raise unsupported(edit)

    @cached_property
    def _listing(self) -> list[Listed]:
        return list(map(_listed, self._document.run("para.list", EVERYWHERE)["paragraphs"]))

    @cached_property
    def _revisions(self) -> list[tuple[str, str, str, str]]:
        listed = self._document.run("revision.list", EVERYWHERE)["revisions"]
        return [(each["id"], _story(each.get("at")), each["id"], each["author"]) for each in listed]

    def _onwards(self, paragraph: Listed, steps: int) -> Any:
        story = [each for each in self._listing if each.story == paragraph.story]
        return nth(story, story.index(paragraph) + steps, "paragraph").handle

    def _comment(self, edit: Edit) -> Any:
        listed = self._document.run("comment.list")["comments"]
        return find_comment(edit, ((each["id"], each["author"], each["text"]) for each in listed))

    def _style(self, name: str) -> Any:
        styles = self._document.run("style.list", {"type": "paragraph"})["styles"]
        return nth((each for each in styles if each["name"].lower() == name.lower()), 0, "style")[
            "id"
        ]


@refusing(DocControlError)
def edit_document(job: Job) -> Report:
    source = Path(job.input).read_bytes()
    return make_batch(job, Planner(job.input).plan, lambda steps: _attempt(job, source, steps))


@refusing(DocControlError)
def _attempt(job: Job, source: bytes, steps: list[Step]) -> bytes:
    """It edits in place and keeps backups beside the file, so it gets a copy."""
    kind = steps[0]["op"].split(".")[0]
    is_plain = job.tracking == "forbidden" and kind not in ("comment", "revision", "table")
    mode = {"author": job.author, "tracked": not is_plain}
    with TemporaryDirectory() as folder:
        (copy := Path(folder, "document.docx")).write_bytes(source)
        with api.open(copy) as document:
            send(steps, lambda batch: document.run("doc.batch", {"ops": batch, **mode}))
            if job.tracking == "forbidden" and kind == "table":  # Rows have no plain form.
                document.run("revision.accept", {"author": job.author})
        return copy.read_bytes()


def _listed(row: dict[str, Any]) -> Listed:
    story, cell = _story(row["at"]), row.get("cell")
    place = (cell["table"] - 1, cell["row"] - 1, cell["col"]) if cell and story == "body" else None
    return Listed(row["at"], row["text"], story, row["style"], place)


def _story(address: str | None) -> str:
    return next((name for key, name in STORIES.items() if (address or "").startswith(key)), "body")


def _range(at: str, start: int, words: str) -> str:
    return f"{at}:{start}-{start + len(words)}"


if __name__ == "__main__":
    run(lambda job: in_stages(job, edit_document))
