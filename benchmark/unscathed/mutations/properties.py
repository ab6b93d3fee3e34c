"""Setting properties in the order that ECMA-376 requires."""

from unscathed.mutations.markup import Element, find, local_name, make, remove

_ORDER = {
    "rPr": """ins del moveFrom moveTo rStyle rFonts b bCs i iCs caps smallCaps strike dstrike
        outline shadow emboss imprint noProof snapToGrid vanish webHidden color spacing w kern
        position sz szCs highlight u effect bdr shd fitText vertAlign rtl cs em lang
        eastAsianLayout specVanish oMath""",
    "pPr": """pStyle keepNext keepLines pageBreakBefore framePr widowControl numPr
        suppressLineNumbers pBdr shd tabs suppressAutoHyphens kinsoku wordWrap overflowPunct
        topLinePunct autoSpaceDE autoSpaceDN bidi adjustRightInd snapToGrid spacing ind
        contextualSpacing mirrorIndents suppressOverlap jc textDirection textAlignment
        textboxTightWrap outlineLvl divId cnfStyle rPr sectPr""",
    "tcPr": "cnfStyle tcW gridSpan hMerge vMerge tcBorders shd",
    "trPr": """cnfStyle divId gridBefore gridAfter wBefore wAfter cantSplit trHeight tblHeader
        tblCellSpacing jc hidden ins del""",
    "sectPr": """headerReference footerReference footnotePr endnotePr type pgSz pgMar paperSrc
        pgBorders lnNumType pgNumType cols""",
    "r": "rPr",
    "p": "pPr",
    "tc": "tcPr",
    "tr": "tblPrEx trPr",
}


def put(holder: Element, new: Element) -> Element:
    """Add a child in its place, instead of any of the same name."""
    remove(*holder.findall(str(new.tag)))
    order = _ORDER[local_name(holder)].split()
    earlier = order[: order.index(local_name(new))]
    after = [index + 1 for index, child in enumerate(holder) if local_name(child) in earlier]
    holder.insert(max(after, default=0), new)
    return new


def child(holder: Element, tag: str) -> Element:
    found = find(holder, tag)
    return found[0] if found else put(holder, make(tag))


def properties(node: Element) -> Element:
    """The w:rPr of a run, the w:pPr of a paragraph and so on, made if there is none."""
    return child(node, f"w:{local_name(node)}Pr")


def set_property(node: Element, tag: str, *children: Element, **attributes: object) -> None:
    put(properties(node), make(tag, *children, **attributes))
