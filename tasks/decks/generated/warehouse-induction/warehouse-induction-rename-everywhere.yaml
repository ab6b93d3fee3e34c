# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-rename-everywhere
family: rename_everywhere
document: builtin/warehouse-induction.pptx
request: "“Shift Safety Officer” is now called “Shift Safety Lead”. Please update it on every slide and in the speaker notes. Swap the name as I've written it and nothing else, even where it's also spelt out, shortened or part of a web address or picture."
tracking: either
edits:
- replace:
    find: "Shift Safety Officer"
    with: "Shift Safety Lead"
    all: true
