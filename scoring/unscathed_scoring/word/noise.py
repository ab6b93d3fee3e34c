"""Save noise: the markup that is never compared. Whatever is not listed here is."""

from unscathed_scoring.opc.names import MC, W14, W15, W16DU, WP14, XML, O, W

ATTRIBUTES = frozenset(
    {
        *W.all("rsidR rsidRPr rsidRDefault rsidP rsidDel rsidTr rsidSect"),
        *W.all("history displacedByCustomXml dirty"),
        *W14.all("paraId textId anchorId editId noSpellErr"),
        *WP14.all("anchorId editId"),
        *O.all("gfxdata spid"),
        W16DU.dateUtc,
        MC.Ignorable,
        XML.space,
    }
)

ELEMENTS = frozenset(W.all("proofErr lastRenderedPageBreak cnfStyle rsid rsids"))

# Elements whose `id` only has to be unique.
NUMBERED_AT_WILL = frozenset({"docPr", "cNvPr"})

LAST_EDIT_BOOKMARK = "_GoBack"

# Word leaves a bookmark with this prefix on whatever is copied.
COPIED_TEXT_BOOKMARK = "_Hlk"

# Google Docs wraps runs and rows in controls with this tag.
WRAPPER_CONTROL_TAG = "goog_rdk"

# Their cached results need a layout, so any save may refresh them.
PAGE_FIELDS = frozenset({"PAGE", "PAGEREF", "NUMPAGES", "SECTIONPAGES"})

# Relationships that lead to caches and bookkeeping.
PARTS = frozenset({"thumbnail", "stylesWithEffects", "people", "commentsIds"})

SETTINGS = frozenset(
    {
        *W.all("zoom view proofState activeWritingStyle stylePaneFormatFilter"),
        *W.all("stylePaneSortMethod shapeDefaults hdrShapeDefaults decimalSymbol listSeparator"),
        # The ids of the separator notes.
        *W.all("footnote endnote"),
        W14.docId,
        W15.docId,
    }
)

# Word writes these settings and properties into any file that lacks them.
FILLED_IN = frozenset(
    {
        *("characterSpacingControl", "themeFontLang", "clrSchemeMapping", "mathPr"),
        *("useWord2013TrackBottomHyphenation", "Template"),
    }
)

DOCUMENT_PROPERTIES = frozenset(
    {
        *("created", "modified", "lastModifiedBy", "lastPrinted", "revision", "TotalTime"),
        *("Pages", "Words", "Characters", "CharactersWithSpaces", "Lines", "Paragraphs"),
        *("Application", "AppVersion", "HeadingPairs", "TitlesOfParts", "HLinks"),
    }
)
