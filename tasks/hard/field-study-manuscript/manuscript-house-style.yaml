# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manuscript-house-style
family: instructions
document: builtin/field-study-manuscript.docx
request: |
  Production notes for JIE-2026-0412. Please apply them as tracked changes and leave the authors'
  pending changes and comments as you find them. They cover the abstract, text, captions, tables and
  notes, but never the reference list, the citations or the equations.

  1. We print " per cent", with a space before it, in place of the % sign.
  2. A range of numbers or years takes an en dash (–), not a hyphen. Manuscript and grant numbers
     are not ranges.
  3. Latin names of species are italic. Some have been missed. Family names stay roman.
  4. We write "water-table" with a hyphen only directly before the word "depth".
  5. In running text the unit "m" is spelt out as "metres". Column headings and other units keep
     their abbreviations.
  6. The running head should say "accepted version" instead of "first revision", and the footer
     "Uncorrected proof" instead of "Confidential: for peer review only".
  7. Keywords are separated by semicolons, not commas.
  8. The heading "Data availability" becomes "Data accessibility".
  9. In the first paragraph under Limitations, start a new paragraph at "Nor were ditches".
  10. Run the paragraph beginning "This has a bearing" on from the one before it.
  11. Put the query "Please confirm this grant number." as a comment on the grant number.
tracking: required
edits:
  - replace: {find: "%", with: " per cent", all: true}
  - replace: {find: "365-455 m", with: "365–455 metres"}
  - replace: {find: "1.8-3.4 m", with: "1.8–3.4 metres"}
  - replace: {find: "1991-2020", with: "1991–2020"}
  - replace: {find: "2 m apart", with: "2 metres apart"}
  - format: {find: "Agonum ericeti", paragraph: "The contrast was", italic: true}
  - format: {find: "Pterostichus diligens", paragraph: "Where the colonists", italic: true}
  - replace: {find: "Water table depth", with: "Water-table depth"}
  - replace: {find: "first revision", with: "accepted version"}
  - replace: {find: "Confidential: for peer review only", with: "Uncorrected proof"}
  - replace: {find: ",", with: ";", paragraph: "Keywords:", all: true}
  - replace: {find: "Data availability", with: "Data accessibility"}
  - split_paragraph: {before: "Nor were ditches"}
  - join_paragraphs: {containing: "The generalists tell"}
  - comment: {find: "HPP-2018-36", text: "Please confirm this grant number."}
