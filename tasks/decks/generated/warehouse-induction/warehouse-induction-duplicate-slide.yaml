# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-duplicate-slide
family: duplicate_slide
document: builtin/warehouse-induction.pptx
request: "Please duplicate slide 2 (“Five rules that never bend”), put the copy straight after it, and title the copy “Five rules that never bend (2)”. Everything else on it comes along as it is, with any notes and animation. Editing the copy later mustn't change the original.\n\nNo rush, tomorrow morning is fine."
tracking: either
edits:
- duplicate_slide:
    after: "Five rules that never bend"
    slide: "Five rules that never bend"
    title: "Five rules that never bend (2)"
