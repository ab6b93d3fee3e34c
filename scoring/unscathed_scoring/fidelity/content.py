"""Reports what does not line up: text and objects that were lost, added or changed."""

import re
from collections import Counter
from collections.abc import Iterator

from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.attributes import (
    Attributes,
    Pairing,
    credited_to,
    describe_link,
    name_of,
)
from unscathed_scoring.fidelity.diff import Hunk
from unscathed_scoring.fidelity.report import Scene
from unscathed_scoring.findings import Rule, quote, unseen_difference
from unscathed_scoring.opc.names import WP
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word import revisions
from unscathed_scoring.word.atoms import Atom, Revision
from unscathed_scoring.word.stories import Model, rough_text
from unscathed_scoring.word.stream import Stream

Piece = tuple[int, str, Atom]

_FIELD_PARTS = (kinds.FIELD_CODE, kinds.FIELD_RESULT, kinds.FIELD_END, kinds.PAGE_NUMBER)
_OPENS = {closing: opening for opening, closing in kinds.CLOSES.items()}
_NEARBY = 12
_LONGEST_DATE = 60
_PLAIN_FIELD = re.compile(
    f"{kinds.FIELD.symbol}{kinds.FIELD_CODE.symbol}{kinds.FIELD_RESULT.symbol}"
    f"([^\x00-\x1f]{{1,{_LONGEST_DATE}}}){kinds.FIELD_END.symbol}"
)


class Content:
    def __init__(self, scene: Scene, attributes: Attributes, output: Model) -> None:
        self._scene = scene
        self._attributes = attributes
        self._output = output

    def report(self, window: list[Hunk]) -> None:
        changes = [hunk for hunk in window if not self._is_todays_date(hunk)]
        for group in _groups(self._scene.expected, changes):
            lost = [p for hunk in group for p in self._scene.expected.pieces(hunk.a0, hunk.a1)]
            added = [p for hunk in group for p in self._scene.actual.pieces(hunk.b0, hunk.b1)]
            whole = Hunk(group[0].a0, group[-1].a1, group[0].b0, group[-1].b1)
            self._text(whole, lost, added)
            self._objects(whole, lost, added)
            if not self._scene.accepted:
                self._revisions(whole, lost, added)
                self._links(whole, lost)
                self._replacement_format(lost, added)

    def _is_todays_date(self, hunk: Hunk) -> bool:
        """Word writes a DATE or TIME field anew whenever it opens the file."""
        expected, actual = self._scene.expected, self._scene.actual
        return _is_in_clock(expected, *hunk[:2]) and _is_in_clock(actual, *hunk[2:])

    def _add(self, rule: Rule, message: str, hunk: Hunk) -> None:
        place = self._scene.paragraph(hunk.a0)
        self._scene.add(rule, f"{message}, at {place}", hunk.b0, tracked=self._scene.accepted)

    def _text(self, hunk: Hunk, lost: list[Piece], added: list[Piece]) -> None:
        before, after = _live_text(lost), _live_text(added)
        if not (before or after):
            return
        self._scene.report.characters_lost += len(before) - len(after)
        was = self._scene.expected.words(hunk.a0, hunk.a1)
        now = self._scene.actual.words(hunk.b0, hunk.b1)
        if not (was + now).strip(" ¶") and kinds.PARAGRAPH.symbol in before + after:
            message = f"a paragraph break was {'removed' if len(before) > len(after) else 'added'}"
        elif was == now and any(_outermost_objects(lost + added)):
            return  # The words are the same, and the object is reported.
        elif was == now:
            message = f"{quote(was)} has changed places with what stands beside it"
        elif was and now:
            message = f"{quote(was)} became {quote(now)}{unseen_difference(was, now)}"
        else:
            message = f"{quote(was or now)} was {'removed' if was else 'added'}"
        is_comment = self._scene.source.kind == "comment"
        self._add(rules.COMMENT_CHANGED if is_comment else rules.TEXT_CHANGED, message, hunk)
        if (hidden := _hidden_text(added)) and not _hidden_text(lost):
            self._add(rules.VISIBILITY_CHANGED, f"the new text {quote(hidden)} is hidden", hunk)

    def _objects(self, hunk: Hunk, lost: list[Piece], added: list[Piece]) -> None:
        gone = list(_outermost_objects(lost))
        come = list(_outermost_objects(added))
        moved = Counter(name_of(a) for _, a in gone) & Counter(name_of(a) for _, a in come)
        for name in moved:
            self._add(rules.OBJECT_CHANGED, f"the {name} has moved or holds something else", hunk)
        for offset, atom in gone:
            if name_of(atom) not in moved:
                what = _describe(self._scene.expected, offset, atom)
                self._add(self._rule_for_losing(atom), f"{what} is gone", hunk)
        for offset, atom in come:
            if name_of(atom) not in moved:
                what = _describe(self._scene.actual, offset, atom)
                self._add(rules.ADDED, f"{what} was added", hunk)

    def _rule_for_losing(self, atom: Atom) -> Rule:
        for note in (atom.stories or {}).values() if atom.kind is kinds.NOTE else ():
            if (note.kind, rough_text(note.container)) not in self._output.attached_texts:
                return rules.NOTE_LOST[note.kind]
        return rules.OBJECT_CHANGED if atom.kind is kinds.MATH_TEXT else rules.LOST

    def _revisions(self, hunk: Hunk, lost: list[Piece], added: list[Piece]) -> None:
        for revision, text in _by_revision(lost).items():
            whose = f"{revision.author}'s pending {revisions.noun(revision)}"
            self._add(rules.REVISION_LOST, f"{whose}{text} is gone", hunk)
        for revision, text in _by_revision(added).items():
            rule, description = credited_to(revision)
            self._add(rule, f"new content{text}: {description}", hunk)

    def _links(self, hunk: Hunk, lost: list[Piece]) -> None:
        links = dict.fromkeys(link for _, _, atom in lost for link in atom.links)
        if links:
            actual = self._scene.actual
            nearby = actual.pieces(max(0, hunk.b0 - 2), min(len(actual.text), hunk.b1 + 2))
            kept = {link for _, _, atom in nearby for link in atom.links}
            for link in (each for each in links if each not in kept):
                self._add(rules.LOST, f"the {describe_link(link)} is gone", hunk)

    def _replacement_format(self, lost: list[Piece], added: list[Piece]) -> None:
        """Even where the words may change, the new ones should look like the old."""
        old = [piece for piece in lost if piece[2].is_visible_text and piece[1].strip()]
        new = [piece for piece in added if piece[2].is_visible_text and piece[1].strip()]
        if not old or any(atom.kind is kinds.PARAGRAPH for _, _, atom in lost + added):
            return
        for b, text, atom in new:
            tries = [
                self._attributes.as_new_text(Pairing(model, atom, a, b, len(text)))
                for a, _, model in old[:20]
            ]
            if all(tries):
                message = (
                    f"{quote(text)} is unlike the text that it replaced: {tries[0][0].description}"
                )
                self._add(rules.NEW_TEXT_FORMAT, message, Hunk(old[0][0], 0, b, 0))
                return


def _is_in_clock(stream: Stream, start: int, end: int) -> bool:
    first = stream.text.rfind(kinds.FIELD.symbol, max(0, start - _LONGEST_DATE), start)
    field = _PLAIN_FIELD.match(stream.text, first) if first >= 0 else None
    if field is None or not field.start(1) <= start <= end <= field.end(1):
        return False
    (_, _, opening), (_, _, code), *rest = stream.pieces(*field.span())
    is_live = opening.value is None and not any(atom.revisions for _, _, atom in rest)
    return is_live and str(code.value).partition(" ")[0] in ("DATE", "TIME")


def _groups(expected: Stream, hunks: list[Hunk]) -> Iterator[list[Hunk]]:
    """Hunks with only a short word between them read as one change."""
    group: list[Hunk] = []
    for hunk in hunks:
        between = expected.text[group[-1].a1 : hunk.a0] if group else ""
        if len(between) > _NEARBY or kinds.PARAGRAPH.symbol in between:
            yield group
            group = []
        group.append(hunk)
    if group:
        yield group


def _live_text(pieces: list[Piece]) -> str:
    return "".join(t for _, t, a in pieces if a.is_visible_text or a.kind is kinds.PARAGRAPH)


def _hidden_text(pieces: list[Piece]) -> str:
    runs = ((text, atom.formats) for _, text, atom in pieces if atom.is_visible_text)
    return "".join(
        t for t, formats in runs if formats and formats[0].properties.get("vanish") == "1"
    )


def _by_revision(pieces: list[Piece]) -> dict[Revision, str]:
    texts: dict[Revision, str] = {}
    for _, text, atom in pieces:
        for revision in atom.revisions:
            texts[revision] = texts.get(revision, "") + (text if atom.kind is kinds.TEXT else "")
    return {revision: text and f" {quote(text)}" for revision, text in texts.items()}


def _outermost_objects(pieces: list[Piece]) -> Iterator[tuple[int, Atom]]:
    """A table stands for its rows, a field for its code, an equation for its symbols."""
    open_kinds: Counter[kinds.Kind] = Counter()
    for offset, _, atom in pieces:
        kind = atom.kind
        is_object = kind is not kinds.PARAGRAPH and (
            kind is not kinds.TEXT or atom.value is not None
        )
        is_covered = (
            (kind in kinds.TABLE_KINDS and any(open_kinds[k] for k in kinds.TABLE_KINDS))
            or (kind in _FIELD_PARTS and open_kinds[kinds.FIELD])
            or (kind in (kinds.MATH, kinds.MATH_TEXT) and open_kinds[kinds.MATH])
            or (kind in _OPENS and open_kinds[_OPENS[kind]])
        )
        if is_object and not is_covered:
            yield offset, atom
        if kind in kinds.CLOSES:
            open_kinds[kind] += 1
        elif kind in _OPENS and open_kinds[_OPENS[kind]]:
            open_kinds[_OPENS[kind]] -= 1


def _describe(stream: Stream, offset: int, atom: Atom) -> str:
    name, words = name_of(atom), ""
    if atom.kind is kinds.NOTE and atom.stories:
        note = next(iter(atom.stories.values()))
        name, words = f"reference to the {note.kind}", rough_text(note.container)
    elif atom.kind is kinds.FIELD and (code := stream.atom_at(offset + 1)) is not None:
        words = str(code.value) if code.kind is kinds.FIELD_CODE else ""
    elif atom.kind is kinds.OBJECT:
        labels = [each.get("descr") or each.get("name", "") for each in atom.node.iter(WP.docPr)]
        words = rough_text(atom.node) or next(iter(labels), "")
    elif atom.kind is kinds.MATH_TEXT:
        words = atom.text
    elif atom.kind is not kinds.TEXT:
        words = "".join(atom.node.itertext()) if atom.kind is kinds.MATH else rough_text(atom.node)
    return f"the {name} {quote(words)}" if words.strip() else f"the {name}"
