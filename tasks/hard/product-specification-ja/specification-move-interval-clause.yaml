# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: specification-move-interval-clause
family: clause_move
document: builtin/product-specification-ja.docx
request: |
  The clause on the recording interval is a setting, not a performance figure. Please make it the
  first clause of section 4, footnote and comments included. In the same section, the clause on
  announcing alarms by telephone belongs directly after the clause on when an alarm is raised, so
  move that as well.

  Afterwards every clause number quoted in the document must read correctly, in all three
  languages, each in the width of digits that it has now, and the live references must still work.
  Track it, and don't settle anyone else's changes.
tracking: required
edits:
  - move_paragraphs: {first: "記録間隔は１分から", before: "無線には９２０"}
  - move_paragraphs: {first: "構内電話", after: "測定値が設定範囲を外れた"}
  - replace: {find: "３．３項", with: "３．２項"}
  - replace: {find: "４．２項", with: "４．３項"}
  - replace: {find: "４．３項", with: "４．５項"}
  - replace: {find: "３．２項", with: "４．１項"}
  - replace: {find: "４．１項", with: "４．２項"}
  - replace: {find: "第4.2条", with: "第4.3条"}
  - replace: {find: "4.2항", with: "4.3항"}
