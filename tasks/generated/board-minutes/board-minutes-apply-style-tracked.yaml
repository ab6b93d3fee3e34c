# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-apply-style-tracked
family: apply_style
document: builtin/board-minutes.docx
request: "Following this morning's call:\n\nCould you switch the paragraph that starts “Signed as a true record by the” over to our “List Paragraph” style? The other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- set_style:
    containing: "Signed as a true record by the"
    style: "List Paragraph"
