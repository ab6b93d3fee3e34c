# Written by the Unscathed project, not by the tool's makers.
# From its documentation, which promises a round trip of every element, and its API reference for
# _Paragraph.text, TextFrame.text and Chart.replace_data.
format: 1
name: python-pptx
covers: [deck]
features:
  deck: supported
  deck.character-formatting:
    status: partial
    losses:
      - "`replace`, `set_cell` and `format` assign a paragraph's text, which replaces its runs."
      - "`insert_paragraph`, `delete_paragraph` and `set_notes` replace all of a frame's text."
  deck.links:
    status: partial
    losses: ["They go with their runs, in `replace`, `set_cell`, `format`, `insert_paragraph` and `delete_paragraph`."]
  deck.field:
    status: partial
    losses: ["It becomes text, in `replace`, `format`, `insert_paragraph` and `delete_paragraph`."]
  deck.paragraph-formatting:
    status: partial
    losses: ["`set_cell`, `insert_paragraph`, `delete_paragraph` and `set_notes` make new paragraphs."]
  deck.chart-workbook:
    status: partial
    losses: ["`set_chart_value` and `set_chart_label` replace the worksheet."]
