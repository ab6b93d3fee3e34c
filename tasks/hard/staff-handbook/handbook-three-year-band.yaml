# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: handbook-three-year-band
family: merged_column
document: builtin/staff-handbook.docx
request: >-
  Staff will now get half a day of extra holiday (full-time) once they have three years' service,
  until the five-year day replaces it. In Annex A, add a column headed "Three or four years" after
  the first band, with the figure for each working pattern, and rename the first band "Under three
  years". The heading above the bands and the note for casual staff should run across the new column
  too. In Annex B, add a column "Abroad" after Elsewhere: it is the London limit plus a fifth,
  except for the car, where it says "Not paid". I'll reword the policy text myself. Please track the
  changes.
tracking: required
edits:
  - insert_column: {after: "Under five years", cells: ["", "Three or four years", "25.5", "20.4", "15.3", "10.2", ""]}
  - replace: {find: "Under five years", with: "Under three years"}
  - insert_column: {after: "Elsewhere", cells: ["Abroad", "£180", "£36", "Not paid", "£72"]}
