"""Takes the inventory of a Word document."""

import re
from collections.abc import Hashable, Iterator

from unscathed.experiments.accumulation.inventory import Inventory, Thing
from unscathed.experiments.accumulation.survival import CHARACTERS
from unscathed_scoring.deck.looks import Look
from unscathed_scoring.fidelity.anchors import ranges
from unscathed_scoring.fidelity.formatting import Side, changed_keys
from unscathed_scoring.opc.canonical import Node, Target
from unscathed_scoring.opc.names import WP, R, W
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word.atoms import Atom, Kind, Properties, Story
from unscathed_scoring.word.comments import read_comments
from unscathed_scoring.word.reader import read_story
from unscathed_scoring.word.resolve import Decision, resolve
from unscathed_scoring.word.revisions import revised_parts, signed_elements
from unscathed_scoring.word.stories import Model
from unscathed_scoring.word.stream import Stream

# These have no effect on how text looks. A list is compared by how it displays, not by its id.
_UNSEEN = ("@", "lang.", "noProof", "rFonts.hint", "suppressAutoHyphens", "numPr.")
_PAGE = ("pgSz", "pgMar", "type")
# Converters round widths by a twip or two, which nobody sees.
_WIDTH, _TWIPS_IN_A_POINT = re.compile(r"(?<=\bw=)\d+|\d+(?= twips)"), 20
_ON_UPDATE = r" \* MERGEFORMAT"
_DESCRIPTION = "descr", WP.docPr
_OPENS = {closing: opening for opening, closing in kinds.CLOSES.items()}


def own_changes(original: Model, decision: bool) -> Decision:
    """Settles the tracked changes that the original does not have, and leaves its reviewers'."""
    theirs = signed_elements(*(part.root for part in revised_parts(original.document)))
    return lambda each: None if (each.kind, each.author, each.date) in theirs else decision


def word_inventory(model: Model, decide: Decision) -> Inventory:
    return _Reader(model, decide).read()


class _Reader:
    def __init__(self, model: Model, decide: Decision) -> None:
        self._model, self._decide, self._side = model, decide, Side(model, decide)
        self._comments = read_comments(model)
        self._found = Inventory()
        self._stories = {model.body: None}
        self._margins: dict[tuple[str, str], Story] = {}
        self._open: dict[Kind, list[tuple[int, list[Atom]]]] = {each: [] for each in kinds.CLOSES}
        self._struck: dict[tuple[Hashable, int], str] = {}
        self._paragraph_start = 0

    def read(self) -> Inventory:
        self._story(self._model.body)
        for name, story in sorted(self._margins.items()):
            self._found.add_unplaced("margins", name)
            self._story(story)
        for (revision, place), text in self._struck.items():
            self._found.things.append(Thing("revisions", (revision, text), place, place))
        for each in self._comments.values():
            thread = self._comments[each.thread].text
            said = (each.author, each.date, each.text, thread, each.resolved)
            self._found.add_unplaced("comments", said)
        return self._found

    def _stream(self, story: Story) -> Stream:
        return Stream(resolve(read_story(self._model, story), self._decide))

    def _wording(self, story: Story) -> str:
        stream = self._stream(story)
        return " ".join(stream.words(0, len(stream.text)).strip(" ¶").split())

    def _story(self, story: Story) -> None:
        """And then the notes and text boxes that hang from it."""
        stream, places, known = self._stream(story), {}, len(self._stories)
        for offset, atom in zip(stream.starts, stream.atoms, strict=False):
            places[offset] = start = self._found.size
            self._atom(atom, stream.mark_at(offset))
            self._revisions(atom, start)
        self._ranges(stream, places)
        for attached in list(self._stories)[known:]:
            self._story(attached)

    def _atom(self, atom: Atom, mark: Atom | None) -> None:
        found, start = self._found, self._found.size
        for _, inside in (*self._open[kinds.FIELD][-1:], *self._open[kinds.MATH][:1]):
            inside.append(atom)
        if atom.kind is kinds.PARAGRAPH:
            self._paragraph(atom)
        elif atom.kind in kinds.CLOSES:
            self._open[atom.kind].append((start, [atom]))
        elif atom.kind in _OPENS and self._open[_OPENS[atom.kind]]:
            self._enclosure(*self._open[_OPENS[atom.kind]].pop())
        elif atom.kind is kinds.SECTION:
            self._section(atom)
        elif atom.kind in (kinds.NOTE, kinds.OBJECT):
            self._holder(atom)
        elif atom.is_visible_text:
            found.write(atom.text)
            found.extend(CHARACTERS, self._look("run", atom, mark), start)
            for address in filter(None, map(_address, atom.links)):
                found.extend("links", address, start)

    def _paragraph(self, mark: Atom) -> None:
        self._found.add("paragraphs", self._look("paragraph", mark, mark), self._paragraph_start)
        if label := self._side.level(mark.formats[0].properties).display:
            self._found.add("lists", frozenset(label.items()), self._paragraph_start)
        self._found.write("\n")
        self._paragraph_start = self._found.size

    def _enclosure(self, start: int, atoms: list[Atom]) -> None:
        found, first = self._found, atoms[0]
        if first.kind is kinds.FIELD:
            codes = " ".join(str(each.value) for each in atoms if each.kind is kinds.FIELD_CODE)
            found.add("fields", codes.replace(_ON_UPDATE, ""), start)
        elif first.kind is kinds.MATH and not self._open[kinds.MATH]:
            said = "".join(each.text for each in atoms)
            found.add("equations", (said, *(each.value for each in atoms if each.value)))
        elif first.kind in (kinds.CONTROL, kinds.BLOCK_CONTROL):
            found.add("controls", first.value, start)
        elif first.kind in kinds.TABLE_KINDS:
            looks = [_to_the_point(self._look(each.kind, first, None)) for each in first.formats]
            found.add("table_formatting", (first.kind.noun, tuple(looks)), start)
            merging = map(first.formats[0].properties.get, ("gridSpan", "vMerge"))
            found.add("tables", (first.kind.noun, *merging), start)

    def _section(self, atom: Atom) -> None:
        look = self._look("section", atom, None)
        page = (each for each in look if each[0].startswith(_PAGE) or "num=" in str(each[1]))
        self._found.add("sections", frozenset(page))
        for slot, story in (atom.stories or {}).items():
            if self._model.shows(atom.node, slot) and (wording := self._wording(story)):
                self._margins.setdefault((slot, wording), story)

    def _holder(self, atom: Atom) -> None:
        stories = [s for slot, s in (atom.stories or {}).items() if not slot.startswith("fallback")]
        self._stories |= dict.fromkeys(stories)
        wording = tuple((each.kind, self._wording(each)) for each in stories)
        if atom.kind is kinds.NOTE:
            self._found.add("notes", wording)
        else:
            self._found.add("pictures", (wording, frozenset(_shown_by(atom.value))))

    def _revisions(self, atom: Atom, start: int) -> None:
        """Deleted text takes up no room, so that to lose it is not also to lose text."""
        is_struck = atom.kind is kinds.TEXT and atom.is_deleted
        for revision in (*atom.revisions, *atom.pending_changes):
            whose = revision.kind, revision.author, revision.date, atom.kind is kinds.PARAGRAPH
            if is_struck:
                self._struck[whose, start] = self._struck.get((whose, start), "") + atom.text
            else:
                self._found.extend("revisions", whose, start)

    def _ranges(self, stream: Stream, places: dict[int, int]) -> None:
        for (kind, name, _), edges in ranges(stream).items():
            at = {key: places.get(edge.offset, self._found.size) for key, edge in edges.items()}
            is_cited = "reference" in edges and not edges["reference"].atom.stranded
            if kind == "comment" and name in self._comments and is_cited:
                span = at.get("start", at["reference"]), at.get("end", at["reference"])
                self._found.things.append(Thing("anchors", self._comments[str(name)].text, *span))
            elif kind == "bookmark":
                starts, ends = ([at[k] for k in at if k.startswith(e)] for e in ("start", "end"))
                spans = zip(starts, ends, strict=False)
                self._found.things += (Thing("bookmarks", name, *span) for span in spans)

    def _look(self, kind: str, atom: Atom, mark: Atom | None) -> Look:
        """By its effect, whether it is set directly or inherited."""
        look: Properties = self._side.with_typefaces(self._side.effective(kind, atom, mark))
        return frozenset((k, look[k]) for k in changed_keys({}, look) if not k.startswith(_UNSEEN))


def _to_the_point(look: Look) -> Look:
    def rounded(width: re.Match[str]) -> str:
        return str(round(int(width[0]) / _TWIPS_IN_A_POINT))

    return frozenset((key, _WIDTH.sub(rounded, str(value))) for key, value in look)


def _address(link: Hashable) -> Hashable:
    assert isinstance(link, Node)
    named = dict(link.attributes)
    return (named.get(R.id), named.get(W.anchor)) if link.tag == W.hyperlink else None


def _shown_by(drawing: Hashable) -> Iterator[Hashable]:
    """The content of its pictures and charts, and its description."""
    if isinstance(drawing, Node):
        for name, value in drawing.attributes:
            if isinstance(value, Target) or (value and (name, drawing.tag) == _DESCRIPTION):
                yield value
        for child in drawing.children:
            yield from _shown_by(child)
