import json

import pytest
from parse_support import SURVEY, document, flagged, judge, styled
from shared_documents import DOCUMENTS, documents, file_name, needs_documents
from tiny_docx import p, row, table

from unscathed import UnscathedError, parse


class Docling:
    """Writes the items of a DoclingDocument as Docling does."""

    def __init__(self):
        self.lists = {"groups": [], "texts": [], "tables": [], "pictures": []}

    def add(self, collection, label, *children, **fields):
        name = f"#/{collection}/{len(self.lists[collection])}"
        self.lists[collection].append(
            {"self_ref": name, "label": label, "children": children, **fields}
        )
        return {"$ref": name}

    def text(self, text, *children, label="text", **fields):
        return self.add("texts", label, *children, text=text, **fields)

    def group(self, label, *children, **fields):
        return self.add("groups", label, *children, **fields)

    def table(self, *cells, **fields):
        """Each cell is a row, a column and its other fields."""
        listed = [
            {"start_row_offset_idx": r, "start_col_offset_idx": c, **rest} for r, c, rest in cells
        ]
        rich = [each["ref"] for each in listed if "ref" in each]
        return self.add("tables", "table", *rich, data={"table_cells": listed}, **fields)

    def json(self, *body, version="1.10.0"):
        root = {"self_ref": "#/body", "children": body}
        return json.dumps(
            {"schema_name": "DoclingDocument", "version": version, "body": root, **self.lists}
        )


def survey_by_docling():
    d = Docling()
    inner = d.table((0, 0, {"text": "adult"}), (0, 1, {"text": "young"}))
    caption = d.text("Table 1 Birds by site", label="caption")
    nested = d.group("list", d.text("Check each hour", label="list_item", marker="a."))
    link = d.text("full list", hyperlink="https://example.org/birds")
    formula = d.text("\\frac{n}{4}", label="formula")
    remark = d.text("[author: Counsel]: Was it light enough?", content_layer="notes")
    return d.json(
        d.text("Marsh survey", d.text("The count took three days."), label="section_header"),
        d.text("Method", label="section_header", level=2),
        d.text("We walked twelve transects at dawn."),
        d.group("list", d.text("Set the nets", label="list_item", marker="1."), nested),
        d.text("Results", label="section_header", level=2),
        caption,
        d.table(
            (0, 0, {"text": "Both banks", "col_span": 2}),
            *((1, 0, {"text": "Heron"}), (1, 1, {"text": "14"}), (2, 0, {"text": "Snipe"})),
            (2, 1, {"text": "adult young", "ref": d.group("unspecified", inner)}),
            captions=[caption],
        ),
        d.group("inline", d.text("Density is"), formula, d.text("per hectare.")),
        d.group("section", d.text("Keep dogs on a lead"), name="textbox"),
        d.add("pictures", "picture", captions=[d.text("Figure 1 The east pool", label="caption")]),
        d.group("inline", d.text("See the"), link, d.text("online.")),
        d.text("Rain stopped work on the second.", label="footnote"),
        d.group("section", d.text("Wetland Trust"), content_layer="furniture"),
        d.group("comment_section", remark, content_layer="notes"),
    )


def test_a_whole_docling_document_passes_every_metric(tmp_path):
    found = judge(tmp_path, SURVEY, survey_by_docling(), ".json")
    assert [each for each in found.measures if each.status != "ok"] == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"title": "notes"}', "is not a DoclingDocument"),
        ("# Survey", "is not a DoclingDocument"),
        (Docling().json(version="2.0.0"), "only 1.x"),
        (Docling().json({"$ref": "#/texts/9"}), "which it does not hold"),
    ],
)
def test_other_json_is_refused_with_the_cause(tmp_path, content, cause):
    with pytest.raises(UnscathedError, match=cause):
        judge(tmp_path, SURVEY, content, ".json")


def test_a_picture_inlined_in_megabytes_does_not_end_the_page(tmp_path):
    page = f'<p><img src="data:image/png;base64,{"A" * 11_000_000}"><p>After'
    assert judge(tmp_path, document(p("After")), page)["text_kept"].score == 1


def test_a_whole_page_is_read_without_its_head(tmp_path):
    page = '<?xml version="1.0" encoding="latin-1"?><html><head><title>x</title><style>p{}</style></head><body><h1>Été</h1></body></html>'
    assert flagged(judge(tmp_path, document(styled("Heading1", "Été")), page)) == set()


def test_markdown_cells_beyond_the_header_break_the_table_and_lose_no_text(tmp_path):
    source = document(table(row("Bird", "Count"), row("Heron", "14 adults")))
    output = "| Bird | Count |\n|-|-|\n| Heron | 14 | adults |"
    assert flagged(judge(tmp_path, source, output, ".md")) == {"teds", "teds_struct"}


def test_another_package_can_add_an_adapter(tmp_path, monkeypatch):
    (tmp_path / "line_reader.py").write_text(
        "from unscathed.parse import Block, Record\n"
        "def extract(path):\n"
        "    return Record(body=[Block(text=line) for line in path.read_text().splitlines()])\n"
    )
    (about := tmp_path / "line_reader-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: line-reader\nVersion: 1\n")
    (about / "entry_points.txt").write_text("[unscathed.parse_adapters]\nlines = line_reader\n")
    monkeypatch.syspath_prepend(tmp_path)
    (output := tmp_path / "doc.txt").write_text("One\nTwo")
    record = parse.predict(output, source=None, adapter="lines")
    assert (record.producer, len(record.body)) == ("lines-adapter", 2)
    with pytest.raises(UnscathedError, match="docling, html, lines, markdown"):
        parse.predict(output, source=None, adapter="line")


@needs_documents
def test_doclings_own_readings_raise_only_the_flags_that_are_real():
    folder, found = DOCUMENTS / "formats" / "docling", {}
    for output in (folder / "expected").glob("*.docx.json"):
        source = folder / output.stem
        found[source.stem] = flagged(
            parse.compare(parse.bootstrap(source), parse.predict(output, source=source))
        )
    # It unwraps tables of one cell, and gives a caption as plain text.
    assert {name: flags for name, flags in found.items() if flags} == {
        "tablecell": {"tables"},
        "word_sample": {"captions"},
    }


@pytest.mark.sweep
@pytest.mark.parametrize("path", documents("real/*.docx"), ids=file_name)
def test_a_real_document_bootstraps_and_agrees_with_itself(path):
    record = parse.bootstrap(path)
    found = parse.compare(record, record)
    assert (found.flags, found["text_kept"].status) == ([], "ok")


@pytest.mark.parametrize(
    "second", ["<p>Two</p>", "<html><title>Page 2</title><body>Two</body></html>"]
)
def test_what_follows_the_end_of_a_page_is_read_as_a_browser_reads_it(tmp_path, second):
    found = judge(
        tmp_path, document(p("One"), p("Two")), f"<body><p>One</p></BODY></html >{second}"
    )
    assert not found.flags
