# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manual-settle-and-carry-to-twins
family: negotiation
document: builtin/operations-manual.docx
request: |
  Time to settle the review of issue 7.

  Accept the Safety Adviser's changes in the plant chapters, but leave the ones in chapter 1
  pending, since the board has to see those.

  Reject each change of the Maintenance Engineer's that drops or relaxes a precaution, whether
  that is a prohibition, protective clothing, a means of securing plant or how much trouble we
  tolerate before stopping. Accept the rest of the Engineer's.

  The Engineer only ever marked up one unit of a set. So for each of the Engineer's changes that
  you accept, make the same change at the same spot for the other units with that tag number, as
  tracked changes of your own. Don't copy the Safety Adviser's. Leave the comments alone.
tracking: required
edits:
  - reject: {author: "Maintenance Engineer", paragraph: "Closing V-501A"}
  - reject: {author: "Maintenance Engineer", paragraph: "The lines of D-603B"}
  - reject: {author: "Maintenance Engineer", paragraph: "leave P-901D off"}
  - reject: {author: "Maintenance Engineer", paragraph: "delivery valves of P-1001B"}
  - accept: {author: "Maintenance Engineer"}
  - accept: {author: "Safety Adviser", paragraph: "isolator for D-302A"}
  - accept: {author: "Safety Adviser", paragraph: "casing drain of P-401C"}
  - accept: {author: "Safety Adviser", paragraph: "pressure in D-801C"}
  - accept: {author: "Safety Adviser", paragraph: "outlet of B-1103A"}
  - set_cell: {row: "P-203B/1", column: "Task", text: "Check the seal and gland drain for leaks"}
  - set_cell: {row: "P-203C/1", column: "Task", text: "Check the seal and gland drain for leaks"}
  - set_cell: {row: "P-203D/1", column: "Task", text: "Check the seal and gland drain for leaks"}
  - replace: {find: "valve over", with: "valve evenly over", paragraph: "Start P-203A in HAND"}
  - replace: {find: "valve over", with: "valve evenly over", paragraph: "Start P-203B in HAND"}
  - replace: {find: "valve over", with: "valve evenly over", paragraph: "Start P-203D in HAND"}
  - replace: {find: "a fitter", with: "the maintenance planner", paragraph: "leave P-204A off"}
  - replace: {find: "two minutes", with: "five minutes", paragraph: "Unload B-402A"}
  - replace: {find: "as a set.", with: "as a set, from one batch.", paragraph: "squeal when B-503B"}
