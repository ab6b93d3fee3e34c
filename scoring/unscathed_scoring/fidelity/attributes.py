"""Compares what lines up: formatting, authorship, links and what objects say."""

from collections.abc import Hashable, Iterator
from functools import cached_property
from typing import NamedTuple

from unscathed_scoring.fidelity import rules, wishes
from unscathed_scoring.fidelity.diff import Match, is_subsequence
from unscathed_scoring.fidelity.formatting import Difference, Formatting
from unscathed_scoring.fidelity.report import Scene
from unscathed_scoring.fidelity.sites import Action, Progress, Site
from unscathed_scoring.findings import quote
from unscathed_scoring.opc.canonical import Node, first_difference
from unscathed_scoring.opc.names import R, W
from unscathed_scoring.opc.xml import Element, local_name, tag_of
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word import revisions
from unscathed_scoring.word.atoms import ADDING, Atom, Format, Properties, Revision, spans

# A tool that rewrites a file makes the same change in thousands of paragraphs.
_MOST_LISTED = 20


class Pairing(NamedTuple):
    """A stretch over which neither side's atom changes."""

    old: Atom
    new: Atom
    a: int
    b: int
    size: int


def pairings(scene: Scene, match: Match) -> Iterator[Pairing]:
    expected, actual = scene.expected, scene.actual
    a, b, stop = match.a, match.b, match.a + match.size
    i, j = expected.index_at(a), actual.index_at(b)
    while a < stop:
        size = min(expected.starts[i + 1] - a, actual.starts[j + 1] - b, stop - a)
        yield Pairing(expected.atoms[i], actual.atoms[j], a, b, size)
        a, b = a + size, b + size
        i, j = i + (expected.starts[i + 1] == a), j + (actual.starts[j + 1] == b)


class Attributes:
    def __init__(self, scene: Scene, formatting: Formatting, source_atoms: list[Atom]) -> None:
        self._scene = scene
        self._formatting = formatting
        self._source_atoms = source_atoms
        self._found: dict[tuple[Difference, bool], dict[int, list[Pairing]]] = {}
        self._selected = wishes.selected_along(scene.expected)
        self._put_off: list[Pairing] = []
        self._credited: dict[tuple[Site, Revision], list[Pairing]] = {}

    def compare(self, pairing: Pairing) -> None:
        if isinstance(pairing.old.wisher, Site):
            pairing = self._observe(pairing.old.wisher, pairing)
        if pairing.old.kind is kinds.FIELD_END and self._is_emptied(pairing):
            self._note(Difference(rules.LOST, "it shows nothing now"), pairing, tracked=False)
        if pairing.old in self._selected:
            self._put_off.append(pairing)
        else:
            self._compare(pairing)

    def _is_emptied(self, end: Pairing) -> bool:
        """A field whose result was typed beside it shows that a second time when it updates."""
        return (
            self._scene.actual.text[end.b - 1] == kinds.FIELD_RESULT.symbol
            and end.old.node in self._ends_of_filled_fields
        )

    @cached_property
    def _ends_of_filled_fields(self) -> set[Element]:
        atoms = self._source_atoms
        return {
            atoms[last].node
            for first, last in spans(atoms, kinds.FIELD)
            if any(atom.is_visible_text and not atom.revisions for atom in atoms[first:last])
        }

    def _compare_put_off(self, pairing: Pairing) -> None:
        """What is selected along with some words may be formatted if they are."""
        old, new = pairing.old, pairing.new
        site = self._selected[old]
        if site.wish and Progress.DONE in self._scene.report.wishes.get(site, ()):
            old, new = (wishes.without_wished(atom, site.wish) for atom in (old, new))
        self._compare(pairing._replace(old=old, new=new))

    def _compare(self, pairing: Pairing) -> None:
        old, new = pairing.old, pairing.new
        if (
            old.formats == new.formats
            and old.revisions == new.revisions
            and (old.kind, old.value, old.links) == (new.kind, new.value, new.links)
            and old.kind is not kinds.PARAGRAPH
            and old.fallback is new.fallback is old.site is None
        ):
            return
        for difference in (*self._authorship(pairing), *_content(old, new)):
            self._note(difference, pairing, tracked=False)
        for difference in self._appearance(pairing):
            self._note(
                difference, pairing, tracked=self._scene.accepted and "format" in new.settled
            )

    def _observe(self, site: Site, pairing: Pairing) -> Pairing:
        """Notes how far a wish was met, and returns what is left to compare."""
        assert site.wish is not None
        old, new, a, b, size = pairing
        if site.wish.kind == wishes.CONTROL:
            before, after = wishes.control_state(old.value), wishes.control_state(new.value)
        else:
            scene, kind = self._scene, site.wish.kind
            before = self._formatting.source.effective(kind, old, scene.expected.mark_at(a))
            after = self._formatting.output.effective(kind, new, scene.actual.mark_at(b))
            if "style" in site.wish.free and before["style"] != after["style"]:
                # Another style may bring what is wished, but nothing else may come or go with it.
                old, new = wishes.spelt_out(old, kind, before), wishes.spelt_out(new, kind, after)
        if self._scene.actual.text[b : b + size].strip(" "):
            fits = self._scene.report.wishes.setdefault(site, {Progress.DONE, Progress.UNTOUCHED})
            fits &= wishes.observe(site.wish, before, after)
        if site.wish.kind == "paragraph":
            return pairing._replace(old=wishes.restyled(old, new))
        old, new = (wishes.without_wished(atom, site.wish) for atom in (old, new))
        return pairing._replace(old=old, new=new)

    def compare_reference(self, pairing: Pairing) -> None:
        """A comment's reference is a run with revisions like any other, but it draws no text."""
        for difference in (*self._authorship(pairing), *self._appearance(pairing)):
            if difference.rule is rules.FORMAT_CHANGED:
                difference = difference._replace(rule=rules.DORMANT_FORMAT)
            self._note(difference, pairing, tracked=False)

    def as_new_text(self, pairing: Pairing) -> list[Difference]:
        text = self._scene.actual.text[pairing.b : pairing.b + pairing.size]
        return list(self._format_differences(pairing.old, pairing.new, pairing, text))

    def finish(self) -> None:
        """Reports each difference once for each paragraph."""
        for pairing in self._put_off:
            self._compare_put_off(pairing)
        for (site, revision), found in self._credited.items():
            written = "".join(self._scene.actual.text[p.b : p.b + p.size] for p in found)
            if not is_subsequence(written, self._written_under(site, revision)):
                for pairing in found:
                    self._note(credited_to(revision), pairing, tracked=False)
        for (difference, tracked), paragraphs in self._found.items():
            listed = list(paragraphs.values())[:_MOST_LISTED]
            unlisted = len(paragraphs) - len(listed)
            for found in listed:
                message = f"{self._subject(found)}: {difference.description}"
                if unlisted and found is listed[-1]:
                    message += f" (and so in {unlisted} more paragraphs)"
                self._scene.add(difference.rule, message, found[0].b, tracked=tracked)

    def _note(self, difference: Difference, pairing: Pairing, tracked: bool) -> None:
        paragraph, _ = self._scene.expected.paragraph_span(pairing.a)
        self._found.setdefault((difference, tracked), {}).setdefault(paragraph, []).append(pairing)

    def _subject(self, found: list[Pairing]) -> str:
        first, last = found[0], found[-1]
        paragraph = self._scene.paragraph(first.a)
        if first.old.kind is kinds.PARAGRAPH:
            return paragraph
        words = self._scene.expected.words(first.a, last.a + last.size)
        if first.old.kind in (kinds.TEXT, kinds.MATH_TEXT):
            return f"{quote(words)} in {paragraph}"
        return f"the {name_of(first.old)} at {paragraph}"

    def _authorship(self, pairing: Pairing) -> Iterator[Difference]:
        old, new = pairing.old, pairing.new
        if self._scene.accepted:
            # The rest was compared with the editor's revisions rejected.
            if new.settled & ADDING:
                yield from map(credited_to, new.revisions)
        elif isinstance(old.site, Site) and (old.alternatives or old.is_visible_text):
            for revision in new.revisions:
                self._credited.setdefault((old.site, revision), []).append(pairing)
        else:
            yield from revision_differences(old.revisions, new.revisions)
            if not new.settled & ADDING:
                yield from revision_differences(old.pending_changes, new.pending_changes)

    def _written_under(self, site: Site, revision: Revision) -> str:
        """What this reviewer really wrote of the site's old text."""
        paragraph = set(site.node.iter())
        atoms = [a for a in self._source_atoms if a.node in paragraph and a.is_visible_text]
        letters = [c if revision in a.revisions else "" for a in atoms for c in a.text]
        return (
            "".join(letters[site.start : site.start + len(site.old)])
            if site.action is Action.REPLACE
            else ""
        )

    def _appearance(self, pairing: Pairing) -> list[Difference]:
        """None if any of the formats that would be right is the one that is there."""
        old, new = pairing.old, pairing.new
        is_requested = isinstance(old.site, Site) and bool(old.alternatives)
        is_retyped = self._scene.accepted and bool(new.settled & ADDING)
        text = self._scene.actual.text[pairing.b : pairing.b + pairing.size]
        new_text = text if is_requested or is_retyped else None
        first: list[Difference] = []
        for model in (old, *old.alternatives):
            for candidate in (new, *new.alternatives):
                found = list(self._format_differences(model, candidate, pairing, new_text))
                if not found:
                    return []
                first = first or found
        if is_requested:
            assert isinstance(old.site, Site)
            rule = rules.NEW_TEXT_FORMAT if old.site.old else rules.OUT_OF_KEEPING
            return [Difference(rule, f"as newly written, {each.description}") for each in first]
        return first

    def _format_differences(
        self, old: Atom, new: Atom, pairing: Pairing, new_text: str | None
    ) -> Iterator[Difference]:
        yield from _link_differences(old.links, new.links)
        is_mark = old.kind is kinds.PARAGRAPH
        for before, after in zip(old.formats, new.formats, strict=False):
            found = self._block_differences(before, after, pairing, new_text)
            if not (is_mark and before.kind == "run"):
                yield from found
                continue
            # A new paragraph's mark is not seen, but hiding it joins two paragraphs.
            is_hidden = after.properties.get("vanish") == "1"
            for rule, description in found:
                if new_text is None or (is_hidden and rule is rules.VISIBILITY_CHANGED):
                    yield Difference(rules.FORMAT_CHANGED, f"on its paragraph mark, {description}")

    def _block_differences(
        self, before: Format, after: Format, pairing: Pairing, new_text: str | None
    ) -> Iterator[Difference]:
        scene, formatting = self._scene, self._formatting

        def differences(old: Properties, new: Properties, kept: str = "") -> list[Difference]:
            if not formatting.needs_comparing(before.kind, old, new):
                return []
            was, now = scene.expected.mark_at(pairing.a), scene.actual.mark_at(pairing.b)
            if was and now and isinstance(was.wisher, Site):
                # Under the style that was asked for, direct formatting may give way to it.
                brought = formatting.source.brought_by_style(before.kind, was, now)
                old = {key: old[key] for key in old if key in new or key not in brought}
                was = wishes.restyled(was, now)
            if before.kind == "row":
                keys, source, output = {**old, **new}, formatting.source, formatting.output
                old = source.row_in_table(old, keys, pairing.old.node, scene.source.part)
                new = output.row_in_table(new, keys, pairing.new.node, scene.output.part)
            marks = was, now
            return list(formatting.differences(before.kind, old, new, marks, new_text, kept))

        is_kept = new_text is None and pairing.new.kind is kinds.TEXT
        kept = self._scene.actual.text[pairing.b : pairing.b + pairing.size] if is_kept else ""
        current = differences(before.properties, after.properties, kept)
        yield from current
        if any(each.rule is not rules.DORMANT_FORMAT for each in current) or new_text is not None:
            return
        for old, new in zip(before.changes, after.changes, strict=False):
            if old.revision == new.revision:
                for each in differences(old.rejected or {}, new.rejected or {}):
                    whose = f"{old.revision.author}'s pending formatting change"
                    yield Difference(
                        rules.REVISION_LOST, f"in what {whose} undoes, {each.description}"
                    )


def name_of(atom: Atom) -> str:
    if atom.kind is kinds.OTHER:
        return f"<{local_name(tag_of(atom.node))}> element"
    if atom.kind is kinds.ANCHOR:
        return "comment reference"
    if atom.kind is kinds.TEXT:
        return "page or column break" if atom.text == "\n" else "special character"
    return atom.kind.noun


def credited_to(revision: Revision) -> Difference:
    whose = f"{revision.author}'s {revisions.noun(revision)}"
    return Difference(rules.MISATTRIBUTED, f"it now shows as {whose}, which they did not make")


def revision_differences(
    before: tuple[Revision, ...], after: tuple[Revision, ...]
) -> Iterator[Difference]:
    gained = {(each.kind, each.author): each for each in after if each not in before}
    for lost in (each for each in before if each not in after):
        whose = f"{lost.author}'s pending {revisions.noun(lost)}"
        twin = gained.pop((lost.kind, lost.author), None)
        if twin is None:
            yield Difference(rules.REVISION_LOST, f"it is no longer marked as {whose}")
        elif twin.date != lost.date:
            yield Difference(
                rules.REVISION_LOST, f"{whose} of {lost.date} is now dated {twin.date}"
            )
        else:
            yield Difference(rules.REVISION_LOST, f"{whose} has other attributes now")
    yield from map(credited_to, gained.values())


def _content(old: Atom, new: Atom) -> Iterator[Difference]:
    if old.kind is not new.kind:
        yield Difference(rules.OBJECT_CHANGED, f"it was {old.kind.noun} and is now {new.kind.noun}")
    elif old.value != new.value:
        yield Difference(rules.OBJECT_CHANGED, describe_values(old.value, new.value))
    elif old.fallback is not None and new.fallback is None:
        yield Difference(rules.FALLBACK_DROPPED, "its copy for older readers is gone")
    elif old.fallback is not None and old.fallback != new.fallback:
        change = describe_values(old.fallback, new.fallback)
        yield Difference(rules.OBJECT_CHANGED, f"in its copy for older readers, {change}")


def describe_values(before: Hashable, after: Hashable) -> str:
    if isinstance(before, Node) and isinstance(after, Node):
        return first_difference(before, after)
    if type(before) is tuple and type(after) is tuple and len(before) == len(after):
        return describe_values(*next(p for p in zip(before, after, strict=True) if p[0] != p[1]))
    return f"it was {_plainly(before)} and is now {_plainly(after)}"


def _plainly(value: Hashable) -> str:
    if isinstance(value, Node):
        details = "".join(f" {local_name(name)}={item}" for name, item in value.attributes)
        return quote(local_name(value.tag) + details)
    return "plain" if value is None else quote(local_name(str(value)))


def describe_link(link: Hashable) -> str:
    assert isinstance(link, Node)
    named = dict(link.attributes)
    address = "#".join(str(named[key]) for key in (R.id, W.anchor, W.element) if key in named)
    return f"{local_name(link.tag)} {quote(address)}"


def _link_differences(
    before: tuple[Hashable, ...], after: tuple[Hashable, ...]
) -> Iterator[Difference]:
    lost = [link for link in before if link not in after]
    gained = [link for link in after if link not in before]
    if lost and gained:
        yield Difference(rules.OBJECT_CHANGED, describe_values(lost[0], gained[0]))
    elif lost:
        yield Difference(rules.LOST, f"it is no longer in the {describe_link(lost[0])}")
    elif gained:
        yield Difference(rules.ADDED, f"it is now in the {describe_link(gained[0])}")
