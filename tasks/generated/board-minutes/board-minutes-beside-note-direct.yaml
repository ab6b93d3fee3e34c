# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-beside-note-direct
family: beside_note
document: builtin/board-minutes.docx
request: "Morning. Where it says “of £27,000”, it ought to say “of £29,000”. Could you put that right? Only that spot, even if the same thing comes up elsewhere. Do it with Track Changes off. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "of £27,000"
    with: "of £29,000"
