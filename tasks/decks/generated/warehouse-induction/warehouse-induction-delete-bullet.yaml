# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: warehouse-induction-delete-bullet
family: delete_bullet
document: builtin/warehouse-induction.pptx
request: "On slide 2 (“Five rules that never bend”), please take out the whole bullet that says “Never climb the racking”. Leave the rest of the slide, and its notes, as they are.\n\nMuch obliged."
tracking: either
edits:
- delete_paragraph:
    containing: "Never climb the racking"
    slide: "Five rules that never bend"
