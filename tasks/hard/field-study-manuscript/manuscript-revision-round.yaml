# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manuscript-revision-round
family: negotiation
document: builtin/field-study-manuscript.docx
request: |
  This goes back to the journal on Friday. Please do the whole round for me.

  First the co-authors' tracked changes. Accept all of the Statistician's. Reject the Senior
  Author's in the Abstract, Results and Discussion (subsections included) and accept the ones
  elsewhere. Accept the Field Coordinator's, except that anything of theirs in a table or a footnote
  stays pending until I've seen the notebooks.

  Then the open comment threads. Make whatever change each thread ends up agreeing on, as a tracked
  change of your own; an unanswered suggestion counts as agreed. Reply "Changed as agreed." and
  resolve the thread. Where a thread ends with nothing to change, reply "Left as it was." and
  resolve it. The one exception is the climate paragraph, which I'm going to appeal: leave its text
  alone, reply "We would like to discuss this." and keep that thread open. One reply per thread, and
  nothing on any that is already resolved.
tracking: required
edits:
  - accept: {author: "Statistician"}
  - reject: {author: "Senior Author", paragraph: "Drainage ditches have been"}
  - reject: {author: "Senior Author", paragraph: "The estimates are given"}
  - reject: {author: "Senior Author", paragraph: "years of blocking"}
  - reject: {author: "Senior Author", paragraph: "Even so, we know"}
  - reject: {author: "Senior Author", paragraph: "None of these adds"}
  - accept: {author: "Senior Author"}
  - accept: {author: "Field Coordinator", paragraph: "The hydrological effects"}
  - accept: {author: "Field Coordinator", paragraph: "is a plateau of"}
  - accept: {author: "Field Coordinator", paragraph: "plastic cup"}
  - accept: {author: "Field Coordinator", paragraph: "Voucher specimens"}
  - accept: {author: "Field Coordinator", paragraph: "Among the generalists"}
  - accept: {author: "Field Coordinator", paragraph: "years of blocking"}
  - accept: {author: "Field Coordinator", paragraph: "We thank the tenants"}
  - replace: {find: "proves", with: "appears"}
  - replace: {find: "easy to catch", with: "readily sampled"}
  - set_cell: {row: "Tarn Head", column: "Peat depth (m)", text: "3.6"}
  - replace: {find: "1.8-3.4", with: "1.8-3.6"}
  - replace: {find: "two weeks", with: "15 days", paragraph: "Traps were open for", all: true}
  - replace: {find: "dramatic", with: "clear"}
  - replace: {find: "insignificant", with: "not significant"}
  - replace: {find: "a single year", with: "one year only"}
  - replace: {find: "a control", with: "a benchmark", paragraph: "Keep some ditches"}
  - replace: {find: "available on request", with: "in the same archive"}
  - reply: {to: "observational study proves", text: "Changed as agreed."}
  - resolve: {comment: "observational study proves"}
  - reply: {to: "Too casual", text: "Changed as agreed."}
  - resolve: {comment: "Too casual"}
  - reply: {to: "old probe survey", text: "Changed as agreed."}
  - resolve: {comment: "old probe survey"}
  - reply: {to: "Give this in days", text: "Changed as agreed."}
  - resolve: {comment: "Give this in days"}
  - reply: {to: "Please use “marked”", text: "Changed as agreed."}
  - resolve: {comment: "Please use “marked”"}
  - reply: {to: "You mean “not significant”", text: "Changed as agreed."}
  - resolve: {comment: "You mean “not significant”"}
  - reply: {to: "I would drop this paragraph", text: "Changed as agreed."}
  - resolve: {comment: "I would drop this paragraph"}
  - reply: {to: "Perhaps “a benchmark”", text: "Changed as agreed."}
  - resolve: {comment: "Perhaps “a benchmark”"}
  - reply: {to: "Journal policy does not", text: "Changed as agreed."}
  - resolve: {comment: "Journal policy does not"}
  - reply: {to: "Say “unknown”", text: "Left as it was."}
  - resolve: {comment: "Say “unknown”"}
  - reply: {to: "This paragraph is speculation", text: "We would like to discuss this."}
allowed:
  - replace: {find: "two weeks", with: "15 days", paragraph: "flooded once"}
