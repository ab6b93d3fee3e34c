# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manual-prove-seat-first
family: clause_move
document: builtin/operations-manual.docx
request: |
  On the big actuated valves, 600 mm bore and over, the fitters want to know that the seat is
  holding while they can still drive the valve. In the isolating procedure for each of those, move
  the step about opening the drain so that it comes directly before the step that opens the
  isolator.

  Every step number quoted below the procedure has to go on pointing at the same instruction as it
  does now, as a working cross-reference, and show that instruction's new number. Track it all for
  the Authorised Person.
tracking: required
edits:
  - move_paragraphs: {first: "Open the drain beside V-703A", before: "Open the isolator for V-703A"}
  - replace: {find: "at step 4", with: "at step 5", paragraph: "If V-703A responds"}
  - replace: {find: "back to step 3", with: "back to step 4", paragraph: "If V-703A responds"}
  - replace: {find: "until step 6", with: "until step 3", paragraph: "If V-703A responds"}
  - move_paragraphs: {first: "Open the drain beside V-703B", before: "Open the isolator for V-703B"}
  - replace: {find: "at step 4", with: "at step 5", paragraph: "If V-703B responds"}
  - replace: {find: "back to step 3", with: "back to step 4", paragraph: "If V-703B responds"}
  - replace: {find: "until step 6", with: "until step 3", paragraph: "If V-703B responds"}
  - move_paragraphs: {first: "Open the drain beside V-904A", before: "Open the isolator for V-904A"}
  - replace: {find: "at step 4", with: "at step 5", paragraph: "If V-904A responds"}
  - replace: {find: "back to step 3", with: "back to step 4", paragraph: "If V-904A responds"}
  - replace: {find: "until step 6", with: "until step 3", paragraph: "If V-904A responds"}
  - move_paragraphs: {first: "Open the drain beside V-904B", before: "Open the isolator for V-904B"}
  - replace: {find: "at step 4", with: "at step 5", paragraph: "If V-904B responds"}
  - replace: {find: "back to step 3", with: "back to step 4", paragraph: "If V-904B responds"}
  - replace: {find: "until step 6", with: "until step 3", paragraph: "If V-904B responds"}
  - move_paragraphs: {first: "Open the drain beside V-1105A", before: "Open the isolator for V-1105A"}
  - replace: {find: "at step 4", with: "at step 5", paragraph: "If V-1105A responds"}
  - replace: {find: "back to step 3", with: "back to step 4", paragraph: "If V-1105A responds"}
  - replace: {find: "until step 6", with: "until step 3", paragraph: "If V-1105A responds"}
