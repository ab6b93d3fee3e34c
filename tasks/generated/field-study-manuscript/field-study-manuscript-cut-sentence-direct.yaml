# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: field-study-manuscript-cut-sentence-direct
family: cut_sentence
document: builtin/field-study-manuscript.docx
request: "I'm on a train and can't open the file. Please cut this sentence, and keep the rest of its paragraph: “We sank a perforated tube at the centre of each plot and read it every two weeks from April to October.”\n\nIt's already agreed, so do it directly, not as a tracked change. Any changes that are already pending stay pending."
tracking: forbidden
edits:
- replace:
    find: "We sank a perforated tube at the centre of each plot and read it every two weeks from April to October. "
    with: ""
