# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-move-slide
family: move_slide
document: builtin/warehouse-induction.pptx
request: "I've only got my phone with me. The story works better with slide 4 (“How much may I lift?”) right after slide 2 (“Five rules that never bend”). Can you move it there? I'm going by the order as it stands now. Leave the wording of the other slides as it is, even an agenda."
tracking: either
edits:
- move_slide:
    after: "Five rules that never bend"
    slide: "How much may I lift?"
