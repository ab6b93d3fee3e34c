"""Edits to whole paragraphs. A paragraph with a style sits alone in a `Div` that names it."""

import inlines
import tree
from harness_kit import Cannot
from tree import Node, Trail


def insert(trail: Trail, content: list[Node], after: bool) -> None:
    """The new paragraph is of the same kind as its neighbour, and a list item if that is one."""
    *_, siblings, node = _in_flow(trail)
    is_heading = node["t"] == "Header"
    new = {"t": node["t"], "c": [node["c"][0], ["", [], []], content] if is_heading else content}
    if not (listed := tree.list_item(trail)):
        siblings.insert(tree.place(siblings, node) + after, new)
        return
    items, item = listed
    opening = new if item[0] is node else {"t": "Div", "c": [item[0]["c"][0], [new]]}
    new_item = [opening, *item[1:]] if after else [opening]
    items.insert(tree.place(items, item) + after, new_item)
    if after:
        del item[1:]


def delete(trail: Trail) -> None:
    *_, siblings, node = _in_flow(trail)
    if (listed := tree.list_item(trail)) and len(listed[1]) == 1:
        del listed[0][tree.place(*listed)]
    else:
        del siblings[tree.place(siblings, node)]


def split(trail: Trail, offset: int) -> None:
    insert(trail, inlines.cut(_in_flow(trail)[-1], offset), after=True)


def join(first: Trail, second: Trail, between: str) -> None:
    delete(second)
    tree.content(first[-1]).extend([inlines.text(between), *tree.content(second[-1])])


def move(moved: list[Trail], target: Trail, after: bool) -> None:
    """Items move within their list, and other paragraphs with their style."""
    siblings, neighbour = _unit(target)
    units = [_unit(each) for each in moved]
    if any(isinstance(unit, list) != isinstance(neighbour, list) for _, unit in units):
        raise Cannot("a paragraph that enters or leaves a Markdown list changes its format")
    for holder, unit in units[::-1] if after else units:
        del holder[tree.place(holder, unit)]
        siblings.insert(tree.place(siblings, neighbour) + after, unit)


def restyle(trail: Trail, style: str) -> None:
    siblings, unit = _styled(trail)
    paragraph = {"t": "Para", "c": tree.content(trail[-1])}
    new = {"t": "Div", "c": [["", [], [["custom-style", style]]], [paragraph]]}
    siblings[tree.place(siblings, unit)] = new


def _unit(trail: Trail) -> Trail:
    return tree.list_item(trail) or _styled(trail)


def _styled(trail: Trail) -> Trail:
    is_styled = len(_in_flow(trail)) > 4 and tree.kind(trail[-4]) == "Div" and len(trail[-2]) == 1
    return trail[-5:-3] if is_styled else trail[-2:]


def _in_flow(trail: Trail) -> Trail:
    if not isinstance(trail[-2], list):
        raise Cannot("pandoc holds this paragraph as metadata")
    return trail
