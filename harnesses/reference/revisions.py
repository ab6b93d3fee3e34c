"""Writes tracked changes, and leaves other authors' revisions theirs."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from datetime import UTC, datetime
from itertools import takewhile

from lxml import etree
from lxml.etree import _Element
from markup import (
    DECISION,
    DELETIONS,
    INSERTIONS,
    attribute,
    child,
    create,
    look,
    name,
    nearest,
    parent_of,
    qualified,
    set_attribute,
    unwrap,
    wrap,
)
from package import Package
from properties import ensure, put, replace_settings, settings
from targets import Targets
from text import DELETED_AS, formatting


class Editor:
    def __init__(self, package: Package, author: str, tracked: bool) -> None:
        self.package = package
        self.targets = Targets(package)
        self.tracked = tracked
        self.stamp = {"author": author, "date": f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"}
        self.bound_controls: dict[_Element, None] = {}
        """Those whose text has changed, and whose stored value has to follow."""
        self.marked: dict[_Element, None] = {}
        """Paragraphs whose mark the editor has inserted or deleted."""
        self._ids = package.unused_ids()
        self._last_reserved: dict[_Element, _Element] = {}

    def new_id(self) -> str:
        return str(next(self._ids))

    def revision(self, like: _Element, kind: str) -> _Element:
        stamp = {} if kind == "tblGridChange" else self.stamp
        revision = create(like, kind, id=self.new_id(), **stamp)
        if not self.tracked:
            revision.set(DECISION, "accept")
        return revision

    def made(self, element: _Element | None) -> bool:
        return attribute(element, "author") == self.stamp["author"]

    def reserve(self, neighbour: _Element, position: str) -> _Element:
        """A stand-in for what will go beside `neighbour`. Several at one place keep their order."""
        place = etree.Comment("reserved")
        if position == "after":
            self._last_reserved.get(neighbour, neighbour).addnext(place)
            self._last_reserved[neighbour] = place
        else:
            neighbour.addprevious(place)
        return place

    def claim(self, run: _Element) -> None:
        """Makes a run that was just placed the editor's own, whatever it was placed inside."""
        self.free(run)
        self.track(run, "ins")

    def free(self, element: _Element) -> None:
        """Splits the revisions around an element, so that it is in none."""
        outside = takewhile(lambda each: name(each) != "p", element.iterancestors())
        for insertion in [each for each in outside if name(each) in (*INSERTIONS, *DELETIONS)]:
            self._lift(element, insertion)

    def delete(self, run: _Element) -> None:
        self.track(run, "del")

    def track(self, run: _Element, kind: str) -> None:
        for control in run.iterancestors(qualified(self.targets.body, "sdt")):
            if control.find("{*}sdtPr/{*}dataBinding") is not None:
                self.bound_controls[control] = None
        for piece in run if kind == "del" else ():
            if name(piece) in DELETED_AS:
                piece.tag = qualified(piece, DELETED_AS[name(piece)])
        previous = run.getprevious()
        if previous is not None and name(previous) == kind and self.made(previous):
            previous.append(run)
        else:
            wrap(run, self.revision(self.targets.body, kind))

    def track_mark(self, paragraph: _Element, kind: str) -> None:
        mark = ensure(paragraph, "pPr", "rPr")
        if child(mark, kind) is None:
            put(mark, self.revision(mark, kind))
            self.marked[paragraph] = None

    @contextmanager
    def reformatting(self, properties: _Element) -> Iterator[_Element]:
        """Records what the settings were, unless a pending change already does."""
        kind, before = f"{name(properties)}Change", create(properties, name(properties))
        before.extend(map(deepcopy, settings(properties)))
        yield properties
        if child(properties, kind) is None and look(before) != look(settings(properties)):
            put(properties, self.revision(properties, kind)).append(before)

    def take_format(self, properties: _Element, model: _Element) -> None:
        """Joined paragraphs get the look of the later mark, so that is given the right one."""
        wanted = formatting(model)
        marks = ensure(properties, "rPr"), ensure(wanted, "rPr")
        for target, source in ((properties, wanted), marks):
            if all(self.made(each) for each in target if name(each).endswith("Change")):
                with self.reformatting(target):
                    replace_settings(target, settings(source))

    def isolate(self, element: _Element) -> _Element:
        """Splits a run or an insertion so that `element` is all that it holds, and returns it."""
        parent = parent_of(element)
        content = [each for each in parent if name(each) != "rPr"]
        place = content.index(element)
        if before := content[:place]:
            parent.addprevious(self.like(parent, before))
        if after := content[place + 1 :]:
            parent.addnext(self.like(parent, after))
        return parent

    def like(self, original: _Element, content: list[_Element]) -> _Element:
        """A run or a wrapper with other content, in which no revision's id is repeated."""
        copy = original.makeelement(original.tag, original.attrib)
        copy.extend([deepcopy(each) for each in original if name(each).endswith("Pr")])
        for each in copy.iter():
            if qualified(copy, "id") in each.attrib:
                set_attribute(each, "id", self.new_id())
        copy.extend(content)
        return copy

    def _lift(self, run: _Element, insertion: _Element) -> None:
        holder = next(each for each in [run, *run.iterancestors()] if each in insertion)
        self.isolate(holder)
        # A control or link cannot be split, so the insertion moves inside it.
        for other in list(nearest(holder, "r", *DELETIONS)):
            if other is not run:
                wrap(other, self.like(insertion, []))
        unwrap(insertion)
