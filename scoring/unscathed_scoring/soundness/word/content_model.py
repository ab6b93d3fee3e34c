"""Elements in places, orders or with attributes that the standard does not allow."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise

from lxml import etree

from unscathed_scoring.findings import Rule, quote
from unscathed_scoring.opc.names import MC, MICROSOFT, STANDARD, M, W
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element, local_name, tag_of
from unscathed_scoring.soundness.content_rules import (
    BAD_VALUE,
    LOOSE_TEXT,
    MISPLACED,
    MISSING,
    OUT_OF_ORDER,
    PROPERTY_ORDER,
    STRAY,
)
from unscathed_scoring.soundness.fault import MAX_FAULTS, Fault
from unscathed_scoring.soundness.word.gate import BLOCKS, WHOLES, gate
from unscathed_scoring.soundness.word.grammar import TEXT, UNCHECKED, Slot, model
from unscathed_scoring.soundness.word.models import DEFINITIONS, PROPERTY_LISTS, ROOTS
from unscathed_scoring.soundness.word.reading import SPACE, parent_of
from unscathed_scoring.soundness.word.scan import WordScope
from unscathed_scoring.soundness.word.values import VALUES
from unscathed_scoring.word.untouched import Untouched, untouched

# The standard's other vocabularies, such as DrawingML, belong inside an element that is unchecked.
_GUESTS = (*MICROSOFT, M.braced, MC.braced, f"{STANDARD}schemaLibrary/")
# Below this size, building the gate takes longer than the full look.
_WORTH_GATING = 32 * 2**10
# The gate spends time on each error in proportion to the siblings before it. So a large part, or a
# wide block, goes through piece by piece.
_LARGEST_GATED = 256 * 2**10
_WIDEST_GATED = 1000


def content_model(scope: WordScope) -> Iterator[Fault]:
    definitions = filter(None, map(scope.document.part, DEFINITIONS))
    parts = [part for part in (*scope.document.story_parts, *definitions) if scope.changed(part)]
    gated = sum(len(part.data) for part in parts) > _WORTH_GATING
    for part in parts:
        # Only a fault in what was touched can be new. Telling whether it is takes all of them.
        if not _is_cleared_where_touched(scope, part, gated):
            yield from _faults(scope, Walk(part, gated, None))


def _is_cleared_where_touched(scope: WordScope, part: Part, gated: bool) -> bool:
    source = scope.source_of(part)
    if source is None or not (edit := untouched(part, source)):
        return False
    found = _faults(scope, Walk(part, gated, edit))
    if not found or not edit.spares(b"<w:p>", b"<w:p ", b"</w:p>"):
        return not found
    # Within one paragraph, flawed markup that is the source's byte for byte was kept or copied.
    before = Walk(source, gated, untouched(source, part))
    before.visit_root(ROOTS.get(scope.role(part), ""))
    return set(map(_flawed_markup, found)) <= set(map(_flawed_markup, before.faults))


def _flawed_markup(fault: Fault) -> object:
    """With its paragraph's position, since a flaw that is copied to another one may be new."""
    assert fault.element is not None
    block = next(fault.element.iterancestors(W.p), fault.element)
    steps = pairwise([block, *block.iterancestors()])
    position = tuple(outer.index(inner) for inner, outer in steps)
    return fault.rule, position, etree.tostring(parent_of(fault.element), with_tail=False)


def _faults(scope: WordScope, walk: "Walk") -> list[Fault]:
    if kind := ROOTS.get(scope.role(walk.part)):
        walk.visit_root(kind)
    if kind not in DEFINITIONS:
        narrowed = walk.passed_over and scope.edited_blocks
        for box in (narrowed or scope.scan(walk.part))["text boxes"]:
            walk.visit(box, "txbxContent")
    return walk.faults


class Walk:
    def __init__(self, part: Part, gated: bool, passed_over: Untouched | None) -> None:
        self.faults: list[Fault] = []
        self.part = part
        self.passed_over = passed_over
        in_pieces = len(part.data) > _LARGEST_GATED or bool(passed_over)
        self._gated = (BLOCKS if in_pieces else BLOCKS | WHOLES) if gated else frozenset()
        root = part.root
        ignorable = root.get(MC.Ignorable, "").split()
        self._extensions = (*_GUESTS, *(f"{{{root.nsmap.get(p)}}}" for p in ignorable))

    def visit_root(self, kind: str) -> None:
        root = self.part.root
        if root.tag == W.braced + kind:
            self.visit(root, kind)
        else:
            self._report(MISPLACED, root, f"the part holds {_name(root)} in place of <w:{kind}>")

    def visit(self, element: Element, kind: str) -> None:
        if kind == UNCHECKED:
            return
        if kind in self._gated and len(element) <= _WIDEST_GATED and gate()(element):
            return
        self._attributes(element, kind)
        if kind != TEXT:
            self._loose_text(element, element.text)
        self._children(element, kind)

    def _attributes(self, element: Element, kind: str) -> None:
        declared = model(kind).attributes
        for name, value in element.items():
            if name in declared:
                self._value(element, name, value, declared[name].value)
            elif name.startswith(W.braced) or not name.startswith("{"):
                self._report(STRAY, element, f"{_name(element)} has no attribute {_short(name)}")
        for name, attribute in declared.items():
            if attribute.required and element.get(name) is None:
                self._report(MISSING, element, f"{_name(element)} lacks its {_short(name)}")

    def _value(self, element: Element, name: str, value: str, kind: str) -> None:
        valid = re.fullmatch(VALUES[kind].pattern, value, re.ASCII)
        if not valid or (kind == "id" and not -(2**31) <= float(value) < 2**31):
            about = f"the {_short(name)} of {_name(element)}"
            message = f"{about} is {quote(value)}, but must be {VALUES[kind].description}"
            self._report(BAD_VALUE, element, message, about if kind == "id" else message)

    def _loose_text(self, element: Element, text: str | None) -> None:
        if text and text.strip(SPACE):
            message = f"the text {quote(text.strip())} is loose in {_name(element)}, not in <w:t>"
            self._report(LOOSE_TEXT, element, message)

    def _children_to_visit(self, element: Element) -> Iterable[Element]:
        """Order is a matter of neighbours, so the untouched ones on each side are visited too."""
        leading, trailing = self.passed_over.edges(element) if self.passed_over else (0, 0)
        if leading + trailing == 0:
            return element
        return element[max(0, leading - 1) : len(element) - trailing + 1]

    def _children(self, element: Element, kind: str) -> None:
        slots, slots_for, _ = model(kind)
        position, previous = -1, element
        for child in self._children_to_visit(element):
            if kind != TEXT:
                self._loose_text(element, child.tail)
            tag = tag_of(child)
            slot = _fit(slots_for.get(tag, []), position)
            if slot is None:
                self._unexpected(child, element, kind)
                continue
            if slot.position < position or (slot.position == position and not slot.repeats):
                self._out_of_order(child, previous, element, kind)
            position, previous = slot.position, child
            self.visit(child, slot.kinds[tag])
        for slot in slots:
            if slot.required and next(element.iterchildren(*slot.kinds), None) is None:
                wanted = _short(next(iter(slot.kinds)))
                self._report(MISSING, element, f"{_name(element)} lacks its <{wanted}>")

    def _unexpected(self, child: Element, parent: Element, kind: str) -> None:
        tag = tag_of(child)
        if kind != TEXT and tag.startswith(self._extensions) and not tag.startswith(W.braced):
            return
        is_property = kind == "settings" or (kind in PROPERTY_LISTS and tag in _known_properties())
        message = f"{_name(child)} may not stand inside {_name(parent)}"
        self._report(STRAY if is_property else MISPLACED, child, message)

    def _out_of_order(self, child: Element, earlier: Element, parent: Element, kind: str) -> None:
        # LibreOffice writes a mark's formatting after the record, and nobody reports a refusal.
        ends_the_list = tag_of(earlier).endswith("Change") and child.tag != W.rPr
        broken = OUT_OF_ORDER if kind not in PROPERTY_LISTS or ends_the_list else PROPERTY_ORDER
        problem = "is repeated" if child.tag == earlier.tag else f"comes after {_name(earlier)}"
        message = f"{_name(child)} {problem} in {_name(parent)}"
        self._report(broken, child, message, _name(child) + _name(parent))

    def _report(self, broken: Rule, element: Element, message: str, subject: str = "") -> None:
        if len(self.faults) < MAX_FAULTS:
            fault = Fault(broken, message, self.part, element, subject or message, inherited=True)
            self.faults.append(fault)


def _fit(slots: list[Slot], position: int) -> Slot | None:
    """The first of these slots that is not behind; failing that, the last."""
    for slot in slots:
        if slot.position >= position:
            return slot
    return slots[-1] if slots else None


@cache
def _known_properties() -> set[str]:
    return {tag for kind in ("rPr", "pPr", "tblPr", "tcPr") for tag in model(kind).slots_for}


def _name(element: Element) -> str:
    return f"<{_short(tag_of(element))}>"


def _short(name: str) -> str:
    """Word's names get their usual prefix whichever one the file uses."""
    return f"w:{local_name(name)}" if name.startswith(W.braced) else local_name(name)
