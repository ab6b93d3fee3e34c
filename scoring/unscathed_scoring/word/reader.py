"""Reads a story's XML into atoms. Markup that it has no name for becomes an opaque atom."""

from collections.abc import Callable, Hashable, Mapping
from itertools import takewhile
from typing import NamedTuple

from unscathed_scoring.opc.canonical import Node
from unscathed_scoring.opc.names import MC, M, W
from unscathed_scoring.opc.xml import Element, tag_of
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word import noise
from unscathed_scoring.word.atoms import Anchor, Atom, Change, Format, Kind, Revision, Story
from unscathed_scoring.word.links import plain_link
from unscathed_scoring.word.properties import marker_revisions
from unscathed_scoring.word.revisions import (
    CONTROL_RANGE_ENDS,
    CONTROL_RANGES,
    MOVE_RANGES,
    WRAPPERS,
    read_revision,
)
from unscathed_scoring.word.stories import Model, plain_id

# For each skipped element, whether it is the first of its run.
Skipped = Mapping[Element, bool]

_CHARACTERS = {W.tab: "\t", W.ptab: "\t", W.br: "\n", W.cr: "\n"}
_CHARACTERS |= {W.noBreakHyphen: "\u2011", W.softHyphen: "\u00ad"}
_FIELD_KINDS = {"begin": kinds.FIELD, "separate": kinds.FIELD_RESULT, "end": kinds.FIELD_END}
_NOTES = {W.footnoteReference: "footnotes", W.endnoteReference: "endnotes"}
_ANCHORS = {
    W.braced + f"{tag}{edge.title()}": (name, edge)
    for tag, name in {
        "bookmark": "bookmark",
        "commentRange": "comment",
        "perm": "editable range",
        "moveFromRange": "moved-from range",
        "moveToRange": "moved-to range",
    }.items()
    for edge in ("start", "end")
} | {W.commentReference: ("comment", "reference")}
_NOT_ANCHOR_DETAILS = frozenset(W.all("id name author date"))
_MATH_STRUCTURES = M.all(
    "oMathPara oMath acc bar box borderBox d eqArr f func groupChr limLow limUpp m mr nary phant"
    " rad sPre sSub sSubSup sSup e num den fName lim sub sup deg"
)
_BLOCK_PARENTS = frozenset(W.all("body hdr ftr footnote endnote comment txbxContent tbl tr tc"))
# What a control is when it does not say (ECMA-376 Part 1, 17.5.2).
_CONTROL_DEFAULTS = (
    Node(W.richText, (), "", ()),
    Node(W.lock, ((W.val, "unlocked"),), "", ()),
    *(Node(tag, ((W.val, "0"),), "", ()) for tag in (W.showingPlcHdr, W.temporary)),
)


class Context(NamedTuple):
    """What an atom takes from the elements around it."""

    revisions: tuple[Revision, ...] = ()
    links: tuple[Hashable, ...] = ()
    formats: tuple[Format, ...] = ()
    table_style: str | None = None


def read_story(model: Model, story: Story, skipped: Skipped | None = None) -> list[Atom]:
    reader = _Reader(model, story, skipped or {})
    # The attributes of a note or comment say which one it is, and are compared as that.
    known = story.container.keys() if story.kind == "comment" else W.all("id type")
    reader.transparent(story.container, Context(), *known)
    return reader.atoms


def read_block(model: Model, story: Story, block: Element) -> list[Atom]:
    """One paragraph, row or cell by itself."""
    reader = _Reader(model, story, {})
    table = next(block.iterancestors(W.tbl, W.txbxContent), None)
    style = None
    if table is not None and table.tag == W.tbl:
        style = _table_style(reader.format("table", _child(table, W.tblPr)))
    _HANDLERS[block.tag](reader, block, Context(table_style=style))
    return reader.atoms


def is_modelled(element: Element, story: Story) -> bool:
    """Whether it is read into atoms of its own, and not as part of an opaque one."""
    above = takewhile(lambda each: each is not story.container, element.iterancestors())
    return all(_HANDLERS.get(each.tag, _Reader.object) is not _Reader.object for each in above)


def _table_style(format: Format) -> str:
    return str(format.properties.get("style", ""))


class _Reader:
    def __init__(self, model: Model, story: Story, skipped: Skipped) -> None:
        self.model = model
        self.part = story.part
        self.skipped = skipped
        self.atoms: list[Atom] = []
        self.control_ranges: dict[str, Revision] = {}

    def children(self, parent: Element, context: Context, *read_already: Element | None) -> None:
        skipped = self.skipped
        for child in parent:
            starts_run = skipped.get(child)
            if starts_run:
                self.atoms.append(Atom(kinds.UNCHANGED, kinds.UNCHANGED.symbol, child))
            elif starts_run is None and child not in read_already:
                _HANDLERS.get(child.tag, _Reader.opaque)(self, child, context)

    def add(
        self, kind: Kind, node: Element, context: Context, value: Hashable = None, text: str = ""
    ) -> Atom:
        revisions, links, formats, _ = context
        atom = Atom(kind, text or kind.symbol, node, formats, revisions, links, value)
        self.atoms.append(atom)
        return atom

    def format(self, kind: str, block: Element | None, owner: Element | None = None) -> Format:
        """The owner's unknown attributes count as formatting, so that they are compared."""
        found = self.model.formats.read(kind, block, self.part)
        if owner is None or noise.ATTRIBUTES.issuperset(owner.keys()):
            return found
        strays = self.model.formats.stray_attributes(owner, self.part)
        return found._replace(properties={**found.properties, **strays})

    def details(self, element: Element, *without: str) -> Hashable:
        """Whatever a known element carries beyond what the model reads from it."""
        if len(element) == 0 and noise.ATTRIBUTES.issuperset(element.keys()):
            return None
        node = self.model.canonical.node(element, self.part)
        attributes = tuple(item for item in node.attributes if item[0] not in without)
        return node._replace(attributes=attributes, text="") if attributes or len(element) else None

    def ignore(self, element: Element, context: Context) -> None:
        pass

    def transparent(self, element: Element, context: Context, *known: str) -> None:
        if strays := self.model.canonical.attributes(element, self.part, known):
            self.add(kinds.OTHER, element, context, strays)
        self.children(element, context)

    def opaque(self, element: Element, context: Context) -> None:
        self.add(kinds.OTHER, element, context, self.model.canonical.node(element, self.part))

    def paragraph(self, element: Element, context: Context) -> None:
        block = _child(element, W.pPr)
        mark, section = _child(block, W.rPr), _child(block, W.sectPr)
        self.children(element, context, block)
        formats = (self.format("paragraph", block, element), self.format("run", mark))
        revisions = context.revisions + marker_revisions(mark)
        atom = self.add(kinds.PARAGRAPH, element, Context(revisions, context.links, formats))
        atom.table_style = context.table_style
        if section is not None:
            self.section(section, Context(revisions))

    def section(self, element: Element, context: Context) -> None:
        formats = (self.format("section", element),)
        atom = self.add(kinds.SECTION, element, Context(context.revisions, (), formats))
        atom.stories = self.model.headers(element)

    def run(self, element: Element, context: Context) -> None:
        block = _child(element, W.rPr)
        formats = (self.format("run", block, element),)
        inside = Context(context.revisions, context.links, formats, context.table_style)
        for child in element:
            if child is not block:
                _HANDLERS.get(child.tag, _Reader.opaque)(self, child, inside)

    def text(self, element: Element, context: Context, kind: Kind = kinds.TEXT) -> None:
        text = element.text
        if text:
            # A newline typed into the text shows as a space, unlike the `w:br` that it looks like.
            value = "typed newline" if "\n" in text else self.details(element)
            self.add(kind, element, context, value, text)

    def character(self, element: Element, context: Context) -> None:
        self.add(kinds.TEXT, element, context, self.details(element), _CHARACTERS[tag_of(element)])

    def revision(self, element: Element, context: Context) -> None:
        revisions = (*context.revisions, read_revision(element))
        self.children(element, context._replace(revisions=revisions))

    def link(self, element: Element, context: Context) -> None:
        block = _child(element, W.smartTagPr)
        canonical = self.model.canonical
        wrapper = canonical.node(element, self.part, hollow=lambda each: each is element)
        if block is not None:
            wrapper = wrapper._replace(children=(canonical.node(block, self.part),))
        self.children(element, context._replace(links=(*context.links, plain_link(wrapper))), block)

    def anchor(self, element: Element, context: Context) -> None:
        range_type, edge = _ANCHORS[tag_of(element)]
        name: str | None = plain_id(element)
        if range_type != "comment":
            name = self.model.range_names(self.part).get((range_type, plain_id(element)))
        # An end with no start covers nothing. Whether it is a fault is for soundness to say.
        if name in (None, noise.LAST_EDIT_BOOKMARK):
            return
        if edge != "reference":
            # Only the reference run belongs to a revision that it happens to sit in.
            is_move = element.tag in MOVE_RANGES
            context = Context((read_revision(element),) if is_move else ())
        details = self.details(element, *_NOT_ANCHOR_DETAILS)
        self.add(kinds.ANCHOR, element, context, Anchor(range_type, name, edge, details))

    def note(self, element: Element, context: Context) -> None:
        note = self.model.entries(_NOTES[tag_of(element)]).get(plain_id(element))
        atom = self.add(
            kinds.NOTE, element, context, (tag_of(element), self.details(element, W.id))
        )
        atom.stories = {} if note is None else {note.kind: note}

    def field_character(self, element: Element, context: Context) -> None:
        kind = _FIELD_KINDS.get(element.get(W.fldCharType, ""), kinds.OTHER)
        old_label = _child(element, W.numberingChange) if len(element) == 1 else None
        if old_label is None:
            self.add(kind, element, context, self.details(element, W.fldCharType))
        else:
            label = Format("field", {}, (Change(read_revision(old_label), None),))
            self.add(kind, element, context._replace(formats=(*context.formats, label)))

    def field_code(self, element: Element, context: Context) -> None:
        self.text(element, context, kinds.FIELD_CODE)

    def simple_field(self, element: Element, context: Context) -> None:
        strays = self.model.canonical.attributes(element, self.part, (W.instr,))
        value = self.model.canonical.node(element, self.part, hollow=lambda _: True)
        value = value._replace(tag=W.fldChar, attributes=strays)
        self.add(kinds.FIELD, element, context, value if strays else None)
        self.add(kinds.FIELD_CODE, element, context, None, element.get(W.instr) or " ")
        self.add(kinds.FIELD_RESULT, element, context)
        self.children(element, context)
        self.add(kinds.FIELD_END, element, context)

    def object(self, element: Element, context: Context) -> None:
        fallback = _child(element, MC.Fallback)
        shown = element if fallback is None or len(element) == 1 else element[0]
        atom = self.add(kinds.OBJECT, element, context, self.shape(shown, element))
        atom.stories = self.text_boxes(shown, "text box")
        if fallback is not None and shown is not element:
            atom.fallback = self.shape(fallback, fallback)
            atom.stories = {**atom.stories, **self.text_boxes(fallback, "fallback text box")}

    def shape(self, shown: Element, whole: Element) -> Hashable:
        without = () if shown is whole else (MC.Fallback,)
        return self.model.canonical.node(whole, self.part, without, _is_text_box)

    def text_boxes(self, element: Element, slot: str) -> dict[str, Story]:
        depth = _box_depth(element)
        boxes = [box for box in element.iter(W.txbxContent) if _box_depth(box) == depth]
        return {f"{slot} {n}": Story("textbox", self.part, box) for n, box in enumerate(boxes, 1)}

    def table(self, element: Element, context: Context) -> None:
        block, grid = _child(element, W.tblPr), _child(element, W.tblGrid)
        formats = (self.format("table", block, element), self.format("grid", grid))
        self.add(kinds.TABLE, element, Context(context.revisions, (), formats))
        style = _table_style(formats[0])
        self.children(element, context._replace(table_style=style), block, grid)
        self.add(kinds.TABLE_END, element, Context(context.revisions))

    def row(self, element: Element, context: Context) -> None:
        block, exceptions = _child(element, W.trPr), _child(element, W.tblPrEx)
        formats = (self.format("row", block, element), self.format("row", exceptions))
        revisions = context.revisions + marker_revisions(block)
        self.add(kinds.ROW, element, Context(revisions, (), formats))
        self.children(element, context, block, exceptions)
        self.add(kinds.ROW_END, element, Context())

    def cell(self, element: Element, context: Context) -> None:
        block = _child(element, W.tcPr)
        formats = (self.format("cell", block, element),)
        self.add(kinds.CELL, element, Context(marker_revisions(block), (), formats))
        self.children(element, context, block)
        self.add(kinds.CELL_END, element, Context())

    def control(self, element: Element, context: Context) -> None:
        blocks = list(element.iterchildren(W.sdtPr, W.sdtEndPr, W.customXmlPr))
        if _is_mere_wrapper(element):
            self.children(element, context, *blocks)
            return
        kind = kinds.BLOCK_CONTROL if _holds_blocks(element) else kinds.CONTROL
        canonical = self.model.canonical
        value = canonical.node(element, self.part, hollow=lambda each: each is element)
        nodes = [_stated(canonical.node(block, self.part, (W.id, W.rPr))) for block in blocks]
        value = value._replace(children=tuple(n for n in nodes if n.children or n.attributes))
        marks = [_child(_child(element, tag), W.rPr) for tag in (W.sdtPr, W.sdtEndPr)]
        revisions = (*context.revisions, *self.control_ranges.values())
        edge = Context(revisions, context.links, (self.format("run", marks[0]),))
        self.add(kind, element, edge, value)
        self.children(element, context, *blocks)
        self.add(
            kinds.CLOSES[kind], element, edge._replace(formats=(self.format("run", marks[1]),))
        )

    def control_range(self, element: Element, context: Context) -> None:
        if element.tag in CONTROL_RANGES:
            self.control_ranges[plain_id(element)] = read_revision(element)
        else:
            self.control_ranges.pop(plain_id(element), None)

    def math(self, element: Element, context: Context) -> None:
        block = _child(element, f"{tag_of(element)}Pr")
        # The structure's own formatting and revisions are on its "control character".
        holder = _child(element if block is None else block, M.ctrlPr)
        markers = [] if holder is None else list(holder.iter(*WRAPPERS))
        mark = None if holder is None else next(holder.iter(W.rPr), None)
        revisions = (*context.revisions, *map(read_revision, markers))
        edge = Context(revisions, context.links, (self.format("run", mark, element),))
        settings = (
            None if block is None else self.model.canonical.node(block, self.part, (M.ctrlPr,))
        )
        if settings is not None and not (settings.children or settings.attributes):
            settings = None
        self.add(kinds.MATH, element, edge, (tag_of(element), settings))
        is_whole = element.tag in (M.oMath, M.oMathPara)
        self.children(
            element, context if is_whole else context._replace(revisions=revisions), block, holder
        )
        self.add(kinds.MATH_END, element, edge._replace(formats=()))

    def math_run(self, element: Element, context: Context) -> None:
        inner = next(element.iterchildren(*WRAPPERS), None)
        if inner is not None:
            revisions = (*context.revisions, read_revision(inner))
            self.math_run(inner, context._replace(revisions=revisions))
        block, style = _child(element, W.rPr), _child(element, M.rPr)
        formats = (self.format("run", block), self.format("equation", style))
        self.children(element, context._replace(formats=formats), block, style, inner)

    def math_text(self, element: Element, context: Context) -> None:
        self.text(element, context, kinds.MATH_TEXT)


def _child(parent: Element | None, tag: str) -> Element | None:
    # Quicker than `find` on the few children that come before a block of properties.
    for child in () if parent is None else parent:
        if child.tag == tag:
            return child
    return None


def _stated(properties: Node) -> Node:
    stated = (each for each in properties.children if each not in _CONTROL_DEFAULTS)
    return properties._replace(children=tuple(stated))


def _is_text_box(element: Element) -> bool:
    return element.tag == W.txbxContent


def _box_depth(element: Element) -> int:
    return sum(1 for _ in element.iterancestors(W.txbxContent))


def _is_mere_wrapper(control: Element) -> bool:
    tag = _child(_child(control, W.sdtPr), W.tag)
    return tag is not None and tag.get(W.val, "").startswith(noise.WRAPPER_CONTROL_TAG)


def _holds_blocks(control: Element) -> bool:
    return next(control.iterancestors(W.p, *_BLOCK_PARENTS), control).tag != W.p


Handler = Callable[[_Reader, Element, Context], None]

_HANDLERS: dict[object, Handler] = {
    tag: handler
    for handler, tags in {
        _Reader.ignore: noise.ELEMENTS,
        _Reader.transparent: W.all("sdtContent docPart docPartBody"),
        _Reader.paragraph: [W.p],
        _Reader.section: [W.sectPr],
        _Reader.run: [W.r],
        _Reader.text: [W.t, W.delText],
        _Reader.character: _CHARACTERS,
        _Reader.revision: WRAPPERS,
        _Reader.link: W.all("hyperlink smartTag dir bdo"),
        _Reader.anchor: _ANCHORS,
        _Reader.note: _NOTES,
        _Reader.field_character: [W.fldChar],
        _Reader.field_code: [W.instrText, W.delInstrText],
        _Reader.simple_field: [W.fldSimple],
        _Reader.object: [W.drawing, W.pict, W.object, MC.AlternateContent],
        _Reader.table: [W.tbl],
        _Reader.row: [W.tr],
        _Reader.cell: [W.tc],
        _Reader.control: [W.sdt, W.customXml],
        _Reader.control_range: [*CONTROL_RANGES, *CONTROL_RANGE_ENDS],
        _Reader.math: _MATH_STRUCTURES,
        _Reader.math_run: [M.r],
        _Reader.math_text: [M.t],
    }.items()
    for tag in tags
}
