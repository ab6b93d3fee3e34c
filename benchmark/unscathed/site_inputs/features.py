"""The features of a document by which the leaderboard groups results."""

from functools import cache
from pathlib import Path

from unscathed.corpus.manifest import RealDocument
from unscathed.ledger.features import features, is_in
from unscathed_scoring.errors import UnreadableFile
from unscathed_scoring.opc.package import Package

_TRACKED = "insertion deletion paragraph-insertion paragraph-deletion row-insertion row-deletion"
# Each group's keys in the manifest, and the listed features that show it in a file.
_GROUPS = {
    "tracked changes": (("ins", "del"), [f"word.tracked-{each}" for each in _TRACKED.split()]),
    "comments": (("comments",), ["word.comment"]),
    "tables": (("tables",), ["word.table", "deck.table"]),
    "footnotes": (("footnotes",), ["word.footnote"]),
    "fields": (("fields",), ["word.field"]),
    "content controls": (("sdt",), ["word.content-control"]),
    "text boxes": (("text_boxes",), ["word.text-box"]),
    "equations": (("equations",), ["word.equation", "deck.equation"]),
    "charts": (("charts",), ["word.chart", "deck.chart"]),
    "speaker notes": (("notes",), ["deck.notes"]),
    "grouped shapes": (("groups",), ["deck.group"]),
    "animations": (("animated_slides",), ["deck.animation"]),
}


def listed_features(document: RealDocument) -> tuple[str, ...]:
    return tuple(name for name, (keys, _) in _GROUPS.items() if document.features.keys() & keys)


@cache
def features_of(path: Path) -> tuple[str, ...]:
    """Of its body, or of its slides and their notes."""
    try:
        main = Package(path.read_bytes()).main
        slides = main.related("slide")
        parts = [main, *slides, *(page for each in slides for page in each.related("notesSlide"))]
        return tuple(
            name
            for name, (_, ids) in _GROUPS.items()
            if any(is_in(features()[id], parts) for id in ids)
        )
    except UnreadableFile:
        return ()
