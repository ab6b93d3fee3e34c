# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: bus-network-review-delete-bullet
family: delete_bullet
document: builtin/bus-network-review.pptx
request: "Good afternoon,\n\nI won't have time for the bullet that says “Drivers are rated helpful or very helpful by most customers” on the slide titled “What passengers told us”. Could you delete it? Nothing else changes, in the notes either.\n\nWith best wishes"
tracking: either
edits:
- delete_paragraph:
    containing: "Drivers are rated helpful or very helpful by most customers"
    slide: "What passengers told us"
