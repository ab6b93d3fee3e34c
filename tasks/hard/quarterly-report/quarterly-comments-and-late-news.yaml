# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: quarterly-comments-and-late-news
family: comments_ask
document: builtin/quarterly-report.docx
request: |
  I need a version with the changes made directly, not tracked. Apply what the comment threads
  conclude, with any knock-on changes they ask for, but allow for what I've heard since:

  - Only half of the extra amount on the bridge refit belongs to this quarter. The other half was
    spent earlier.
  - The yard's slot has come free again, so the request to move the refit stands after all.
  - The hedge was extended three months further than the comment says.

  Keep the report's way of writing numbers. The comments themselves should stay, unanswered and
  open.
tracking: forbidden
edits:
  - replace: {find: "nine days", with: "ten days", paragraph: "Two things went"}
  - replace: {find: "For nine days", with: "For ten days"}
  - replace: {find: "Nine days", with: "Ten days"}
  - replace: {find: "until December", with: "until September 2027"}
  - replace: {find: "ends in December", with: "ends in September 2027"}
  - replace: {find: "February", with: "March"}
  - replace: {find: "January", with: "November"}
  - set_cell: {row: "Bridge refit", column: "This quarter", text: "85"}
  - set_cell: {row: "Bridge refit", column: "Earlier", text: "120"}
  - set_cell: {row: "Bridge refit", column: "Remaining", text: "245"}
  - set_cell: {row: "All projects", column: "This quarter", text: "625"}
  - replace: {find: "1,095", with: "1,105"}
  - replace: {find: "1,690", with: "1,670"}
  - replace: {find: "£615,000", with: "£625,000"}
  - replace: {find: "£1.69m", with: "£1.67m", all: true}
  - replace: {find: "19 October", with: "20 October"}
