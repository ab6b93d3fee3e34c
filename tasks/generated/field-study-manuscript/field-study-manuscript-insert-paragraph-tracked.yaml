# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-insert-paragraph-tracked
family: insert_paragraph
document: builtin/field-study-manuscript.docx
request: "Could you put “The contrast was dramatic for Agonum ericeti, of which 238 were taken beside blocked ditches and 61 beside open ones.” in as a paragraph of its own, right below the one that contains “blocked plots, but the difference”? It should look the same as that one. The other side has to see what we did, so keep Track Changes on."
tracking: required
edits:
- insert_paragraph:
    after: "blocked plots, but the difference"
    text: "The contrast was dramatic for Agonum ericeti, of which 238 were taken beside blocked ditches and 61 beside open ones."
