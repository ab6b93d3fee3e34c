"""Walks pandoc's JSON form of a document, in which a node is {"t": type, "c": content}."""

from collections.abc import Iterator
from typing import Any

Node = dict[str, Any]
Trail = tuple[Any, ...]
"""The lists and nodes that lead from the root to a node, and the node itself."""

SPACES = {"Space": " ", "SoftBreak": " ", "LineBreak": "\n"}


def walk(value: Any, trail: Trail = ()) -> Iterator[Trail]:
    """Every node, in document order."""
    if isinstance(value, dict | list):
        trail = (*trail, value)
        if kind(value):
            yield trail
        for each in value.values() if isinstance(value, dict) else value:
            yield from walk(each, trail)


def kind(value: Any) -> str:
    return str(value.get("t", "")) if isinstance(value, dict) else ""


def paragraphs(document: Node, in_notes: bool) -> Iterator[Trail]:
    """Pandoc lifts a title and the like into the metadata, which comes first."""
    for trail in walk(document):
        is_paragraph = kind(trail[-1]) in ("Para", "Plain", "Header", "MetaInlines")
        if is_paragraph and any(kind(each) == "Note" for each in trail) == in_notes:
            yield trail


def content(paragraph: Node) -> list[Node]:
    held: list[Node] = paragraph["c"][2] if kind(paragraph) == "Header" else paragraph["c"]
    return held


def words(value: Any) -> list[Node]:
    return [trail[-1] for trail in word_trails(value)]


def word_trails(value: Any) -> list[Trail]:
    """The nodes that show as text, with pending changes accepted."""
    found = (trail for trail in walk(value) if kind(trail[-1]) in ("Str", *SPACES))
    return [trail for trail in found if not any(map(_is_aside, trail))]


def text_of(value: Any) -> str:
    return "".join(SPACES.get(word["t"]) or word["c"] for word in words(value))


def tables(document: Node) -> Iterator[list[list[Any]]]:
    """Rows of cells, where a cell is its list of blocks, once for each column that it spans."""
    for *_, node in walk(document):
        if kind(node) == "Table":
            held = (cells for _, (_, cells) in rows(node))
            yield [[blocks for *_, span, blocks in cells for _ in range(span)] for cells in held]


def rows(table: Node) -> list[tuple[list[Any], Any]]:
    """Each row, after the list that holds it."""
    *_, (_, head), bodies, (_, foot) = table["c"]
    groups = [head, *(group for body in bodies for group in body[-2:]), foot]
    return [(group, row) for group in groups for row in group]


def list_item(trail: Trail) -> tuple[list[Any], list[Node]] | None:
    """The list's items and the item, if this paragraph opens one, by itself or in its style."""
    if len(trail) > 4 and kind(trail[-4]) == "Div" and len(trail[-2]) == 1:
        trail = trail[:-3]
    owner = next((kind(each) for each in reversed(trail[:-1]) if kind(each)), "")
    opens_item = owner in ("BulletList", "OrderedList") and trail[-2][0] is trail[-1]
    return (trail[-3], trail[-2]) if opens_item else None


def place(values: list[Any], value: Any) -> int:
    """Unlike `list.index`, this tells equal nodes apart."""
    return [id(each) for each in values].index(id(value))


def _is_aside(value: Any) -> bool:
    if kind(value) == "Span":
        return not {"deletion", "comment-start"}.isdisjoint(value["c"][0][1])
    return kind(value) in ("Note", "Image")
