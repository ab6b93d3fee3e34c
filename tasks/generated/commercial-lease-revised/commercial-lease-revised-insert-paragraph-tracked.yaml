# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-insert-paragraph-tracked
family: insert_paragraph
document: builtin/commercial-lease-revised.docx
request: "Dear colleague,\n\nAfter the paragraph that starts “The Initial Rent was worked out”, please add a new one in the same format: “A sum that is more than seven days late bears interest at 7% above base rate from the day on which it fell due.”\n\nIt needs to show as a redline.\n\nKind regards"
tracking: required
edits:
- insert_paragraph:
    after: "The Initial Rent was worked out"
    text: "A sum that is more than seven days late bears interest at 7% above base rate from the day on which it fell due."
