# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: handbook-rename-company-and-personnel
family: rename_lookalikes
document: builtin/staff-handbook.docx
request: >-
  Two changes of house style, straight into the text with no tracking.

  Where the handbook calls the business "the Company", it should say "Marrowfield" instead, with no
  "the": that goes for the definition and the possessive too. "Company property" becomes
  "Marrowfield property". The job title and the name of the sick pay scheme that have the word in
  them stay as they are.

  The department is now the "People Team". So "Personnel Office" becomes "People Team", and
  "Personnel", where it stands alone for the department, becomes "the People Team". Its email
  address is not changing, and nor is the everyday word.
tracking: forbidden
edits:
  - replace: {find: "the Company", with: "Marrowfield", paragraph: "This handbook tells you what"}
  - replace: {find: "Personnel Office", with: "People Team", paragraph: "This handbook tells you what"}
  - replace: {find: "the Company", with: "Marrowfield", paragraph: "In this handbook “the Company”"}
  - replace: {find: "Personnel Office", with: "People Team", paragraph: "If you have heard nothing"}
  - replace: {find: "the Company", with: "Marrowfield", paragraph: "Once you have passed probation"}
  - replace: {find: "The Company", with: "Marrowfield", paragraph: "The Company repays what you"}
  - replace: {find: "Personnel Office", with: "People Team", paragraph: "If you are unhappy about"}
  - replace: {find: "The Company", with: "Marrowfield", paragraph: "After probation you must give"}
  - replace: {find: "Company", with: "Marrowfield", paragraph: "Holiday that you have earned"}
  - replace: {find: "Personnel", with: "the People Team", paragraph: "Only Personnel may give a"}
  - replace: {find: "the Company", with: "Marrowfield", paragraph: "Only Personnel may give a"}
  - set_cell: {row: "Holiday balances", column: "Contact", text: "People Team"}
  - set_cell: {row: "Grievances", column: "Contact", text: "People Team"}
  - replace: {find: "Personnel Office", with: "People Team", paragraph: "Edition 6, January 2026. Figures"}
