"""What each kind of element may hold, and in what order (ECMA-376 Part 1, clause 17).

Where the Open XML SDK says that Word takes more, as it does markers in a control, so do these.

A model is a row of slots. A slot lists names with `|`; it is optional and takes one element, unless
it ends in `*` (any number) or `!` (exactly one). `name:kind` gives the element's kind where that is
not its name. A kind with no model holds nothing, and the content of `unchecked` is not examined.
"""

from unscathed_scoring.soundness.word.settings_model import SETTINGS


def _each(kind: str, names: str, separator: str = " ") -> str:
    return separator.join(f"{name}:{kind}" for name in names.split())


def _any_of(kind: str, names: str) -> str:
    return _each(kind, names, "|")


def _switches(names: str) -> str:
    return _each("switch", names)


def _old(kind: str, name: str, slots: str) -> dict[str, str]:
    """Properties whose changes are tracked: the record comes last, and holds the old ones."""
    # LibreOffice leaves out the old properties of a run that had none, and Word needs no old grid.
    required = "" if name in ("rPr", "tblGrid") else "!"
    return {f"{kind}Change": f"{name}:{kind}Before{required}", f"{kind}Before": slots}


_CONTROL_RANGES = "customXmlIns customXmlDel customXmlMoveFrom customXmlMoveTo"
_MARKERS = "|".join(
    (
        "bookmarkStart|proofErr|permStart|permEnd",
        _any_of("marker", "bookmarkEnd commentRangeStart commentRangeEnd"),
        _any_of("moveStart", "moveFromRangeStart moveToRangeStart"),
        _any_of("marker", "moveFromRangeEnd moveToRangeEnd"),
        *(f"{name}RangeStart:mark|{name}RangeEnd:marker" for name in _CONTROL_RANGES.split()),
    )
)
_ANYWHERE = f"{_MARKERS}|{_any_of('revision', 'ins del moveFrom moveTo')}|contentPart:unchecked"
_RUNS = f"r|sdt:sdtRun|smartTag|customXml:customXmlRun|dir:direction|bdo:direction|{_ANYWHERE}"
_INLINE = f"{_RUNS}|hyperlink|fldSimple|subDoc:unchecked"
_BLOCKS = f"p|tbl|sdt:sdtBlock|customXml:customXmlBlock|altChunk:unchecked|{_ANYWHERE}"
_ROWS = f"tr|sdt:sdtRow|customXml:customXmlRow|{_ANYWHERE}"
_CELLS = f"tc|sdt:sdtCell|customXml:customXmlCell|{_ANYWHERE}"
_RUN_CONTENT = "|".join(
    (
        _any_of("text", "t delText instrText delInstrText"),
        _any_of("empty", "tab cr noBreakHyphen softHyphen lastRenderedPageBreak pgNum"),
        _any_of("empty", "annotationRef footnoteRef endnoteRef separator continuationSeparator"),
        _any_of("empty", "dayShort monthShort yearShort dayLong monthLong yearLong"),
        _any_of("unchecked", "drawing pict object ruby contentPart ptab"),
        _any_of("noteReference", "footnoteReference endnoteReference"),
        "br|sym|fldChar|commentReference:marker",
    )
)
_RUN_FORMAT = f"""
    rStyle:name rFonts {_switches("b bCs i iCs caps smallCaps strike dstrike outline shadow")}
    {_switches("emboss imprint noProof snapToGrid vanish webHidden")} color
    spacing:measure w:scale {_each("measure", "kern position sz szCs")} highlight u effect
    bdr:border shd fitText:unchecked vertAlign {_switches("rtl cs")} em:emphasis lang
    eastAsianLayout:unchecked {_switches("specVanish oMath")}
"""
_MARK_FORMAT = f"{_each('mark', 'ins del moveFrom moveTo')} {_RUN_FORMAT}"
_PARAGRAPH_FORMAT = f"""
    pStyle:name {_switches("keepNext keepLines pageBreakBefore")} framePr:unchecked
    widowControl:switch numPr suppressLineNumbers:switch pBdr shd tabs
    {_switches("suppressAutoHyphens kinsoku wordWrap overflowPunct topLinePunct autoSpaceDE")}
    {_switches("autoSpaceDN bidi adjustRightInd snapToGrid")} spacing ind
    {_switches("contextualSpacing mirrorIndents suppressOverlap")} jc textDirection:flow
    textAlignment textboxTightWrap:tightWrap outlineLvl:number divId:number cnfStyle:unchecked
"""
_PAGE_FORMAT = f"""
    {_each("unchecked", "footnotePr endnotePr")} type:sectionStart pgSz pgMar
    {_each("unchecked", "paperSrc pgBorders lnNumType pgNumType cols")} formProt:switch vAlign
    {_switches("noEndnote titlePg")} textDirection:flow {_switches("bidi rtlGutter")}
    {_each("unchecked", "docGrid printerSettings")}
"""
_ROW_EXCEPTIONS = """
    tblW:width jc:tableAlign tblCellSpacing:width tblInd:width tblBorders shd tblLayout
    tblCellMar:margins tblLook:unchecked
"""
_TABLE_FORMAT = f"""
    tblStyle:name tblpPr:unchecked tblOverlap:overlap bidiVisual:switch tblStyleRowBandSize:number
    tblStyleColBandSize:number {_ROW_EXCEPTIONS} tblCaption:name tblDescription:name
"""
_ROW_FORMAT = "|".join(
    (
        "cnfStyle:unchecked|trHeight|jc:tableAlign",
        _any_of("number", "divId gridBefore gridAfter"),
        _any_of("width", "wBefore wAfter tblCellSpacing"),
        _any_of("switch", "cantSplit tblHeader hidden"),
    )
)
_CELL_FORMAT = """
    cnfStyle:unchecked tcW:width gridSpan:number hMerge:merge vMerge:merge tcBorders shd
    noWrap:switch tcMar:margins textDirection:flow tcFitText:switch vAlign hideMark:switch
    headers:unchecked cellIns:mark|cellDel:mark|cellMerge
"""
_ROW_MARKS = f"{_ROW_FORMAT}* ins:mark del:mark"
_SIDES = "top start left bottom end right"
_CONTROL_TYPES = """
    equation comboBox date docPartObj docPartList dropDownList picture richText text citation group
    bibliography placeholder dataBinding
"""
_STYLE_FORMAT = "pPr rPr tblPr trPr tcPr"
_LEVELS = {"Run": _INLINE, "Block": _BLOCKS, "Row": _ROWS, "Cell": _CELLS}

MODELS = {
    "document": "background:unchecked body",
    "body": f"{_BLOCKS}* sectPr",
    **dict.fromkeys(("hdr", "ftr", "txbxContent", "note", "comment"), f"{_BLOCKS}*"),
    "footnotes": "footnote:note*",
    "endnotes": "endnote:note*",
    "comments": "comment*",
    "p": f"pPr {_INLINE}*",
    "r": f"rPr {_RUN_CONTENT}*",
    "revision": f"{_RUNS}*",
    **dict.fromkeys(("hyperlink", "direction"), f"{_INLINE}*"),
    "fldSimple": f"fldData:unchecked {_INLINE}*",
    "fldChar": _any_of("unchecked", "fldData ffData numberingChange"),
    "smartTag": f"smartTagPr:unchecked {_INLINE}*",
    **{f"sdt{n}": f"sdtPr sdtEndPr:unchecked sdtContent:in{n} {_MARKERS}*" for n in _LEVELS},
    **{f"in{level}": f"{content}*" for level, content in _LEVELS.items()},
    **{f"customXml{n}": f"customXmlPr:unchecked {content}*" for n, content in _LEVELS.items()},
    "sdtPr": "rPr|alias:name|tag:name|id|lock|label:number|tabIndex:number|temporary:switch|"
    f"showingPlcHdr:switch|{_any_of('unchecked', _CONTROL_TYPES)}*",
    "tbl": f"{_MARKERS}* tblPr tblGrid {_ROWS}*",
    "tblGrid": "gridCol* tblGridChange",
    "tr": f"tblPrEx trPr {_CELLS}*",
    "tc": f"tcPr {_BLOCKS}*",
    "rPr": f"{_RUN_FORMAT} rPrChange",
    "markPr": f"{_MARK_FORMAT} rPrChange:markPrChange",
    "pPr": f"{_PARAGRAPH_FORMAT} rPr:markPr sectPr pPrChange",
    "sectPr": f"headerReference:pages|footerReference:pages* {_PAGE_FORMAT} sectPrChange",
    "tblPr": f"{_TABLE_FORMAT} tblPrChange",
    "tblPrEx": f"{_ROW_EXCEPTIONS} tblPrExChange",
    "trPr": f"{_ROW_MARKS} trPrChange",
    "tcPr": f"{_CELL_FORMAT} tcPrChange",
    **_old("rPr", "rPr", _RUN_FORMAT),
    **_old("markPr", "rPr", _MARK_FORMAT),
    **_old("pPr", "pPr", _PARAGRAPH_FORMAT),
    **_old("tblPr", "tblPr", _TABLE_FORMAT),
    **_old("tblPrEx", "tblPrEx", _ROW_EXCEPTIONS),
    **_old("trPr", "trPr", _ROW_MARKS),
    **_old("tcPr", "tcPr", _CELL_FORMAT),
    **_old("tblGrid", "tblGrid", "gridCol*"),
    "sectPrChange": "sectPr:sectPrBefore",
    "sectPrBefore": _PAGE_FORMAT,
    "numPr": "ilvl:number numId:id numberingChange:unchecked ins:mark",
    "tabs": "tab:tabStop*",
    "pBdr": _each("border", "top left bottom right between bar"),
    "tblBorders": _each("border", f"{_SIDES} insideH insideV"),
    "tcBorders": _each("border", f"{_SIDES} insideH insideV tl2br tr2bl"),
    "margins": _each("width", _SIDES),
    "styles": "docDefaults latentStyles:unchecked style*",
    "docDefaults": "rPrDefault pPrDefault",
    "rPrDefault": "rPr",
    "pPrDefault": "pPr",
    "style": f"""
        {_each("name", "name aliases basedOn next link")} {_switches("autoRedefine hidden")}
        uiPriority:number {_switches("semiHidden unhideWhenUsed qFormat locked personal")}
        {_switches("personalCompose personalReply")} rsid:name {_STYLE_FORMAT} tblStylePr*
    """,
    "tblStylePr": _STYLE_FORMAT,
    "numbering": "numPicBullet:unchecked* abstractNum* num* numIdMacAtCleanup:number",
    "abstractNum": f"""
        nsid:name multiLevelType:levels {_each("name", "tmpl name styleLink numStyleLink")} lvl*
    """,
    "lvl": """
        start:number numFmt lvlRestart:number pStyle:name isLgl:switch suff:suffix lvlText
        lvlPicBulletId:number legacy:unchecked lvlJc:jc pPr rPr
    """,
    "num": "abstractNumId:id! lvlOverride*",
    "lvlOverride": "startOverride:number lvl",
    "settings": _each("unchecked", SETTINGS).replace("*:unchecked", ":unchecked*"),
}

_TRACKED_LISTS = "rPr markPr pPr sectPr tblPr tblPrEx trPr tcPr"
_OTHER_LISTS = """
    numPr pBdr tblBorders tcBorders margins style tblStylePr numbering abstractNum lvl settings
"""
# The standard fixes the order in these too, but files that are in use have them in other orders.
PROPERTY_LISTS = frozenset(
    f"{_TRACKED_LISTS} {_OTHER_LISTS}".split() + [f"{n}Before" for n in _TRACKED_LISTS.split()]
)

DEFINITIONS = ("styles", "numbering", "settings")
# The kind of element at the top of each kind of part.
ROOTS = {
    "officeDocument": "document",
    "header": "hdr",
    "footer": "ftr",
    **{kind: kind for kind in ("footnotes", "endnotes", "comments", *DEFINITIONS)},
}
