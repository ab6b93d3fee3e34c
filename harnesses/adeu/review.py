"""Accepts, rejects and replies, by the ids that adeu shows as `Chg:N` and `Com:N`."""

from collections.abc import Callable
from typing import Any
from zipfile import ZipFile

from adeu import AcceptChange, RedlineEngine, RejectChange, ReplyComment
from adeu.redline.engine import BatchValidationError
from docx.oxml import parse_xml
from docx.oxml.ns import qn
from harness_kit import Cannot, Edit, nth

Test = Callable[[str, Any], bool]
"""Picks revisions, given the name of a part and an element in it."""


def listed_in(edit: Edit) -> Test:
    listed = {(each["story"], qn(f"w:{each['tag']}"), each["id"]) for each in edit["revisions"]}
    return lambda part, element: (
        (_story(part), element.tag, element.get(qn("w:id"), "")) in listed
        and edit["author"] in (None, element.get(qn("w:author"), edit["author"]))
    )


def made_by(author: str) -> Test:
    return lambda _, element: (
        element.get(qn("w:author")) == author and element.tag != qn("w:comment")
    )


def decide(engine: RedlineEngine, decision: str, is_meant: Test) -> None:
    """Deciding half of a replacement decides the other half too, whose own turn then fails."""
    action = AcceptChange if decision == "accept" else RejectChange
    actions = [action(target_id=f"Chg:{id_}", part=part) for part, id_ in _ids(engine, is_meant)]
    failed = process(engine, actions)
    if _ids(engine, is_meant):
        raise Cannot(f"adeu did not {decision} every change: {failed[:1]}")


def reply(engine: RedlineEngine, edit: Edit) -> ReplyComment:
    def is_meant(_: str, element: Any) -> bool:
        return (
            element.tag == qn("w:comment")
            and element.get(qn("w:author")) == edit["comment_author"]
            and "".join("".join(each.text or "" for each in element.iter(qn("w:t"))).split())
            == "".join(edit["comment"].split())
        )

    _, number = nth(_ids(engine, is_meant), 0, "comment")
    return ReplyComment(target_id=f"Com:{number}", text=edit["text"])


def process(engine: RedlineEngine, changes: list[Any]) -> list[str]:
    """Returns the reason for each refusal."""
    try:
        # A batch that is not partial reloads the document when it fails, and voids the views.
        return [each["reason"] for each in engine.process_batch(changes, partial=True)["failed"]]
    except BatchValidationError as error:
        raise Cannot(str(error)) from error


def _ids(engine: RedlineEngine, is_meant: Test) -> list[tuple[str, str]]:
    """Ids repeat from part to part, so each is given with its part."""
    with ZipFile(engine.save_to_stream()) as saved:
        parts = {name: saved.read(name) for name in saved.namelist() if name.endswith(".xml")}
    found = (
        (name, element.get(qn("w:id"), ""))
        for name, data in parts.items()
        if b":author=" in data
        for element in parse_xml(data).iterfind(f".//*[@{qn('w:id')}]")
        if is_meant(name, element)
    )
    return list(dict.fromkeys(found))


def _story(part: str) -> str:
    stories = ("header", "footer", "footnote", "endnote", "comment", "styles", "numbering")
    return next((each for each in stories if each in part), "body")
