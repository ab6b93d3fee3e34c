# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-move-clause-direct
family: move_clause
document: builtin/board-minutes.docx
request: "Following this morning's call:\n\nPlease move the numbered item that starts “The minutes of the meeting of” to straight after the one that starts “The Chair welcomed everyone and”, and let the numbers follow the new order. If any cross-reference is affected, it must read correctly in the file you send back. Do it with Track Changes off. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- move_paragraphs:
    after: "The Chair welcomed everyone and"
    first: "The minutes of the meeting of"
