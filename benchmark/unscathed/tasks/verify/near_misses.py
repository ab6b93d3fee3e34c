"""Where a careless editor might make an edit instead: a look-alike, or the thing next to it."""

import re
from collections.abc import Iterator
from itertools import islice

from unscathed_scoring.grading.locate.finder import Entry
from unscathed_scoring.opc.names import W
from unscathed_scoring.word.comments import read_comments
from unscathed_scoring.word.stories import Model, rough_text
from unscathed_scoring.word.text import Paragraph, Paragraphs

_TRIES = 3
_OPPOSITE = {"accept": "reject", "reject": "accept", "after": "before", "before": "after"}
_PENDING = W.all("ins del moveFrom moveTo")


class NearMisses:
    """Keeps clear of the job's other edits, with which a wrong one could add up to a right one."""

    def __init__(self, model: Model, edits: list[Entry]) -> None:
        self._model, self._edits = model, edits
        self._paragraphs = Paragraphs(model)
        self._edited = {
            paragraph
            for entry in edits
            if "occurrence" in entry
            for paragraph in islice(self._from(entry, 1), entry.get("count", 1))
        }

    def texts(self) -> Iterator[str]:
        return (rough_text(story.container) for story in self._model.stories())

    def of(self, entry: Entry) -> Iterator[Entry]:
        misses = (entry | change for change in self._changes(entry))
        return (miss for miss in misses if miss not in self._edits)

    def _changes(self, entry: Entry) -> Iterator[Entry]:
        match entry["op"]:
            case "replace" | "format" | "comment":
                yield from islice(self._other_occurrences(entry), _TRIES)
                yield from self._neighbouring_words(entry)
            case "set_cell":
                for word in self._neighbouring_words(entry):
                    yield word | {"op": "replace", "with": entry["text"]}
            case "delete_paragraph" | "join_paragraphs" | "set_style":
                yield from (self._address(other) for other, _ in self._neighbours(entry))
            case "split_paragraph":
                yield from (word for word in self._neighbouring_words(entry) if word["start"])
            case "insert_paragraph":
                for other, side in self._neighbours(entry):
                    yield self._address(other) | {"position": side}
            case "move_paragraphs":
                for other, side in self._neighbours(entry["to"]):
                    yield {"to": self._address(other), "position": side}
            case "insert_row" | "insert_column" | "delete_row" | "delete_column":
                yield from self._one_over(entry)
            case "accept" | "reject":
                yield {"op": _OPPOSITE[entry["op"]]}
            case "reply" | "resolve":
                yield from islice(self._other_threads(entry), _TRIES)
            case "fill_control":
                yield from islice(self._other_controls(), _TRIES)

    def _other_occurrences(self, entry: Entry) -> Iterator[Entry]:
        for paragraph in self._paragraphs.containing(entry["find"]):
            if paragraph not in self._edited and paragraph.story.kind != "comment":
                yield self._address(paragraph) | {"start": paragraph.text.index(entry["find"])}

    def _neighbouring_words(self, entry: Entry) -> Iterator[Entry]:
        for paragraph, _ in self._neighbours(entry):
            *_, word = re.finditer(r"\S+", paragraph.text)
            yield self._address(paragraph) | {"start": word.start(), "find": word[0]}

    def _neighbours(self, address: Entry) -> Iterator[tuple[Paragraph, str]]:
        """Paragraphs whose text is there to stay, each with the side on which it lies."""
        for step, side in ((1, "after"), (-1, "before")):
            beyond = islice(self._from(address, step), 1, None)
            settled = (p for p in beyond if next(p.element.iter(*_PENDING), None) is None)
            free = (p for p in settled if p not in self._edited and p.text.strip())
            yield from ((paragraph, side) for paragraph in islice(free, _TRIES))

    def _one_over(self, entry: Entry) -> Iterator[Entry]:
        key = "row" if "row" in entry else "grid_column"
        if entry["op"].startswith("delete"):
            yield from ({key: index} for index in (entry[key] + 1, entry[key] - 1) if index >= 0)
            return
        deletions = (e for e in self._edits if e["op"] == entry["op"].replace("insert", "delete"))
        if not any(deletion["table"] == entry["table"] for deletion in deletions):
            step = 0 if key == "row" else -1 if entry["position"] == "after" else 1
            yield {"position": _OPPOSITE[entry["position"]], key: entry[key] + step}

    def _other_threads(self, entry: Entry) -> Iterator[Entry]:
        comments = read_comments(self._model).values()
        meant = {each.thread for each in comments if each.text == entry["comment"]}
        for comment in comments:
            if comment.thread not in meant:
                yield {"comment": comment.text, "comment_author": comment.author}

    def _other_controls(self) -> Iterator[Entry]:
        filled = {entry.get("control") for entry in self._edits}
        for control in self._model.body.container.iter(W.sdtPr):
            names = [each.get(W.val) for each in control.iterchildren(W.tag, W.alias)]
            if names and filled.isdisjoint(names):
                yield {"control": names[0]}

    def _from(self, address: Entry, step: int) -> Iterator[Paragraph]:
        """The addressed paragraph, and then those after or before it in its kind of story."""
        start = self._twins(address["story"], address["paragraph"])[address["occurrence"]]
        every = self._paragraphs.all
        return (p for p in every[every.index(start) :: step] if p.story.kind == address["story"])

    def _address(self, paragraph: Paragraph) -> Entry:
        story, text = paragraph.story.kind, paragraph.text
        occurrence = self._twins(story, text).index(paragraph)
        return {"story": story, "paragraph": text, "occurrence": occurrence}

    def _twins(self, story: str, text: str) -> list[Paragraph]:
        return [each for each in self._paragraphs.saying(text) if each.story.kind == story]
