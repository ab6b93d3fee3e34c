# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manuscript-seventh-species
family: merged_column
document: builtin/field-study-manuscript.docx
request: |
  One of the species that we set aside as too scarce, Bembidion humerale, turns out to have been
  caught at every site, so it becomes a focal species. It's a wetland specialist. Blocked plots had
  33 in spring and 18 in autumn; control plots had 6 and 2.

  Please give it a row in Table 2, in its proper place and inside its group, looking like the
  others. Then bring the rest of the paper into line, abstract and notes included: totals,
  percentages (whole numbers), how many species were and weren't analysed and how many individuals
  were left out, and which species was commonest or scarcest. Change only numbers and names, not the
  sentences around them. The models and figures are being dealt with separately. Track it all.
tracking: required
edits:
  - insert_row: {before: "Elaphrus cupreus", cells: ["", "Bembidion humerale", "33", "18", "6", "2", "59"]}
  - replace: {find: "610", with: "643"}
  - replace: {find: "540", with: "558"}
  - replace: {find: "420", with: "426"}
  - replace: {find: "448", with: "450"}
  - replace: {find: "2,018", with: "2,077", all: true}
  - replace: {find: "1,150", with: "1,201"}
  - replace: {find: "868", with: "876"}
  - replace: {find: "896", with: "955"}
  - replace: {find: "44%", with: "46%", all: true}
  - replace: {find: "59%", with: "60%", all: true}
  - replace: {find: "Elaphrus cupreus", with: "Bembidion humerale", paragraph: "the scarcest"}
  - replace: {find: "108", with: "59", paragraph: "the scarcest"}
  - replace: {find: "1,030", with: "1,069"}
  - replace: {find: "988", with: "1,008"}
  - replace: {find: "six focal", with: "seven focal"}
  - replace: {find: "six species", with: "seven species"}
  - replace: {find: "11 species", with: "10 species"}
  - replace: {find: "73 individuals", with: "14 individuals"}
