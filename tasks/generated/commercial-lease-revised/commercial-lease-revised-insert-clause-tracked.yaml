# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-revised-insert-clause-tracked
family: insert_clause
document: builtin/commercial-lease-revised.docx
request: "I'm on a train and can't open the file. Please add a new numbered item straight after the one that starts “The Rent is reviewed on the fifth”, at the same level and in the same format: “For the first year the estimate is £6,900.”\n\nIf any cross-reference is affected, it must read correctly in the file you send back. It needs to show as a redline."
tracking: required
edits:
- insert_paragraph:
    after: "The Rent is reviewed on the fifth"
    text: "For the first year the estimate is £6,900."
- replace:
    find: "4.2"
    paragraph: "The Tenant may underlet the whole"
    with: "4.3"
