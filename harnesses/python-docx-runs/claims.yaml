# Written by the Unscathed project, not by the tool's makers.
# From its user guide, by which it saves what it does not understand, and its API reference for
# Run.text, which keeps a run's formatting, and Table.add_row. It has no API for tracked changes.
format: 1
name: python-docx-runs
covers: [word]
features:
  word: supported
  word.character-formatting:
    status: partial
    losses:
      - No call copies theme or East Asian fonts, for `insert_paragraph`.
      - Text from `insert_row` or `insert_column` has no formatting.
  word.paragraph-formatting:
    status: partial
    losses: ["A cell from `insert_row` or `insert_column` has a bare paragraph."]
  word.list:
    status: partial
    losses: ["No call numbers a paragraph, for `insert_paragraph`."]
  word.cell-shading:
    status: partial
    losses: ["A cell from `insert_row` or `insert_column` has only a width."]
  word.revisions: unsupported
