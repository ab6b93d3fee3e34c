# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: tenancy-reorder-clauses
family: clause_move
document: builtin/tenancy-notice-ar.docx
request: |
  Two clauses are in the wrong place. The one that lets the landlord's representative come in
  should open section 4, and the one that obliges the tenant to stay insured should close section
  4 instead of sitting among the deposit clauses. Move them with their footnotes and comments.

  Then see that every clause number quoted anywhere in the file, in either language, shows the
  right number; those that are live references should stay live. Count the tenant's proposed
  subletting clause as staying in, but don't accept it. Track your changes.
tracking: required
edits:
  - move_paragraphs: {first: "لمندوب المؤجر", before: "مكتبًا للنشر والتحرير"}
  - move_paragraphs: {first: "بإبقاء وثيقة التأمين", after: "لا توضع لافتة"}
  - replace: {find: "البند 4.4", with: "البند 4.1", paragraph: "يُحرَّر عند التسليم"}
  - replace: {find: "البند 4.2", with: "البند 4.3"}
  - replace: {find: "البند 3.3", with: "البند 4.7"}
  - replace: {find: "בסעיף 4.4", with: "בסעיף 4.1"}
  - replace: {find: "البند 4.4", with: "البند 4.1", paragraph: "ونقرّ بأننا"}
  - replace: {find: "البند 4.1", with: "البند 4.2", paragraph: "ونقرّ بأننا"}
