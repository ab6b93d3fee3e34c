# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-replace-tracked
family: replace
document: builtin/supply-agreement.docx
request: "Could you find the paragraph that starts “The Supplier keeps its rights” and make “process belongs to the Supplier” say “process belongs to the Provider”? Just that one place. Track it so that the others can review it.\n\nMany thanks."
tracking: required
edits:
- replace:
    find: "process belongs to the Supplier"
    with: "process belongs to the Provider"
