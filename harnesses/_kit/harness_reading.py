"""A tool's listing of a document, and where a job's targets are in it."""

from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple, TypeVar

from harness_kit import Cannot, Edit, nth
from harness_search import Replacement, find_paragraph, squeezed
from harness_words import WORD, differences

T = TypeVar("T")


class Listed(NamedTuple):
    """One paragraph, as the tool lists it."""

    handle: Any
    text: str
    story: str = "body"
    style: str | None = None
    cell: tuple[int, int, int] | None = None
    """The table and row, from 0, and any number that grows from cell to cell of the row."""


def find_listed(edit: Edit, listing: Sequence[Listed]) -> Listed:
    """An empty cell has no text to know it by, so it is found by its place."""
    if edit.get("op") == "set_cell" and not edit["paragraph"]:
        row = (edit["table"], edit["row"])
        held = [each for each in listing if each.cell and each.cell[:2] == row]
        cell = nth(dict.fromkeys(each.cell for each in held), edit["column"], "cell")
        return next(each for each in held if each.cell == cell)
    in_story = [each for each in listing if each.story == edit["story"]]
    if not in_story:
        raise Cannot(f"the tool lists no paragraph of the story `{edit['story']}`")
    return find_paragraph(edit, in_story, lambda each: each.text)


def find_neighbour(edit: Edit, listing: Sequence[Listed]) -> tuple[Listed, str]:
    """For a tool that copies the neighbour: the side of the gap that has the style of `like`."""
    neighbour, position = find_listed(edit, listing), edit["position"]
    style = find_listed(edit["like"], listing).style if edit.get("like") else neighbour.style
    if style == neighbour.style:
        return neighbour, position
    across = listing.index(neighbour) + (1 if position == "after" else -1)
    for other in listing[max(across, 0) : across + 1]:
        if (other.story, other.cell, other.style) == (neighbour.story, neighbour.cell, style):
            return other, "before" if position == "after" else "after"
    raise Cannot("the tool cannot give a new paragraph this style")


def find_changes(edit: Edit, seen: str) -> list[Replacement]:
    """Only the words that a `replace` or `set_cell` changes, in the tool's text; the last first."""
    whole = edit["paragraph"]
    old, new = (whole, edit["text"]) if edit["op"] == "set_cell" else (edit["find"], edit["with"])
    offset = edit.get("start", 0)
    changes = []
    for start, end, text in differences(old, new):
        first, last = _aligned(whole, seen, offset + start, offset + end)
        changes.append(Replacement(first, seen[first:last], text))
    return changes


def find_words(edit: Edit, seen: str) -> tuple[int, str]:
    """The offset and text of the words that a `comment` or `format` covers."""
    start, end = _aligned(edit["paragraph"], seen, edit["start"], edit["start"] + len(edit["find"]))
    return start, seen[start:end]


def emphasis_in(edit: Edit) -> dict[str, bool]:
    """What a `format` switches on or off."""
    return {name: edit[name] for name in ("bold", "italic", "underline") if edit[name] is not None}


def with_a_word(change: Replacement, seen: str) -> Replacement:
    """Takes in the word before, or else the one after, for a tool that needs text to match."""
    start, old, new = change
    if start:
        word = WORD.findall(seen[:start])[-1]
        return Replacement(start - len(word), word + old, word + new)
    word = nth(WORD.findall(seen[len(old) :]), 0, "text to match")
    return Replacement(0, old + word, new + word)


def matches_before(start: int, words: str, seen: str) -> int:
    """How many matches a tool that counts them passes before it comes to the one at `start`."""
    return sum(seen.startswith(words, at) for at in range(start))


def find_comment(edit: Edit, comments: Iterable[tuple[T, str, str]]) -> T:
    """Each comment is a handle, an author and a text, which the tool may have cut short."""
    wanted = squeezed(edit["comment"])
    texts = [
        (handle, squeezed(text).removesuffix("…"))
        for handle, author, text in comments
        if author == edit["comment_author"]
    ]
    matches = [each for each in texts if each[1] and wanted.startswith(each[1])]
    return nth(sorted(matches, key=lambda each: -len(each[1])), 0, "comment")[0]


def find_revision(edit: Edit, revisions: Iterable[tuple[T, str, object, str | None]]) -> T:
    """Each revision is a handle, a story, its `w:id` and an author. The edit names just one."""
    for handle, story, number, author in revisions:
        if (story, str(number)) == (edit["story"], edit["id"]) and edit["author"] in (None, author):
            return handle
    raise Cannot(f"the tool does not list a `{edit['tag']}` of the story `{edit['story']}`")


def _aligned(whole: str, seen: str, start: int, end: int) -> tuple[int, int]:
    """Tools leave out tabs, links and the like, or add marks of their own."""
    if seen.startswith(whole[:end]):
        return start, end
    blocks = SequenceMatcher(None, whole, seen, autojunk=False).get_matching_blocks()
    places = {there + n: here + n for there, here, size in blocks for n in range(size)}
    if start == end and start - 1 in places:
        return places[start - 1] + 1, places[start - 1] + 1
    if start == end and start in places:
        return places[start], places[start]
    held = [places[at] for at in range(start, end) if at in places]
    if not held or any(at not in places and not whole[at].isspace() for at in range(start, end)):
        raise Cannot("the tool does not see the words to change")
    return held[0], held[-1] + 1
