# Written by the Unscathed project, not by the tool's makers.
# From its README, by which links, bookmarks, comment ranges and note references survive an edit,
# and a field in the edited paragraph is stripped to its result.
format: 1
name: docx-redline-js
covers: [word]
features:
  word: supported
  word.fields:
    status: partial
    losses: ["A field in the paragraph of a `replace`, `set_cell`, `format` or `insert_paragraph` becomes text."]
