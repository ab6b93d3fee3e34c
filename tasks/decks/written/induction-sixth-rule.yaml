# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: induction-sixth-rule
family: knock_on
document: builtin/warehouse-induction.pptx
tracking: either
request: >
  Phones are becoming a rule after all. Please add “Keep your phone in your locker” to the numbered
  rules, styled like the rest and second from last, and correct the number in that slide's title,
  spelt out as it is now. The existing rules must still appear click by click. Leave the comments.
edits:
  - insert_paragraph: {before: Stop any job that looks unsafe, text: Keep your phone in your locker}
  - replace: {find: Five rules, with: Six rules}
