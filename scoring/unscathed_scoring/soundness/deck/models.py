"""What the standard allows in the elements that edits to a deck write (ECMA-376 Part 1, annex A).

Children are listed in order. `|` is a choice, `*` may repeat, `!` is required, and `+` is both.
"""

_FILL = "noFill|solidFill|gradFill|blipFill|pattFill|grpFill"
_COLOUR = "scrgbClr|srgbClr|hslClr|sysClr|schemeClr|prstClr"
_EFFECT = "effectLst|effectDag"
_MEMBERS = (
    "p:nvGrpSpPr! p:grpSpPr! p:sp|p:grpSp|p:graphicFrame|p:cxnSp|p:pic|p:contentPart* p:extLst"
)
_STEPS = (
    "p:par|p:seq|p:excl|p:anim|p:animClr|p:animEffect|p:animMotion|p:animRot|p:animScale|p:cmd"
    "|p:set|p:audio|p:video+"
)
_LINE = (
    "noFill|solidFill|gradFill|pattFill prstDash|custDash round|bevel|miter headEnd tailEnd extLst"
)
_BODY = "bodyPr! lstStyle p+"
_RUN = (
    f"ln {_FILL} {_EFFECT} highlight uLnTx|uLn uFillTx|uFill latin ea cs sym hlinkClick"
    " hlinkMouseOver rtl extLst"
)

# A name without a prefix is DrawingML's.
STRUCTURE = {
    "p:presentation": (
        "p:sldMasterIdLst p:notesMasterIdLst p:handoutMasterIdLst p:sldIdLst p:sldSz p:notesSz!"
        " p:smartTags p:embeddedFontLst p:custShowLst p:photoAlbum p:custDataLst p:kinsoku"
        " p:defaultTextStyle p:modifyVerifier p:extLst"
    ),
    "p:sldIdLst": "p:sldId*",
    "p:sld": "p:cSld! p:clrMapOvr p:transition p:timing p:extLst",
    "p:notes": "p:cSld! p:clrMapOvr p:extLst",
    "p:sldLayout": "p:cSld! p:clrMapOvr p:transition p:timing p:hf p:extLst",
    "p:sldMaster": (
        "p:cSld! p:clrMap! p:sldLayoutIdLst p:transition p:timing p:hf p:txStyles p:extLst"
    ),
    "p:notesMaster": "p:cSld! p:clrMap! p:hf p:notesStyle p:extLst",
    "p:handoutMaster": "p:cSld! p:clrMap! p:hf p:extLst",
    "p:cSld": "p:bg p:spTree! p:custDataLst p:controls p:extLst",
    "p:spTree": _MEMBERS,
    "p:grpSp": _MEMBERS,
    "p:sp": "p:nvSpPr! p:spPr! p:style p:txBody p:extLst",
    "p:nvSpPr": "p:cNvPr! p:cNvSpPr! p:nvPr!",
    "p:nvPicPr": "p:cNvPr! p:cNvPicPr! p:nvPr!",
    "p:nvCxnSpPr": "p:cNvPr! p:cNvCxnSpPr! p:nvPr!",
    "p:nvGrpSpPr": "p:cNvPr! p:cNvGrpSpPr! p:nvPr!",
    "p:nvGraphicFramePr": "p:cNvPr! p:cNvGraphicFramePr! p:nvPr!",
    "p:pic": "p:nvPicPr! p:blipFill! p:spPr! p:style p:extLst",
    "p:cxnSp": "p:nvCxnSpPr! p:spPr! p:style p:extLst",
    "p:graphicFrame": "p:nvGraphicFramePr! p:xfrm! graphic! p:extLst",
    "graphic": "graphicData!",
    "p:txBody": _BODY,
    "txBody": _BODY,
    "p": "pPr r|br|fld* endParaRPr",
    "r": "rPr t!",
    "br": "rPr",
    "fld": "rPr pPr t",
    "tbl": "tblPr tblGrid! tr*",
    "tblGrid": "gridCol*",
    "tr": "tc* extLst",
    "tc": "txBody tcPr extLst",
    "p:timing": "p:tnLst p:bldLst p:extLst",
    "p:tnLst": _STEPS,
    "p:childTnLst": _STEPS,
    "p:par": "p:cTn!",
    "p:seq": "p:cTn! p:prevCondLst p:nextCondLst",
    "p:cTn": "p:stCondLst p:endCondLst p:endSync p:iterate p:childTnLst p:subTnLst",
    "p:cBhvr": "p:cTn! p:tgtEl! p:attrNameLst",
    "p:bldLst": "p:bldP|p:bldDgm|p:bldOleChart|p:bldGraphic+",
}

PROPERTIES = {
    "rPr": _RUN,
    "endParaRPr": _RUN,
    "defRPr": _RUN,
    "pPr": (
        "lnSpc spcBef spcAft buClrTx|buClr buSzTx|buSzPct|buSzPts buFontTx|buFont"
        " buNone|buAutoNum|buChar|buBlip tabLst defRPr extLst"
    ),
    "bodyPr": "prstTxWarp noAutofit|normAutofit|spAutoFit scene3d sp3d|flatTx extLst",
    "p:spPr": f"xfrm custGeom|prstGeom {_FILL} ln {_EFFECT} scene3d sp3d extLst",
    "tcPr": f"lnL lnR lnT lnB lnTlToBr lnBlToTr cell3D {_FILL} headers extLst",
    "tblPr": f"{_FILL} {_EFFECT} tableStyle|tableStyleId extLst",
    "p:cNvPr": "hlinkClick hlinkHover extLst",
    "p:nvPr": "p:ph audioCd|wavAudioFile|audioFile|videoFile|quickTimeFile p:custDataLst p:extLst",
    "p:grpSpPr": f"xfrm {_FILL} {_EFFECT} scene3d extLst",
    "p:bgPr": f"{_FILL}! {_EFFECT} p:extLst",
    "p:blipFill": "blip srcRect tile|stretch",
    "p:xfrm": "off ext",
    "xfrm": "off ext chOff chExt",
    "solidFill": _COLOUR,
    "gradFill": "gsLst lin|path tileRect",
    **dict.fromkeys(("gs", "buClr", "highlight"), f"{_COLOUR}!"),
    **dict.fromkeys(("lnSpc", "spcBef", "spcAft"), "spcPct|spcPts!"),
    **dict.fromkeys(("ln", "lnL", "lnR", "lnT", "lnB"), _LINE),
}

# Nothing inside these is checked. Edits seldom write them, and they are half of a deck.
UNREAD = ("lstStyle", "extLst", "p:extLst", "p:style", "custGeom")
