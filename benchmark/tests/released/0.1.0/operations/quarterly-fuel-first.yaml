# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: quarterly-fuel-first
family: clause_move
document: builtin/quarterly-report.docx
request: |
  The Chair would like the good news first. Under Operations, move the whole Punctuality subsection
  (heading, text, footnote, link, chart and caption) down so that it follows Fuel. Figures must stay
  numbered in order of appearance, and every mention of one must show the right number for the same
  chart, without anybody having to refresh anything. Leave the contents page, which I'll rebuild
  myself. Track the move and the renumbering.
tracking: required
edits:
  - move_paragraphs: {first: "Punctuality", last: "Sailings on time, April", before: "Fleet"}
  - replace: {find: "Figure 2", with: "Figure 3", all: true}
  - replace: {find: "Figure 3", with: "Figure 2", all: true}
