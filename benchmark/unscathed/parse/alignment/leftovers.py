"""Accounts for the tokens of an output that matched none of the source's text in order."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby, takewhile, zip_longest

from unscathed.parse.alignment import words
from unscathed.parse.alignment.passages import Passage, Token, free_tokens, size
from unscathed.parse.alignment.rooms import Rooms
from unscathed.parse.alignment.search import SHORTEST_PHRASE
from unscathed.parse.record import Record

# Deleted text has leaked if this share of it stands where it was.
_LEAKED = 0.8


def _matched(wanted: list[Token], offered: Iterable[Token]) -> list[tuple[Token, Token]]:
    by_text = defaultdict(list)
    for token in offered:
        by_text[token.text].append(token)
    return [(each, by_text[each.text].pop(0)) for each in wanted if by_text[each.text]]


def claim_strays(passage: Passage, rooms: Rooms) -> None:
    """Its own words out of order, and a typed number that became a list's marker."""
    if passage.missing and not passage.is_free:
        for token, other in _matched(passage.missing, rooms.beside(passage)):
            token.link(other)


def claim_label(passage: Passage, rooms: Rooms) -> None:
    """Parsers number lists in their own ways, so any numeral before the text will do."""
    if not (passage.block.label or passage.block.kind == "list_item"):
        return
    own, extent = set(words.words(passage.block.label)), passage.extent()
    before = [t for t in rooms.beside(passage) if extent is None or t.place < extent[0]]
    if extent is None and (passage.key or rooms.is_anywhere(passage)):
        return
    for token in takewhile(lambda t: t.text in own or _may_be_label(t), before):
        token.is_excused = True
        passage.shows_label |= token.is_required


def _may_be_label(token: Token) -> bool:
    """In what is marked as a list item already, a bare number is part of the text."""
    _, after = token.neighbours
    is_bare = token.text.isalnum() and token.spaced and (after is None or after.spaced)
    is_text = is_bare and token.is_required and token.passage.block.kind == "list_item"
    return words.is_numeral(token.text) and not is_text


def claim_leaks(passage: Passage, rooms: Rooms) -> None:
    if not passage.block.spans("deleted"):
        return
    deleted = (t for t in passage.tokens if t.role == "deleted" and t.is_free and t.text.isalnum())
    offered = [token for token in rooms.beside(passage) if token.is_required]
    for _, group in groupby(deleted, lambda token: token.piece):
        span = list(group)
        if rooms.is_anywhere(passage) and len(span) < SHORTEST_PHRASE:
            continue
        pairs = _matched(span, (token for token in offered if token.is_free))
        if size(token for token, _ in pairs) >= _LEAKED * size(span):
            for token, other in pairs:
                token.link(other)


def excuse_marks(passage: Passage, rooms: Rooms) -> None:
    if (count := len(passage.block.spans("mark"))) and not rooms.is_anywhere(passage):
        for token in [t for t in _loose(rooms.beside(passage)) if words.is_numeral(t.text)][:count]:
            token.is_excused = True


def excuse_signatures(source: Record, pred: list[Passage]) -> None:
    """A note's number or a comment's author, beside its text or in a line before it."""
    signs = set(words.words(" ".join(_signatures(source))))
    for passage, following in zip_longest(pred, pred[1:]):
        if not (loose := _loose(free_tokens([passage]))):
            continue
        # What a parser marks as a comment may be signed in any way.
        is_marked = passage.aside is not None and passage.aside.kind == "comment"
        if is_marked or _is_remark(following if passage.is_free and following else passage):
            outer = (t for t in loose if not _interrupts(t))
            own = [t for t in outer if is_marked or t.text in signs or words.is_numeral(t.text)]
            for token in own if len(own) == len(loose) or not passage.is_free else ():
                token.is_excused = True


def _interrupts(token: Token) -> bool:
    """Whether it stands between two words of one note or comment."""
    sides = [each.partners[0].passage for each in token.neighbours if each and each.partners]
    return len(sides) == 2 and sides[0] is sides[1] and sides[0].aside is not None


def _loose(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if token.is_required and token.text.isalnum()]


def _is_remark(passage: Passage) -> bool:
    other = passage.counterpart()
    return bool(other and other.aside and other.aside.kind.endswith(("note", "comment")))


def _signatures(source: Record) -> Iterator[str]:
    for aside in source.asides:
        yield f"{aside.kind} {aside.kind}s {aside.about}"
        if aside.kind.endswith("note"):
            yield "notes"


def excuse_extras(source: Record, gold: list[Passage], pred: list[Passage]) -> None:
    """What a right reading may hold anywhere: hidden text, descriptions, a repeated header."""
    if not _loose(free_tokens(pred)):
        return
    anywhere = Counter(words.words(" ".join(_extras(source, gold))))
    in_cells = _repeats(gold)
    headers = (each for each in gold if each.aside and each.aside.kind in ("header", "footer"))
    running = {token.text for each in headers for token in each.tokens if token.role != "deleted"}
    for passage in pred:
        loose = _loose(free_tokens([passage]))
        is_header = passage.is_free and all(token.text in running for token in loose)
        for token in loose:
            allowed = in_cells if passage.within and in_cells[token.text] > 0 else anywhere
            token.is_excused = is_header or allowed[token.text] > 0
            allowed[token.text] -= 1


def _extras(source: Record, gold: list[Passage]) -> Iterator[str]:
    text = "\n".join(each.key for each in gold) if source.links else ""
    yield from (link for link in source.links if words.key(link) not in text)
    yield from _signatures(source)
    for passage in gold:
        yield from (span.text for span in passage.block.spans("figure", "shape", "optional"))
        if passage.aside is not None:
            yield from (span.text for span in passage.block.spans("equation"))


def _repeats(gold: list[Passage]) -> Counter[str]:
    """A parser may give a merged cell's text once for each place that it covers."""
    repeats = Counter[str]()
    for passage in gold:
        for token in passage.tokens if passage.copies > 1 else ():
            repeats[token.text] += passage.copies - 1
    return repeats
