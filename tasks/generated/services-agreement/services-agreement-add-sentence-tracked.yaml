# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: services-agreement-add-sentence-tracked
family: add_sentence
document: builtin/services-agreement.docx
request: "Dear colleague,\n\nAt the end of the paragraph that starts “The Supplier shall maintain professional”, please add this sentence, in the same paragraph and with one space before it: “The Customer runs four refrigerated warehouses and keeps its stock and temperature records in a system that its maker will stop supporting at the end of 2027.”\n\nIt needs to show as a redline.\n\nKind regards"
tracking: required
edits:
- replace:
    find: "it provides the Services."
    paragraph: "The Supplier shall maintain professional"
    with: "it provides the Services. The Customer runs four refrigerated warehouses and keeps its stock and temperature records in a system that its maker will stop supporting at the end of 2027."
