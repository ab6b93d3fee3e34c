"""Inserts and deletes runs, tracked or not, and leaves other authors' revisions theirs."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from datetime import UTC, datetime
from itertools import takewhile

from harness_kit import Cannot
from lxml.etree import _Element
from markup import (
    DELETIONS,
    INSERTIONS,
    child,
    create,
    look,
    name,
    nearest,
    parent_of,
    qualified,
    remove,
    unwrap,
    wrap,
)

DELETED_AS = {"t": "delText", "instrText": "delInstrText"}


class Editor:
    def __init__(
        self, author: str, tracked: bool, ids: Iterator[int], note: Callable[[_Element], _Element]
    ) -> None:
        self.tracked = tracked
        self.note = note
        """Gives the footnote or endnote behind a reference."""
        self._stamp = {"author": author, "date": f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"}
        self._ids = ids
        self._made: set[_Element] = set()

    def revision(self, like: _Element, kind: str) -> _Element:
        revision = create(like, kind)
        for attribute, value in {"id": str(next(self._ids)), **self._stamp}.items():
            revision.set(qualified(like, attribute), value)
        self._made.add(revision)
        return revision

    def made(self, element: _Element | None) -> bool:
        return element in self._made

    def claim(self, run: _Element) -> None:
        """Makes a run that was just placed the editor's own, whatever it was placed inside."""
        _refuse_bound_control(run)
        outside = takewhile(lambda each: name(each) != "p", run.iterancestors())
        for insertion in [each for each in outside if name(each) in INSERTIONS]:
            self._lift(run, insertion)
        if self.tracked:
            wrap(run, self.revision(run, "ins"))

    def delete(self, run: _Element) -> None:
        _refuse_bound_control(run)
        if self.tracked:
            self._strike(run)
            return
        parent = parent_of(run)
        parent.remove(run)
        if name(parent) in (*INSERTIONS, "hyperlink") and not len(parent):
            remove(parent)

    def strike_control(self, control: _Element) -> None:
        """A control's deletion is tracked by two ranges, one across each of its edges."""
        content = next(nearest(control, "sdtContent"))
        (start, end), (last_start, last_end) = self._range(control), self._range(control)
        control.addprevious(start)
        content[:] = [end, *content, last_start]
        control.addnext(last_end)

    def reformat(self, properties: _Element, model: _Element) -> None:
        """A tracked change of run or paragraph properties, unless someone's is already pending."""
        kind = f"{name(properties)}Change"
        old, new = _settings(properties), _settings(model)
        if look(old) == look(new) or child(properties, kind) is not None:
            return
        change, before = self.revision(properties, kind), create(properties, name(properties))
        before.extend(old)
        change.append(before)
        place = sum(name(each) in (*INSERTIONS, *DELETIONS) for each in properties)
        properties[place:place] = map(deepcopy, new)
        properties.append(change)

    def isolate(self, element: _Element) -> _Element:
        """Splits a run or an insertion so that `element` is all that it holds, and returns it."""
        parent = parent_of(element)
        content = [each for each in parent if name(each) != "rPr"]
        place = content.index(element)
        if before := content[:place]:
            parent.addprevious(self._like(parent, before))
        if after := content[place + 1 :]:
            parent.addnext(self._like(parent, after))
        return parent

    def _range(self, like: _Element) -> tuple[_Element, _Element]:
        start = self.revision(like, "customXmlDelRangeStart")
        end = create(like, "customXmlDelRangeEnd")
        end.set(qualified(like, "id"), start.attrib[qualified(like, "id")])
        return start, end

    def _strike(self, run: _Element) -> None:
        for piece in run:
            if name(piece) in DELETED_AS:
                piece.tag = qualified(piece, DELETED_AS[name(piece)])
        previous = run.getprevious()
        if previous is not None and self.made(previous) and name(previous) == "del":
            previous.append(run)
        else:
            wrap(run, self.revision(run, "del"))

    def _lift(self, run: _Element, insertion: _Element) -> None:
        holder = next(each for each in [run, *run.iterancestors()] if each in insertion)
        self.isolate(holder)
        # A control or link cannot be split, so the insertion moves inside it.
        for other in list(nearest(holder, "r", *DELETIONS)):
            if other is not run:
                wrap(other, self._like(insertion, []))
        unwrap(insertion)

    def _like(self, original: _Element, content: list[_Element]) -> _Element:
        """A run or an insertion with other content, in which no revision's id is repeated."""
        copy = original.makeelement(original.tag, original.attrib)
        copy.extend([deepcopy(each) for each in original if name(each) == "rPr"])
        for each in copy.iter():
            if qualified(copy, "id") in each.attrib:
                each.set(qualified(copy, "id"), str(next(self._ids)))
        copy.extend(content)
        return copy


def _refuse_bound_control(run: _Element) -> None:
    """Word would put the old text back, from the data that the control shows."""
    controls = run.iterancestors(qualified(run, "sdt"))
    if any(each.find("{*}sdtPr/{*}dataBinding") is not None for each in controls):
        raise Cannot("the text is in a content control that is bound to data")


def _settings(properties: _Element) -> list[_Element]:
    others = (*INSERTIONS, *DELETIONS, "rPr", "sectPr", "rPrChange", "pPrChange")
    return [each for each in properties if name(each) not in others]
