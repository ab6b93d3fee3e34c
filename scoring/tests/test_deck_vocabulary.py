"""Markup that the standard allows in a deck is passed, and what it does not allow is caught."""

import re

import pytest
from deck_verdicts import cases
from tiny_pptx import (
    animation,
    body,
    box,
    cell,
    connector,
    group,
    paragraph,
    patched,
    pptx,
    run,
    slide,
    table,
    unzipped,
)

from unscathed_scoring.checker import check

TEXT = 'sz="1800" b="1" i="true" u="sng"'
WORDS = paragraph(
    run("a", f'<a:rPr {TEXT}><a:solidFill><a:srgbClr val="AABBCC"/></a:solidFill><a:latin/></a:rPr>'),
    "<a:br></a:br>",
    '<a:fld id="{1}"><a:t>1</a:t></a:fld>',
    f"<a:endParaRPr {TEXT}></a:endParaRPr>",
    properties='<a:pPr lvl="8" algn="just" marL="914400" indent="-1"></a:pPr>',
)  # fmt: skip
PICTURE = (
    '<p:pic><p:nvPicPr><p:cNvPr id="#Picture#" name="Picture"/><p:cNvPicPr/><p:nvPr/></p:nvPicPr>'
    "<p:blipFill/><p:spPr/></p:pic>"
)
SOUND = pptx(
    slide(
        "Plan",
        box(WORDS, fit='<a:normAutofit fontScale="90%" lnSpcReduction="10000"/>'),
        table([cell("a", "<a:tcPr></a:tcPr>")]),
        group(body("b")),
        connector("Box"),
        PICTURE,
        after=animation("Box", 0).replace(
            "</p:timing>", "<p:bldLst><p:bldP/></p:bldLst></p:timing>"
        ),
        notes="Smile",
    )
)


def faults(data):
    return [(each.code, each.message) for each in check(data) if each.code[:3] == "MOD"]


def changed(old, new, part="slide1"):
    return faults(patched(SOUND, f"ppt/{part}.xml", old, new))


def test_what_the_standard_allows_gets_no_finding():
    assert faults(SOUND) == []


TYPED = {
    "<a:rPr": "sz b i u",
    "<a:endParaRPr": "sz b i u",
    "<a:pPr": "lvl algn marL indent",
    "<a:normAutofit": "fontScale lnSpcReduction",
    "<a:off": "x y",
    "<a:ext": "cx cy",
    "<a:tr": "h",
    "<a:gridCol": "w",
    "<a:srgbClr": "val",
    "<p:cNvPr": "id",
}


def with_attribute(tag, name, new):
    text = unzipped(SOUND)["ppt/slide1.xml"].decode()
    found = re.search(rf'({tag}\b[^>]*?) {name}="[^"]*"', text)
    return changed(found[0], found[1] + new)


@pytest.mark.parametrize(("tag", "name"), [(t, n) for t in TYPED for n in TYPED[t].split()])
def test_a_value_of_the_wrong_kind_is_named(tag, name):
    [(code, message)] = with_attribute(tag, name, f' {name}="?"')
    assert code == "MOD004"
    assert message.startswith(f"the {name} of {tag}> is “?”, but must be")


@pytest.mark.parametrize(
    ("size", "is_valid"), [(99, False), (100, True), (400000, True), (400001, False)]
)
def test_a_size_runs_from_one_point_to_four_thousand(size, is_valid):
    assert (with_attribute("<a:rPr", "sz", f' sz="{size}"') == []) == is_valid


@pytest.mark.parametrize(
    ("tag", "name"),
    [
        ("<a:tr", "h"),
        ("<a:gridCol", "w"),
        ("<p:cNvPr", "id"),
        ("<p:cNvPr", "name"),
        ("<a:fld", "id"),
    ],
)
def test_a_required_attribute_is_missed(tag, name):
    [(code, message)] = with_attribute(tag, name, "")
    assert code == "MOD003"
    assert message.startswith(f"{tag}> lacks its {name}")


HOLDERS = [
    *(("slide1", tag, "MOD001") for tag in ["p:sld", "p:cSld", "p:spTree", "p:grpSp", "p:sp", "p:nvSpPr", "p:pic", "p:cxnSp", "p:graphicFrame", "p:txBody", "a:txBody", "a:p", "a:r", "a:br", "a:fld", "a:tbl", "a:tr", "a:tc", "p:childTnLst", "p:bldLst"]),
    *(("slide1", tag, "MOD007") for tag in ["a:rPr", "a:endParaRPr", "a:pPr", "a:bodyPr", "p:spPr", "a:tcPr"]),
    ("notes1", "p:notes", "MOD001"),
    ("presentation", "p:presentation", "MOD001"),
    ("presentation", "p:sldIdLst", "MOD001"),
]  # fmt: skip


@pytest.mark.parametrize(("part", "tag", "code"), HOLDERS)
def test_an_unknown_child_is_caught_and_an_extension_is_not(part, tag, code):
    [(found, message)] = changed(f"</{tag}>", f"<a:odd/></{tag}>", part)
    assert found == code
    assert message.startswith(f"<a:odd> may not stand inside <{tag}>")
    assert changed(f"</{tag}>", f"<p14:odd/></{tag}>", part) == []


ORDER = {
    "a second fill": ("<a:latin/>", "<a:noFill/>", "MOD006", "<a:noFill> comes after <a:solidFill>"),
    "a second font": ("<a:latin/>", "<a:latin/><a:latin/>", "MOD006", "<a:latin> is repeated"),
    "properties again for a later run": ("<a:br>", "<a:pPr/><a:br>", "MOD006", "<a:pPr> comes after <a:r>"),
    "a second text": ("<a:t>a</a:t>", "<a:t>a</a:t><a:t/>", "MOD002", "<a:t> is repeated"),
    "a picture with no fill": ("<p:blipFill/>", "", "MOD003", "<p:pic> lacks its <p:blipFill>"),
    "an empty list of builds": ("<p:bldP/>", "", "MOD003", "<p:bldLst> lacks its <p:bldP>"),
    "text loose in a run": ("<a:t>a</a:t>", "b<a:t>a</a:t>", "MOD005", "the text “b” is loose"),
}  # fmt: skip


@pytest.mark.parametrize(("old", "new", "code", "words"), **cases(ORDER))
def test_children_come_in_order_and_as_often_as_they_may(old, new, code, words):
    [(found, message)] = changed(old, new)
    assert found == code
    assert message.startswith(words)
