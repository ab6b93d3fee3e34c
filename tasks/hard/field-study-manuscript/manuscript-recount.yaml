# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manuscript-recount
family: instructions
document: builtin/field-study-manuscript.docx
request: |
  Two bits of bad news from the museum's check of our specimens.

  The Elaphrus cupreus were not caught at every site after all, so the species comes out of Table 2
  and joins those that were too scarce to analyse. And the autumn count of Pterostichus niger in
  control plots was mistyped: it's 67, not 167.

  Can you fix the table and then everything that follows from it, in the abstract, the text and the
  notes? That's totals, whole-number percentages, numbers of species and individuals in and out of
  the analysis, and the commonest and scarcest species with their counts. Keep the sentences as they
  are apart from the numbers and names. The models, Table 3 and the figures were run on the right
  data. I need to see each change tracked.
tracking: required
edits:
  - delete_row: {row: "Elaphrus cupreus"}
  - replace: {find: "167", with: "67"}
  - set_cell: {row: "Pterostichus niger", column: "Total", text: "468"}
  - replace: {find: "610", with: "546"}
  - replace: {find: "540", with: "513"}
  - replace: {find: "420", with: "408"}
  - replace: {find: "448", with: "343"}
  - replace: {find: "2,018", with: "1,810", all: true}
  - replace: {find: "1,150", with: "1,059"}
  - replace: {find: "868", with: "751"}
  - replace: {find: "896", with: "788"}
  - replace: {find: "59%", with: "55%", all: true}
  - replace: {find: "26%", with: "27%", all: true}
  - replace: {find: "niger", with: "diligens", paragraph: "the scarcest"}
  - replace: {find: "568", with: "491", paragraph: "the scarcest"}
  - replace: {find: "Elaphrus cupreus", with: "Nebria salina", paragraph: "the scarcest"}
  - replace: {find: "108", with: "250", paragraph: "the scarcest"}
  - replace: {find: "1,030", with: "954"}
  - replace: {find: "988", with: "856"}
  - replace: {find: "six focal", with: "five focal"}
  - replace: {find: "six species", with: "five species"}
  - replace: {find: "11 species", with: "12 species"}
  - replace: {find: "73 individuals", with: "181 individuals"}
