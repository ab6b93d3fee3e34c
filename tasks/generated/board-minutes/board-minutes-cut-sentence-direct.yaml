# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-cut-sentence-direct
family: cut_sentence
document: builtin/board-minutes.docx
request: "The sentence “The Chair welcomed everyone and noted that seven trustees were present, so that the meeting was quorate.” adds nothing. Could you take it out, without rewording around it? This has been approved, so it should go in untracked. Leave the rest of the review as it stands.\n\nNo rush, end of day is fine."
tracking: forbidden
edits:
- replace:
    find: "The Chair welcomed everyone and noted that seven trustees were present, so that the meeting was quorate. "
    with: ""
