"""What a save adds or rewrites that is no damage."""

import pytest
from tiny_docx import (
    RELATIONSHIP,
    bookmark,
    comment,
    commented,
    docx,
    field,
    p,
    r,
    unzipped,
    zipped,
)
from verdict_checks import END, PLAIN, beside, harmed, loud, patched, safe

from unscathed_scoring.checker import compare


def test_word_adds_hlk_bookmarks_on_copy():
    safe(*beside(p("Copied words."), p(bookmark("Copied words.", name="_Hlk153000001"))))


def test_word_fills_in_a_page_field():
    bare = field("PAGE").replace('<r><fldChar fldCharType="separate"/></r>', "")
    safe(*beside(p("Page ", bare), p("Page ", field("PAGE", "1"))))


def test_word_marks_a_page_number_no_proof():
    safe(*beside(p("Page ", field("PAGE", "1")), p("Page ", field("PAGE", r("2", "<noProof/>")))))


def test_word_adds_a_slash_to_a_bare_host():
    link = p(f'<hyperlink r:id="L">{r("site")}</hyperlink>')
    safe(
        *beside(
            link,
            link,
            {"links": {"L": "https://example.com"}},
            {"links": {"L": "https://example.com/"}},
        )
    )


def test_word_writes_its_default_settings():
    old = '<defaultTabStop val="720"/>'
    new = (
        old
        + '<characterSpacingControl val="doNotCompress"/><compat><compatSetting name="useWord2013TrackBottomHyphenation" uri="http://schemas.microsoft.com/office/word" val="1"/></compat><themeFontLang val="en-GB"/><clrSchemeMapping bg1="light1" t1="dark1"/>'
    )
    safe(*beside("", "", {"settings": old}, {"settings": new}))


def test_word_writes_default_columns():
    size = '<pgSz w="11906" h="16838"/>'
    safe(*beside("", "", {"section": size}, {"section": size + '<cols space="720"/>'}))


def test_word_drops_an_undefined_style():
    safe(*beside(p("Text.", format='<pStyle val="Missing"/>'), p("Text.")))


def test_word_adds_app_properties():
    t, a, b = beside("", "")
    files = unzipped(
        patched(
            b,
            "_rels/.rels",
            "</Relationships>",
            f'<Relationship Id="app" Type="{RELATIONSHIP}extended-properties" Target="docProps/app.xml"/></Relationships>',
        )
    )
    files["docProps/app.xml"] = (
        '<Properties xmlns="http://schemas.openxmlformats.org/officeDocument/2006/extended-properties"><Template>Normal.dotm</Template></Properties>'
    )
    safe(
        t,
        a,
        patched(
            zipped(files),
            "[Content_Types].xml",
            "</Types>",
            '<Override PartName="/docProps/app.xml" ContentType="application/vnd.openxmlformats-officedocument.extended-properties+xml"/></Types>',
        ),
    )


def test_word_writes_a_no_break_hyphen_element():
    safe(*beside(p("e\u2011mail"), p("e", "<r><noBreakHyphen/></r>", "mail")))


def test_a_refreshed_page_number_is_not_another_footer():
    def numbered(first, second):
        section = '<footerReference type="default" r:id="footer1"/>'
        section += '<footerReference type="even" r:id="footer2"/>'
        footers = {"footer1": p(field("PAGE", first)), "footer2": p(field("PAGE", second))}
        return docx(END, section=section, **footers)

    assert not loud(compare(numbered("4", "5"), numbered("5", "6")))


def test_stating_the_compatibility_mode_that_was_assumed_is_no_change():
    def mode(value):
        uri = "http://schemas.microsoft.com/office/word"
        setting = f'<compatSetting name="compatibilityMode" uri="{uri}" val="{value}"/>'
        return {"settings": f"<compat>{setting}</compat>"}

    safe(*beside("", "", {"settings": ""}, mode(12)))
    harmed(*beside("", "", {"settings": ""}, mode(15)))
    harmed(*beside("", "", mode(15), mode(12)))


def test_the_older_copy_of_a_drawing_may_get_another_id():
    def shape(id):
        copy = f'<mc:Fallback><pict><v:rect id="{id}"/></pict></mc:Fallback>'
        return p(f"<r><mc:AlternateContent><mc:Choice/>{copy}</mc:AlternateContent></r>")

    def renamed(id):
        return patched(
            docx(PLAIN, shape(id), END), "word/document.xml", "<v:rect w:id", "<v:rect id"
        )

    assert loud(compare(renamed("Box 5"), renamed("Box 5_1"))) == []


SPARE_START = '<bookmarkStart id="7" name="mark"/>'


def test_a_start_with_no_end_may_go_if_the_whole_bookmark_stays():
    safe(*beside(p(SPARE_START, "One ", bookmark("two")), p("One ", bookmark("two"))))


def test_a_spare_start_is_no_leave_to_move_the_bookmark():
    old = p(SPARE_START, "One ", bookmark("two"), " three")
    harmed(*beside(old, p("One two", bookmark(" three"))))


def test_a_difference_that_cannot_be_seen_is_named():
    found = compare(docx(p("10\N{THIN SPACE}000")), docx(p("10\N{NO-BREAK SPACE}000")))
    assert "U+00A0 for U+2009" in found[0].message


def test_complex_script_formatting_on_latin_text_is_reported_but_does_not_decide():
    job, source, output = beside(p(r("£5", "<b/><bCs/>")), p(r("£5", "<b/>")))
    safe(job, source, output)
    assert [code for code, _ in loud(compare(source, output))] == ["FID034"]


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        ("שלום", "<bCs/>", ""),
        ("ສະບາຍດີ", "<bCs/>", ""),
        ("12", "<bCs/><rtl/>", "<rtl/>"),
        ("Fee", "<b/><bCs/>", ""),
    ],
)
def test_complex_script_formatting_counts_where_it_shows(text, old, new):
    harmed(*beside(p(r(text, old)), p(r(text, new))))


@pytest.mark.parametrize(("now", "holds"), [("", safe), ("<rPr><vanish/></rPr>", harmed)])
def test_a_comments_reference_may_lose_its_look_but_not_be_hidden(now, holds):
    def looking(format):
        return p(commented("Noted.").replace("<commentReference", f"{format}<commentReference"))

    holds(
        *beside(looking('<rPr><sz val="16"/></rPr>'), looking(now), {"comments": comment("Why?")})
    )
