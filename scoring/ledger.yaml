# What the grader can be trusted with. `make ledger` checks it; see docs/ledgers.md.
format: 1
name: grader
features:
  word.text:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.text]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.text]
  word.paragraphs:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.paragraphs]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.paragraphs]
  word.tab:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.tab]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.tab]
  word.line-break:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.line-break]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.line-break]
  word.page-break:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.page-break]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.page-break]
  word.no-break-hyphen:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.no-break-hyphen]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.no-break-hyphen]
  word.soft-hyphen:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.soft-hyphen]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.soft-hyphen]
  word.symbol:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.symbol]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.symbol]
  word.ruby:
    status: partial
    losses:
      - Other run boundaries inside a guide are blamed.
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.ruby]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.ruby]
  word.bold:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.bold]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.bold]
  word.italic:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.italic]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.italic]
  word.underline:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.underline]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.underline]
  word.strikethrough:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.strikethrough]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.strikethrough]
  word.small-caps:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.small-caps]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.small-caps]
  word.hidden-text:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.hidden-text]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.hidden-text]
  word.superscript:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.superscript]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.superscript]
  word.font:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.font]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.font]
  word.font-size:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.font-size]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.font-size]
  word.text-colour:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.text-colour]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.text-colour]
  word.highlight:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.highlight]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.highlight]
  word.character-spacing:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.character-spacing]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.character-spacing]
  word.language:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.language]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.language]
  word.right-to-left:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.right-to-left]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.right-to-left]
  word.text-effects:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.text-effects]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.text-effects]
  word.alignment:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.alignment]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.alignment]
  word.indent:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.indent]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.indent]
  word.paragraph-spacing:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.paragraph-spacing]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.paragraph-spacing]
  word.tab-stops:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.tab-stops]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.tab-stops]
  word.keep-with-next:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.keep-with-next]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.keep-with-next]
  word.page-break-before:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.page-break-before]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.page-break-before]
  word.paragraph-borders:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.paragraph-borders]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.paragraph-borders]
  word.paragraph-shading:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.paragraph-shading]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.paragraph-shading]
  word.outline-level:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.outline-level]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.outline-level]
  word.frame:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.frame]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.frame]
  word.paragraph-style:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.paragraph-style]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.paragraph-style]
  word.character-style:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.character-style]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.character-style]
  word.style-definitions:
    status: partial
    losses:
      - The loss of a style that nothing uses passes.
      - The loss of the style for the next paragraph passes.
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.style-definitions]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.style-definitions]
  word.style-inheritance:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.style-inheritance]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.style-inheritance]
  word.document-defaults:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.document-defaults]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.document-defaults]
  word.latent-styles:
    status: unsupported
    losses:
      - A change to them is never seen.
  word.theme:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.theme]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.theme]
  word.font-table:
    status: unsupported
    losses:
      - A change to a font's alternative name or metrics is never seen.
  word.embedded-font:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.embedded-font]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.embedded-font]
  word.list:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.list]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.list]
  word.list-level:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.list-level]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.list-level]
  word.list-label:
    status: partial
    losses:
      - A change to a level that no paragraph uses passes.
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.list-label]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.list-label]
  word.list-restart:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.list-restart]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.list-restart]
  word.picture-bullet:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.picture-bullet]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.picture-bullet]
  word.table:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.table]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.table]
  word.nested-table:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.nested-table]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.nested-table]
  word.column-widths:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.column-widths]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.column-widths]
  word.cell-width:
    status: partial
    losses:
      - A width that restates the grid is blamed.
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.cell-width]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.cell-width]
  word.horizontal-merge:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.horizontal-merge]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.horizontal-merge]
  word.vertical-merge:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.vertical-merge]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.vertical-merge]
  word.header-row:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.header-row]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.header-row]
  word.row-height:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.row-height]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.row-height]
  word.table-borders:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.table-borders]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.table-borders]
  word.cell-shading:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.cell-shading]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.cell-shading]
  word.cell-margins:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.cell-margins]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.cell-margins]
  word.table-style:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.table-style]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.table-style]
  word.table-banding:
    status: partial
    losses:
      - Writing out what the style gives to the first row is blamed.
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.table-banding]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.table-banding]
  word.floating-table:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.floating-table]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.floating-table]
  word.section-break:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.section-break]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.section-break]
  word.page-size:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.page-size]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.page-size]
  word.page-margins:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.page-margins]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.page-margins]
  word.columns:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.columns]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.columns]
  word.page-numbering:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.page-numbering]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.page-numbering]
  word.line-numbers:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.line-numbers]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.line-numbers]
  word.page-borders:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.page-borders]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.page-borders]
  word.page-colour:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.page-colour]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.page-colour]
  word.header:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.header]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.header]
  word.footer:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.footer]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.footer]
  word.first-page-header:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.first-page-header]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.first-page-header]
  word.even-page-header:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.even-page-header]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.even-page-header]
  word.footnote:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.footnote]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.footnote]
  word.endnote:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.endnote]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.endnote]
  word.comment:
    status: partial
    losses:
      - A comment may go with the text that holds its reference, though it also covers text that stays.
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.comment]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.comment]
  word.comment-range:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.comment-range]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.comment-range]
  word.comment-author:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.comment-author]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.comment-author]
  word.comment-reply:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.comment-reply]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.comment-reply]
  word.comment-resolved:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.comment-resolved]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.comment-resolved]
  word.tracked-insertion:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.tracked-insertion]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.tracked-insertion]
  word.tracked-deletion:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.tracked-deletion]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.tracked-deletion]
  word.tracked-paragraph-insertion:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.tracked-paragraph-insertion]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.tracked-paragraph-insertion]
  word.tracked-paragraph-deletion:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.tracked-paragraph-deletion]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.tracked-paragraph-deletion]
  word.tracked-move:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.tracked-move]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.tracked-move]
  word.tracked-formatting:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.tracked-formatting]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.tracked-formatting]
  word.tracked-paragraph-formatting:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.tracked-paragraph-formatting]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.tracked-paragraph-formatting]
  word.tracked-row-insertion:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.tracked-row-insertion]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.tracked-row-insertion]
  word.tracked-row-deletion:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.tracked-row-deletion]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.tracked-row-deletion]
  word.tracked-cell:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.tracked-cell]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.tracked-cell]
  word.tracked-table-formatting:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.tracked-table-formatting]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.tracked-table-formatting]
  word.tracked-section:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.tracked-section]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.tracked-section]
  word.track-changes:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.track-changes]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.track-changes]
  word.bookmark:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.bookmark]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.bookmark]
  word.hyperlink:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.hyperlink]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.hyperlink]
  word.internal-link:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.internal-link]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.internal-link]
  word.field:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.field]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.field]
  word.page-number:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.page-number]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.page-number]
  word.cross-reference:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.cross-reference]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.cross-reference]
  word.table-of-contents:
    status: partial
    losses:
      - Updating the entry of a changed heading is blamed, unless the task allows it.
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.table-of-contents]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.table-of-contents]
  word.caption-number:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.caption-number]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.caption-number]
  word.citation:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.citation]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.citation]
  word.index-entry:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.index-entry]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.index-entry]
  word.merge-field:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.merge-field]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.merge-field]
  word.form-field:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.form-field]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.form-field]
  word.content-control:
    status: partial
    losses:
      - A temporary control that goes when it is filled, as Word has it, is blamed.
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.content-control]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.content-control]
  word.drop-down:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.drop-down]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.drop-down]
  word.date-picker:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.date-picker]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.date-picker]
  word.check-box:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.check-box]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.check-box]
  word.repeating-section:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.repeating-section]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.repeating-section]
  word.data-binding:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.data-binding]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.data-binding]
  word.smart-tag:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.smart-tag]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.smart-tag]
  word.building-block:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.building-block]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.building-block]
  word.inline-picture:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.inline-picture]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.inline-picture]
  word.floating-object:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.floating-object]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.floating-object]
  word.alt-text:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.alt-text]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.alt-text]
  word.text-box:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.text-box]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.text-box]
  word.vml-shape:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.vml-shape]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.vml-shape]
  word.watermark:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.watermark]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.watermark]
  word.alternate-content:
    status: partial
    losses:
      - After an untracked edit in a text box, only the words of the fallback are checked.
      - The loss of a fallback is reported, but passes.
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.alternate-content]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.alternate-content]
  word.chart:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.chart]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.chart]
  word.smartart:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.smartart]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.smartart]
  word.equation:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.equation]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.equation]
  word.embedded-object:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.embedded-object]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.embedded-object]
  word.imported-content:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.imported-content]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.imported-content]
  word.protection:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.protection]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.protection]
  word.editable-range:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.editable-range]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.editable-range]
  word.document-variables:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.document-variables]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.document-variables]
  word.compatibility-mode:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.compatibility-mode]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.compatibility-mode]
  word.view-settings:
    status: unsupported
    losses:
      - A change to them is never seen.
  word.core-properties:
    status: partial
    losses:
      - A change to the date of creation passes.
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.core-properties]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.core-properties]
  word.custom-properties:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.custom-properties]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.custom-properties]
  word.custom-xml:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.custom-xml]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.custom-xml]
  word.macros:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[word.macros]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[word.macros]
  word.thumbnail:
    status: unsupported
    losses:
      - Its loss is never seen.
  deck.slides:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.slides]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.slides]
  deck.slide-size:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.slide-size]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.slide-size]
  deck.hidden-slide:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.hidden-slide]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.hidden-slide]
  deck.sections:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.sections]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.sections]
  deck.custom-show:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.custom-show]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.custom-show]
  deck.master:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.master]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.master]
  deck.layout:
    status: partial
    losses:
      - A replacement everywhere counts as done though a layout keeps the old words.
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.layout]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.layout]
  deck.theme:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.theme]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.theme]
  deck.background:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.background]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.background]
  deck.placeholder:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.placeholder]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.placeholder]
  deck.notes:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.notes]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.notes]
  deck.comment:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.comment]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.comment]
  deck.threaded-comment:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.threaded-comment]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.threaded-comment]
  deck.transition:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.transition]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.transition]
  deck.animation:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.animation]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.animation]
  deck.paragraph-animation:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.paragraph-animation]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.paragraph-animation]
  deck.text:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.text]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.text]
  deck.line-break:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.line-break]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.line-break]
  deck.emphasis:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.emphasis]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.emphasis]
  deck.font-size:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.font-size]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.font-size]
  deck.font:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.font]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.font]
  deck.text-colour:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.text-colour]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.text-colour]
  deck.language:
    status: partial
    losses:
      - The loss of an en-US tag passes.
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.language]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.language]
  deck.alignment:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.alignment]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.alignment]
  deck.bullet-level:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.bullet-level]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.bullet-level]
  deck.bullet-character:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.bullet-character]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.bullet-character]
  deck.numbered-list:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.numbered-list]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.numbered-list]
  deck.line-spacing:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.line-spacing]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.line-spacing]
  deck.autofit:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.autofit]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.autofit]
  deck.text-frame:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.text-frame]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.text-frame]
  deck.field:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.field]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.field]
  deck.hyperlink:
    status: partial
    losses:
      - A link may go when its words and unlinked ones are replaced together.
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.hyperlink]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.hyperlink]
  deck.slide-link:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.slide-link]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.slide-link]
  deck.equation:
    status: partial
    losses:
      - After an edit to its shape, the copy for older readers is not compared.
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.equation]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.equation]
  deck.position:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.position]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.position]
  deck.stacking-order:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.stacking-order]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.stacking-order]
  deck.preset-shape:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.preset-shape]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.preset-shape]
  deck.freeform:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.freeform]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.freeform]
  deck.fill:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.fill]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.fill]
  deck.gradient:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.gradient]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.gradient]
  deck.outline:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.outline]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.outline]
  deck.shadow:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.shadow]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.shadow]
  deck.group:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.group]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.group]
  deck.connector:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.connector]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.connector]
  deck.shape-name:
    status: unsupported
    losses:
      - A new name is reported, but passes.
  deck.alt-text:
    status: partial
    losses:
      - A replacement that is made backwards here passes.
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.alt-text]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.alt-text]
  deck.picture:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.picture]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.picture]
  deck.crop:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.crop]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.crop]
  deck.video:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.video]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.video]
  deck.audio:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.audio]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.audio]
  deck.table:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.table]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.table]
  deck.merged-cells:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.merged-cells]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.merged-cells]
  deck.table-style:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.table-style]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.table-style]
  deck.cell-format:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.cell-format]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.cell-format]
  deck.chart:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.chart]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.chart]
  deck.chart-workbook:
    status: partial
    losses:
      - Its formatting is not compared once a cell has changed.
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.chart-workbook]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.chart-workbook]
  deck.chart-title:
    status: partial
    losses:
      - A replacement everywhere counts as done though a title keeps the old words.
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.chart-title]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.chart-title]
  deck.scatter-chart:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.scatter-chart]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.scatter-chart]
  deck.extended-chart:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.extended-chart]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.extended-chart]
  deck.smartart:
    status: partial
    losses:
      - A replacement everywhere counts as done though SmartArt keeps the old words.
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.smartart]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.smartart]
  deck.embedded-object:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.embedded-object]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.embedded-object]
  deck.ink:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.ink]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.ink]
  deck.embedded-font:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.embedded-font]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.embedded-font]
  deck.tags:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.tags]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.tags]
  deck.show-settings:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.show-settings]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.show-settings]
  deck.print-settings:
    status: supported
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.print-settings]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.print-settings]
  deck.guides:
    status: unsupported
    losses:
      - The loss of guides kept in the view settings is never seen.
  deck.core-properties:
    status: partial
    losses:
      - A change to the date of creation passes.
    tests: benchmark/tests/test_grader_ledger.py::test_loss_is_caught[deck.core-properties]
    companions: benchmark/tests/test_grader_ledger.py::test_harmless_change_passes[deck.core-properties]
