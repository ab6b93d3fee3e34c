"""Save noise: the markup of a deck that is never compared. Whatever is not listed here is."""

from unscathed_scoring.drawing import noise as drawing
from unscathed_scoring.opc.names import P14, P15, P
from unscathed_scoring.word import noise as word

ATTRIBUTES = drawing.ATTRIBUTES

ATTRIBUTES_OF = drawing.ATTRIBUTES_OF | {
    **dict.fromkeys(("cTn", "section"), ("id",)),
    "presentation": ("conformance", "saveSubsetFonts", "autoCompressPictures", "bookmarkIdSeed"),
    "sldMk": ("sldId", "cId"),
    "cmAuthor": ("id", "lastIdx"),
}

EXTENSIONS = drawing.EXTENSIONS | {
    *("defaultImageDpi", "discardImageEditData", "chartTrackingRefBased", "clrMru"),
}

WHEN_EMPTY = drawing.WHEN_EMPTY | {
    *P.all("extLst clrMapOvr custShowLst sldLst sldIdLst sldMasterIdLst sldLayoutIdLst"),
    *P.all("notesMasterIdLst handoutMasterIdLst"),
    *P14.all("sldIdLst sectionLst"),
    *P15.all("sldGuideLst notesGuideLst"),
}

# Typing in one language or another leaves these behind.
TYPING = frozenset({"altLang", "kumimoji"})

# The text of these fields is worked out afresh on opening.
CACHED_FIELDS = ("slidenum", "datetime")

PARTS = drawing.PARTS | {"viewProps", "revisionInfo", "changesInfo"}

DOCUMENT_PROPERTIES = word.DOCUMENT_PROPERTIES | {
    *("Slides", "Notes", "HiddenSlides", "MMClips", "PresentationFormat"),
}
