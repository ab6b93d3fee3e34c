"""Edits within a paragraph, in the spans and emphasis that pandoc's manual gives for them."""

from itertools import count
from typing import Any

import tree
from harness_kit import Cannot, Edit
from harness_search import Replacement
from tree import Node, Trail

EMPHASIS = {"bold": "Strong", "italic": "Emph", "underline": "Underline"}


def text(words: str) -> Node:
    return {"t": "Str", "c": words}


def replacing(old: list[Node], new: str, author: str | None) -> list[Node]:
    """What stands in for `old`: a tracked change if there is an author."""
    added = [text(new)] if new else []
    if author is None:
        return added
    changes = (("deletion", old), ("insertion", added))
    return [_span(kind, held, author=author) for kind, held in changes if held]


def replace(paragraph: Node, changes: list[Replacement], author: str | None) -> None:
    """New text goes where the first old word was, or else after the word before."""
    for start, old, new in changes:
        for *_, siblings, word in _covered(paragraph, start, len(old)):
            at = tree.place(siblings, word)
            siblings[at : at + 1], new = replacing([word], new, author), ""
        if not old:
            *_, siblings, word = _covered(paragraph, max(start - 1, 0), 1)[0]
            at = tree.place(siblings, word) + bool(start)
            siblings[at:at] = replacing([], new, author)


def emphasise(paragraph: Node, start: int, words: str, edit: Edit) -> None:
    if False in (edit[name] for name in EMPHASIS):
        raise Cannot("Markdown cannot switch emphasis off")
    for *_, word in _covered(paragraph, start, len(words)):
        for kind in (kind for name, kind in EMPHASIS.items() if edit[name]):
            word.update(t=kind, c=[dict(word)])


def comment(
    document: Node, paragraph: Node, start: int, words: str, said: str, author: str
) -> None:
    spans = (node for *_, node in tree.walk(document) if tree.kind(node) == "Span")
    taken = {dict(each["c"][0][2]).get("id") for each in spans}
    number = next(each for each in map(str, count()) if each not in taken)
    covered = _covered(paragraph, start, len(words))
    opening = _span("comment-start", [text(said)], id=number, author=author)
    for trail, after, mark in (
        (covered[0], False, opening),
        (covered[-1], True, _span("comment-end", [], id=number)),
    ):
        trail[-2].insert(tree.place(*trail[-2:]) + after, mark)


def cut(paragraph: Node, offset: int) -> list[Node]:
    """Takes the text from `offset` on out of the paragraph, and returns it."""
    content = tree.content(paragraph)
    trail = _covered(paragraph, offset, 1)[0]
    if trail[-2] is not content and tree.words(trail[-2])[0] is not trail[-1]:
        raise Cannot("a paragraph cannot end inside a span of the Markdown")
    at = tree.place(content, trail[tree.place(list(trail), content) + 1])
    rest, content[at:] = content[at:], []
    return rest


def _covered(paragraph: Node, start: int, length: int) -> list[Trail]:
    """The words of a stretch of text, after cutting any word that reaches over either end."""
    for edge in (start, start + length):
        for at, (*_, siblings, word) in _offsets(paragraph):
            if at < edge < at + len(tree.text_of(word)):
                siblings.insert(tree.place(siblings, word) + 1, text(word["c"][edge - at :]))
                word["c"] = word["c"][: edge - at]
    return [trail for at, trail in _offsets(paragraph) if start <= at < start + length]


def _offsets(paragraph: Node) -> list[tuple[int, Trail]]:
    found, at = [], 0
    for trail in tree.word_trails(paragraph):
        found.append((at, trail))
        at += len(tree.text_of(trail[-1]))
    return found


def _span(kind: str, held: list[Node], **attributes: Any) -> Node:
    return {"t": "Span", "c": [["", [kind], list(attributes.items())], held]}
