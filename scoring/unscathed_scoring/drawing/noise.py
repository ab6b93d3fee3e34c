"""Save noise: the DrawingML that is never compared. Whatever is not listed here is."""

from unscathed_scoring.opc.names import MC, XML, A, C

ATTRIBUTES = frozenset({"dirty", "err", "smtClean", "smtId", MC.Ignorable, XML.space})

# By the element's own name: ids that only have to be unique, and what a writer knew of a font.
ATTRIBUTES_OF: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("cNvPr", "fld"), ("id",)),
    **dict.fromkeys(("latin", "ea", "cs", "sym", "buFont"), ("panose", "pitchFamily", "charset")),
    "dataModelExt": ("relId",),
    "property": ("pid",),
    "sysClr": ("lastClr",),
}

# Extensions that hold ids and a writer's preferences, by their own names.
EXTENSIONS = frozenset({"creationId", "modId", "rowId", "colId", "uniqueId", "useLocalDpi"})

# With nothing in them, these say the same as their absence.
WHEN_EMPTY = frozenset(
    {
        *A.all("extLst avLst lstStyle pPr rPr endParaRPr tcPr tblPr masterClrMapping"),
        *A.all("spLocks picLocks grpSpLocks cxnSpLocks graphicFrameLocks srcRect fillRect"),
        C.extLst,
    }
)

# Relationships that lead to caches and bookkeeping.
PARTS = frozenset({"thumbnail", "printerSettings"})
