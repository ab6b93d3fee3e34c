"""Picks pending changes as a reviewer sees them: a whole insertion, row or move at a time."""

from collections.abc import Iterator

from unscathed_scoring.opc.names import M, W
from unscathed_scoring.opc.package import Part
from unscathed_scoring.opc.xml import Element, tag_of
from unscathed_scoring.word.revisions import MOVE_RANGES, REVISION_TAGS, WRAPPERS
from unscathed_scoring.word.stories import plain_id

_TEXT = (W.t, W.delText, M.t)
_BETWEEN_WORDS = W.all("proofErr bookmarkStart bookmarkEnd commentRangeStart commentRangeEnd")
_MOVE_RANGE_ENDS = W.all("moveFromRangeEnd moveToRangeEnd")
_TABLE_CHANGES = W.all("tblPrChange trPrChange tcPrChange cellIns cellDel cellMerge")


def select(
    part: Part, author: str | None, text: str | None, within: Element | None
) -> set[Element]:
    """The elements of the changes that meet each condition, with those that go with them."""
    scope = part.root if within is None else within
    chosen = {each for each in scope.iter(*REVISION_TAGS) if author in (None, each.get(W.author))}
    if text is not None:
        items = (item for item in _items(scope) if item[0] in chosen and text in _words(item))
        chosen = {each for item in items for each in item}
    if text is not None or within is not None:
        chosen |= {
            each for move in _moves(part.root) if not chosen.isdisjoint(move) for each in move
        }
        chosen |= {each for wrapper in chosen for each in _whole_block(wrapper)}
    for grid in part.root.iter(W.tblGridChange):
        # It has no author of its own.
        if not chosen.isdisjoint(next(grid.iterancestors(W.tbl), grid).iter(*_TABLE_CHANGES)):
            chosen.add(grid)
    return chosen


def _words(elements: list[Element]) -> str:
    return "".join(text for each in elements for text in each.itertext(*_TEXT, with_tail=False))


def _is_like(one: Element, other: Element) -> bool:
    return (one.tag, one.get(W.author)) == (other.tag, other.get(W.author))


def _items(scope: Element) -> list[list[Element]]:
    """Word splits one insertion into several wherever its time or its proofing changes."""
    items: dict[Element, list[Element]] = {}
    for wrapper in scope.iter(*WRAPPERS):
        earlier = (e for e in wrapper.itersiblings(preceding=True) if e.tag not in _BETWEEN_WORDS)
        previous = next(earlier, None)
        continues = previous is not None and _is_like(previous, wrapper)
        items[wrapper] = items[previous] if previous is not None and continues else []
        items[wrapper].append(wrapper)
    return [item for wrapper, item in items.items() if item[0] is wrapper]


def _moves(root: Element) -> Iterator[list[Element]]:
    """Both ends of each move, which share a name."""
    moves: dict[str, list[Element]] = {}
    open_names: dict[tuple[str, str], str] = {}
    for each in root.iter(*MOVE_RANGES, *_MOVE_RANGE_ENDS, W.moveFrom, W.moveTo):
        end = tag_of(each).partition("Range")[0]
        if each.tag in _MOVE_RANGE_ENDS:
            open_names.pop((end, plain_id(each)), None)
            continue
        if each.tag in MOVE_RANGES:
            open_names[end, plain_id(each)] = each.get(W.name, "")
        for name in (name for (kind, _), name in open_names.items() if kind == end):
            moves.setdefault(name, []).append(each)
    return iter(moves.values())


def _whole_block(wrapper: Element) -> list[Element]:
    """If its row or paragraph came or went as a whole: all the markup that says so."""
    for block in reversed(list(wrapper.iterancestors(W.p, W.tr))):
        path = W.trPr if block.tag == W.tr else f"{W.pPr}/{W.rPr}"
        markers = block.findall(f"{path}/{tag_of(wrapper)}")
        alike = [each for each in block.iter(tag_of(wrapper)) if _is_like(each, wrapper)]
        is_whole = block.tag == W.tr or _words(alike) == _words([block])
        if is_whole and any(_is_like(marker, wrapper) for marker in markers):
            return alike
    return []
