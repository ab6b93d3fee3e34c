"""Right readings that look unlike their sources, and must raise no flag."""

import random

import pytest
from parse_support import (
    COVERED,
    PICTURE,
    TALL,
    WIDE,
    document,
    equation,
    flagged,
    item,
    judge,
    styled,
    text_box,
)
from tiny_docx import (
    cell,
    cited,
    comment,
    commented,
    dele,
    field,
    footnote,
    ins,
    marker,
    p,
    r,
    row,
    table,
)

MERGED = table(
    row("Site", cell("Count", format=WIDE)),
    row(cell("East", format=TALL), "1", "2"),
    row(cell(format=COVERED), "3", "4"),
)
LATE_ROW = table(row("a", "b"), row("c", format='<gridBefore val="1"/>'))
HIDDEN = p("Shown ", r("secret ", "<vanish/>"), "text")
BOXED = p("Before the box ", text_box(p("the box says hello")), "and after the box.")
NOTED = [p("In 2020", cited(), " it rained."), p("Then it froze", cited(2))]
NOTES = {"footnotes": footnote("Ibid.") + footnote("See the log for the year.", id=2)}
CONTENTS = p("Method", "<r><tab/></r>", field("PAGEREF _Toc1", "3"))
HEADED = {"section": '<headerReference type="default" r:id="header1"/>', "header1": p("Survey")}
RUBY = "<r><ruby><rt><r><t>しつげん</t></r></rt><rubyBase><r><t>湿原</t></r></rubyBase></ruby></r>"


def case(name, blocks, *outputs, **parts):
    blocks = [blocks] if isinstance(blocks, str) else blocks
    return [pytest.param(blocks, parts, each, id=f"{name} {n}") for n, each in enumerate(outputs)]


# An output that starts with a tag is HTML, and any other is Markdown.
CASES = [
    *case(
        "list labels",
        [item("Nets"), item("Hourly", level=1)],
        "- Nets\n  - Hourly",
        "<p>1. Nets<p>(a) Hourly",
        "<p>i) Nets<p>1.1 Hourly",
    ),
    *case(
        "numbered heading", item("Scope", style="Heading1"), "# Scope", "# 1. Scope", "# 1 Scope"
    ),
    *case(
        "typed labels", [p("1. Nets"), p("2. Poles"), p("• Boots")], "1. Nets\n2. Poles\n- Boots"
    ),
    *case("check boxes", [p("☒ Nets"), p("☐ Poles")], "- [x] Nets\n- [ ] Poles"),
    *case(
        "typography",
        p("“It’s 3–4\u00a0km…” — co\u00adoperate, ﬁne"),
        '"It\'s 3--4 km..." --- cooperate, fine',
        "<p>&ldquo;It&rsquo;s 3&ndash;4&nbsp;km&hellip;&rdquo; &mdash; co&shy;operate, fine",
    ),
    *case("escapes", p("a_b * 2 &lt; [c] #1 | \\"), "a\\_b \\* 2 \\< \\[c\\] \\#1 \\| \\\\"),
    *case(
        "placeholders", p("Dear &lt;Name&gt;, &lt;title&gt; is due"), "Dear <Name>, <title> is due"
    ),
    *case(
        "unescaped markup in a cell",
        table(row(cell(p("&lt;!-- a --&gt;"), p("&lt;xs:name&gt;"), p("b")))),
        "| <!-- a --> <xs:name> b |\n|-|",
    ),
    *case(
        "a typed year",
        [p("21. 2017. Nets."), p("22. 2018. Poles.")],
        "21. 2017. Nets.\n22. 2018. Poles.",
    ),
    *case(
        "a table's description",
        table(row("a"), format='<tblCaption val="Bird list"/>'),
        "| a |\n|-|",
        "| a |\n|-|\n\nBird list",
    ),
    *case(
        "a caption on the other side",
        [styled("Caption", "Table 1"), table(row("a", "b"))],
        "| a | b |\n|-|-|\n\nTable 1",
    ),
    *case(
        "a comment that quotes deleted text",
        p("At dawn", dele(commented(" or dusk"))),
        "At dawn\n\nWhy or dusk?",
        '<p>At dawn<aside role="comment">Why or dusk?</aside>',
        comments=comment("Why or dusk?"),
    ),
    *case("a bare link", p("At https://example.org/a%20b"), "At <https://example.org/a%20b>"),
    *case("a picture's placeholder", [p(PICTURE), p("Text")], "Text\n\n<!-- image -->"),
    *case(
        "comments at the end",
        p(commented("Dawn")),
        "Dawn[[C1]](#comment-1)\n\nComment [C1]\n:   Too *early*? [↑](#comment-ref-1)",
        "Dawn\n\nCounsel, 2026-03-01: Too early?",
        comments=comment("Too early?"),
    ),
    *case("prices", p("Pay $ 5 and at least $ 5 more"), "Pay $ 5 and at least $ 5 more"),
    *case("blanks", [p("Sign ______"), p("_______")], "Sign \\_\\_\\_\n\n_______"),
    *case("split words", p("Heron H2O"), "**H**eron H<sub>2</sub>O", "<p>H eron H 2 O"),
    *case("capitals", p(r("Heron", "<caps/>")), "HERON"),
    *case(
        "struck by the author",
        p("Not ", r("this one", "<strike/>"), " at all"),
        "Not ~~this one~~ at all",
    ),
    *case(
        "merged cells",
        MERGED,
        "| Site | Count | |\n|-|-|-|\n| East | 1 | 2 |\n| | 3 | 4 |",
        "| Site | Count | Count |\n|-|-|-|\n| East | 1 | 2 |\n| East | 3 | 4 |",
        "| | | |\n|-|-|-|\n| Site | Count | |\n| East | 1 | 2 |\n| | 3 | 4 |",
        "\n<table><tr><th>Site<th colspan=2>Count<tr><td rowspan=2>East<td>1<td>2<tr><td>3<td>4</table>",
    ),
    *case(
        "spans that merge nothing",
        table(row(cell("a", format=WIDE), "b"), row(cell("c", format=WIDE), "d")),
        "<table><tr><td>a<td>b<tr><td>c<td>d",
        "| a | | b |\n|-|-|-|\n| c | | d |",
        "| a | b |\n|-|-|\n| c | d |",
    ),
    *case(
        "a row that starts late",
        LATE_ROW,
        "<table><tr><td>a<td>b<tr><td>c",
        "<table><tr><td>a<td>b<tr><td><td>c",
        "| a | b |\n|-|-|\n| | c |",
    ),
    *case(
        "blocks in a cell",
        table(row(cell(p("One"), item("Two"), styled("Heading1", "Three")))),
        "| One<br>1. Two<br>Three |\n|-|",
        "| One Two Three |\n|-|",
    ),
    *case("CJK", p("湿原の", r("調査", "<b/>"), "は３日間。"), "湿原の **調査** は3日間。"),
    *case("ruby", p(RUBY, "を歩く"), "湿原を歩く", "湿原(しつげん)を歩く"),
    *case("right to left", p("\u200fسلام \u202bעולם\u202c"), '<p dir="rtl">سلام עולם'),
    *case("field results", p("See ", field("REF _Ref1 \\h", "Table 2"), "."), "See Table 2."),
    *case(
        "contents",
        [CONTENTS, styled("Heading1", "Method")],
        "[Method 3](#m)\n\n# Method",
        "Method\n\n# Method",
    ),
    *case("hidden text", HIDDEN, "Shown text", "Shown secret text"),
    *case(
        "text boxes",
        [BOXED, p("The end.")],
        "Before the box and after the box.\n\nthe box says hello\n\nThe end.",
        "the box says hello\n\nBefore the box and after the box.\n\nThe end.",
        "Before the box the box says hello and after the box.\n\nThe end.",
        "Before the box and after the box.\n\nThe end.\n\nthe box says hello",
    ),
    *case(
        "notes",
        NOTED,
        "In 2020[^a] it rained.\n\nThen it froze[^b]\n\n[^a]: Ibid.\n[^b]: See the log for the year.",
        "In 20201 it rained.\n\nThen it froze[2]\n\n## Footnotes\n\n1. Ibid. ↑\n2. See the log for the year. ↑",
        "In 2020 (Ibid.) it rained.\n\nThen it froze (See the log for the year.)",
        "<p>In 2020<sup>i</sup> it rained.<p>Then it froze<p>1 Ibid.<p>2 See the log for the year.",
        **NOTES,
    ),
    *case(
        "a header that repeats the title",
        [styled("Heading1", "Survey"), p("Text")],
        "Survey\n\n# Survey\n\nText\n\nSurvey",
        "# Survey\n\nText",
        **HEADED,
    ),
    *case(
        "shifted headings",
        [styled("Title", "Survey"), styled("Heading1", "Sites"), styled("Heading7", "East")],
        "# Survey\n\n## Sites\n\n###### East",
        "Survey\n\n# Sites\n\nEast",
    ),
    *case(
        "equations",
        p("So ", equation("α+sinx"), " holds"),
        "So $\\alpha+\\sin x$ holds",
        "So α+sinx holds",
    ),
    *case("descriptions", [p(PICTURE), p("Text")], "![](a.png) A heron\n\nText"),
    *case(
        "deletions shown as such", p("At ", dele("dusk"), ins("dawn")), "At ~~dusk~~dawn", "At dawn"
    ),
    *case(
        "a deleted paragraph mark",
        [p("The mar", mark=marker("del")), p("sh is wet")],
        "The marsh is wet",
        "The mar\n\nsh is wet",
    ),
]


@pytest.mark.parametrize(("blocks", "parts", "output"), CASES)
def test_a_right_reading_raises_no_flag(tmp_path, blocks, parts, output):
    suffix = ".html" if output.startswith("<") else ".md"
    assert judge(tmp_path, document(*blocks, **parts), output, suffix).flags == []


def redline(seed):
    """Paragraphs of (role, text), in few enough words that many repeat."""
    chance = random.Random(seed)
    vocabulary = ["the", "a", "of", "heron", "marsh", "nets", "12", "counted", "east", "at", "dawn"]

    def piece(role):
        words = " ".join(chance.choices(vocabulary, k=chance.randint(1, 5)))
        return role, f"{words}{chance.choice([' ', ' ', ', ', '. '])}"

    roles = ["", "", "", "inserted", "deleted"]
    return [[piece(""), *map(piece, chance.choices(roles, k=4))] for _ in range(8)]


@pytest.mark.parametrize("seed", range(15))
@pytest.mark.parametrize(
    ("forms", "metric"),
    [
        ({"inserted": "{}", "deleted": ""}, None),
        ({"inserted": "<ins>{}</ins>", "deleted": "<del>{}</del>"}, None),
        ({"inserted": "{}", "deleted": "{}"}, "deleted_text"),
        ({"inserted": "", "deleted": ""}, "inserted_text"),
    ],
)
@pytest.mark.parametrize("separator", ["<p>", " "])
def test_a_way_of_reading_redlines_fires_only_its_own_metric(
    tmp_path, seed, forms, metric, separator
):
    paragraphs, runs = redline(seed), {"": r, "inserted": ins, "deleted": dele}
    source = document(*(p(*(runs[role](text) for role, text in each)) for each in paragraphs))
    lines = ("".join(forms.get(role, "{}").format(t) for role, t in each) for each in paragraphs)
    assert flagged(judge(tmp_path, source, separator.join(lines))) == {metric} - {None}
