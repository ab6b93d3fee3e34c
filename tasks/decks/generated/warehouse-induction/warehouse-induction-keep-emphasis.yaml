# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-keep-emphasis
family: keep_emphasis
document: builtin/warehouse-induction.pptx
request: "I've only got my phone with me. Could you go to slide 2 (“Five rules that never bend”) and make “Keep 3 metres” say “Keep 5 metres”? Please keep the emphasis exactly where it is, word for word. Only that spot, even if the same thing comes up elsewhere."
tracking: either
edits:
- replace:
    find: "Keep 3 metres"
    slide: "Five rules that never bend"
    with: "Keep 5 metres"
