# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-add-bullets
family: add_bullets
document: builtin/warehouse-induction.pptx
request: "Hi,\n\nCould you extend the list on slide 2 (“Five rules that never bend”)? Straight below the point that says “Stop any job that looks unsafe”, and looking just like it, I'd like these, one bullet each:\n“Feedback so far has been positive”\n“Costs are still being estimated”\n\nIt all has to fit in the box. Don't move or resize anything, or change font sizes by hand.\n\nThanks!"
tracking: either
edits:
- insert_paragraph:
    after: "Stop any job that looks unsafe"
    text: "Feedback so far has been positive"
    slide: "Five rules that never bend"
- insert_paragraph:
    after: "Stop any job that looks unsafe"
    text: "Costs are still being estimated"
    slide: "Five rules that never bend"
