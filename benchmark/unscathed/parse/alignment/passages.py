"""A record as a flat list of passages, each of which can be matched whole or token by token."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from math import prod
from typing import NamedTuple

from unscathed.parse.alignment import words
from unscathed.parse.record import Aside, Block, Cell, Record

Place = tuple[int, int]
"""The number of a passage, and of a token in it."""

_REQUIRED = ("", "inserted")
_SILENT = ("figure", "shape", "embedded")
_TYPED_BULLETS = frozenset("•◦‣⁃∙·▪▫●○■□◆◇➢➤►-*+>")
# Ends the key of a passage that has struck text too. Only one with such text can match it.
_AND_STRUCK = "\0"
_SLIVER = 2
_PAST_ANY_TOKEN = 2**62


class Token:
    __slots__ = (
        "is_excused",
        "is_required",
        "partners",
        "passage",
        "piece",
        "place",
        "role",
        "spaced",
        "text",
    )

    def __init__(
        self, text: str, role: str, spaced: bool, passage: "Passage", number: int, piece: int
    ) -> None:
        self.text, self.role, self.spaced, self.passage = text, role, spaced, passage
        self.place: Place = (passage.number, number)
        self.piece = piece
        self.is_required = role in _REQUIRED
        self.partners: list[Token] = []
        self.is_excused = False
        """In an output: it has no match, and a right reading may hold it."""

    @property
    def is_free(self) -> bool:
        return not (self.partners or self.is_excused)

    @property
    def is_sliver(self) -> bool:
        """A letter or two that a tracked change cut from a word. It would match by chance."""
        if len(self.text) > _SLIVER or isinstance(self.passage.block.text, str):
            return False
        tokens, number = self.passage.tokens, self.place[1]
        sides = tokens[max(number - 1, 0) : number + 1], tokens[number : number + 2]
        return any(len(pair) == 2 and _is_one_word(*pair) for pair in sides)

    @property
    def neighbours(self) -> tuple["Token | None", "Token | None"]:
        tokens, number = self.passage.tokens, self.place[1]
        before = tokens[number - 1] if number else None
        return before, tokens[number + 1] if number + 1 < len(tokens) else None

    def link(self, other: "Token") -> None:
        self.partners.append(other)
        other.partners.append(self)


def _is_one_word(first: Token, second: Token) -> bool:
    is_cut = first.piece != second.piece and first.role not in ("label", "mark")
    return is_cut and not second.spaced and words.could_be_one(first.text, second.text)


class Enclosure(NamedTuple):
    table: Block
    cell: Cell


class Passage:
    def __init__(
        self, block: Block, number: int, aside: Aside | None, within: tuple[Enclosure, ...]
    ) -> None:
        self.block, self.number, self.aside = block, number, aside
        self.within = within
        """The cells that it is in, outermost first."""
        self.key = words.key(self._text(*_REQUIRED))
        self.is_plain = isinstance(block.text, str) or not block.spans("equation", "embedded")
        self.twin: Passage | None = None
        """The passage on the other side that says just the same."""
        self.shows_label = False
        """In a source: the output spells out its number or bullet."""

    def _roles(self) -> Iterator[tuple[str, str]]:
        for piece in self.block.pieces:
            yield ("", piece) if isinstance(piece, str) else (piece.role, piece.text)

    def _text(self, *roles: str) -> str:
        if isinstance(self.block.text, str):
            return self.block.text
        return "".join([text for role, text in self._roles() if role in roles])

    @cached_property
    def readings(self) -> set[str]:
        """The keys of the right ways to give a source's passage."""
        if not self.is_plain:
            return set()
        found = {self.key}
        if self.block.spans("optional"):
            found.add(words.key(self._text(*_REQUIRED, "optional")))
        found.discard("")
        if label := self.block.label and words.key(self.block.label):
            found |= {f"{label} {each}" for each in found}
        if self.block.spans("optional", "deleted"):
            found |= {each + _AND_STRUCK for each in found}
        return found

    def as_written(self) -> list[str]:
        """An output's keys. What looks struck out or like an equation may be the source's text."""
        if self.is_plain and not self.block.spans("optional"):
            return [self.key]
        literal = words.key(self._text(*_REQUIRED, "optional", "equation"))
        return [literal, self.key + _AND_STRUCK] if self.is_plain else [literal]

    @cached_property
    def tokens(self) -> list[Token]:
        tokens: list[Token] = []
        # Whether a space comes next in all that is written, and in what a reader sees of it.
        after_any = after_seen = True
        for piece, (role, text) in enumerate([("label", self.block.label), *self._roles()]):
            if not text or role in _SILENT:
                continue
            folded, is_seen = words.fold(text), role in _REQUIRED
            for space, word in words.TOKEN.findall(folded.rstrip()):
                spaced = bool(space) or (after_seen if is_seen else after_any)
                tokens.append(Token(word, role, spaced, self, len(tokens), piece))
                after_any, after_seen = False, after_seen and not is_seen
            if folded[-1:].isspace():
                after_any, after_seen = True, after_seen or is_seen
        if len(tokens) > 1 and tokens[0].text in _TYPED_BULLETS and tokens[1].spaced:
            tokens[0].is_required, tokens[0].role = False, "label"
        return tokens

    @cached_property
    def required(self) -> list[Token]:
        return [token for token in self.tokens if token.is_required]

    @property
    def compared_text(self) -> str:
        """Its required tokens, run together."""
        if self.key[:1] in _TYPED_BULLETS:
            return "".join([token.text for token in self.required])
        return self.key.replace(" ", "")

    @cached_property
    def copies(self) -> int:
        """How many places of a grid its cell covers."""
        return prod(each.cell.columns * each.cell.rows for each in self.within)

    @property
    def matches(self) -> list[Token]:
        """The other side's tokens that its own are matched with."""
        return [other for token in self.required for other in token.partners]

    @property
    def is_free(self) -> bool:
        if self.twin is not None:
            return False
        return "tokens" not in vars(self) or not any(token.partners for token in self.required)

    @property
    def missing(self) -> list[Token]:
        return [] if self.twin else [token for token in self.required if token.is_free]

    def pair(self, other: "Passage") -> None:
        self.twin, other.twin = other, self
        self.shows_label = bool(self.block.label) and not other.key.startswith(self.key)

    def release(self) -> None:
        for token in self.tokens:
            while token.partners:
                token.partners.pop().partners.remove(token)

    def counterpart(self) -> "Passage | None":
        """The passage on the other side that holds most of its words."""
        if self.twin is not None:
            return self.twin
        votes = Counter[Passage]()
        for token in self.matches:
            votes[token.passage] += len(token.text) if token.text.isalnum() else 0
        return max(votes, key=votes.__getitem__, default=None)

    def extent(self) -> tuple[Place, Place] | None:
        """Where it starts and ends on the other side."""
        if self.twin is not None:
            return self.twin.bounds
        places = [token.place for token in self.matches]
        return (min(places), max(places)) if places else None

    @property
    def bounds(self) -> tuple[Place, Place]:
        return (self.number, -1), (self.number, _PAST_ANY_TOKEN)


def passages(record: Record) -> list[Passage]:
    found: list[Passage] = []

    def add(blocks: list[Block], aside: Aside | None, within: tuple[Enclosure, ...]) -> None:
        for block in blocks:
            if block.kind != "table" or block.text:
                found.append(Passage(block, len(found), aside, within))
            for row in block.rows:
                for cell in row.cells:
                    add(cell.blocks, aside, (*within, Enclosure(block, cell)))

    add(record.body, None, ())
    for aside in record.asides:
        add(aside.blocks, aside, ())
    return found


def free(among: Iterable[Passage]) -> list[Passage]:
    return [passage for passage in among if passage.is_free]


def free_tokens(among: Iterable[Passage]) -> list[Token]:
    return [token for each in among if each.twin is None for token in each.tokens if token.is_free]


def size(tokens: Iterable[Token]) -> int:
    return sum([len(token.text) for token in tokens])


def quote(tokens: list[Token]) -> str:
    """Tokens of one passage, with a gap shown between those that are apart."""
    parts, last = [], None
    for token in tokens:
        is_apart = last is not None and token.place[1] != last + 1
        parts.append((" … " if is_apart else " " if token.spaced else "") + token.text)
        last = token.place[1]
    return "".join(parts).strip()
