"""Parts that no text points at still count: each way that one can differ has its finding."""

import pytest
import tiny_pptx as deck
from deck_verdicts import cases
from soundness_fragments import relationship
from tiny_docx import DECLARATIONS, docx, footnote, p, qualified, unzipped, zipped
from verdict_checks import patched

from unscathed_scoring.checker import compare

DOCUMENT = docx(p("Words")), "word/_rels/document.xml.rels"
DECK = deck.pptx(deck.slide("Plan")), "ppt/_rels/presentation.xml.rels"


def having(file, kind, content):
    """With one more part, unless `content` is None."""
    data, listing = file
    if content is None:
        return data
    row = relationship("extra", kind, "/extra.xml")
    data = patched(
        data, "_rels/.rels" if kind.endswith("properties") else listing, "</Rel", f"{row}</Rel"
    )
    declared = '<Override PartName="/extra.xml" ContentType="application/xml"/></Types>'
    data = patched(data, "[Content_Types].xml", "</Types>", declared)
    return zipped(unzipped(data) | {"extra.xml": content})


def differences(old, new):
    """Not what soundness makes of so bare a part."""
    found = (each for each in compare(old, new) if each.code[:3] in ("FID", "TRK"))
    return [f"{each.code} {each.message}" for each in found]


def assert_said(found, expected):
    assert len(found) == len(expected), found
    for line, (code, _, words) in zip(
        found, (each.partition(" ") for each in expected), strict=True
    ):
        assert line.startswith(code) and words in line


def properties(content):
    return f"<properties>{content}</properties>"


def custom(value, pid=2):
    return properties(f'<property pid="{pid}" name="Client"><text>{value}</text></property>')


TITLED, BLANK = properties("<title>Plan</title>"), properties("")
STATISTICS = "created modified lastModifiedBy lastPrinted revision TotalTime Pages Words Characters CharactersWithSpaces Lines Paragraphs Application AppVersion HeadingPairs TitlesOfParts HLinks"


def counted(names):
    return properties("".join(f"<{name}>7</{name}>" for name in names.split()))


IN_BOTH = {
    "a part goes": ("customXml", "<a/>", None, "FID001 customXml part extra.xml is gone"),
    "a part comes": ("customXml", None, "<a/>", "FID002 customXml part extra.xml was added"),
    "an attribute changes": ("theme", '<a b="x"/>', '<a b="y"/>', "FID018 b of <a> was “x” and is now “y”"),
    "text changes": ("theme", "<a>x</a>", "<a>y</a>", "FID018 <a> said “x” and now says “y”"),
    "a child goes": ("theme", "<a><b/><c/></a>", "<a><c/></a>", "FID018 <a> lost a <b>"),
    "a child comes": ("theme", "<a><b/></a>", "<a><b/><c/></a>", "FID018 <a> gained a <c>"),
    "a child is replaced": ("theme", "<a><b/></a>", "<a><c/></a>", "FID018 <b> became <c>"),
    "it is indented": ("theme", "<a><b/></a>", "<a>\n <b/>\n</a>"),
    "data that is no XML changes": ("customXml", "one", "two", "FID018 has other content"),
    "a thumbnail changes": ("thumbnail", "one", "two"),
    "a title goes": ("core-properties", TITLED, BLANK, "FID018 (“Plan”)"),
    "a title goes with its part": ("core-properties", TITLED, None, "FID018 (“Plan”)"),
    "a title comes": ("core-properties", BLANK, TITLED, "FID018 document property"),
    "a title comes with a tool's own part": ("core-properties", None, TITLED, "FID016 was added"),
    "blank properties come": ("extended-properties", BLANK, properties("<a/><b>0</b><c>false</c>")),
    "statistics come": ("extended-properties", BLANK, counted(STATISTICS)),
    "a template is named": ("extended-properties", BLANK, counted("Template"), "FID016 Template"),
    "a custom property changes": ("custom-properties", custom("A"), custom("B"), "FID018 Client"),
    "it is renumbered": ("custom-properties", custom("A"), custom("A", pid=3)),
    "the first of two with one name changes": ("core-properties", properties("<a>x</a><a>z</a>"), properties("<a>y</a><a>z</a>"), "FID018 said “x”"),
    "the second changes": ("core-properties", properties("<a>z</a><a>x</a>"), properties("<a>z</a><a>y</a>"), "FID018 a 2"),
}  # fmt: skip


@pytest.mark.parametrize("file", [DOCUMENT, DECK], ids=["document", "deck"])
@pytest.mark.parametrize("name", IN_BOTH)
def test_a_change_to_another_part_is_told_for_what_it_is(file, name):
    kind, old, new, *expected = IN_BOTH[name]
    assert_said(differences(having(file, kind, old), having(file, kind, new)), expected)


def word(root, content=""):
    return f"<w:{root} {DECLARATIONS}>{qualified(content)}</w:{root}>"


def font(content):
    return word("fonts", f'<font name="Arial">{content}</font>')


def reaction(content):
    return f'<list><comment date="{len(content)}">{content}</comment></list>'


def author(name):
    return f'<cmAuthorLst><cmAuthor name="{name}" lastIdx="{len(name)}"/></cmAuthorLst>'


PLAIN, TRACKING = word("settings"), word("settings", "<trackRevisions/>")
IN_ONE = {
    **{f"{kind} changes": (DOCUMENT, kind, "<a/>", "<b/>") for kind in ("stylesWithEffects", "people", "commentsIds")},
    **{f"an unused {kind} changes": (DOCUMENT, kind, "<a/>", "<b/>") for kind in ("image", "oleObject", "package", "chart")},
    "web settings change": (DOCUMENT, "webSettings", "<a/>", "<b/>", "FID016 differs"),
    "a theme comes": (DOCUMENT, "theme", None, "<a/>", "FID016 differs"),
    "a theme goes": (DOCUMENT, "theme", "<a/>", None, "FID001 is gone"),
    "building blocks go": (DOCUMENT, "glossaryDocument", word("glossaryDocument"), None, "FID001 is gone"),
    "building blocks come": (DOCUMENT, "glossaryDocument", None, word("glossaryDocument"), "FID002 is new"),
    "what is known of a font changes": (DOCUMENT, "fontTable", font('<pitch val="fixed"/>'), font("")),
    "an embedded font goes": (DOCUMENT, "fontTable", font("<embedBold/>"), font(""), "FID018 fontTable entry embedBold is gone"),
    "a reaction goes": (DOCUMENT, "commentsExtensible", reaction("<like/>"), reaction(""), "FID018 like is gone"),
    "tracking is switched off": (DOCUMENT, "settings", TRACKING, PLAIN, "TRK006 switched off"),
    "tracking is switched on": (DOCUMENT, "settings", PLAIN, TRACKING, "TRK005 switched on"),
    "fields are to be updated": (DOCUMENT, "settings", PLAIN, word("settings", "<updateFields/>"), "TRK005 update the fields"),
    "they no longer are": (DOCUMENT, "settings", word("settings", "<updateFields/>"), PLAIN, "FID018 is gone"),
    "a tool brings its own settings": (DOCUMENT, "settings", None, word("settings", "<doNotHyphenateCaps/>"), "FID016 was added"),
    **{f"it brings {name}": (DOCUMENT, "settings", None, word("settings", f"<{name}/>"), f"FID018 {name} was added") for name in ("documentProtection", "writeProtection", "attachedTemplate", "mailMerge", "mirrorMargins")},
    **{f"Word fills in {name}": (DOCUMENT, "settings", PLAIN, word("settings", f"<{name}/>"), "FID016 was added") for name in ("characterSpacingControl", "themeFontLang", "clrSchemeMapping", "mathPr", "useWord2013TrackBottomHyphenation")},
    **{f"a deck's {kind} changes": (DECK, kind, "<a/>", "<b/>") for kind in ("viewProps", "printerSettings", "revisionInfo", "changesInfo")},
    **{f"a deck's unused {kind} changes": (DECK, kind, "<a/>", "<b/>") for kind in ("image", "hyperlink", "oleObject", "package", "chartEx", "media", "audio", "video", "hdphoto", "diagramData", "diagramLayout", "diagramColors", "diagramQuickStyle")},
    **{f"a deck gets its {kind}": (DECK, kind, None, "<a/>", "FID016 was added") for kind in ("presProps", "tableStyles", "extended-properties", "commentAuthors", "authors")},
    "slides are counted": (DECK, "extended-properties", BLANK, counted("Slides Notes HiddenSlides MMClips PresentationFormat")),
    "an author comes": (DECK, "commentAuthors", "<cmAuthorLst/>", author("Ada"), "FID016 comment author “Ada”"),
    "an author goes": (DECK, "commentAuthors", author("Ada"), "<cmAuthorLst/>", "FID018 comment author “Ada”"),
    "an author's count changes": (DECK, "commentAuthors", author("Ada"), author("Ada").replace('"3"', '"4"')),
}  # fmt: skip


@pytest.mark.parametrize("name", IN_ONE)
def test_caches_and_defaults_are_told_from_what_a_user_set(name):
    file, kind, old, new, *expected = IN_ONE[name]
    assert_said(differences(having(file, kind, old), having(file, kind, new)), expected)


RETYPED = {
    "document": (DOCUMENT[0], "document.main", "template.main"),
    "deck": (DECK[0], "presentation.main", "slideshow.main"),
}


@pytest.mark.parametrize(("data", "old", "new"), **cases(RETYPED))
def test_a_file_that_becomes_another_type_has_changed(data, old, new):
    assert_said(
        differences(data, patched(data, "[Content_Types].xml", old, new)), [f"FID018 {new}"]
    )


def test_the_loss_of_a_note_that_nothing_refers_to_is_not_seen():
    old, new = (docx(p("Words"), footnotes=notes) for notes in (footnote("Spare"), ""))
    assert_said(differences(old, new), ["FID016 nothing refers to"])
