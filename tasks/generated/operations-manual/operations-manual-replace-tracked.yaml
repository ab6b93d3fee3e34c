# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-replace-tracked
family: replace
document: builtin/operations-manual.docx
request: "Small fix: “B-1104B are shown in the” should read “B-1104B are presented in the”. It's in the paragraph that starts “The alarms of B-1104B are shown”. It needs to show as a redline."
tracking: required
edits:
- replace:
    find: "B-1104B are shown in the"
    with: "B-1104B are presented in the"
