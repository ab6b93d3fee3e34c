# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: tender-response-cut-sentence-tracked
family: cut_sentence
document: builtin/tender-response.docx
request: "The sentence “We start with the smallest depot, so that lessons are learnt where they cost least.” adds nothing. Could you take it out, without rewording around it? It needs to show as a redline."
tracking: required
edits:
- replace:
    find: "We start with the smallest depot, so that lessons are learnt where they cost least. "
    with: ""
