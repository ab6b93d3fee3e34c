# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-duplicate-slide
family: duplicate_slide
document: builtin/warehouse-induction.pptx
request: "From yesterday's dry run:\n\nPlease duplicate slide 2 (“Five rules that never bend”), put the copy straight after it, and title the copy “Five rules that never bend (2)”. Apart from that it should be identical, down to any speaker notes and animation. Editing the copy later mustn't change the original."
tracking: either
edits:
- duplicate_slide:
    after: "Five rules that never bend"
    slide: "Five rules that never bend"
    title: "Five rules that never bend (2)"
