"""Turns the atoms of one story into blocks."""

from collections.abc import Callable, Hashable, Iterable
from typing import Literal, Protocol

from unscathed.parse.record import Block, Span, compact, is_blank
from unscathed.parse.source import fields, objects
from unscathed.parse.source.grid import Grid
from unscathed.parse.source.looks import Looks
from unscathed_scoring.opc.names import M, R, W
from unscathed_scoring.word import atoms as kinds
from unscathed_scoring.word.atoms import Atom, Kind, Story
from unscathed_scoring.word.reader import read_story
from unscathed_scoring.word.stories import Model

State = Literal["", "inserted", "optional", "deleted"]
"""How a reader meets some text. Empty for plain text. A later one overrides an earlier."""
_PRECEDENCE = {"": 0, "inserted": 1, "optional": 2, "deleted": 3}


class Host(Protocol):
    """The document, which collects what hangs from its stories."""

    model: Model
    looks: Looks
    links: dict[str, None]

    def attach(self, story: Story, state: State, parent: Story) -> str:
        """Returns the story's mark."""

    def pin(self, comment_id: str, state: State) -> None: ...


class StoryReader:
    def __init__(self, host: Host, story: Story, state: State) -> None:
        self._host, self._story = host, story
        self._levels: list[tuple[list[Block], State]] = [([], state)]
        self._grids: list[Grid] = []
        self._fields = fields.Fields()
        self._line: list[Atom] = []
        self._pieces: list[str | Span] = []
        self._style: Hashable = None
        self._equation: list[str] | None = None
        self._is_numbered = False
        self._runs_on: Block | None = None

    def blocks(self) -> list[Block]:
        for atom in read_story(self._host.model, self._story):
            if (handler := _BLOCK_HANDLERS.get(atom.kind)) is None:
                self._line.append(atom)
            else:
                handler(self, atom)
        self._close_loose_line()
        return self._levels[0][0]

    def _state(self, atom: Atom) -> State:
        state = self._levels[-1][1]
        if atom.revisions:
            state = _stronger(state, "deleted" if atom.is_deleted else "inserted")
        return state

    def _read_line(self) -> list[str | Span]:
        line, self._line, self._pieces = self._line, [], []
        self._read(line)
        self._fields.end_paragraph()
        return self._pieces

    def _read(self, atoms: list[Atom]) -> None:
        for atom in atoms:
            if (handler := _INLINE_HANDLERS.get(atom.kind)) is not None:
                state = self._state(atom)
                run = atom.formats[0].properties if atom.formats else {}
                if self._fields.is_uncertain or self._host.looks.is_hidden(run, self._style):
                    state = _stronger(state, "optional")
                handler(self, atom, state)

    def _add(self, pieces: Iterable[str | Span], state: State) -> None:
        for piece in pieces:
            if isinstance(piece, str):
                self._pieces.append(Span(state, piece) if state else piece)
            elif state in ("optional", "deleted") and piece.role == "figure":
                self._pieces.append(Span("shape", piece.text))
            else:
                self._pieces.append(piece)

    def text(self, atom: Atom, state: State) -> None:
        if self._equation is not None and state != "deleted":
            self._equation.append(atom.text)
            return
        self._pieces.append(Span(state, atom.text) if state else atom.text)
        is_linked = atom.links or self._fields.open
        if is_linked and state in ("", "inserted") and atom.text.strip():
            self._host.links.update(dict.fromkeys(self._addresses(atom)))

    def _addresses(self, atom: Atom) -> list[str]:
        """Those of the main flow. The others go wherever their stories go."""
        if self._story.kind != "body":
            return []
        ids = (each.get(R.id, "") for each in atom.node.iterancestors(W.hyperlink))
        targets = filter(None, map(self._story.part.relationships.get, ids))
        return [each.target for each in targets if each.external] + self._fields.addresses()

    def math(self, atom: Atom, state: State) -> None:
        if atom.node.tag != M.oMath:
            return
        if atom.kind is kinds.MATH and self._equation is None:
            self._equation = []
        elif atom.kind is kinds.MATH_END and self._equation is not None:
            text, self._equation = "".join(self._equation).strip(), None
            if text:
                is_shown = state in ("", "inserted")
                self._pieces.append(Span("equation" if is_shown else "optional", text))

    def field(self, atom: Atom, state: State) -> None:
        if atom.kind is kinds.FIELD and len(atom.node) and atom.node.tag == W.fldChar:
            self._pieces += objects.form_choices(atom.node)
        if ended := self._fields.follow(atom):
            self._is_numbered |= ended.name == "SEQ"
            if ended.shown_code:
                self._pieces.append(Span("optional", ended.shown_code))

    def note(self, atom: Atom, state: State) -> None:
        for story in (atom.stories or {}).values():
            self._pieces.append(Span("mark", self._host.attach(story, state, self._story)))

    def anchor(self, atom: Atom, state: State) -> None:
        if (atom.anchor.type, atom.anchor.edge) == ("comment", "reference"):
            self._host.pin(str(atom.anchor.name), state)

    def drawing(self, atom: Atom, state: State) -> None:
        if (stand_in := objects.stand_in(atom.node)) is not None:
            self._read(read_story(self._host.model, self._story._replace(container=stand_in)))
            return
        self._add(objects.drawing_spans(atom.node), state)
        for slot, story in (atom.stories or {}).items():
            if not slot.startswith("fallback"):
                self._host.attach(story, state, self._story)

    def other(self, atom: Atom, state: State) -> None:
        self._add(objects.opaque_pieces(atom.node), state)

    def paragraph(self, mark: Atom) -> None:
        own = mark.formats[0].properties
        self._style, self._is_numbered = own.get("style"), False
        pieces = self._read_line()
        earlier, self._runs_on = self._runs_on, None
        block, blocks = self._host.looks.block(mark), self._levels[-1][0]
        if is_blank(pieces) and not block.label:
            return
        if earlier is not None and blocks and blocks[-1] is earlier and earlier.kind == block.kind:
            pieces[:0] = blocks.pop().pieces
        block.text = compact(pieces)
        if self._is_numbered and block.kind == "paragraph":
            block.kind = "title"
        blocks.append(block)
        if mark.is_deleted or own.get("framePr.dropCap") in ("drop", "margin"):
            self._runs_on = block

    def _close_loose_line(self) -> None:
        """Content outside any paragraph, such as an imported file."""
        if self._line and (text := compact(self._read_line())):
            self._levels[-1][0].append(Block(text=text))

    def table(self, atom: Atom) -> None:
        self._close_loose_line()
        self._grids.append(Grid(self._levels[-1][0]))

    def table_end(self, atom: Atom) -> None:
        if rows := self._grids.pop().rows:
            description = compact(objects.table_description(atom.node))
            self._levels[-1][0].append(Block("table", description, rows=rows))

    def row_or_cell(self, atom: Atom) -> None:
        blocks, state = self._levels[-1][0], self._state(atom)
        if self._grids:
            grid = self._grids[-1]
            if state != "deleted" and atom.kind is kinds.ROW:
                grid.add_row(atom)
            elif state != "deleted" and not grid.add_cell(atom):
                state = "optional"
            blocks = grid.latest
        self._levels.append((blocks, state))

    def leave(self, atom: Atom) -> None:
        self._close_loose_line()
        self._levels.pop()


def _stronger(one: State, other: State) -> State:
    return one if _PRECEDENCE[one] >= _PRECEDENCE[other] else other


_BLOCK_HANDLERS: dict[Kind, Callable[[StoryReader, Atom], None]] = {
    kinds.PARAGRAPH: StoryReader.paragraph,
    kinds.TABLE: StoryReader.table,
    kinds.TABLE_END: StoryReader.table_end,
    **dict.fromkeys((kinds.ROW, kinds.CELL), StoryReader.row_or_cell),
    **dict.fromkeys((kinds.ROW_END, kinds.CELL_END), StoryReader.leave),
}
_INLINE_HANDLERS: dict[Kind, Callable[[StoryReader, Atom, State], None]] = {
    **dict.fromkeys((kinds.TEXT, kinds.MATH_TEXT), StoryReader.text),
    **dict.fromkeys((kinds.MATH, kinds.MATH_END), StoryReader.math),
    **dict.fromkeys(fields.KINDS, StoryReader.field),
    kinds.NOTE: StoryReader.note,
    kinds.ANCHOR: StoryReader.anchor,
    kinds.OBJECT: StoryReader.drawing,
    kinds.OTHER: StoryReader.other,
}
