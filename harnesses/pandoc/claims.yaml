# Written by the Unscathed project, not by the tool's makers.
# From its manual, which promises the structure of a document but not the details of its
# formatting. Only what it names for docx+styles, --reference-doc and --track-changes=all is
# claimed.
format: 1
name: pandoc
covers: [word]
features:
  word.text: supported
  word.paragraphs: supported
  word.line-break: supported
  word.bold: supported
  word.italic: supported
  word.underline: supported
  word.strikethrough: supported
  word.small-caps: supported
  word.superscript: supported
  word.character-style: supported
  word.paragraph-style: supported
  word.styles: supported
  word.page-size: supported
  word.page-margins: supported
  word.header: supported
  word.footer: supported
  word.list: supported
  word.list-level: supported
  word.table:
    status: partial
    losses: ["On any `save`, a complex table may not fit its model."]
  word.footnote: supported
  word.comment: supported
  word.comment-range: supported
  word.comment-author: supported
  word.tracked-insertion: supported
  word.tracked-deletion: supported
  word.tracked-paragraph-insertion: supported
  word.tracked-paragraph-deletion: supported
  word.hyperlink: supported
  word.internal-link: supported
  word.inline-picture: supported
  word.alt-text: supported
  word.equation: supported
