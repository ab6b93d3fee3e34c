# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: tender-owner-columns
family: merged_column
document: builtin/tender-response.docx
request: |
  The Council's latest clarification wants a named owner for each requirement. Add a column headed
  "Owner" to the compliance matrix, between Status and Section. Go by the section that each line
  cites: anything in section 3 is "Design Lead", section 5 "Service Manager", section 6
  "Site Manager", and anything else "Bid Manager". The exceptions are the line on home energy,
  which is "Home Team Lead", and the one on apprenticeships, which is "People Manager". The band
  across the middle should still run the full width.

  They also want the programme to show duration: add a column headed "Length" between From and To,
  under the Weeks heading, with the number of weeks that each stage lasts, counting its first and
  last (just the figure).

  And the Basis column in the price table can go. All as tracked suggestions, please.
tracking: required
edits:
  - insert_column: {after: "Status", cells: ["Owner", "Design Lead", "Design Lead", "Design Lead", "Bid Manager", "Design Lead", "Home Team Lead", "Design Lead", "", "Service Manager", "Service Manager", "Service Manager", "Service Manager", "Site Manager", "People Manager", "Site Manager"]}
  - insert_column: {after: "From", cells: ["", "Length", "5", "5", "6", "8", "17"]}
  - delete_column: {column: "Basis"}
