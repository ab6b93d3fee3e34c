# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: supply-agreement-beside-field-direct
family: beside_field
document: builtin/supply-agreement.docx
request: "We have “Supplier has notified under clause” in there somewhere. Make it “Provider has notified under clause”. Only that spot, even if the same thing comes up elsewhere. Don't track it; nobody needs to review this. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "Supplier has notified under clause"
    with: "Provider has notified under clause"
