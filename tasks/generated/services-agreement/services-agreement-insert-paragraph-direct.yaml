# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-insert-paragraph-direct
family: insert_paragraph
document: builtin/services-agreement.docx
request: "We need one more paragraph, straight after the one that starts “Each person who signs below confirms” and formatted like it. The text is “The Customer runs four refrigerated warehouses and keeps its stock and temperature records in a system that its maker will stop supporting at the end of 2027.”\n\nThis has been approved, so it should go in untracked. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- insert_paragraph:
    after: "Each person who signs below confirms"
    text: "The Customer runs four refrigerated warehouses and keeps its stock and temperature records in a system that its maker will stop supporting at the end of 2027."
