"""A story's atoms laid out as one string, with each thing that has two spellings given one."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import accumulate

from unscathed_scoring.opc.canonical import Node
from unscathed_scoring.opc.names import M
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word import noise
from unscathed_scoring.word.atoms import Atom
from unscathed_scoring.word.links import with_fields_as_links

_CODE_WORD = re.compile(r'"[^"]*"|\S+')
_PAGE_NUMBER = re.compile(r"[\w\s.\-–]{0,12}")


class Stream:
    def __init__(self, atoms: list[Atom]) -> None:
        present = {atom.kind for atom in atoms}
        if kinds.FIELD_CODE in present:
            atoms = _without_page_numbers(_with_whole_codes(with_fields_as_links(atoms)))
        if kinds.MATH in present:
            atoms = _without_empty_equations(atoms)
        offsets = list(accumulate([len(atom.text) for atom in atoms], initial=0))
        placed = list(zip(offsets, atoms, strict=False))
        self.anchors = [each for each in placed if each[1].kind is kinds.ANCHOR]
        self.starts = [offset for offset, atom in placed if atom.text] + offsets[-1:]
        self.atoms = [atom for atom in atoms if atom.text]
        self.text = "".join([atom.text for atom in self.atoms])

    def index_at(self, offset: int) -> int:
        return min(bisect_right(self.starts, offset), len(self.atoms)) - 1

    def atom_at(self, offset: int) -> Atom | None:
        return self.atoms[self.index_at(offset)] if self.atoms else None

    def pieces(self, start: int, end: int) -> Iterator[tuple[int, str, Atom]]:
        """The offset, text and atom of each piece between two offsets."""
        index = self.index_at(start)
        while start < end:
            stop = min(end, self.starts[index + 1])
            yield start, self.text[start:stop], self.atoms[index]
            start, index = stop, index + 1

    def words(self, start: int, end: int) -> str:
        """What a reader would quote of this stretch."""
        return "".join(
            " ¶ " if atom.kind is kinds.PARAGRAPH else text
            for _, text, atom in self.pieces(start, end)
            if atom.kind in (kinds.TEXT, kinds.MATH_TEXT, kinds.PARAGRAPH)
        ).removesuffix(" ¶ ")

    @cached_property
    def _marks(self) -> list[int]:
        ends = (kinds.PARAGRAPH, kinds.UNCHANGED)
        return [self.starts[i] for i, atom in enumerate(self.atoms) if atom.kind in ends]

    def paragraph_span(self, offset: int) -> tuple[int, int]:
        """From the start of the paragraph that holds this offset to its mark."""
        index = bisect_left(self._marks, offset)
        start = self._marks[index - 1] + 1 if index else 0
        return start, self._marks[index] if index < len(self._marks) else len(self.text)

    def mark_at(self, offset: int) -> Atom | None:
        mark = self.atom_at(self.paragraph_span(offset)[1])
        return mark if mark is not None and mark.kind is kinds.PARAGRAPH else None


def _with_whole_codes(atoms: list[Atom]) -> list[Atom]:
    """A field's code is one atom however its runs were split."""
    result: list[Atom] = []
    pending: list[Atom] = []
    for atom in [*atoms, None]:
        if atom is not None and atom.kind is kinds.ANCHOR:
            result.append(atom)
            continue
        is_code = atom is not None and atom.kind is kinds.FIELD_CODE
        if pending and not (atom and is_code and atom.revisions == pending[0].revisions):
            code = " ".join(_CODE_WORD.findall("".join(each.text for each in pending)))
            if code:
                code = _with_keyword_in_capitals(code) if _opens_a_field(result) else code
                details = [each.value for each in pending if isinstance(each.value, Node)]
                first = next(each for each in pending if each.text.strip())
                result.append(
                    replace(
                        first,
                        text=kinds.FIELD_CODE.symbol,
                        value=(code, *details) if details else code,
                    )
                )
            pending = []
        if atom is not None:
            (pending if is_code else result).append(atom)
    return result


def _opens_a_field(atoms: list[Atom]) -> bool:
    kinds_back = (each.kind for each in reversed(atoms) if each.kind is not kinds.ANCHOR)
    return next(kinds_back, None) is kinds.FIELD


def _with_keyword_in_capitals(code: str) -> str:
    keyword, space, rest = code.partition(" ")
    return keyword.upper() + space + rest if keyword.isalpha() else code


def _without_page_numbers(atoms: list[Atom]) -> list[Atom]:
    result: list[Atom] = []
    is_page_field: list[bool] = []
    for atom in atoms:
        if atom.kind is kinds.FIELD:
            is_page_field.append(False)
        elif not is_page_field:
            pass
        elif atom.kind is kinds.FIELD_END:
            if is_page_field.pop() and result[-1].kind is kinds.FIELD_CODE:
                # Any save may give it the result that it lacks.
                divider = replace(atom, kind=kinds.FIELD_RESULT, text=kinds.FIELD_RESULT.symbol)
                result += [divider, _page_number(atom)]
        elif atom.kind is kinds.FIELD_CODE:
            is_page_field[-1] |= str(atom.value).split()[0].upper() in noise.PAGE_FIELDS
        elif is_page_field[-1] and atom.kind is kinds.TEXT and _PAGE_NUMBER.fullmatch(atom.text):
            last = result[-1]
            if last.kind is kinds.PAGE_NUMBER and last.revisions == atom.revisions:
                continue
            atom = _page_number(atom)
        result.append(atom)
    return result


def _page_number(atom: Atom) -> Atom:
    """Word turns proofing off for a number that it refreshes."""
    formats = tuple(
        each._replace(properties={k: v for k, v in each.properties.items() if k != "noProof"})
        for each in atom.formats
    )
    return replace(atom, kind=kinds.PAGE_NUMBER, text=kinds.PAGE_NUMBER.symbol, formats=formats)


def _without_empty_equations(atoms: list[Atom]) -> list[Atom]:
    """The shell that is left when a whole equation's deletion is accepted."""
    result: list[Atom] = []
    for atom in atoms:
        is_shell = atom.kind is kinds.MATH_END and atom.node.tag in (M.oMath, M.oMathPara)
        if is_shell and result and result[-1].kind is kinds.MATH and result[-1].node is atom.node:
            result.pop()
        else:
            result.append(atom)
    return result
