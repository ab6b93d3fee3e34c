# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: staff-handbook-insert-clause-direct
family: insert_clause
document: builtin/staff-handbook.docx
request: "I'm on a train and can't open the file. We've agreed one more point. It gets its own number, right after the item that starts “It is paid with your next salary”, looks like that one, and reads “Enter the claim on the staff portal within 20 days of the journey.”\n\nIf any cross-reference is affected, it must read correctly in the file you send back. No redline for this one, please: just do it."
tracking: forbidden
edits:
- insert_paragraph:
    after: "It is paid with your next salary"
    text: "Enter the claim on the staff portal within 20 days of the journey."
