# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: minutes-last-year-column
family: merged_column
document: builtin/board-minutes.docx
request: >-
  The Treasurer would like last year's results in the finance table, in a column headed "Last year"
  between Budget and Forecast, under the same "Full year (£)" heading. They were: council grant
  95,000; energy 139,000; lessons 171,500; memberships 398,000; staff 388,500; upkeep 121,000.
  Please work out the totals and the surplus for that column. The Difference column can then go.
  Track both changes under your own name, and leave the comments where they are without acting on
  them.
tracking: required
edits:
  - insert_column: {after: "Budget", cells: ["", "Last year", "398,000", "171,500", "95,000", "664,500", "388,500", "139,000", "121,000", "648,500", "16,000"]}
  - delete_column: {column: "Difference (£)"}
