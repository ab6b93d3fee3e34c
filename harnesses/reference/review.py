"""Notes which of other people's revisions are to be accepted or rejected."""

from collections.abc import Iterator

from harness_kit import Cannot, Edit
from lxml import etree
from lxml.etree import _Element
from markup import DECISION, attribute, name
from resolving import resolve_settings
from targets import Targets


def decide(targets: Targets, decisions: list[Edit]) -> None:
    """Formatting is settled now, for new text to copy. Text waits, since addresses describe it."""
    found: dict[tuple[str, str, str], list[_Element]] = {}
    for story, root in _parts(targets):
        for each in root.iter(etree.Element):
            if name(each) and attribute(each, "id"):
                found.setdefault((story, name(each), attribute(each, "id")), []).append(each)
    for edit in decisions:
        for listed in edit["revisions"]:
            revisions = found.get((listed["story"], listed["tag"], str(listed["id"])))
            if not revisions:
                raise Cannot("no such revision was found")
            for each in revisions:
                if _is_by(each, edit["author"]) and DECISION not in each.attrib:
                    targets.package.touch(each).set(DECISION, edit["op"])
    for root in targets.package.touched():
        resolve_settings(root)


def _is_by(revision: _Element, author: str | None) -> bool:
    """Some writers give the same id to several revisions."""
    return author is None or attribute(revision, "author") in (author, "")


def _parts(targets: Targets) -> Iterator[tuple[str, _Element]]:
    yield from targets.stories()
    for kind in ("styles", "numbering", "glossaryDocument"):
        if (root := targets.part(kind)) is not None:
            yield kind.removesuffix("Document"), root
