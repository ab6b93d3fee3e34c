# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manual-merge-analyser-steps
family: renumbering
document: builtin/operations-manual.docx
request: |
  An instrument with no battery reserve goes blind the moment it is isolated, so holding its value
  and starting hand samples must be done together. For just those instruments, run the two
  isolating steps into one numbered step: both sentences as they stand, in the same order, with a
  space between them. Then correct the step numbers that are quoted underneath, keeping them as
  live references. Please track the changes.
tracking: required
edits:
  - join_paragraphs: {containing: "last good value of A-205A"}
  - replace: {find: "at step 5", with: "at step 4", paragraph: "If A-205A responds"}
  - replace: {find: "back to step 4", with: "back to step 3", paragraph: "If A-205A responds"}
  - replace: {find: "until step 6", with: "until step 5", paragraph: "If A-205A responds"}
  - join_paragraphs: {containing: "last good value of A-504B"}
  - replace: {find: "at step 5", with: "at step 4", paragraph: "If A-504B responds"}
  - replace: {find: "back to step 4", with: "back to step 3", paragraph: "If A-504B responds"}
  - replace: {find: "until step 6", with: "until step 5", paragraph: "If A-504B responds"}
  - join_paragraphs: {containing: "last good value of A-605A"}
  - replace: {find: "at step 5", with: "at step 4", paragraph: "If A-605A responds"}
  - replace: {find: "back to step 4", with: "back to step 3", paragraph: "If A-605A responds"}
  - replace: {find: "until step 6", with: "until step 5", paragraph: "If A-605A responds"}
  - join_paragraphs: {containing: "last good value of A-704A"}
  - replace: {find: "at step 5", with: "at step 4", paragraph: "If A-704A responds"}
  - replace: {find: "back to step 4", with: "back to step 3", paragraph: "If A-704A responds"}
  - replace: {find: "until step 6", with: "until step 5", paragraph: "If A-704A responds"}
  - join_paragraphs: {containing: "last good value of A-704C"}
  - replace: {find: "at step 5", with: "at step 4", paragraph: "If A-704C responds"}
  - replace: {find: "back to step 4", with: "back to step 3", paragraph: "If A-704C responds"}
  - replace: {find: "until step 6", with: "until step 5", paragraph: "If A-704C responds"}
  - join_paragraphs: {containing: "last good value of A-1005A"}
  - replace: {find: "at step 5", with: "at step 4", paragraph: "If A-1005A responds"}
  - replace: {find: "back to step 4", with: "back to step 3", paragraph: "If A-1005A responds"}
  - replace: {find: "until step 6", with: "until step 5", paragraph: "If A-1005A responds"}
  - join_paragraphs: {containing: "last good value of A-1005B"}
  - replace: {find: "at step 5", with: "at step 4", paragraph: "If A-1005B responds"}
  - replace: {find: "back to step 4", with: "back to step 3", paragraph: "If A-1005B responds"}
  - replace: {find: "until step 6", with: "until step 5", paragraph: "If A-1005B responds"}
