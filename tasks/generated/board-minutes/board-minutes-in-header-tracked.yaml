# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: board-minutes-in-header-tracked
family: in_header
document: builtin/board-minutes.docx
request: "Could you update the page header? “minutes, 17 September” becomes “minutes, 18 September”, in every header that says it. The other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- replace:
    find: "minutes, 17 September"
    story: header
    with: "minutes, 18 September"
