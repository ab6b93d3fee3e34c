# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-move-paragraph-direct
family: move_paragraph
document: builtin/tender-response.docx
request: "Dear colleague,\n\nCould you take the paragraph that starts “Return date: 12 noon on 20 November” and put it right after the one that starts “Managed fleet charging service”, wording unchanged? Leave the blank lines around it just as they are, with none added or taken away. Don't track it; nobody needs to review this. Leave the rest of the review as it stands.\n\nKind regards"
tracking: forbidden
edits:
- move_paragraphs:
    after: "Managed fleet charging service"
    first: "Return date: 12 noon on 20 November"
