"""The standard's values for attributes that are left out, where nothing is inherited.

They are in the spelling of `plain_value`.
"""

from unscathed_scoring.opc.names import DGM, A, C

Defaults = dict[str, str]


def stated(text: str) -> Defaults:
    """From `name=value` pairs. A name by itself is 0."""
    pairs = (each.partition("=") for each in text.split())
    return {name: value if sign else "0" for name, sign, value in pairs}


def by_tag(namespace: str, table: dict[str, str]) -> dict[str, Defaults]:
    return {namespace + tag: stated(text) for tags, text in table.items() for tag in tags.split()}


_SKEW = "sx=100000 sy=100000 kx ky algn=b rotWithShape=1"

# Each kind of drawing has these in a namespace of its own.
_SHARED = {
    "xfrm": "rot flipH flipV",
    "cNvPr": "descr= title= hidden",
    "cNvSpPr": "txBox",
    "cNvPicPr": "preferRelativeResize=1",
}
_MAIN = {
    "spLocks picLocks grpSpLocks cxnSpLocks graphicFrameLocks": (
        "noGrp noUngrp noSelect noRot noChangeAspect noMove noResize noEditPoints noAdjustHandles"
        " noChangeArrowheads noChangeShapeType noTextEdit noCrop noDrilldown"
    ),
    "hlinkClick hlinkMouseOver hlinkHover": (
        "invalidUrl= action= tgtFrame= tooltip= history=1 highlightClick endSnd"
    ),
    "snd wavAudioFile": "name= builtIn",
    "path": "w h fill=norm stroke=1 extrusionOk=1",
    "headEnd tailEnd": "type=none w=med len=med",
    "srcRect fillRect fillToRect tileRect": "l t r b",
    "blip": "cstate=none",
    "alphaModFix": "amt=100000",
    "clrChange": "useA=1",
    "lum": "bright contrast",
    "hsl": "hue sat lum",
    "tint": "hue amt",
    "blur": "rad grow=1",
    "glow alphaOutset": "rad",
    "innerShdw prstShdw": "blurRad dist dir",
    "outerShdw": f"blurRad dist dir {_SKEW}",
    "reflection": f"blurRad dist dir stA=100000 stPos endA endPos=100000 fadeDir=5400000 {_SKEW}",
    "bevelT bevelB bevel": "w=76200 h=76200 prst=circle",
    "sp3d": "z extrusionH contourW prstMaterial=warmMatte",
    "cell3D": "prstMaterial=plastic",
    "camera": "zoom=100000",
    "flatTx": "z",
    "normAutofit": "fontScale=100000 lnSpcReduction",
    "buAutoNum": "startAt=1",
    "tblPr": "rtl firstRow firstCol lastRow lastCol bandRow bandCol",
    "tc": "gridSpan=1 rowSpan=1 hMerge vMerge",
    "tcPr": (
        "marL=91440 marR=91440 marT=45720 marB=45720 anchor=t vert=horz anchorCtr horzOverflow=clip"
    ),
    "tcTxStyle": "b=def i=def",
    "theme fmtScheme custClr": "name=",
    "bldChart": "bld=allAtOnce animBg=1",
    "bldDgm": "bld=allAtOnce rev",
    "chart": "seriesIdx=-1 categoryIdx=-1",
}
# A chart's setting with no `val` has these. One that is not there at all may have another.
_CHART = {
    (
        "showLegendKey showVal showCatName showSerName showPercent showBubbleSize showLeaderLines"
        " varyColors wireframe delete overlay rAngAx showHorzBorder showVertBorder showOutline"
        " showKeys invertIfNegative bubble3D dispRSqr dispEq noEndCap applyToFront applyToSides"
        " applyToEnd chartObject data formatting selection userInterface autoUpdate marker smooth"
        " showNegBubbles auto noMultiLvlLbl autoTitleDeleted plotVisOnly showDLblsOverMax"
        " date1904 roundedCorners"
    ): "val=1",
    "firstSliceAng overlap rotX rotY": "val",
    "bubbleScale depthPercent hPercent lblOffset": "val=100",
    "gapWidth gapDepth": "val=150",
    "holeSize": "val=10",
    "perspective": "val=30",
    "secondPieSize": "val=75",
    "size": "val=5",
    "period": "val=2",
    "barDir": "val=col",
    "builtInUnit": "val=thousands",
    "dispBlanksAs": "val=zero",
    "errBarType": "val=both",
    "errValType": "val=fixedVal",
    "xMode yMode wMode hMode": "val=factor",
    "layoutTarget": "val=outer",
    "legendPos": "val=r",
    "ofPieType": "val=pie",
    "orientation": "val=minMax",
    "radarStyle": "val=standard",
    "scatterStyle": "val=marker",
    "shape": "val=box",
    "sizeRepresents": "val=area",
    "splitType": "val=auto",
    "tickLblPos": "val=nextTo",
    "majorTickMark minorTickMark": "val=cross",
    "baseTimeUnit majorTimeUnit minorTimeUnit": "val=days",
    "trendlineType": "val=linear",
}
_DIAGRAM = {"pt": "type=node cxnId", "cxn": "type=parOf parTransId sibTransId presId="}

SHARED = by_tag("", _SHARED)
"""By the element's own name."""
DEFAULTS = by_tag(A.braced, _MAIN) | by_tag(C.braced, _CHART) | by_tag(DGM.braced, _DIAGRAM)
