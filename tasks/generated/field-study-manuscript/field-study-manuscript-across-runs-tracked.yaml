# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-across-runs-tracked
family: across_runs
document: builtin/field-study-manuscript.docx
request: "Morning. One correction: for “Spring yielded 1,030 beetles and”, read “Spring yielded 1,040 beetles and”. Just that one place. This isn't signed off yet, so it must be tracked."
tracking: required
edits:
- replace:
    find: "Spring yielded 1,030 beetles and"
    with: "Spring yielded 1,040 beetles and"
