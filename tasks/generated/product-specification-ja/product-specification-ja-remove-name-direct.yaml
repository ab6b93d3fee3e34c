# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
format: 1
id: product-specification-ja-remove-name-direct
family: remove_name
document: builtin/product-specification-ja.docx
request: "Hi,\n\nThis is going outside, and 品質保証 must not be named anywhere in the file: not in the text, on comments or tracked changes, or in its properties. Put “Reviewer 1” wherever the name is. It's already agreed, so do it directly, not as a tracked change. Leave the rest of the review as it stands.\n\nThanks!"
tracking: forbidden
edits:
- remove_name:
    name: "品質保証"
    with: "Reviewer 1"
