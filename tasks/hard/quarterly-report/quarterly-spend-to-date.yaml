# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: quarterly-spend-to-date
family: merged_column
document: builtin/quarterly-report.docx
request: |
  Please simplify the capital table, with changes tracked. Drop the "Earlier" column and turn
  "This quarter" into "To date", showing all that has been spent on each project so far; "Spent"
  stays above it.

  While you're there: include the missed invoice that the Financial Controller's comment mentions,
  and raise the approval for the Skerry linkspan by £200,000. The totals, the paragraph above the
  table and its call-out all need to agree with the result. That paragraph should still give what
  was spent in the quarter itself. Leave the comments as they are, and don't act on the others.
tracking: required
edits:
  - delete_column: {column: "Earlier"}
  - replace: {find: "This quarter", with: "To date"}
  - set_cell: {row: "Skerry linkspan", column: "This quarter", text: "960"}
  - set_cell: {row: "Compass booking system", column: "This quarter", text: "525"}
  - set_cell: {row: "Bridge refit", column: "This quarter", text: "205"}
  - set_cell: {row: "All projects", column: "This quarter", text: "1,730"}
  - replace: {find: "1,800", with: "2,000"}
  - set_cell: {row: "Skerry linkspan", column: "Remaining", text: "1,040"}
  - set_cell: {row: "Bridge refit", column: "Remaining", text: "245"}
  - replace: {find: "3,400", with: "3,600"}
  - replace: {find: "1,690", with: "1,870"}
  - replace: {find: "£615,000", with: "£635,000"}
  - replace: {find: "£1.69m", with: "£1.87m", all: true}
  - replace: {find: "£3.40m", with: "£3.60m"}
