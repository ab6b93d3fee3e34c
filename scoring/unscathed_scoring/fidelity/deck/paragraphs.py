"""Compares the paragraphs of one shape or cell."""

from collections.abc import Hashable, Iterator

from unscathed_scoring.deck.looks import Letters, Look, Looks, without
from unscathed_scoring.deck.shapes import Cell, Paragraph, Shape
from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.deck import lettering, sketches, wording
from unscathed_scoring.fidelity.deck.animations import kinds_of_effect
from unscathed_scoring.fidelity.deck.comparison import Comparison, line_up
from unscathed_scoring.fidelity.deck.keeping import check_keeping, models_for_empty
from unscathed_scoring.fidelity.deck.lettering import LINKS, OBJECTS, Mismatch, describe, in_words
from unscathed_scoring.fidelity.deck.lineup import Sketch
from unscathed_scoring.fidelity.deck.plan import Arrival, NewParagraph, Plan, Rewording
from unscathed_scoring.fidelity.deck.spacers import without_spacers
from unscathed_scoring.fidelity.diff import Hunk
from unscathed_scoring.findings import Rule, quote


class Body:
    def __init__(self, comparison: Comparison, old: Shape | Cell, new: Shape | Cell) -> None:
        self._comparison, self._old, self._new = comparison, old, new
        before, self._shape = (
            each.shape if isinstance(each, Cell) else each for each in (old, new)
        )
        self.before = Looks(old, comparison.old, before.part)
        self.after = Looks(old, comparison.new, self._shape.part)
        self.partners: dict[Paragraph, Paragraph] = {}
        # The links, fields and equations in text whose change nothing accounts for.
        self._objects: tuple[dict[Hashable, str], dict[Hashable, str]] = {}, {}

    def compare(self) -> None:
        comparison = self._comparison
        slots = list(comparison.plan.slots(self._old.own_paragraphs))
        lineup = line_up(comparison, slots, self._new.own_paragraphs, self._sketch, _sketch_actual)
        lineup = without_spacers(lineup, comparison.plan, self._old.own_paragraphs)
        self.partners = dict(lineup.kept)
        for old, new in lineup.kept:
            self._paragraph(old, new)
        for request, new in lineup.arrived:
            assert isinstance(request, NewParagraph)
            self._arrival(request, new)
        for request in lineup.misplaced:
            comparison.fail(request, "is somewhere else")
        for old in lineup.lost:
            comparison.report.characters_lost += len(old.text)
            self._note_objects(self.before.letters(old), 0)
            self._add(rules.TEXT_CHANGED, f"{_name(old)} is gone")
        for new in lineup.added:
            self._note_objects(self.after.letters(new), 1)
            self._add(rules.TEXT_CHANGED, f"{_name(new)} was added", new)
        for old in lineup.moved:
            self._add(rules.TEXT_CHANGED, f"{_name(old)} was moved", self.partners[old])
        self._compare_objects()

    def _sketch(self, item: Paragraph | Arrival) -> Sketch:
        if isinstance(item, Paragraph):
            return sketches.of_paragraphs([item], self._comparison.plan)
        assert isinstance(item, NewParagraph)
        return sketches.of_texts([item.text])

    def _add(self, rule: Rule, message: str, at: Paragraph | None = None) -> None:
        cell = self._new if isinstance(self._new, Cell) else None
        place = f"row {cell.row + 1}, column {cell.column + 1}: " if cell else ""
        self._comparison.add(rule, place + message, self._shape, (at or self._new).element)

    def _arrival(self, request: NewParagraph, new: Paragraph) -> None:
        if not wording.is_same_wording(new.text, request.text):
            self._comparison.fail(request, f"says {quote(new.text)}")
        check_keeping(
            self._comparison, request, [(self.before, m) for m in request.models], self.after, new
        )
        if kinds_of_effect(new.shape, new) - kinds_of_effect(request.models[0].shape):
            problem = "is out of keeping: it is animated as nothing in its shape was"
            self._comparison.fail(request, problem, rules.OUT_OF_KEEPING)

    def _paragraph(self, old: Paragraph, new: Paragraph) -> None:
        before, after = self.before.letters(old), self.after.letters(new)
        deletion = self._comparison.plan.deletions.get(old)
        if deletion and not after.text.strip():
            self._comparison.fail(deletion, "left an empty paragraph")
            return
        sites = self._comparison.plan.rewordings.get(old, [])
        holes = wording.explain(before.text, after.text, sites, wording.spans(old, sites))
        if holes is None:
            self._unexplained(old, new, before, after)
            holes = [Hunk(0, len(before.text), 0, len(after.text))]
        else:
            for site, hole in zip(sites, holes, strict=True):
                self._site(site, hole, before, after)
        if sites and after.text and not before.text:
            models = models_for_empty(self._comparison.old, old)
            check_keeping(self._comparison, sites[0], models, self.after, new)
        else:
            self._formatting(old, new, lettering.mismatches(before, after, holes))

    def _unexplained(self, old: Paragraph, new: Paragraph, before: Letters, after: Letters) -> None:
        sites = self._comparison.plan.rewordings.get(old, [])
        made = [site for site in sites if site.wordings[0] in new.text and not site.switches]
        self._comparison.attempted.update(made)
        expected = Plan({old: made}).reworded(old) if made else before.text
        found = new.text if made and new.text != expected else after.text
        self._comparison.report.characters_lost += max(0, len(expected) - len(found))
        change = wording.describe_change(before.text if expected == found else expected, found)
        self._add(rules.TEXT_CHANGED, change, new)
        self._note_objects(before, 0)
        self._note_objects(after, 1)

    def _site(self, site: Rewording, hole: Hunk, before: Letters, after: Letters) -> None:
        text = after.text[hole.b0 : hole.b1]
        if site.switches:
            self._switches(site, hole, before, after)
        elif wording.is_done(site, text):
            self._comparison.attempted.add(site)
        elif text != site.old:
            self._comparison.fail(site, f"left {quote(text) if text else 'nothing'} in its place")

    def _switches(self, site: Rewording, hole: Hunk, before: Letters, after: Letters) -> None:
        """Takes each property out of both versions wherever it is as was asked."""
        offsets = list(zip(range(*hole[:2]), range(*hole[2:]), strict=True))
        made = [
            [key for key, on in site.switches.items() if (key in dict(after.looks[b])) == on]
            for _, b in offsets
        ]
        letters = zip(after.text[hole.b0 : hole.b1], made, strict=True)
        if all(letter.isspace() or keys == list(site.switches) for letter, keys in letters):
            self._comparison.attempted.add(site)
        elif not site.required:
            return
        for (a, b), keys in zip(offsets, made, strict=True):
            before.looks[a] = without(before.looks[a], *keys)
            after.looks[b] = without(after.looks[b], *keys)

    def _formatting(self, old: Paragraph, new: Paragraph, found: Iterator[Mismatch]) -> None:
        looks = self.before.paragraph(old.element), self.after.paragraph(new.element)
        if looks[0] == looks[1] and not (old.runs or new.runs):
            looks = _blank(self.before.end(old)), _blank(self.after.end(new))
        if looks[0] != looks[1]:
            self._add(rules.FORMAT_CHANGED, f"{_name(new)} changed: {describe(*looks)}", new)
        # At another level all of its text looks different, which need not be said again.
        told: dict[Hashable, Mismatch] = {}
        for each in found if old.level == new.level else ():
            told.setdefault((_rule_for(each), each.expected, each.found), each)
        for each in told.values():
            what = describe(each.expected, each.found, "should be" if each.is_new else "was")
            self._add(_rule_for(each), f"for {quote(each.text)}, {what}", new)

    def _note_objects(self, letters: Letters, side: int) -> None:
        found: dict[Hashable, str] = {}
        for letter, look in zip(*letters, strict=True):
            for each in (each for each in look if each[0] in OBJECTS):
                found[each] = found.get(each, "") + letter
        self._objects[side].update(found)

    def _compare_objects(self) -> None:
        old, new = self._objects
        for rule, verdict, these, others in (
            (rules.LOST, "is gone", old, new),
            (rules.ADDED, "is new", new, old),
        ):
            for each in (each for each in these if each not in others):
                assert isinstance(each, tuple)
                what = f"link on {quote(these[each])} to" if each[0] in LINKS else "field or object"
                self._add(rule, f"the {what} {in_words(each[1])} {verdict}")


def has_text_body(comparison: Comparison, old: Shape | Cell, new: Shape | Cell) -> bool:
    """An empty one, which libraries add to look inside, is read as none from here on."""
    paragraphs = [*old.own_paragraphs, *new.own_paragraphs]
    if len(paragraphs) == 1 and not paragraphs[0].runs:
        body = next(paragraphs[0].element.iterancestors())
        (comparison.old if old.own_paragraphs else comparison.new).instead[body] = None
        return False
    return bool(paragraphs)


def _sketch_actual(paragraph: Paragraph) -> Sketch:
    return sketches.of_paragraphs([paragraph], Plan())


def _blank(look: Look) -> Look:
    return without(look, "lang", "ea", "cs", "sym")


def _name(paragraph: Paragraph) -> str:
    return f"the paragraph {quote(paragraph.text)}" if paragraph.text else "an empty paragraph"


def _rule_for(mismatch: Mismatch) -> Rule:
    if lettering.is_unseen(mismatch):
        return rules.UNSEEN_CHANGE
    keys = lettering.changed_keys(mismatch.expected, mismatch.found)
    changed = next((key for key in keys if key in OBJECTS), None)
    if mismatch.is_new or changed is None:
        return rules.NEW_TEXT_FORMAT if mismatch.is_new else rules.FORMAT_CHANGED
    had, has = (changed in dict(look) for look in (mismatch.expected, mismatch.found))
    return rules.OBJECT_CHANGED if had and has else rules.LOST if had else rules.ADDED
