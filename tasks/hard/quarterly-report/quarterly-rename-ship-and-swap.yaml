# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: quarterly-rename-ship-and-swap
family: rename_lookalikes
document: builtin/quarterly-report.docx
request: |
  Three corrections for the clean copy, so no tracking.

  I got the two ships the wrong way round: it was Petrel that broke down and whose refit has been
  brought forward, and Marram that stood in for her. Swap the ships' names wherever they come up,
  but nothing else called Marram.

  The Skerry route is now "North Isle". The linkspan is named after the pier, and keeps its name.

  And Marram Quay has become "Tidewell Quay", on the cover as well.
tracking: forbidden
edits:
  - replace: {find: "Marram", with: "Petrel", paragraph: "Two things went"}
  - replace: {find: "MV Marram", with: "MV Petrel", paragraph: "A gearbox bearing"}
  - replace: {find: "Petrel", with: "Marram"}
  - replace: {find: "Marram", with: "Petrel", paragraph: "height of the season"}
  - replace: {find: "Marram", with: "Petrel", paragraph: "annual refit"}
  - replace: {find: "Skerry gained", with: "North Isle gained"}
  - replace: {find: "Skerry’s", with: "North Isle’s"}
  - set_cell: {row: "2,570", column: "Route", text: "North Isle"}
  - replace: {find: "Skerry", with: "North Isle", paragraph: "Hold fares"}
  - replace: {find: "Marram Quay", with: "Tidewell Quay", all: true}
