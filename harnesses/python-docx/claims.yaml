# Written by the Unscathed project, not by the tool's makers.
# From its user guide, by which it saves what it does not understand, and its API reference for
# Paragraph.text, _Cell.text and Table.add_row. It has no API for tracked changes.
format: 1
name: python-docx
covers: [word]
features:
  word: supported
  word.character-formatting:
    status: partial
    losses:
      - Assigning a paragraph's text, for `replace`, `set_cell` or `format`, removes run formatting.
      - Text from `insert_paragraph`, `insert_row` or `insert_column` has none.
  word.paragraph-formatting:
    status: partial
    losses:
      - Assigning a cell's text, for `set_cell`, replaces its paragraph.
      - Only a style is given to `insert_paragraph`, and nothing to `insert_row` or `insert_column`.
  word.list:
    status: partial
    losses: ["No call numbers a paragraph, for `insert_paragraph` or `set_cell`."]
  word.cell-shading:
    status: partial
    losses: ["A cell from `insert_row` or `insert_column` has only a width."]
  word.comments:
    status: partial
    losses: ["`replace`, `set_cell` and `format` make all of a paragraph's content one run."]
  word.notes:
    status: partial
    losses: ["`replace`, `set_cell` and `format` make all of a paragraph's content one run."]
  word.links:
    status: partial
    losses: ["`replace`, `set_cell` and `format` make all of a paragraph's content one run."]
  word.fields:
    status: partial
    losses: ["`replace`, `set_cell` and `format` make all of a paragraph's content one run."]
  word.controls:
    status: partial
    losses: ["`replace`, `set_cell` and `format` make all of a paragraph's content one run."]
  word.objects:
    status: partial
    losses: ["`replace`, `set_cell` and `format` make all of a paragraph's content one run."]
  word.revisions: unsupported
