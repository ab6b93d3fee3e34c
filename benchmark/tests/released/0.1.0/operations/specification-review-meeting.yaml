# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: specification-review-meeting
family: negotiation
document: builtin/product-specification-ja.docx
request: |
  The review meeting decided as follows. All of Design's changes are accepted. Those from Sales
  are rejected, except for the warranty period: leave that one pending and change their figure, on
  top of it, to two years (full-width, like theirs). Quality Assurance's change hasn't been
  discussed, so it stays pending.

  The Chinese and Korean summaries still describe the previous edition. Correct whichever of their
  figures no longer agree with the Japanese as it will then read, two-year warranty included,
  keeping their way of writing numbers. What is only proposed in comments doesn't count yet. Your
  own edits should be tracked.
tracking: required
edits:
  - accept: {author: "設計担当"}
  - reject: {author: "営業担当", paragraph: "測定値が設定範囲を外れた"}
  - reject: {author: "営業担当", text: "警報の履歴"}
  - reject: {author: "営業担当", text: "記録の消失"}
  - replace: {find: "３年間", with: "２年間"}
  - replace: {find: "32台", with: "48台"}
  - replace: {find: "32대", with: "48대"}
  - replace: {find: "8,000条", with: "16,000条"}
  - replace: {find: "8,000건", with: "16,000건"}
  - replace: {find: "起1年", with: "起2年"}
  - replace: {find: "1년", with: "2년"}
