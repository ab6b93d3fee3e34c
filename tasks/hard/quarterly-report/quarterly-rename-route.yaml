# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: quarterly-rename-route
family: rename_lookalikes
document: builtin/quarterly-report.docx
request: |
  Marketing's new names take effect before the meeting. The Marram route becomes Westhaven, however
  the report refers to it, and the Compass booking system becomes Waypoint. The ship, the quay and
  the harbour trust are not being renamed. Just swap the name each time, everywhere a reader would
  see it, and track it so that I can check.
tracking: required
edits:
  - replace: {find: "Marram route", with: "Westhaven route"}
  - replace: {find: "earned by Marram", with: "earned by Westhaven"}
  - replace: {find: "Marram grew", with: "Westhaven grew"}
  - set_cell: {row: "2,960", column: "Route", text: "Westhaven"}
  - replace: {find: "Marram service", with: "Westhaven service"}
  - replace: {find: "Marram crossing", with: "Westhaven crossing"}
  - replace: {find: "fares on Marram", with: "fares on Westhaven"}
  - replace: {find: "Compass", with: "Waypoint", all: true}
