"""Where a careless editor might make an edit of a deck instead."""

import re
from collections.abc import Iterator
from itertools import islice

from unscathed_scoring.deck.charts import series_of
from unscathed_scoring.deck.model import Deck, Slide
from unscathed_scoring.deck.shapes import Paragraph
from unscathed_scoring.grading.locate.finder import Entry

_TRIES = 3
_OPPOSITE = {"after": "before", "before": "after"}
_LAST_WORD = re.compile(r"(\w{2,})\W*\Z")


class DeckNearMisses:
    """Keeps clear of the job's other edits, with which a wrong one could add up to a right one."""

    def __init__(self, deck: Deck, edits: list[Entry]) -> None:
        self._deck, self._edits = deck, edits
        self._named = {entry.get(key) for entry in edits for key in ("slide", "neighbour")}

    def texts(self) -> Iterator[str]:
        return (each.text for slide in self._deck.slides for each in slide.paragraphs)

    def of(self, entry: Entry) -> Iterator[Entry]:
        misses = (entry | change for change in self._changes(entry))
        return islice((miss for miss in misses if miss not in self._edits), _TRIES)

    def _changes(self, entry: Entry) -> Iterator[Entry]:
        match entry["op"]:
            case "replace" | "format":
                yield from self._other_words(entry)
            case "set_cell":
                as_replacement = {"op": "replace", "with": entry["text"]}
                yield from (word | as_replacement for word in self._other_words(entry))
            case "insert_paragraph" | "insert_row" | "add_slide" | "move_slide":
                yield {"position": _OPPOSITE[entry["position"]]}
            case "delete_paragraph":
                yield from ({"paragraph_index": n} for n in _beside(entry["paragraph_index"]))
            case "delete_row":
                yield from ({"row": row} for row in _beside(entry["row"]))
            case "set_chart_value" | "set_chart_label":
                yield from self._in_the_chart(entry)
            case "set_notes" | "delete_slide" | "duplicate_slide":
                others = (n for n in _beside(entry["slide"]) if n not in self._named)
                yield from ({"slide": index} for index in others)

    def _other_words(self, entry: Entry) -> Iterator[Entry]:
        slide = self._deck.slides[entry["slide"]]
        edited = {each.get("paragraph") for each in self._edits}
        return _words(slide, [each for each in slide.paragraphs if each.text not in edited])

    def _in_the_chart(self, entry: Entry) -> Iterator[Entry]:
        """What is shown is changed and the workbook is not or, without one, another series is."""
        if entry["ref"] is not None:
            yield {"ref": None}
        elif entry["series_index"] is not None:
            chart = next(
                p for p in self._deck.package.parts.values() if p.name == entry["chart_part"]
            )
            others = (each for each in series_of(chart) if each.position != entry["series_index"])
            yield from ({"series_index": each.position, "label": each.name} for each in others)


def _beside(index: int) -> list[int]:
    return [each for each in (index + 1, index - 1) if each >= 0]


def _words(slide: Slide, paragraphs: list[Paragraph]) -> Iterator[Entry]:
    """The address of the last word of each that has one, and no field."""
    for each in paragraphs:
        cell, word = each.cell, _LAST_WORD.search(each.text)
        if (
            word
            and each.shape.path
            and each.text == each.wording
            and not (cell and cell.is_covered)
        ):
            yield {
                "slide": slide.index,
                "story": "slide" if each.shape.page is slide else "notes",
                "shape": list(each.shape.path),
                "cell": cell and [cell.row, cell.column],
                "paragraph_index": each.index,
                "paragraph": each.text,
                "start": word.start(),
                "find": word[1],
            }
