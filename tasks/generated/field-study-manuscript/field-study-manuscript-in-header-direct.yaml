# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-in-header-direct
family: in_header
document: builtin/field-study-manuscript.docx
request: "The header says “and ground beetles”. It should say “and fund beetles”, on every page that has it. Leave the main text as it is. It's already agreed, so do it directly, not as a tracked change. Any changes that are already pending stay pending.\n\nNo rush, end of day is fine."
tracking: forbidden
edits:
- replace:
    find: "and ground beetles"
    story: header
    with: "and fund beetles"
