"""Complex fields: runs that begin one, give its code, separate its result and end it."""

from collections.abc import Iterable, Iterator

from lxml.etree import _Element
from markup import attribute, create, descendants, name, substitute
from text import set_text


def fields_in(pieces: Iterable[_Element]) -> Iterator[list[_Element]]:
    """The pieces of each whole field, from its beginning to its end."""
    unfinished: list[list[_Element]] = []
    for piece in pieces:
        if _step(piece) == "begin":
            unfinished.append([])
        for each in unfinished:
            each.append(piece)
        if _step(piece) == "end" and unfinished:
            yield unfinished.pop()


def stray_code(root: _Element) -> set[_Element]:
    """Code outside any field, which Word would show as text."""
    pieces = descendants(root, "fldChar", "instrText")
    inside = {piece for field in fields_in(pieces) for piece in field}
    return {each for each in pieces if name(each) == "instrText"} - inside


def _step(piece: _Element) -> str:
    return attribute(piece, "fldCharType") if name(piece) == "fldChar" else ""


def spell_out(field: _Element) -> None:
    """A simple field cannot be tracked, but the runs that say the same can."""
    begin, separate, end = (
        create(field, "fldChar", fldCharType=each) for each in ("begin", "separate", "end")
    )
    begin.attrib.update({key: value for key, value in field.items() if not key.endswith("}instr")})
    code = create(field, "instrText")
    set_text(code, attribute(field, "instr"))
    runs = [create(field, "r") for _ in range(4)]
    for run, piece in zip(runs, (begin, code, separate, end), strict=True):
        run.append(piece)
    substitute(field, [*runs[:3], *field, runs[3]])
