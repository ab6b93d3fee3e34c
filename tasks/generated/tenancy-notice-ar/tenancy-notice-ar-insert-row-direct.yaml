# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tenancy-notice-ar-insert-row-direct
family: insert_row
document: builtin/tenancy-notice-ar.docx
request: "Morning. A row is missing from the table. It goes right under the “المعاينة الأولية” row and should look just like it. In column order, it has “الصيانة الأولية”, “المستأجر”, “صباح يوم التسليم”. Nothing else needs adjusting to match. No redline for this one, please: just do it. Leave the rest of the review as it stands."
tracking: forbidden
edits:
- insert_row:
    after: "المعاينة الأولية"
    cells:
    - "الصيانة الأولية"
    - "المستأجر"
    - "صباح يوم التسليم"
