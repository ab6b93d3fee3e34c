# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: supply-round-on-business-days
family: negotiation
document: builtin/supply-agreement.docx
request: >-
  We act for the Buyer. I have instructions on the time limits only, so please deal with each change
  by Supplier Counsel that alters a number of Business Days, as follows.

  - If it leaves the Buyer less time in which to do something, reject it.

  - Otherwise, if it adds five Business Days or fewer, accept it.

  - If it adds more than five, neither accept nor reject: strike out their number and offer the
  original number plus five, in the same words-and-figures style, as a tracked change in your own
  name. If there is a comment on that number, reply to it with "We have offered a shorter period."

  Also accept any change, whoever made it, that does nothing but correct a spelling. Every other
  change has to stay pending exactly as it is.
tracking: required
edits:
  - reject: {author: "Supplier Counsel", paragraph: "The Buyer may cancel or reduce"}
  - reject: {author: "Supplier Counsel", paragraph: "The Buyer may reject Products that"}
  - accept: {author: "Supplier Counsel", paragraph: "“Lead Time” means twenty-five (25) Business"}
  - accept: {author: "Supplier Counsel", paragraph: "The Supplier shall acknowledge each Order"}
  - accept: {author: "Supplier Counsel", paragraph: "The Supplier shall not change the"}
  - accept: {author: "Supplier Counsel", paragraph: "The Supplier shall hand over the"}
  - accept: {author: "Guarantor Counsel", paragraph: "The guarantee is not affected by"}
  - accept: {author: "Supplier Counsel", paragraph: "A party is not liable for"}
  - replace: {find: "twenty (20)", with: "fifteen (15)", paragraph: "shall replace rejected"}
  - reply: {to: "A month without parts", text: "We have offered a shorter period."}
