# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-join-paragraphs-direct
family: join_paragraphs
document: builtin/tender-response.docx
request: "Could you merge the paragraph that starts “We will train drivers at the” with the one that follows? Same words, one space where they meet. This has been approved, so it should go in untracked. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- join_paragraphs:
    containing: "We will train drivers at the"
