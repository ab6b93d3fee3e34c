"""Compares every part that is not a story or a definition, by following relationships."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator
from functools import cached_property
from itertools import zip_longest

from lxml import etree

from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.attributes import describe_values
from unscathed_scoring.fidelity.pair import Pair
from unscathed_scoring.fidelity.report import Report
from unscathed_scoring.findings import Rule
from unscathed_scoring.opc.canonical import Node, first_difference, is_markup
from unscathed_scoring.opc.names import W15, W
from unscathed_scoring.opc.package import Part, Relationship
from unscathed_scoring.opc.xml import Element, local_name, tag_of
from unscathed_scoring.word import noise
from unscathed_scoring.word.bindings import BINDINGS, stored_node, stores_of
from unscathed_scoring.word.document import STORY_KINDS, Document
from unscathed_scoring.word.stories import Model, rough_text

# The children of these parts' roots are compared as stories, comments and definitions.
_MODELLED_CHILDREN = {
    "officeDocument": W.all("body"),
    "glossaryDocument": W.all("docParts"),
    "footnotes": W.all("footnote"),
    "endnotes": W.all("endnote"),
    "comments": W.all("comment"),
    "commentsExtended": (W15.commentEx,),
    "styles": W.all("style docDefaults latentStyles"),
    "numbering": W.all("abstractNum num numPicBullet numIdMacAtCleanup"),
}
# Compared where the text points at them. One that nothing points at is only bloat.
_POINTED_AT = frozenset({"header", "footer", "image", "hyperlink", "oleObject", "package", "chart"})
_LISTS_OF_VALUES = frozenset(
    {"settings", "core-properties", "extended-properties", "custom-properties", "fontTable"}
    | {"commentsExtensible", *_MODELLED_CHILDREN}
)
# What Word takes a file to be that does not say ([MS-DOCX] 2.3.5).
_ASSUMED_MODE = "compatibilityMode", "12"
_USUAL_MEASURES = {W.defaultTabStop: "720", W.hyphenationZone: "360"}
_TRACK_CHANGES = "trackRevisions"
_NEVER_BY_DEFAULT = frozenset(
    {
        *("documentProtection", "writeProtection", "attachedTemplate", "linkStyles", "mailMerge"),
        *("mirrorMargins", "gutterAtTop", "evenAndOddHeaders", "bookFoldPrinting", "printTwoOnOne"),
        *("removePersonalInformation", "removeDateAndTime", "revisionView"),
    }
)


class Parts:
    def __init__(self, pair: Pair, report: Report) -> None:
        self._pair = pair
        self._report = report
        self._waiting: deque[tuple[Part, Part]] = deque()

    @cached_property
    def _bound_values(self) -> set[Element]:
        """The stored values of controls that were edited. Soundness checks that they agree."""
        source, output = self._pair.source.document, self._pair.output.document
        before, after = _bound_controls(source), _bound_controls(output)
        found: set[Element] = set()
        for key in before.keys() & after.keys():
            (binding, was), (_, now) = before[key], after[key]
            if was != now:
                nodes = (stored_node(binding, stores_of(each)) for each in (source, output))
                found.update(each for each in nodes if etree.iselement(each) and len(each) == 0)
        return found

    def _is_explained(self, element: Element) -> bool:
        return element in self._bound_values

    def compare(self) -> None:
        source, output = self._pair.source.document, self._pair.output.document
        if source.main is source.package.main:
            self._waiting.append((source.package.top, output.package.top))
            if source.main.media_type != output.main.media_type:
                message = (
                    f"the file was {source.main.content_type} and is now {output.main.content_type}"
                )
                self._report.add(rules.PART_CHANGED, message, output.main)
        self._waiting.append((source.main, output.main))
        seen = set()
        while self._waiting:
            if (parts := self._waiting.popleft()) not in seen:
                seen.add(parts)
                self._related(*parts)
        self._unreferenced_notes()

    def _related(self, before: Part, after: Part) -> None:
        old, new = _by_type(before), _by_type(after)
        for relationship_type in {**old, **new}:
            unmatched = self._unmatched(
                old.get(relationship_type, []), new.get(relationship_type, [])
            )
            for was, now in zip_longest(*unmatched):
                self._relationship(was, now, after)

    def _unmatched(
        self, old: list[Relationship], new: list[Relationship]
    ) -> tuple[list[Relationship], list[Relationship]]:
        if len(old) == len(new) == 1 and old[0].kind in ("officeDocument", *STORY_KINDS):
            is_same = old[0].part and new[0].part and old[0].part.data == new[0].part.data
            return ([], []) if is_same and old[0].kind in STORY_KINDS else (old, new)
        old, new = _without_pairs(old, new, self._pair.references.same_target)
        if old and old[0].kind in _LISTS_OF_VALUES:
            return old, new
        source, output = self._pair.source.canonical, self._pair.output.canonical
        return _without_pairs(old, new, lambda a, b: source.target(a) == output.target(b))

    def _relationship(
        self, old: Relationship | None, new: Relationship | None, owner: Part
    ) -> None:
        either = old or new
        assert either is not None
        before, after = old and old.part, new and new.part
        name = either.part.name if either.part else either.target
        label = f"the {either.kind} part {name}"
        if either.kind in _LISTS_OF_VALUES:
            self._values(either.kind, before, after, owner)
            if either.kind == "glossaryDocument" and not (before and after):
                self._report.add(
                    rules.LOST if before else rules.ADDED,
                    f"{label} is {'gone' if before else 'new'}",
                    owner,
                )
        elif either.kind == "webSettings" or (either.kind == "theme" and old is None):
            self._report.add(rules.UNSEEN_CHANGE, f"{label} differs", after or owner)
        elif new is None:
            self._report.add(rules.LOST, f"{label} is gone", owner)
        elif old is None:
            self._report.add(rules.ADDED, f"{label} was added", after or owner)
        elif before and after and is_markup(before) and is_markup(after):
            self._markup(label, before, after)
        else:
            self._report.add(rules.PART_CHANGED, f"{label} has other content", after or owner)

    def _markup(self, label: str, before: Part, after: Part) -> None:
        old = self._pair.source.canonical.node(before.root, before, hollow=self._is_explained)
        new = self._pair.output.canonical.node(after.root, after, hollow=self._is_explained)
        if old != new:
            self._report.add(rules.PART_CHANGED, f"in {label}, {first_difference(old, new)}", after)
        self._waiting.append((before, after))

    def _values(self, kind: str, before: Part | None, after: Part | None, owner: Part) -> None:
        old = dict(self._read_values(self._pair.source, kind, before))
        new = dict(self._read_values(self._pair.output, kind, after))
        if before and after:
            old["root"], new["root"] = tag_of(before.root), tag_of(after.root)
        for key in {**old, **new}:
            if old.get(key) != new.get(key):
                rule, message = _describe(kind, key, old.get(key), new.get(key))
                # A file with no such part gets a tool's default one.
                is_default = before is None and kind in ("settings", "core-properties")
                is_default &= key not in _NEVER_BY_DEFAULT
                is_default |= key in noise.FILLED_IN and key not in old
                is_unseen = is_default and rule is rules.PART_CHANGED
                self._report.add(
                    rules.UNSEEN_CHANGE if is_unseen else rule, message, after or owner
                )

    def _read_values(
        self, model: Model, kind: str, part: Part | None
    ) -> Iterator[tuple[str, Hashable]]:
        if part is None:
            return
        for name, value in model.canonical.attributes(part.root, part, (W.conformance,)):
            if local_name(name) != "schemaLocation":
                yield local_name(name), value
        seen: dict[str, int] = {}
        for element in _value_elements(kind, part.root):
            node = model.canonical.node(element, part, noise.SETTINGS, self._is_explained)
            node = node._replace(attributes=tuple(a for a in node.attributes if a[0] != "pid"))
            if element.tag in (W.clickAndTypeStyle, W.defaultTableStyle):
                node = node._replace(
                    attributes=((W.val, model.style_name(element.get(W.val, ""))),)
                )
            if not (self._is_explained(element) or _says_nothing(kind, node)):
                key = element.get("name") or element.get(W.name) or local_name(tag_of(element))
                seen[key] = seen.get(key, 0) + 1
                yield key if seen[key] == 1 else f"{key} {seen[key]}", node

    def _unreferenced_notes(self) -> None:
        for kind in ("footnotes", "endnotes"):
            part = self._pair.source.document.part(kind)
            if part is None or self._pair.references.same_kind_of_part(kind):
                continue
            old, new = (
                model.unreferenced_notes(kind) for model in (self._pair.source, self._pair.output)
            )
            if any(note not in new for note in old):
                self._report.add(rules.UNSEEN_CHANGE, f"{kind} that nothing refers to differ", part)


def _bound_controls(document: Document) -> dict[Hashable, tuple[Element, str]]:
    """For each stored value: a binding to it, and what that control shows."""
    bindings = (each for part in document.story_parts for each in part.root.iter(*BINDINGS))
    return {
        (each.get(W.storeItemID), each.get(W.xpath)): (
            each,
            rough_text(next(each.iterancestors(W.sdt), each)),
        )
        for each in bindings
    }


def _by_type(part: Part) -> dict[str, list[Relationship]]:
    found: dict[str, list[Relationship]] = {}
    for each in part.relationships.values():
        if each.kind not in noise.PARTS and each.kind not in _POINTED_AT:
            is_known = each.kind in _LISTS_OF_VALUES or each.kind in (
                "theme",
                "customXml",
                "webSettings",
            )
            if is_known or f'"{each.id}"'.encode() not in part.utf8:
                found.setdefault(each.kind, []).append(each)
    return found


def _without_pairs(
    old: list[Relationship],
    new: list[Relationship],
    is_same: Callable[[Relationship, Relationship], bool],
) -> tuple[list[Relationship], list[Relationship]]:
    lost, added = [], list(new)
    for relationship in old:
        twin = next((each for each in added if is_same(relationship, each)), None)
        if twin is None:
            lost.append(relationship)
        else:
            added.remove(twin)
    return lost, added


def _value_elements(kind: str, root: Element) -> Iterator[Element]:
    if kind == "fontTable":
        # The rest is a cache of what the author's machine knew about its fonts.
        yield from root.iter(*W.all("embedRegular embedBold embedItalic embedBoldItalic"))
    elif kind == "commentsExtensible":
        # Reactions. The rest is ids and a second copy of each date.
        yield from (extension for comment in root for extension in comment)
    else:
        ignored = (*_MODELLED_CHILDREN.get(kind, noise.SETTINGS), *noise.ELEMENTS)
        for child in root:
            is_statistic = (
                kind.endswith("properties")
                and local_name(tag_of(child)) in noise.DOCUMENT_PROPERTIES
            )
            if child.tag in (W.compat, W.docVars) and not child.attrib:
                yield from child
            elif not (child.tag in ignored or is_statistic):
                yield child


def _says_nothing(kind: str, node: Node) -> bool:
    if node.children:
        return False
    if kind.endswith("properties"):
        return not node.attributes and node.text.strip() in ("", "0", "false")
    if node.tag == W.compatSetting:
        values = dict(node.attributes)
        return (values.get(W.name), values.get(W.val)) == _ASSUMED_MODE
    is_usual = node.attributes == ((W.val, _USUAL_MEASURES.get(node.tag, "0")),)
    return is_usual or (node.tag in (W.footnotePr, W.endnotePr) and not node.attributes)


def _describe(kind: str, key: str, old: Hashable, new: Hashable) -> tuple[Rule, str]:
    if kind == "settings" and key == _TRACK_CHANGES and None in (old, new):
        if new is None:
            return rules.TRACKING_OFF, "Track Changes was switched off"
        return rules.VISIBLE_EDIT, "Track Changes was switched on"
    if kind == "settings" and key == "updateFields" and old is None:
        return rules.VISIBLE_EDIT, "Word will offer to update the fields when the file is opened"
    noun = "document property" if kind.endswith("properties") else f"{kind} entry"
    if old is None or new is None:
        value = old or new
        said = f" (“{value.text}”)" if isinstance(value, Node) and value.text else ""
        return (
            rules.PART_CHANGED,
            f"the {noun} {key}{said} {'is gone' if new is None else 'was added'}",
        )
    return rules.PART_CHANGED, f"the {noun} {key} changed: {describe_values(old, new)}"
