"""The attributes of each kind of element: `name:value`, with `!` where it is required."""

_TRACKED = "id:id! author date:date"
_RANGE = "id:id! displacedByCustomXml"
_THEME = "themeColor:themeColour themeTint:hex themeShade:hex"
_CHANGES = "rPr markPr pPr sectPr tblPr tblPrEx trPr tcPr"
# Kinds of element that only hold a value of the kind that has their name.
_ONE_VALUE = """
    id number measure highlight tableAlign effect emphasis flow tightWrap overlap levels suffix
"""


def _each(value: str, names: str) -> str:
    return " ".join(f"{name}:{value}" for name in names.split())


ATTRIBUTES = {
    "document": "conformance",
    "p": _each("hex", "rsidR rsidRPr rsidRDefault rsidP rsidDel"),
    "r": _each("hex", "rsidR rsidRPr rsidDel"),
    "tr": _each("hex", "rsidR rsidRPr rsidTr rsidDel"),
    "tc": "id",
    **dict.fromkeys(("sectPr", "sectPrBefore"), _each("hex", "rsidR rsidRPr rsidSect rsidDel")),
    "revision": _TRACKED,
    "mark": f"{_TRACKED} displacedByCustomXml",
    "cellMerge": f"{_TRACKED} vMerge:trackedMerge vMergeOrig:trackedMerge",
    **{f"{kind}Change": _TRACKED for kind in _CHANGES.split()},
    "tblGridChange": "id:id!",
    "comment": f"{_TRACKED} initials",
    "note": "id:id! type:noteType",
    "noteReference": "id:id! customMarkFollows:switch",
    "marker": _RANGE,
    "bookmarkStart": f"{_RANGE} name! colFirst:number colLast:number",
    "moveStart": f"{_RANGE} name! author date:date colFirst:number colLast:number",
    "permStart": "id! displacedByCustomXml edGrp:editors ed colFirst:number colLast:number",
    "permEnd": "id! displacedByCustomXml",
    "proofErr": "type:proofing!",
    "hyperlink": "anchor history:switch tooltip tgtFrame docLocation",
    "fldSimple": "instr! fldLock:switch dirty:switch",
    "fldChar": "fldCharType:fieldEdge! fldLock:switch dirty:switch",
    "direction": "val:direction",
    **dict.fromkeys(("smartTag", "customXmlRun", "customXmlBlock"), "element! uri"),
    **dict.fromkeys(("customXmlRow", "customXmlCell"), "element! uri"),
    "br": "type:break clear:clear",
    "sym": "font char:hex",
    "switch": "val:switch",
    "name": "val!",
    **{kind: f"val:{kind}!" for kind in _ONE_VALUE.split()},
    "scale": "val:measure",
    "lock": "val:lock",
    "rFonts": "ascii hAnsi cs eastAsia hint:hint "
    + _each("themeFont", "asciiTheme hAnsiTheme eastAsiaTheme cstheme"),
    "color": f"val:colour! {_THEME}",
    "u": f"val:underline color:colour {_THEME}",
    "vertAlign": "val:script!",
    "lang": "val eastAsia bidi",
    "shd": f"val:shading color:colour fill:colour {_THEME} themeFill:themeColour "
    + _each("hex", "themeFillTint themeFillShade"),
    "border": f"val:border! sz:measure space:measure color:colour {_THEME} "
    + _each("switch", "shadow frame"),
    "spacing": _each("measure", "before after line beforeLines afterLines")
    + " lineRule:heightRule beforeAutospacing:switch afterAutospacing:switch",
    "ind": _each("measure", "left right hanging firstLine start end")
    + " "
    + _each("number", "leftChars rightChars hangingChars firstLineChars startChars endChars"),
    "jc": "val:align!",
    "textAlignment": "val:textAlign!",
    "tabStop": "val:tabStop! pos:measure! leader:leader",
    "pages": "type:pages",
    "sectionStart": "val:sectionStart",
    "pgSz": "w:measure h:measure orient:orientation code:number",
    "pgMar": _each("measure", "top right bottom left header footer gutter"),
    "vAlign": "val:verticalAlign!",
    "width": "w:measure type:widthType",
    "gridCol": "w:measure",
    "tblLayout": "type:layout",
    "trHeight": "val:measure hRule:heightRule",
    "merge": "val:merge",
    "style": "type:styleType styleId default:switch customStyle:switch",
    "tblStylePr": "type:region!",
    "abstractNum": "abstractNumId:id!",
    "num": "numId:id! durableId",
    "lvl": "ilvl:id! tplc tentative:switch",
    "lvlOverride": "ilvl:id!",
    "lvlText": "val null:switch",
    "numFmt": "val:numberFormat! format",
}
