# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manual-confined-space-permits
family: by_meaning
document: builtin/operations-manual.docx
request: |
  After last month's near miss: for each item of plant that stands in a confined space, the first
  isolating step should say "obtain an entry permit" rather than "obtain a permit". And operators
  are no longer to go in for weekly jobs, so any job on those items that is both weekly and an
  operator's comes out of its maintenance table. Don't renumber the jobs that remain, as the
  numbers are in the maintenance system.

  The Safety Adviser's addition to the list of confined spaces is going ahead, so include it, but
  leave it pending. Track your own changes.
tracking: required
edits:
  - replace: {find: "obtain a permit", with: "obtain an entry permit", paragraph: "Agree the outage of S-202A"}
  - delete_row: {row: "S-202A/1"}
  - replace: {find: "obtain a permit", with: "obtain an entry permit", paragraph: "Agree the outage of S-202B"}
  - delete_row: {row: "S-202B/1"}
  - replace: {find: "obtain a permit", with: "obtain an entry permit", paragraph: "Agree the outage of P-203A"}
  - delete_row: {row: "P-203A/1"}
  - replace: {find: "obtain a permit", with: "obtain an entry permit", paragraph: "Agree the outage of P-203B"}
  - delete_row: {row: "P-203B/1"}
  - replace: {find: "obtain a permit", with: "obtain an entry permit", paragraph: "Agree the outage of P-203C"}
  - delete_row: {row: "P-203C/1"}
  - replace: {find: "obtain a permit", with: "obtain an entry permit", paragraph: "Agree the outage of P-203D"}
  - delete_row: {row: "P-203D/1"}
  - replace: {find: "obtain a permit", with: "obtain an entry permit", paragraph: "Agree the outage of V-501A"}
  - replace: {find: "obtain a permit", with: "obtain an entry permit", paragraph: "Agree the outage of V-501B"}
  - replace: {find: "obtain a permit", with: "obtain an entry permit", paragraph: "Agree the outage of V-501C"}
  - replace: {find: "obtain a permit", with: "obtain an entry permit", paragraph: "Agree the outage of V-501D"}
  - replace: {find: "obtain a permit", with: "obtain an entry permit", paragraph: "Agree the outage of P-502A"}
  - delete_row: {row: "P-502A/1"}
  - replace: {find: "obtain a permit", with: "obtain an entry permit", paragraph: "Agree the outage of P-502B"}
  - delete_row: {row: "P-502B/1"}
  - replace: {find: "obtain a permit", with: "obtain an entry permit", paragraph: "Agree the outage of V-703A"}
  - replace: {find: "obtain a permit", with: "obtain an entry permit", paragraph: "Agree the outage of V-703B"}
  - replace: {find: "obtain a permit", with: "obtain an entry permit", paragraph: "Agree the outage of P-1001A"}
  - delete_row: {row: "P-1001A/1"}
  - replace: {find: "obtain a permit", with: "obtain an entry permit", paragraph: "Agree the outage of P-1001B"}
  - delete_row: {row: "P-1001B/1"}
  - replace: {find: "obtain a permit", with: "obtain an entry permit", paragraph: "Agree the outage of P-1001C"}
  - delete_row: {row: "P-1001C/1"}
  - replace: {find: "obtain a permit", with: "obtain an entry permit", paragraph: "Agree the outage of P-1004A"}
  - delete_row: {row: "P-1004A/1"}
  - replace: {find: "obtain a permit", with: "obtain an entry permit", paragraph: "Agree the outage of P-1004B"}
  - delete_row: {row: "P-1004B/1"}
