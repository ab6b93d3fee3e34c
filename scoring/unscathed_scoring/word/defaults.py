"""The standard's values for attributes that are left out, where nothing is inherited.

They are listed by the element's own name, in the spelling of `plain_value`.
"""

from unscathed_scoring.drawing.defaults import SHARED, by_tag
from unscathed_scoring.opc.names import W

BORDERS = "top left start bottom right end between bar insideH insideV tl2br tr2bl bdr"

_WORD = {
    # A side is a border in one parent and a margin, which is a width, in another.
    BORDERS: "space color=auto shadow frame type=dxa",
    "tblW tcW tblInd tblCellSpacing wBefore wAfter": "type=dxa",
    "fldChar fldSimple": "fldLock",
    "footnoteReference endnoteReference": "customMarkFollows",
    "br": "type=textWrapping clear=none",
    "text": "multiLine",
    "u": "color=auto",
    "shd": "color=auto fill=auto",
    "tab": "leader=none",
    "tblLayout": "type=autofit",
    # The standard says `auto`, but Word leaves the rule out of a least height.
    "trHeight": "hRule=atLeast",
    "cols": "num=1 space=720 equalWidth=1 sep",
    "paperSrc": "first other",
    "pgBorders": "zOrder=front display=allPages offsetFrom=text",
    "lnNumType": "restart=newPage",
}
# What places a drawing in the text. Their attributes have no namespace.
_FRAMES = {
    "inline": "distT distB distL distR",
    "anchor": "distT distB distL distR hidden simplePos",
    "bodyPr": """
        lIns=91440 rIns=91440 tIns=45720 bIns=45720 wrap=square anchor=t vert=horz numCol=1 spcCol
        vertOverflow=overflow horzOverflow=overflow rot rtlCol anchorCtr fromWordArt forceAA upright
        spcFirstLastPara
    """,
}

DOCUMENT = {
    **{
        element: {W.braced + name: value for name, value in attributes.items()}
        for element, attributes in by_tag("", _WORD).items()
    },
    **by_tag("", _FRAMES),
    "docPr": SHARED["cNvPr"],
}
