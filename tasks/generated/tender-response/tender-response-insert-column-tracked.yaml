# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-insert-column-tracked
family: insert_column
document: builtin/tender-response.docx
request: "Please add a column straight after “Element” in the table that has that heading, formatted like that column. Head it “Weight”. Going down: “84”, “25”, “25”, “58”, “69”, “14”. Where a merged cell runs across that point, just widen it; those rows aren't in my list. Nothing else needs adjusting to match. It needs to show as a redline.\n\nNo rush, end of day is fine."
tracking: required
edits:
- insert_column:
    after: Element
    cells:
    - Weight
    - "84"
    - "25"
    - "25"
    - "58"
    - "69"
    - "14"
    - ""
