# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-insert-paragraph-tracked
family: insert_paragraph
document: builtin/board-minutes.docx
request: "Sorry, one more thing before this goes out. We need one more paragraph, straight after the one that starts “Resolved, unanimously, to appoint” and formatted like it. The text is “The evacuation drill on 5 September cleared the building in six minutes.”\n\nThis isn't signed off yet, so it must be tracked."
tracking: required
edits:
- insert_paragraph:
    after: "Resolved, unanimously, to appoint"
    text: "The evacuation drill on 5 September cleared the building in six minutes."
