# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-insert-paragraph-tracked
family: insert_paragraph
document: builtin/board-minutes.docx
request: "I'm on a train and can't open the file. After the paragraph that starts “Resolved, unanimously, to appoint”, please add a new one in the same format: “The evacuation drill on 5 September cleared the building in six minutes.”\n\nThe other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- insert_paragraph:
    after: "Resolved, unanimously, to appoint"
    text: "The evacuation drill on 5 September cleared the building in six minutes."
