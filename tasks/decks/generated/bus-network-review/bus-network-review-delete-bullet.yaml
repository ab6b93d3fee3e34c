# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-delete-bullet
family: delete_bullet
document: builtin/bus-network-review.pptx
request: "I won't have time for the bullet that says “Operating costs were £310,000 over budget, nearly all of it overtime” on slide 3 (“The half year in brief”). Could you delete it? Leave the rest of the slide, and its notes, as they are.\n\nMuch obliged."
tracking: either
edits:
- delete_paragraph:
    containing: "Operating costs were £310,000 over budget, nearly all of it overtime"
    slide: "The half year in brief"
