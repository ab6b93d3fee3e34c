# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: commercial-lease-insert-paragraph-tracked
family: insert_paragraph
document: builtin/commercial-lease.docx
request: "Could you put “Vehicles must keep to 5 miles an hour and must not wait in the fire lane.” in as a paragraph of its own, right below the one that starts “Unit 7, Tannery Yard, Frome, edged”? It should look the same as that one. The other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- insert_paragraph:
    after: "Unit 7, Tannery Yard, Frome, edged"
    text: "Vehicles must keep to 5 miles an hour and must not wait in the fire lane."
