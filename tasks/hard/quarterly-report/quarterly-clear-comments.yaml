# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: quarterly-clear-comments
family: comments_ask
document: builtin/quarterly-report.docx
request: |
  Could you clear the comments on this for me? Do what each thread finally settles on, as tracked
  changes, including anything it asks for elsewhere in the report. Numbers that are spelt out should
  stay spelt out. Then reply "Done." and resolve the thread. If a thread ends with no change wanted,
  reply "No change made." and leave it open so that I can see which those were. One reply to each
  thread.
tracking: required
edits:
  - replace: {find: "nine days", with: "ten days", paragraph: "Two things went"}
  - replace: {find: "For nine days", with: "For ten days"}
  - replace: {find: "Nine days", with: "Ten days"}
  - replace: {find: "until December", with: "until June 2027"}
  - replace: {find: "ends in December", with: "ends in June 2027"}
  - replace: {find: "February", with: "March"}
  - set_cell: {row: "Bridge refit", column: "This quarter", text: "95"}
  - set_cell: {row: "Bridge refit", column: "Remaining", text: "245"}
  - set_cell: {row: "All projects", column: "This quarter", text: "635"}
  - replace: {find: "1,690", with: "1,670"}
  - replace: {find: "£615,000", with: "£635,000"}
  - replace: {find: "£1.69m", with: "£1.67m", all: true}
  - replace: {find: "19 October", with: "20 October"}
  - reply: {to: "It was eleven days", text: "Done."}
  - resolve: {comment: "It was eleven days"}
  - reply: {to: "We extended the hedge", text: "Done."}
  - resolve: {comment: "We extended the hedge"}
  - reply: {to: "letter says April", text: "Done."}
  - resolve: {comment: "letter says April"}
  - reply: {to: "An invoice was missed", text: "Done."}
  - resolve: {comment: "An invoice was missed"}
  - reply: {to: "Papers go out late", text: "Done."}
  - resolve: {comment: "Papers go out late"}
  - reply: {to: "Should this be", text: "No change made."}
  - reply: {to: "The yard has offered", text: "No change made."}
