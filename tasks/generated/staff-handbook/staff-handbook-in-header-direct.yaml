# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-in-header-direct
family: in_header
document: builtin/staff-handbook.docx
request: "Sorry, one more thing before this goes out. The header says “Staff Handbook: tables”. It should say “Personnel Handbook: tables”, on every page that has it. It's already agreed, so do it directly, not as a tracked change."
tracking: forbidden
edits:
- replace:
    find: "Staff Handbook: tables"
    story: header
    with: "Personnel Handbook: tables"
