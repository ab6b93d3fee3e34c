# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-insert-paragraph-direct
family: insert_paragraph
document: builtin/operations-manual.docx
request: "Could you put “Start P-1101A in HAND against a closed delivery valve, and open the valve over 65 seconds.” in as a paragraph of its own, right below the one that starts “If D-701C runs but delivers nothing”? It should look the same as that one. Don't track it; nobody needs to review this. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- insert_paragraph:
    after: "If D-701C runs but delivers nothing"
    text: "Start P-1101A in HAND against a closed delivery valve, and open the valve over 65 seconds."
