"""Replaces a name in every part of a package.

Done to both files, this leaves the rest to be compared; what it finds in the output was missed.
"""

import io
import zipfile
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from urllib.parse import quote

from lxml import etree

from unscathed_scoring.grading.edits import RemoveName
from unscathed_scoring.opc.canonical import is_markup
from unscathed_scoring.opc.names import A, W
from unscathed_scoring.opc.package import Package, Part
from unscathed_scoring.opc.xml import Element, parse

_SPLITTABLE = (W.t, W.delText, W.instrText, W.delInstrText, A.t)


class Trace(NamedTuple):
    name: str
    part: Part
    element: Element


class Scrubbed(NamedTuple):
    data: bytes
    traces: list[Trace]


def scrub(package: Package, edits: Sequence[RemoveName]) -> Scrubbed:
    buffer, traces = io.BytesIO(), []
    with zipfile.ZipFile(buffer, "w") as archive:
        for part in package.parts.values():
            data = part.data
            if is_markup(part):
                root = parse(data, part.name)
                traces += [Trace(e.name, part, each) for e in edits for each in _replace(root, e)]
                _drop_initials(root, edits)
                data = etree.tostring(root, encoding="utf-8")
            archive.writestr(part.name, data)
    return Scrubbed(buffer.getvalue(), traces)


def _drop_initials(root: Element, edits: Sequence[RemoveName]) -> None:
    """Those of the person who is renamed may be anything. Everyone else's must stay."""
    for comment in root.iterchildren(W.comment):
        if any(edit.with_ in comment.get(W.author, "") for edit in edits):
            etree.strip_attributes(comment, W.initials)


def _replace(root: Element, edit: RemoveName) -> Iterator[Element]:
    lines: dict[Element, list[Element]] = {}
    for element in root.iter():
        for key, value in element.items():
            if (new := _replaced(value, edit)) != value:
                element.set(key, new)
                yield element
        if element.tag in _SPLITTABLE:
            lines.setdefault(next(element.iterancestors(W.p, A.p), root), []).append(element)
        elif element.text and (new := _replaced(element.text, edit)) != element.text:
            element.text = new
            yield element
    for pieces in lines.values():
        # A name may be whole as it stands, or only once the deleted text in it is passed over.
        for run in (pieces, [each for each in pieces if each.tag != W.delText]):
            for old, new in _spellings(edit):
                yield from _replace_across(run, old, new)


def _spellings(edit: RemoveName) -> list[tuple[str, str]]:
    """As it is written, and as it stands in an address."""
    return list({quote(edit.name): quote(edit.with_), edit.name: edit.with_}.items())


def _replaced(text: str, edit: RemoveName) -> str:
    for old, new in _spellings(edit):
        text = text.replace(old, new)
    return text


def _replace_across(pieces: list[Element], old: str, new: str) -> Iterator[Element]:
    """From the right, so that earlier offsets stay true. The first piece takes the new text."""
    text = "".join(each.text or "" for each in pieces)
    start = text.rfind(old)
    while start >= 0:
        offset, end = 0, start + len(old)
        for piece in pieces:
            own = piece.text or ""
            if offset < end and start < offset + len(own):
                is_first = offset <= start
                piece.text = own[: max(0, start - offset)] + new * is_first + own[end - offset :]
                yield from [piece] if is_first else []
            offset += len(own)
        start = text.rfind(old, 0, start)
