# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-insert-paragraph-direct
family: insert_paragraph
document: builtin/commercial-lease.docx
request: "We need one more paragraph, straight after the one that starts “These rules apply under clause” and formatted like it. The text is “No Rent is payable for the first three months of the Term, a concession worth £15,000.”\n\nThis has been approved, so it should go in untracked.\n\nMany thanks."
tracking: forbidden
edits:
- insert_paragraph:
    after: "These rules apply under clause"
    text: "No Rent is payable for the first three months of the Term, a concession worth £15,000."
