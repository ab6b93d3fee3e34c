"""The features of a document by which the leaderboard groups results."""

from functools import cache
from pathlib import Path

from unscathed.corpus.manifest import RealDocument
from unscathed_scoring.deck.names import A, C, P
from unscathed_scoring.errors import UnreadableFile
from unscathed_scoring.opc.package import Package
from unscathed_scoring.word.names import M, W

# Each feature's keys in the manifest, and the tags that show it in a file.
_FEATURES = {
    "tracked changes": (("ins", "del"), (W.ins, W.del_)),
    "comments": (("comments",), (W.commentReference,)),
    "tables": (("tables",), (W.tbl, A.tbl)),
    "footnotes": (("footnotes",), (W.footnoteReference,)),
    "fields": (("fields",), (W.fldChar, W.fldSimple)),
    "content controls": (("sdt",), (W.sdt,)),
    "text boxes": (("text_boxes",), (W.txbxContent,)),
    "equations": (("equations",), (M.oMath,)),
    "charts": (("charts",), (C.chart,)),
    "speaker notes": (("notes",), (P.notes,)),
    "grouped shapes": (("groups",), (P.grpSp,)),
    "animations": (("animated_slides",), (P.spTgt,)),
}


def listed_features(document: RealDocument) -> tuple[str, ...]:
    return tuple(name for name, (keys, _) in _FEATURES.items() if document.features.keys() & keys)


@cache
def features_of(path: Path) -> tuple[str, ...]:
    """Of its body, or of its slides and their notes."""
    try:
        main = Package(path.read_bytes()).main
        slides = main.related("slide")
        parts = [main, *slides, *(page for each in slides for page in each.related("notesSlide"))]
        tags = {element.tag for part in parts for element in part.root.iter()}
    except UnreadableFile:
        return ()
    return tuple(name for name, (_, signs) in _FEATURES.items() if tags.intersection(signs))
