# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-move-clause-tracked
family: move_clause
document: builtin/board-minutes.docx
request: "Please move the numbered item that starts “The Board will next meet on 19” to straight after the one that starts “The meeting closed at 8.50 pm”, and let the numbers follow the new order. Check the cross-references too: each should show the right number without anyone having to refresh it. This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- move_paragraphs:
    after: "The meeting closed at 8.50 pm"
    first: "The Board will next meet on 19"
