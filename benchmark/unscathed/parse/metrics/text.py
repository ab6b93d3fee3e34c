"""Metrics of the words: in the main flow, beside it, and under review."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, pairwise
from urllib.parse import unquote

from unscathed.parse.alignment import words
from unscathed.parse.alignment.align import Alignment, of_family
from unscathed.parse.alignment.passages import Passage, Place, Token, quote, size
from unscathed.parse.metrics.signs import is_added_sign, numbers_of
from unscathed.parse.metrics.tally import Tally, quoted
from unscathed.parse.record import Construct, shown
from unscathed_scoring.fidelity.diff import longest_rising

_SCHEME = re.compile(r"^(?:https?://|mailto:)|/$")


def _length(key: str) -> int:
    return len(key) - key.count(" ")


def _inserted_length(passage: Passage) -> int:
    spans = passage.block.spans("inserted")
    return sum(_length(words.key(span.text)) for span in spans) if spans else 0


def _describe(verb: str, tokens: list[Token]) -> str:
    passage = tokens[0].passage
    whole = quoted(shown(passage.block))
    if len(tokens) == len(passage.required) and tokens[0].is_required:
        return f"{verb}: {whole}"
    return f"{verb}: {quoted(quote(tokens))} in {whole}"


def text_kept(found: Alignment, tally: Tally) -> None:
    for passage in found.flow:
        tally.total += _length(passage.key) - _inserted_length(passage)
        if lost := [token for token in passage.missing if not token.role]:
            tally.fault(_describe("lost", lost), weight=size(lost))


def text_added(found: Alignment, tally: Tally) -> None:
    """Every format adds its own punctuation, so only that of a number counts."""
    for passage in found.pred:
        tally.total += _length(passage.key)
        if added := [t for t in passage.missing if t.text.isalnum() or is_added_sign(t)]:
            tally.fault(_describe("added", added), weight=size(added))


def word_breaks(found: Alignment, tally: Tally) -> None:
    tally.total = sum(each.key.count(" ") + 1 for each in found.flow if each.key)
    tokens = (token for each in found.flow if each.twin is None for token in each.required)
    for first, second in pairwise(tokens):
        if second.spaced and first.partners and second.partners and _are_joined(first, second):
            tally.fault(f"joined: {quoted(first.text)} and {quoted(second.text)}")


def _are_joined(first: Token, second: Token) -> bool:
    left, right = first.partners[-1], second.partners[0]
    touches = right.place == (left.place[0], left.place[1] + 1) and not right.spaced
    is_exact = left.is_required and right.is_required
    are_words = words.needs_space(first.text) and words.needs_space(second.text)
    return (left is right or touches) and is_exact and are_words


def reading_order(found: Alignment, tally: Tally) -> None:
    placed = list(_places(found))
    tally.total = len(placed)
    # Two passages that were joined into one word start at the same token.
    in_order = set(longest_rising([(*place, n) for n, (_, place) in enumerate(placed)]))
    for index, (passage, _) in enumerate(placed):
        if index not in in_order:
            tally.fault(f"out of place: {quoted(shown(passage.block))}")
        elif passage.twin is None and _is_shuffled(passage):
            tally.fault(f"words out of order: {quoted(shown(passage.block))}")


def _places(found: Alignment) -> Iterator[tuple[Passage, Place]]:
    """A repeated passage has a sure place only if the output has each copy, and no more."""
    ours, theirs = Counter(each.key for each in found.gold), defaultdict(list)
    for each in found.pred:
        theirs[each.key].append(each)
    unsure = {
        each.key for each in found.gold if each.aside or not each.twin or each.twin.key != each.key
    }
    repeats = {
        key: iter(theirs[key])
        for key, count in ours.items()
        if key not in unsure and count == len(theirs[key]) > 1
    }
    for passage in (each for each in found.flow if each.key):
        if passage.key in repeats:
            other: Passage | None = next(repeats[passage.key])
        else:
            other = passage.counterpart() if ours[passage.key] == 1 else None
        # Formats differ on which side of a table its caption goes.
        if other and other.aside is None and "table" not in (passage.block.of, other.block.of):
            own = () if passage.twin else (t.place for t in passage.matches if t.passage is other)
            yield passage, min(own, default=other.bounds[0])


def _is_shuffled(passage: Passage) -> bool:
    """Judged only if nothing is lost, since a lost word may have matched another like it."""
    telling = (token for token in passage.required if token.text.isalnum() or numbers_of(token))
    found = [other for token in telling for other in token.partners]
    if not all(token.is_required for token in found):
        return False
    as_placed = sorted(found, key=lambda token: token.place)
    return not passage.missing and [t.text for t in found] != [t.text for t in as_placed]


def asides(family: str, needs: tuple[Construct, ...], found: Alignment, tally: Tally) -> None:
    for story in _stories(of_family(found.gold, family)):
        tally.total += 1
        lost = [[t for t in each.missing if not t.role] for each in story]
        if all(each.is_free for each in story):
            text = " ".join(shown(each.block) for each in story)
            tally.fault(f"lost: {quoted(text)}", *needs)
        elif any(lost):
            tally.fault(_describe("lost", max(lost, key=size)), *needs)
        elif shuffled := [each for each in story if each.twin is None and _is_shuffled(each)]:
            tally.fault(f"words out of order: {quoted(shown(shuffled[0].block))}")


def _stories(among: list[Passage]) -> list[list[Passage]]:
    """The passages of each note, header or the like that has words."""
    stories = (list(group) for _, group in groupby(among, lambda each: id(each.aside)))
    worded = ([each for each in story if any(map(str.isalnum, each.key))] for story in stories)
    return list(filter(None, worded))


def inserted_text(found: Alignment, tally: Tally) -> None:
    """A note or header that is lost whole counts under its own metric alone."""
    beside = _stories([each for each in found.gold if each.aside])
    kept = [each for story in beside if not all(p.is_free for p in story) for each in story]
    for passage in (*found.flow, *kept):
        if length := _inserted_length(passage):
            tally.total += length
            if lost := [token for token in passage.missing if token.role == "inserted"]:
                tally.fault(_describe("dropped", lost), weight=size(lost))


def deleted_text(found: Alignment, tally: Tally) -> None:
    for passage in found.gold:
        if spans := passage.block.spans("deleted"):
            tally.total += sum(len(word) for span in spans for word in words.words(span.text))
            deleted = () if passage.twin else (t for t in passage.tokens if t.role == "deleted")
            if leaked := [t for t in deleted if any(each.is_required for each in t.partners)]:
                tally.fault(f"leaked: {quoted(quote(leaked))}", weight=size(leaked))


def equations(found: Alignment, tally: Tally) -> None:
    tally.total = len(found.equations)
    for equation, is_kept in found.equations:
        if not is_kept:
            tally.fault(f"lost or incomplete: {quoted(equation.text)}", "equations")


def links(found: Alignment, tally: Tally) -> None:
    kept = set(map(_address, found.output.links))
    wanted = {_address(link): link for link in found.source.links if _address(link)}
    tally.total = len(wanted)
    # An address that is spelt out in the text is not lost.
    text = "" if kept.issuperset(wanted) else "\n".join(each.key for each in found.pred)
    for address, link in wanted.items():
        if address not in kept and words.key(_SCHEME.sub("", link)) not in text:
            tally.fault(f"lost: {quoted(link)}", "links")


def _address(link: str) -> str:
    """Word keeps a fragment apart from its address, and parsers tidy the rest."""
    address = unquote(link).partition("#")[0].replace("\\", "/").strip().casefold()
    return "/".join(filter(None, address.split("/")))
