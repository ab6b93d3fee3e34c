# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: specification-standard-model-successor
family: rename_lookalikes
document: builtin/product-specification-ja.docx
request: |
  The standard model is being succeeded by the TH-41, which runs for 30 months on its batteries
  and weighs 5 g less. Please update the specification for that in all three languages, with
  tracked changes: the model number wherever it means the standard model, and those two figures
  wherever they are given for it.

  The series keeps its name, the other two models keep their numbers, and the document number and
  web addresses don't change.
tracking: required
edits:
  - replace: {find: "標準形 TH-40", with: "標準形 TH-41"}
  - set_cell: {row: "TH-40L", column: "TH-40", text: "TH-41"}
  - replace: {find: "TH-40 および", with: "TH-41 および"}
  - replace: {find: "共有 TH-40", with: "共有 TH-41"}
  - replace: {find: "TH-40 的", with: "TH-41 的"}
  - replace: {find: "TH-40, ", with: "TH-41, "}
  - replace: {find: "TH-40의", with: "TH-41의"}
  - replace: {find: "24か月", with: "30か月"}
  - replace: {find: "24个月", with: "30个月"}
  - replace: {find: "24개월", with: "30개월"}
  - replace: {find: "110g", with: "105g"}
