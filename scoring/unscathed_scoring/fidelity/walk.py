"""Walks both documents' stories side by side, under one view of the editor's revisions."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from unscathed_scoring.fidelity import rules
from unscathed_scoring.fidelity.alignment import Alignment
from unscathed_scoring.fidelity.anchors import Anchors
from unscathed_scoring.fidelity.attributes import Attributes, Pairing, pairings
from unscathed_scoring.fidelity.content import Content
from unscathed_scoring.fidelity.expected.marks import REQUESTED
from unscathed_scoring.fidelity.expected.story import with_sites
from unscathed_scoring.fidelity.fitting import Fit, Fitter
from unscathed_scoring.fidelity.formatting import Formatting, Side
from unscathed_scoring.fidelity.pair import Pair
from unscathed_scoring.fidelity.report import Report, Scene
from unscathed_scoring.fidelity.sites import Action, Choices, Progress, Site
from unscathed_scoring.fidelity.stand_ins import StandIns, with_stand_ins
from unscathed_scoring.fidelity.windows import (
    Window,
    has_shifted_lines,
)
from unscathed_scoring.findings import quote
from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word.atoms import Atom, Revision, Story
from unscathed_scoring.word.resolve import Decision, leave_all, remove, resolve
from unscathed_scoring.word.revisions import WRAPPERS
from unscathed_scoring.word.stories import rough_text, separator_type
from unscathed_scoring.word.stream import Stream

_DIGITS = re.compile(r"\d+")


class Walk:
    def __init__(
        self,
        pair: Pair,
        *,
        accepted: bool,
        sites: Sequence[Site] = (),
        expect_sites_done: bool = False,
        settle_source: Decision = leave_all,
        stand_ins: StandIns | None = None,
    ) -> None:
        """`accepted` is the view: the editor's own revisions accepted, or else rejected."""
        self.pair = pair
        self.report = Report()
        self.progress = dict.fromkeys(sites, Progress.UNTOUCHED)
        self.found_instead: dict[Site, str] = {}
        self.needless: set[Site] = set()
        """The sites that the source already had as wished."""
        self._recorded: set[Site] = set()
        self._accepted = accepted
        self._stand_ins = stand_ins or {}
        self._expect_sites_done = expect_sites_done
        self._settle_source = settle_source
        self._settle_output = self._settle_own if pair.own else leave_all
        self._visited: set[tuple[Story, Story]] = set()
        self._sites: dict[Story, list[Site]] = {}
        for site in sites:
            self._sites.setdefault(site.story, []).append(site)
        self.formatting = Formatting(
            Side(pair.source, settle_source),
            Side(pair.output, self._settle_output),
            same_list_ids=pair.references.lists_stand,
        )

    def _settle_own(self, revision: Revision) -> bool | None:
        return self._accepted if revision in self.pair.own else None

    def run(self) -> "Walk":
        self._story(self.pair.source.body, self.pair.output.body)
        for old, new in self.pair.comments.pairs():
            self._story(old.story, new.story)
        for kind in ("footnotes", "endnotes"):
            self._separators(kind)
        return self

    def _separators(self, kind: str) -> None:
        """The rules above the notes. They only show when there are notes."""
        if self.pair.references.same_kind_of_part(kind):
            return
        old, new = (model.entries(kind).values() for model in (self.pair.source, self.pair.output))
        if not all(map(separator_type, old)):
            before, after = ({separator_type(note): note for note in each} for each in (old, new))
            for type_ in filter(None, before):
                if type_ in after:
                    self._story(before[type_], after[type_])

    def _story(self, source: Story, output: Story) -> None:
        # A reference to a bookmark that has a stand-in is stale although its bytes are the same.
        may_skip = not any(kind == "bookmark" for kind, _ in self._stand_ins)
        if (source, output) in self._visited or (may_skip and self.pair.is_settled(source, output)):
            return
        self._visited.add((source, output))
        for skip in (may_skip, False):
            before, after = self.pair.read(source, output, skip=skip)
            scene, windows, choices = self._line_up(source, output, before, after)
            is_partial = kinds.UNCHANGED.symbol in scene.expected.text
            if not (is_partial and has_shifted_lines(scene.expected, scene.actual, windows)):
                break
        alignment = Alignment(scene.expected, scene.actual, windows, choices)
        self._compare(scene, alignment, before)
        self._record_progress(scene, alignment)

    def _line_up(
        self, source: Story, output: Story, before: list[Atom], after: list[Atom]
    ) -> tuple[Scene, list[Window], Choices]:
        # A tracked deletion of a column is judged by the spans that the editor wrote.
        settled = resolve(after, self._settle_output, close_gaps=False)
        actual = self._stream(with_stand_ins(settled, self._stand_ins))
        sites, is_done = self._sites.get(source, []), self._expect_sites_done

        def fitted(keep_last_marks: bool = False, drop_fields: bool = False) -> Fit:
            expect = partial(self._expected, before, keep_last_marks, drop_fields)
            return Fitter(expect, actual).best(sites, is_done)

        fit = fitted()
        if fit.windows and self._settle_source is not leave_all:
            fit = min(fit, fitted(keep_last_marks=True), key=lambda each: len(each.windows))
        if fit.differs_at_a_field:
            fit = min(fit, fitted(drop_fields=True), key=lambda each: len(each.windows))
        expected, windows, choices = fit
        is_provisional = bool(self.pair.own) and not self._accepted
        has_move = is_provisional and any(site.action is Action.MOVE for site in sites)
        scene = Scene(
            source, output, expected, actual, self.report, self._accepted, is_provisional, has_move
        )
        return scene, windows, choices

    def _expected(
        self, atoms: list[Atom], keep_last_marks: bool, drop_fields: bool, choices: Choices
    ) -> Stream:
        decide = self._settle_request if choices else self._settle_source
        edited = with_sites(atoms, choices, drop_fields) if choices else atoms
        return self._stream(resolve(edited, decide, keep_last_marks=keep_last_marks))

    def _settle_request(self, revision: Revision) -> bool | None:
        return revision is REQUESTED or self._settle_source(revision)

    def _stream(self, atoms: list[Atom]) -> Stream:
        if self._accepted:
            # A redline of any width is right, so others' deleted text has no fixed place in it.
            unseen = (a for a in atoms if a.revisions and a.is_deleted and a.text)
            atoms = remove(atoms, {atom for atom in unseen if atom.kind not in kinds.BLOCK_KINDS})
        return Stream(atoms)

    def _record_progress(self, scene: Scene, alignment: Alignment) -> None:
        for site, choice in alignment.choices.items():
            fits = {Progress.DONE if choice else Progress.UNTOUCHED}
            if site.action is Action.WATCH:
                fits = self.report.wishes.get(site, {Progress.UNTOUCHED})
            if len(fits) > 1:
                self.needless.add(site)
                fits = {Progress.UNTOUCHED if scene.is_provisional else Progress.DONE}
            if site in self._recorded and site.action is not Action.WATCH:
                # Sections that shared a header have one each now, and each needs the edit.
                fits &= {self.progress[site]}
            self._recorded.add(site)
            self.progress[site] = next(iter(fits), Progress.WRONG)
        for site, hunk in alignment.wrong.items():
            self.progress[site.main] = Progress.WRONG
            self.found_instead[site.main] = scene.actual.words(hunk.b0, hunk.b1)

    def _compare(self, scene: Scene, alignment: Alignment, source_atoms: list[Atom]) -> None:
        attributes = Attributes(scene, self.formatting, source_atoms)
        content = Content(scene, attributes, self.pair.output)
        for window in alignment.differences:
            content.report(window)
        holders: list[Pairing] = []
        for match in alignment.matches():
            for pairing in pairings(scene, match):
                attributes.compare(pairing)
                if pairing.old.stories or pairing.new.stories:
                    holders.append(pairing)
        comments = self.pair.comments
        edited = set(self._edited_paragraphs(scene, source_atoms)) if comments.added() else ()
        Anchors(scene, alignment, attributes, comments, edited).compare()
        attributes.finish()
        for pairing in holders:
            self._attached_stories(scene, pairing)

    def _edited_paragraphs(self, scene: Scene, source_atoms: list[Atom]) -> Iterator[Element]:
        """Those that the request moves, restyles, or settles a change in."""
        for site in self._sites.get(scene.source, ()):
            yield from (site.node,) if site.wish and site.wish.kind == "paragraph" else site.moved
        for atom in source_atoms:
            for revision in (*atom.revisions, *atom.pending_changes):
                if self._settle_source(revision) is not None:
                    yield from revision.element.iterancestors(W.p)

    def _attached_stories(self, scene: Scene, pairing: Pairing) -> None:
        old, new = pairing.old.stories or {}, pairing.new.stories or {}
        findings_before = len(self.report.findings)
        for slot in {**old, **new}:
            if slot.startswith("fallback"):
                # Once the shown copy differs, soundness checks that the two still agree.
                sites = [site for story in old.values() for site in self._sites.get(story, ())]
                is_undone = all(self.progress[site] is Progress.UNTOUCHED for site in sites)
                is_edited = bool(sites) and not (scene.is_provisional and is_undone)
                if is_edited or len(self.report.findings) > findings_before:
                    continue
                if slot not in old or slot not in new:
                    continue
            if slot in old and slot in new and self._is_mixed_up(old[slot], new[slot]):
                was, now = (quote(rough_text(each[slot].container)) for each in (old, new))
                message = f"the {slot} at {scene.paragraph(pairing.a)} was {was} and is now {now}"
                scene.add(rules.OBJECT_CHANGED, f"{message}, which belongs elsewhere", pairing.b)
            elif slot in old and slot in new:
                self._story(old[slot], new[slot])
            else:
                self._one_sided(scene, pairing, slot, old.get(slot) or new[slot], slot in old)

    def _is_mixed_up(self, source: Story, output: Story) -> bool:
        """Whether a note or header gave way to another of the source's, unedited."""
        if (
            source.kind == "textbox"
            or source in self._sites
            or self.pair.is_settled(source, output)
        ):
            return False
        was, now = rough_text(source.container), rough_text(output.container)
        if was == now or not now or next(output.container.iter(*WRAPPERS), None) is not None:
            return False
        may_be_page_number = source.kind in ("header", "footer") and b"PAGE" in source.part.utf8
        if may_be_page_number and _DIGITS.sub("", was) == _DIGITS.sub("", now):
            return False
        return (output.kind, now) in self.pair.source.attached_texts

    def _one_sided(
        self, scene: Scene, pairing: Pairing, slot: str, story: Story, is_lost: bool
    ) -> None:
        if (story, story) in self._visited or self.pair.is_blank(story, in_source=is_lost):
            return
        if not (is_lost or self.pair.output.shows(pairing.new.node, slot)):
            return
        self._visited.add((story, story))
        what = f"the {slot} {quote(rough_text(story.container))}"
        message = f"{what} {'is gone' if is_lost else 'was added'}, at {scene.paragraph(pairing.a)}"
        lost = rules.NOTE_LOST.get(slot, rules.LOST)
        scene.add(lost if is_lost else rules.ADDED, message, pairing.b)
