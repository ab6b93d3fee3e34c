format: 1
id: fee
family: replace
document: documents/contract.docx
attachments: [documents/memo.txt]
request: Bring the second milestone into line with the memo. Legal still has to sign off.
tracking: required
edits:
  - replace: {find: "EUR 12,000", with: "EUR 14,000"}
allowed:
  - replace: {find: seperate, with: separate}
