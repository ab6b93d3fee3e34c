id: typo
document: documents/contract.docx
request: Fix “seperate” quietly, not as a tracked change.
tracking: forbidden
edits:
  - replace: {find: seperate, with: separate}
