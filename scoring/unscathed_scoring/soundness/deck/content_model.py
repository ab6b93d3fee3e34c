"""Elements in places, orders or with values that the standard does not allow."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from lxml import etree

from unscathed_scoring.findings import Rule, quote
from unscathed_scoring.opc.names import MC, A, P
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element, local_name, tag_of, whole_number
from unscathed_scoring.soundness import content_rules as shared
from unscathed_scoring.soundness.deck import rules
from unscathed_scoring.soundness.deck.gate import gate
from unscathed_scoring.soundness.deck.grammar import MODELS, PROPERTIES, REQUIRED, UNREAD, VALUES
from unscathed_scoring.soundness.deck.scope import DeckScope
from unscathed_scoring.soundness.fault import Fault

Problems = tuple[tuple[Rule, str], ...]


_LOOSE = etree.XPath(
    "descendant::a:p/text()[normalize-space()] | descendant::a:r/text()[normalize-space()]",
    namespaces={"a": A.braced[1:-1]},
)
_UNADJUSTABLE = re.compile(r"rect|ellipse|line|diamond|rtTriangle|flowChart\w+|straightConnector1")


def content_model(scope: DeckScope) -> Iterator[Fault]:
    main = scope.opened.main
    if scope.changed(main):
        # A custom show names its slides with the tag of a slide's root, so it is passed over.
        yield from _faults(main, main.root.iter(P.presentation, P.sldIdLst, P.sldSz))
    for part in (page.part for page in scope.changed_pages()):
        yield from _faults(part, [part.root])
        for each in part.root.iterchildren(P.cSld, P.timing):
            if not gate()(each):
                unread = {e for holder in each.iter(*UNREAD) for e in holder.iterdescendants()}
                yield from _faults(
                    part, (e for e in each.iter(*MODELS, *VALUES) if e not in unread)
                )
                yield from _loose_text(part, each)
        yield from _tables(part)
        yield from _guides(part)


def _faults(part: Part, elements: Iterable[Element]) -> Iterator[Fault]:
    for element in elements:
        tag = tag_of(element)
        children = _children(tag, tuple(map(tag_of, element))) if tag in MODELS else ()
        for rule, message in (*children, *_values(tag, tuple(element.items()))):
            yield _fault(rule, message, part, element)


def _fault(rule: Rule, message: str, part: Part, element: Element) -> Fault:
    if rule is rules.UNSHOWN_TEXT:
        hidden = element.iterfind(A.endParaRPr)
        words = "".join(str(t) for end in hidden for e in end.itersiblings() for t in e.itertext())
        return Fault(rule, f"the text {quote(words)} {message}", part, element, message, True)
    return Fault(rule, message, part, element, message, inherited=True)


# A deck repeats a few dozen sequences of children thousands of times.
@lru_cache(maxsize=4096)
def _children(tag: str, children: tuple[str, ...]) -> Problems:
    slots, problems = MODELS[tag], []
    position, previous = -1, ""
    for child in (
        each for each in children if each.startswith((A.braced, P.braced)) or "}" not in each
    ):
        found = next((index for index, slot in enumerate(slots) if child in slot.tags), None)
        if found is None:
            rule = shared.STRAY if tag in PROPERTIES else shared.MISPLACED
            problems.append((rule, f"{_name(child)} may not stand inside {_name(tag)}"))
            continue
        if found < position or (found == position and not slots[found].repeats):
            problems.append(_out_of_order(tag, child, previous, children[0]))
        position, previous = found, child
    # What is missing may be inside an alternative.
    for slot in slots if MC.AlternateContent not in children else ():
        if slot.is_required and not any(each in children for each in slot.tags):
            problems.append((shared.MISSING, f"{_name(tag)} lacks its {_name(slot.tags[0])}"))
    return tuple(problems)


def _out_of_order(tag: str, child: str, previous: str, first: str) -> tuple[Rule, str]:
    if previous == A.endParaRPr and child in (A.r, A.br, A.fld):
        return rules.UNSHOWN_TEXT, f"comes after {_name(previous)}, so it is not shown"
    problem = "is repeated" if child == previous else f"comes after {_name(previous)}"
    # Popular libraries write paragraph properties again for each run, or after a leading break.
    is_contested = tag in PROPERTIES or (child == A.pPr and first in (A.pPr, A.br))
    rule = shared.PROPERTY_ORDER if is_contested else shared.OUT_OF_ORDER
    return rule, f"{_name(child)} {problem} in {_name(tag)}"


@lru_cache(maxsize=4096)
def _values(tag: str, attributes: tuple[tuple[str, str], ...]) -> Problems:
    known, found = VALUES.get(tag, {}), dict(attributes)
    # An extension has the same tag as a size.
    required = () if tag == A.ext and "uri" in found else REQUIRED.get(tag, ())
    missing = (name for name in required if name not in found)
    problems = [(shared.MISSING, f"{_name(tag)} lacks its {name}") for name in missing]
    for name, value in attributes:
        if name in known and not known[name].allows(value.strip()):
            about = f"the {name} of {_name(tag)} is {quote(value)}"
            message = f"{about}, but must be {known[name].description}"
            problems.append((shared.BAD_VALUE, message))
    return tuple(problems)


def _loose_text(part: Part, within: Element) -> Iterator[Fault]:
    for text in _LOOSE(within):
        message = f"the text {quote(text.strip())} is loose in a paragraph, not in <a:t>"
        yield _fault(shared.LOOSE_TEXT, message, part, text.getparent())


def _tables(part: Part) -> Iterator[Fault]:
    for table in part.root.iter(A.tbl):
        width, rows = len(table.findall(f"{A.tblGrid}/{A.gridCol}")), table.findall(A.tr)
        for index, row in enumerate(rows):
            cells = row.findall(A.tc)
            if len(cells) != width:
                message = f"a row has {len(cells)} cells in a table of {width} columns"
                yield _fault(rules.RAGGED_TABLE, message, part, row)
            for column, cell in enumerate(cells):
                right, bottom = (
                    whole_number(cell.get(name), 1) for name in ("gridSpan", "rowSpan")
                )
                if column + right > len(cells) or index + bottom > len(rows):
                    yield _fault(
                        rules.RAGGED_TABLE, "a merged cell runs out of its table", part, cell
                    )


def _guides(part: Part) -> Iterator[Fault]:
    adjusted = (each for guide in part.root.iter(A.gd) for each in guide.iterancestors(A.prstGeom))
    for geometry in dict.fromkeys(adjusted):
        if _UNADJUSTABLE.fullmatch(preset := geometry.get("prst", "")):
            message = f"a {quote(preset)} has nothing to adjust, but has an adjust value"
            yield _fault(rules.NEEDLESS_GUIDE, message, part, geometry)


def _name(tag: str) -> str:
    prefix = "p:" if tag.startswith(P.braced) else "a:" if tag.startswith(A.braced) else ""
    return f"<{prefix}{local_name(tag)}>"
