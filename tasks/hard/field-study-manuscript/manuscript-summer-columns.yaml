# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manuscript-summer-columns
family: merged_column
document: builtin/field-study-manuscript.docx
request: |
  The summer samples have finally been sorted. In Table 2, add a "Summer" column between Spring and
  Autumn under each treatment, so that each treatment's heading covers three seasons. Counts,
  blocked then control:

  - Pterostichus niger 140, 149
  - Agonum ericeti 88, 17
  - Nebria salina 24, 41
  - Pterostichus diligens 121, 46
  - Carabus problematicus 52, 77
  - Elaphrus cupreus 19, 3

  Complete the totals, and update every count and percentage in the paper that comes from this table
  (whole percentages, commas in thousands). The sentence on seasons should follow the pattern
  "Spring yielded N beetles, summer N and autumn N." In Methods, "in spring and again in autumn"
  becomes "in spring, summer and autumn", and "both seasons" becomes "all three seasons". The models
  and figures already used the summer data. Tracked, please, the new columns included.
tracking: required
edits:
  - insert_column: {after: "142", cells: ["", "Summer", "88", "19", "121", "52", "24", "140", "444"]}
  - insert_column: {after: "131", cells: ["", "Summer", "17", "3", "46", "77", "41", "149", "333"]}
  - replace: {find: "297", with: "402"}
  - replace: {find: "108", with: "130", all: true}
  - replace: {find: "491", with: "658"}
  - replace: {find: "304", with: "433"}
  - replace: {find: "250", with: "315"}
  - replace: {find: "568", with: "857", all: true}
  - replace: {find: "2,018", with: "2,795", all: true}
  - replace: {find: "1,150", with: "1,594"}
  - replace: {find: "868", with: "1,201"}
  - replace: {find: "896", with: "1,190"}
  - replace: {find: "44%", with: "43%", all: true}
  - replace: {find: "59%", with: "57%", all: true}
  - replace: {find: "26%", with: "24%", all: true}
  - replace: {find: "238", with: "326"}
  - replace: {find: "59 beside", with: "76 beside"}
  - replace: {find: "beetles and autumn", with: "beetles, summer 777 and autumn"}
  - replace: {find: "spring and again in autumn", with: "spring, summer and autumn"}
  - replace: {find: "both seasons", with: "all three seasons"}
