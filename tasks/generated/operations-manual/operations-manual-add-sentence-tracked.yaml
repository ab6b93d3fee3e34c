# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: operations-manual-add-sentence-tracked
family: add_sentence
document: builtin/operations-manual.docx
request: "At the end of the paragraph that starts “A squeal when B-1104B starts”, please add this sentence, in the same paragraph and with one space before it: “Start P-1001B in HAND against a closed delivery valve, and open the valve over 25 seconds.”\n\nIt needs to show as a redline.\n\nMany thanks."
tracking: required
edits:
- replace:
    find: "belts as a set."
    paragraph: "A squeal when B-1104B starts"
    with: "belts as a set. Start P-1001B in HAND against a closed delivery valve, and open the valve over 25 seconds."
