"""Text fit on small decks whose right answer can be worked out by hand."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shared_documents import documents, file_name
from tiny_pptx import POINT, body, box, cell, frame, paragraph, patched, pptx, run, slide, table

from unscathed_scoring.checker import check, compare
from unscathed_scoring.deck.model import Deck
from unscathed_scoring.findings import RULES, Effect
from unscathed_scoring.textfit import fonts, spans
from unscathed_scoring.textfit.bodies import Case
from unscathed_scoring.textfit.checks import introduced
from unscathed_scoring.textfit.placed import measure, shrink_to_fit
from unscathed_scoring.textfit.rules import FontsUnavailable

FLUSH = 'lIns="0" rIns="0" tIns="0" bIns="0"'
SHRINKS, GROWS = "<a:normAutofit/>", "<a:spAutoFit/>"
FILLED = '<a:solidFill><a:srgbClr val="DDDDDD"/></a:solidFill>'


def typed(text, font="Courier New", size=10, more=""):
    """In Courier New at 10 pt a character is 6 pt wide, and a line is 12 pt tall."""
    return run(text, f'<a:rPr sz="{size * 100}" {more}><a:latin typeface="{font}"/></a:rPr>')


def text_box(
    *paragraphs, width=61, height=100, x=400, y=300, more="", fit="", drawn="", name="Box"
):
    items = (
        p if p.startswith("<a:p>") else paragraph(p if "<" in p else typed(p)) for p in paragraphs
    )
    shape = box(*items, at=frame(x, y, width, height) + drawn, fit=fit, name=name)
    return shape.replace("<a:bodyPr>", f"<a:bodyPr {FLUSH} {more}>")


def rows(count):
    return ["row"] * count


def deck(*shapes):
    return pptx(slide("", *shapes))


def last_shape(data):
    shape = Deck.open(data).slides[0].shapes[-1]
    return shape.part, shape.element


def fit_of(shape):
    return measure(*last_shape(deck(shape)))


def width_of(*runs):
    return fit_of(text_box(paragraph(*runs), more='wrap="none"')).at(Case.MEASURED).across.needed


def codes(findings):
    return [each.code for each in findings if each.code.startswith("PPT")]


def found(*shapes):
    return codes(check(deck(*shapes)))


def charged(before, after):
    findings = compare(deck(before), deck(after))
    return [code for code in codes(findings) if RULES[code].effect is not Effect.NONE]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("aaaa bbbbb", 1),
        ("aaaaa bbbbb", 2),
        ("aaaaaaaaaa        ", 1),
        ("aaaaa bb-cccccccc", 2),
        ("aaaaa bb\u00a0cccccccc", 3),
        ("aaaaa bb/cccccccc", 3),
        ("a" * 31, 4),
        ("日本語日本語日本語日本語", 2),
        # A full stop may not start a line, so it takes the character before it along.
        ("日本語日本語。日本語日本", 3),
    ],
)
def test_lines_break_where_unicode_allows(text, lines):
    assert fit_of(text_box(text)).lines == lines


def test_a_line_is_as_tall_as_its_largest_type():
    fit = fit_of(text_box(paragraph(typed("a"), typed("b", size=20), typed(" cccccccc"))))
    assert fit.needed == pytest.approx(24 + 12)


def test_a_tab_moves_to_the_next_stop():
    assert width_of(typed("a\tb")) == pytest.approx(72 + 6)


def test_a_break_starts_a_line():
    assert fit_of(text_box(paragraph(typed("a"), "<a:br/>", typed("b")))).needed == 24


@pytest.mark.parametrize(
    ("properties", "height"),
    [
        ('<a:lnSpc><a:spcPct val="150000"/></a:lnSpc>', 36),
        ('<a:lnSpc><a:spcPct val="150%"/></a:lnSpc>', 36),
        ('<a:lnSpc><a:spcPts val="2000"/></a:lnSpc>', 40),
        (
            '<a:spcBef><a:spcPts val="500"/></a:spcBef><a:spcAft><a:spcPts val="300"/></a:spcAft>',
            32,
        ),
    ],
)
def test_spacing_counts_within_and_between_paragraphs(properties, height):
    one = paragraph(typed("a"), properties=f"<a:pPr>{properties}</a:pPr>")
    assert fit_of(text_box(one, one)).needed == pytest.approx(height)


def test_an_indent_narrows_the_line():
    indented = paragraph(typed("aaaa bbbbb"), properties=f'<a:pPr marL="{6 * POINT}"/>')
    assert fit_of(text_box(indented)).lines == 2


def test_pairs_are_kerned_unless_the_run_says_not():
    kerned, plain = (width_of(typed("AVATAR", "Arial", more=f'kern="{k}"')) for k in (100, 0))
    assert kerned < 0.95 * plain


def test_arabic_letters_are_not_measured_with_a_font_that_lacks_them():
    assert fit_of(text_box(typed("مرحبا", "Arial"))).is_estimate


@pytest.mark.parametrize(
    ("font", "ems"), [("Arial", 0.556), ("Times New Roman", 0.5), ("Calibri", 0.507), ("Cambria", 0.554)]
)  # fmt: skip
def test_a_twin_has_the_published_width_of_a_digit(font, ems):
    assert width_of(typed("0", font, size=100)) == pytest.approx(100 * ems, abs=0.1)


@pytest.mark.parametrize("setting", ['b="1"', 'cap="all"', 'spc="100"'])
def test_emphasis_widens_text(setting):
    assert width_of(typed("minimum", "Arial", more=setting)) > width_of(typed("minimum", "Arial"))


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.text("AVTo. -é日", min_size=2, max_size=60).filter(str.strip), st.integers(1, 59))
def test_where_runs_are_cut_changes_nothing(text, cut):
    whole, halves = [text], filter(None, (text[:cut], text[cut:]))
    one, other = (
        text_box(paragraph(*(typed(t, "Arial") for t in each))) for each in (whole, halves)
    )
    assert fit_of(one).at(Case.MEASURED) == fit_of(other).at(Case.MEASURED)


def test_a_shape_is_measured_alike_whatever_was_measured_before_it():
    spaced = '<a:pPr><a:lnSpc><a:spcPct val="{}"/></a:lnSpc></a:pPr>'.format
    shapes = [
        text_box(typed("iiiiiiii iiiiiiii")),
        text_box(typed("iiiiiiii iiiiiiii", "Arial")),
        text_box("row", fit='<a:normAutofit fontScale="50000"/>'),
        text_box("row", fit='<a:normAutofit lnSpcReduction="20000"/>'),
        *(text_box(paragraph(typed("row"), properties=spaced(n))) for n in (150000, 300000)),
    ]
    together = Deck.open(deck(*shapes)).slides[0].shapes[-len(shapes) :]
    heights = [measure(each.part, each.element).needed for each in together]
    assert heights == [fit_of(each).needed for each in shapes]
    assert heights == pytest.approx([24, 12, 6, 9.6, 18, 36])


def test_a_placeholder_takes_its_box_from_the_layout_and_its_type_from_the_master():
    fit = fit_of(body("One", "Two"))
    assert (fit.needed, fit.room) == pytest.approx((48, 120 - 7.2))
    assert [str(font) for font in fit.fonts] == ["Arimo for Arial"]


def test_the_nearest_list_style_wins():
    def style(size):
        return (
            f'</a:bodyPr><a:lstStyle><a:lvl1pPr><a:defRPr sz="{size}00"/></a:lvl1pPr></a:lstStyle>'
        )

    def height(shape):
        old, new = "</a:bodyPr><a:p><a:r><a:t>Text", f"{style(30)}<a:p><a:r><a:t>Text"
        return measure(*last_shape(patched(deck(shape), "ppt/layout1.xml", old, new))).needed

    assert height(body("One")) == 36
    assert height(body("One").replace("</a:bodyPr>", style(10))) == 12


def test_a_group_stretches_the_box_and_not_the_type():
    inner = '<a:chOff x="0" y="0"/><a:chExt cx="127000" cy="127000"/></a:xfrm>'
    outer = frame(0, 0, 20, 30).replace("</a:xfrm>", inner)
    member = text_box("aaaaa bbbbb", x=0, y=0, width=40, height=10)
    fit = fit_of(f"<p:grpSp><p:nvGrpSpPr/><p:grpSpPr>{outer}</p:grpSpPr>{member}</p:grpSp>")
    assert (fit.lines, fit.needed, fit.room) == pytest.approx((1, 12, 30))


def test_turning_a_shape_moves_its_corners_and_not_its_lines():
    flat = text_box("aaaaa bbbbb", x=100, y=10, width=200, height=30)
    turned = flat.replace("<a:xfrm>", '<a:xfrm rot="5400000">')
    assert (found(flat), found(turned)) == ([], ["PPT004"])
    assert fit_of(turned).lines == 1


def test_vertical_text_runs_along_the_height():
    fit = fit_of(text_box("aaaaa bbbbb", width=20, height=100, more='vert="vert270"'))
    assert (fit.lines, fit.room) == (1, 20)


def test_an_ellipse_holds_less_than_its_box():
    assert fit_of(text_box("aaaa bbbbb", drawn='<a:prstGeom prst="ellipse"/>')).lines == 2


def test_columns_share_the_lines():
    assert found(text_box(*rows(12), more='numCol="2"')) == []


def test_a_stored_scale_shrinks_the_type_and_its_spacing():
    stored = '<a:normAutofit fontScale="50000" lnSpcReduction="20000"/>'
    assert fit_of(text_box("aaaaa bbbbb", fit=stored)).needed == pytest.approx(4.8)


def test_the_scale_that_would_fit_is_the_largest_of_powerpoints_steps():
    assert shrink_to_fit(*last_shape(deck(text_box(*rows(10))))) == 77500


def test_a_row_grows_to_hold_its_fullest_cell():
    long = paragraph(typed("aaaaaaaaaaaaaaaaaaaa " * 4))
    spanning = cell(long).replace("<a:tc>", '<a:tc gridSpan="2">')
    covered = cell("").replace("<a:tc>", '<a:tc hMerge="1">')
    assert fit_of(table([long, "b"])).needed == pytest.approx(48 + 7.2)
    assert fit_of(table([spanning, covered])).needed == pytest.approx(24 + 7.2)


@pytest.mark.parametrize(
    ("shapes", "expected"),
    [
        ([text_box(*rows(7))], []),
        ([text_box(*rows(7), *["<a:p></a:p>"] * 9)], []),
        ([text_box(*rows(8), height=94)], ["PPT002"]),
        ([text_box(*rows(8), height=98)], ["PPT002"]),
        ([text_box(*rows(10))], ["PPT001"]),
        ([text_box("a" * 20, more='wrap="none"')], ["PPT003"]),
        ([text_box("a", x=700)], ["PPT004"]),
        ([text_box(*rows(7), fit=SHRINKS)], []),
        ([text_box(*rows(10), fit=SHRINKS)], ["PPT005"]),
        ([text_box(*rows(20), fit='<a:normAutofit fontScale="90000"/>')], ["PPT001"]),
        ([text_box(*rows(10), fit=GROWS)], ["PPT002"]),
        ([text_box(*rows(10), fit=GROWS, drawn=FILLED)], ["PPT001"]),
        ([text_box(*rows(30), fit=GROWS)], ["PPT002", "PPT004"]),
        ([text_box("a"), text_box("b", x=420, name="Other")], ["PPT006"]),
        ([text_box("a"), text_box("b", x=460, name="Other")], []),
        ([text_box(typed("a", "Papyrus"))], ["PPT007"]),
        ([box("Nowhere", at="")], ["PPT000"]),
        ([text_box(*rows(10)).replace('name="Box"', 'name="Box" hidden="1"')], []),
    ],
)
def test_each_rule_has_its_meaning(shapes, expected):
    assert found(*shapes) == expected


def test_the_two_line_title_that_powerpoint_itself_stores_is_only_borderline():
    line = paragraph(typed("Title", "Calibri", size=44))
    title = box(line, line, at=frame(40, 100, 648, 90), fit='<a:normAutofit fontScale="90000"/>')
    assert found(title.replace("<a:bodyPr>", '<a:bodyPr anchor="ctr">')) == ["PPT002"]


def test_a_finding_names_the_shape_the_figures_and_the_font():
    (finding,) = check(deck(text_box(*rows(10))))
    assert finding.message == (
        "the shape “Box” on slide 1 overflows: its 10 lines need a height of 120 pt where there is"
        " room for 100 pt (measured with TeX Gyre Cursor for Courier New)"
    )


def test_an_unknown_font_is_blamed_only_if_the_narrowest_would_overflow():
    def said(font, times):
        return found(text_box(typed("some words " * times, font), width=200, height=50))

    assert said("Arial", 22) == ["PPT001"]
    assert said("Slimline", 22) == ["PPT002", "PPT007"]
    assert said("Slimline", 60) == ["PPT001", "PPT007"]


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        (7, 8, []),
        (7, 10, ["PPT001"]),
        (10, 10, []),
        (12, 10, []),
        (10, 11, []),
        (10, 13, ["PPT001"]),
    ],
)
def test_only_overflow_that_the_edit_brought_is_charged(before, after, expected):
    assert (
        charged(text_box("Old", *rows(before - 1)), text_box("New", *rows(after - 1))) == expected
    )


def test_a_table_that_grows_off_the_slide_is_charged():
    assert charged(table(["a"], ["b"]), table(["a"], ["word " * 9])) == []
    assert charged(table(["a"], ["b"]), table(["a"], ["word " * 99])) == ["PPT004"]


def test_a_shape_that_was_already_off_the_slide_is_not_charged():
    assert charged(text_box("Old", x=700), text_box("New", x=700)) == []


def test_a_new_placeholder_is_not_blamed_for_a_layout_that_holds_no_line():
    def said(shape):
        small = patched(deck(shape), "ppt/layout1.xml", f'cy="{120 * POINT}"', f'cy="{POINT}"')
        return [fault.rule.code for fault in introduced(last_shape(small)[0], {}.get)]

    assert (said(body("One")), said(body("One", "Two"))) == ([], ["PPT001"])


@pytest.fixture
def without_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "find_spec", lambda name: None)
    for cached in (fonts._face, fonts.font_for, spans._look):
        cached.cache_clear()


def test_without_fonts_a_deck_is_never_clean_and_no_edit_is_blamed(without_fonts):
    data = deck(text_box("Fine"))
    assert [(each.code, each.severity) for each in check(data)] == [("PPT000", "error")]
    with pytest.raises(FontsUnavailable, match="install Unscathed again"):
        introduced(last_shape(data)[0], {}.get)


def test_a_slide_with_more_text_than_the_limit_is_refused_and_not_called_clean():
    assert found(text_box("word " * 100_001)) == ["PPT000"]


ODD = st.sampled_from(
    ["", "0", "-1", "1", "-99999999", "9" * 14, "9" * 400, "nan", "1e9", "5%", "²"]
)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.tuples(*[ODD] * 8))
def test_no_value_crashes_it(values):
    size, tracking, indent, tab, spacing, columns, scale, width = values
    properties = f'<a:pPr marL="{indent}" defTabSz="{tab}" lvl="{tab}"><a:lnSpc><a:spcPct val="{spacing}"/></a:lnSpc></a:pPr>'
    text = run("some\twords 日本", f'<a:rPr sz="{size}" spc="{tracking}"/>')
    shape = text_box(
        paragraph(text, properties=properties),
        more=f'numCol="{columns}"',
        fit=f'<a:normAutofit fontScale="{scale}"/>',
    ).replace(f'cx="{61 * POINT}"', f'cx="{width}"')
    assert "PPT000" not in found(shape)
    assert 1 <= fit_of(shape).lines <= len("somewords日本")


@pytest.mark.sweep
@pytest.mark.parametrize("path", documents("real/*.pptx"), ids=file_name)
def test_no_slide_of_a_real_deck_overflows_more_than_itself(path):
    for each in Deck.open(path.read_bytes()).slides:
        assert introduced(each.part, lambda shape, part=each.part: (part, shape)) == []
