# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-under-comment-tracked
family: under_comment
document: builtin/services-agreement.docx
request: "Kindly amend the paragraph that starts “The Customer shall test each” by replacing “(10) Business Days of receiving” with “(10) Business Weeks of receiving”. Don't carry it through to anywhere else. No need to answer or close the comment there. This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- replace:
    find: "(10) Business Days of receiving"
    with: "(10) Business Weeks of receiving"
