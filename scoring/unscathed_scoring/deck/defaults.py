"""The standard's values for the attributes that a deck leaves out."""

from unscathed_scoring.drawing import defaults as drawing
from unscathed_scoring.drawing.defaults import by_tag, stated
from unscathed_scoring.opc.names import P

_FOLLOWS_MASTER = "showMasterSp=1 showMasterPhAnim=1"
_PRESENTATION = {
    "presentation": (
        "serverZoom=50000 firstSlideNum=1 showSpecialPlsOnTitleSld=1 rtl removePersonalInfoOnSave"
        " compatMode strictFirstAndLastChars=1 embedTrueTypeFonts"
    ),
    "sldSz": "type=custom",
    "showPr": "loop showNarration showAnimation=1 useTimings=1",
    "prnPr": "prnWhat=slides clrMode=clr hiddenSlides scaleToFitPaper frameSlides",
    "browse": "showScrollbar=1",
    "kiosk": "restart=300000",
    "photoAlbum": "bw showCaptions layout=fitToSlide frame=frameStyle1",
    "sld": f"show=1 {_FOLLOWS_MASTER}",
    "notes": _FOLLOWS_MASTER,
    "sldLayout": f"matchingName= type=cust preserve userDrawn {_FOLLOWS_MASTER}",
    "sldMaster": "preserve",
    "cSld": "name=",
    "bg": "bwMode=white",
    "bgPr": "shadeToTitle",
    "hf": "sldNum=1 hdr=1 ftr=1 dt=1",
    "extLst": "mod",
    "sp": "useBgFill",
    "nvPr": "isPhoto userDrawn",
    "ph": "type=obj idx orient=horz sz=full hasCustomPrompt",
    "oleObj control": "name= showAsIcon",
    "embed": "followColorScheme=none",
    "link": "updateAutomatic",
}
_TRANSITIONS = {
    "transition": "spd=fast advClick=1",
    "push wipe cover pull": "dir=l",
    "blinds checker comb randomBar": "dir=horz",
    "strips": "dir=lu",
    "zoom": "dir=out",
    "split": "orient=horz dir=out",
    "cut fade": "thruBlk",
    "wheel": "spokes=4",
    "stSnd": "loop",
    "snd sndTgt": "name= builtIn",
}
_ANIMATIONS = {
    "cTn": "repeatCount=1000 spd=100000 accel decel autoRev",
    "iterate": "type=el backwards",
    "tav": "tm=indefinite fmla=",
    "cMediaNode": "vol=50000 mute numSld=1 showWhenStopped=1",
    "audio": "isNarration",
    "video": "fullScrn",
    "tmpl oleChartEl": "lvl",
    "bldP": "uiExpand build=whole bldLvl=1 animBg autoUpdateAnimBg=1 rev advAuto=indefinite",
    "bldDgm": "uiExpand bld=whole",
    "bldOleChart": "uiExpand bld=allAtOnce animBg=1",
    "bldGraphic": "uiExpand",
}

DEFAULTS = drawing.DEFAULTS | by_tag(P.braced, _PRESENTATION | _TRANSITIONS | _ANIMATIONS)
"""Where nothing is inherited."""

# These apply once the whole chain of inheritance is silent.
RUN = stated("b i baseline spc noProof normalizeH u=none strike=noStrike cap=none")
PARAGRAPH = stated("lvl marL marR indent rtl algn=l defTabSz=914400")
BODY = stated(
    "lIns=91440 rIns=91440 tIns=45720 bIns=45720 rot rtlCol anchorCtr fromWordArt forceAA upright"
    " spcFirstLastPara compatLnSpc numCol=1 spcCol wrap=square anchor=t vert=horz"
    " vertOverflow=overflow horzOverflow=overflow"
)
# The standard has square ends, but Office draws flat ones ([MS-OI29500] on 20.1.2.2.24).
LINE = stated("cmpd=sng cap=flat algn=ctr")
