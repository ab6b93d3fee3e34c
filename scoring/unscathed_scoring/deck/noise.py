"""Save noise: the markup of a deck that is never compared. Whatever is not listed here is."""

from unscathed_scoring.deck.names import MC, P14, A, C, P
from unscathed_scoring.word import noise as word
from unscathed_scoring.word.defaults import DRAWING
from unscathed_scoring.word.names import XML

ATTRIBUTES = frozenset({"dirty", "err", "smtClean", "smtId", MC.Ignorable, XML.space})

# By the element's own name: ids that only have to be unique, and what a writer knew of a font.
ATTRIBUTES_OF = {
    **dict.fromkeys(("cNvPr", "cTn", "fld", "section"), ("id",)),
    **dict.fromkeys(("latin", "ea", "cs", "sym", "buFont"), ("panose", "pitchFamily", "charset")),
    "presentation": ("conformance", "saveSubsetFonts", "autoCompressPictures", "bookmarkIdSeed"),
    "sldMk": ("sldId", "cId"),
    "cmAuthor": ("lastIdx",),
    "dataModelExt": ("relId",),
    "property": ("pid",),
    "sysClr": ("lastClr",),
}

# Extensions that hold ids and a writer's preferences, by their own names.
EXTENSIONS = frozenset(
    {
        *("creationId", "modId", "rowId", "colId", "uniqueId", "useLocalDpi"),
        *("defaultImageDpi", "discardImageEditData", "chartTrackingRefBased", "clrMru"),
    }
)

# With nothing in them, these say the same as their absence.
WHEN_EMPTY = frozenset(
    {
        *A.all("extLst avLst lstStyle pPr rPr endParaRPr tcPr tblPr masterClrMapping"),
        *A.all("spLocks picLocks grpSpLocks cxnSpLocks graphicFrameLocks srcRect fillRect"),
        *P.all("extLst clrMapOvr custShowLst sldLst sldIdLst sldMasterIdLst sldLayoutIdLst"),
        *P.all("notesMasterIdLst handoutMasterIdLst"),
        P14.sldIdLst,
        C.extLst,
        P14.sectionLst,
        "{http://schemas.microsoft.com/office/powerpoint/2012/main}sldGuideLst",
        "{http://schemas.microsoft.com/office/powerpoint/2012/main}notesGuideLst",
    }
)

_INSETS = {"lIns": "91440", "rIns": "91440", "tIns": "45720", "bIns": "45720"}
_OFF = ("rtlCol", "anchorCtr", "fromWordArt", "forceAA", "upright", "spcFirstLastPara", "spcCol")
_MARGINS = {"marL": "91440", "marR": "91440", "marT": "45720", "marB": "45720"}

# The standard's values for attributes that are left out, where nothing is inherited.
DEFAULTS = DRAWING | {
    "sldSz": {"type": "custom"},
    "transition": {"spd": "fast", "advClick": "1"},
    "ph": {"type": "obj", "idx": "0", "orient": "horz", "sz": "full"},
    "sld": {"show": "1", "showMasterSp": "1", "showMasterPhAnim": "1"},
    "tc": {"gridSpan": "1", "rowSpan": "1", "hMerge": "0", "vMerge": "0"},
    "tcPr": {**_MARGINS, "anchor": "t", "vert": "horz", "anchorCtr": "0", "horzOverflow": "clip"},
    "tblPr": dict.fromkeys(
        ("firstRow", "firstCol", "lastRow", "lastCol", "bandRow", "bandCol"), "0"
    ),
    "normAutofit": {"fontScale": "100000", "lnSpcReduction": "0"},
    "buAutoNum": {"startAt": "1"},
}

# And those that apply once the whole chain of inheritance is silent.
RUN_DEFAULTS = {
    **dict.fromkeys(("b", "i", "baseline", "spc", "noProof", "normalizeH"), "0"),
    "u": "none",
    "strike": "noStrike",
    "cap": "none",
}
PARAGRAPH_DEFAULTS = {
    **dict.fromkeys(("lvl", "marL", "marR", "indent", "rtl"), "0"),
    "algn": "l",
}
BODY_DEFAULTS = {
    **_INSETS,
    **dict.fromkeys((*_OFF, "rot"), "0"),
    "wrap": "square",
    "anchor": "t",
    "vert": "horz",
    "numCol": "1",
    "vertOverflow": "overflow",
    "horzOverflow": "overflow",
}
# Typing in one language or another leaves these behind.
TYPING = frozenset({"altLang", "kumimoji"})

# The text of these fields is worked out afresh on opening.
CACHED_FIELDS = ("slidenum", "datetime")

# Relationships that lead to caches and bookkeeping.
PARTS = frozenset({"thumbnail", "viewProps", "printerSettings", "revisionInfo", "changesInfo"})

DOCUMENT_PROPERTIES = word.DOCUMENT_PROPERTIES | {
    *("Slides", "Notes", "HiddenSlides", "MMClips", "PresentationFormat"),
}
