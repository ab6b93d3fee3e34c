# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-under-comment-direct
family: under_comment
document: builtin/services-agreement.docx
request: "In the paragraph that starts “The Customer shall test each”, please change “(10) Business Days of receiving” to “(10) Business Weeks of receiving”. Just that one place. No need to answer or close the comment there. This has been approved, so it should go in untracked. Any changes that are already pending stay pending.\n\nNo rush, end of day is fine."
tracking: forbidden
edits:
- replace:
    find: "(10) Business Days of receiving"
    with: "(10) Business Weeks of receiving"
