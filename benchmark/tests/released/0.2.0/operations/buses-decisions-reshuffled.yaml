# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: buses-decisions-reshuffled
family: knock_on
document: builtin/bus-network-review.pptx
tracking: either
request: >
  On the decisions slide, the student pass has been settled, so delete that bullet. And put a new one
  at the very top, in the same style: “Note the half-year results”. The two that remain must still
  come in on their own clicks.
edits:
  - delete_paragraph: {containing: Keep the student pass}
  - insert_paragraph: {before: Approve a recruitment bonus, text: Note the half-year results}
