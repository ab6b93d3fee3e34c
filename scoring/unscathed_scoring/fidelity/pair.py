"""A source and an output, with what every view of them shares."""

from collections.abc import Mapping
from functools import cache, cached_property

from unscathed_scoring.fidelity.comments import CommentPairs
from unscathed_scoring.fidelity.identical import Identical
from unscathed_scoring.fidelity.references import References
from unscathed_scoring.opc.names import W
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word.atoms import Atom, Revision, Story
from unscathed_scoring.word.document import Document
from unscathed_scoring.word.links import with_fields_as_links
from unscathed_scoring.word.reader import read_story
from unscathed_scoring.word.revisions import (
    Signature,
    may_be_signed_by,
    read_revision,
    revised_parts,
    signed_elements,
)
from unscathed_scoring.word.stories import Model
from unscathed_scoring.word.untouched import untouched


class Pair:
    def __init__(
        self, source: Model, output: Model, wanted: Mapping[Part, list[Element]] | None = None
    ) -> None:
        """`wanted` are the source elements that a task is about."""
        self.source, self.output = source, output
        self.comments = CommentPairs(source, output)
        self._wanted = wanted or {}
        self.references = References(source, output, self.comments.output_ids, self._wanted)
        self._signed = cache(signed_elements)
        self._source_signatures = cache(self._signatures_by)
        self._read: dict[tuple[Story, Story, bool], tuple[list[Atom], list[Atom]]] = {}
        self._settled: dict[tuple[Part, Part], bool] = {}

    @cached_property
    def own_by_part(self) -> dict[Part, list[Revision]]:
        """The editor's own revisions: those that the source does not have, whoever signed them."""
        before = revised_parts(self.source.document)
        own = {}
        for part in revised_parts(self.output.document):
            if all(part.data != each.data for each in before):
                signed = signed_elements(*self._touched(part)).items()
                new = [e for key, found in signed if not self._is_in_source(key) for e in found]
                own[part] = [read_revision(each) for each in new]
        return own

    def _touched(self, part: Part) -> list[Element]:
        if part is not self.output.document.main:
            return [part.root]
        return untouched(part, self.source.document.main).touched(self.output.body.container)

    def _is_in_source(self, signature: Signature) -> bool:
        return signature in self._source_signatures(signature[1])

    def is_reviewer(self, author: str) -> bool:
        """Whether the source has a revision or a comment of theirs."""
        has_commented = any(author == each.author for each in self.comments.source.values())
        return bool(author) and (has_commented or bool(self._source_signatures(author)))

    def _signatures_by(self, author: str) -> set[Signature]:
        # Most parts are ruled out without being parsed.
        parts = [p for p in revised_parts(self.source.document) if may_be_signed_by(p, author)]
        return {key for part in parts for key in self._signed(part.root) if key[1] == author}

    @cached_property
    def own(self) -> set[Revision]:
        return {revision for found in self.own_by_part.values() for revision in found}

    def glossaries(self) -> "Pair | None":
        """The documents of building blocks inside the two, if they may differ."""
        before, after = (m.document.part("glossaryDocument") for m in (self.source, self.output))
        if before is None or after is None:
            return None
        if before not in self._wanted and self.references.same_part(before, after):
            return None
        # With another root it is no document, and is compared as any other part is.
        if any(part.root.tag != W.glossaryDocument for part in (before, after)):
            return None
        source, output = (Model(Document(part.package, part)) for part in (before, after))
        return Pair(source, output, self._wanted)

    def is_settled(self, source: Story, output: Story) -> bool:
        """Whether a header, note or comment is in a part where nothing can have changed."""
        if source.kind in ("body", "textbox"):
            return False
        same_entry = source.container.items() == output.container.items()
        parts = source.part, output.part
        if parts not in self._settled:
            self._settled[parts] = self.references.is_settled(*parts)
        return same_entry and self._settled[parts]

    def read(self, source: Story, output: Story, *, skip: bool) -> tuple[list[Atom], list[Atom]]:
        """With `skip`, each run of identical blocks is one atom."""
        if (source, output, skip) not in self._read:
            in_source = in_output = None
            if skip and self.references.lists_stand:
                unsettled = self.references.unsettled(source.part, output.part)
                is_body = source.kind == "body"
                edges = (
                    untouched(output.part, source.part).edges(output.container)
                    if is_body
                    else (0, 0)
                )
                identical = Identical(source.container, output.container, unsettled, edges)
                in_source, in_output = identical.source, identical.output
            self._read[source, output, skip] = (
                with_fields_as_links(read_story(self.source, source, in_source)),
                with_fields_as_links(read_story(self.output, output, in_output)),
            )
        return self._read[source, output, skip]

    def is_blank(self, story: Story, *, in_source: bool) -> bool:
        """A header with one empty paragraph shows what no header shows."""
        atoms = read_story(self.source if in_source else self.output, story)
        is_empty = [atom.kind for atom in atoms] in ([], [kinds.PARAGRAPH])
        settings = (item for atom in atoms for item in atom.formats[0].properties.items())
        return is_empty and not any(k.startswith(("pBdr", "shd")) and v != "0" for k, v in settings)
