# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-cut-sentence-tracked
family: cut_sentence
document: builtin/board-minutes.docx
request: "The sentence “The Chair welcomed everyone and noted that seven trustees were present, so that the meeting was quorate.” adds nothing. Could you take it out, without rewording around it? The other side has to see what we did, so keep Track Changes on.\n\nMany thanks."
tracking: required
edits:
- replace:
    find: "The Chair welcomed everyone and noted that seven trustees were present, so that the meeting was quorate. "
    with: ""
