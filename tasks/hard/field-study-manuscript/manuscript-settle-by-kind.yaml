# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manuscript-settle-by-kind
family: negotiation
document: builtin/field-study-manuscript.docx
request: |
  Too much red in this to read. Please thin it out by these rules, and do nothing else:

  - A change that just swaps one number for another, in digits or in words, has been checked against
    the notebooks. Accept it, wherever it is and whoever made it.
  - A change that adds or removes a whole paragraph needs all the authors' agreement, and we don't
    have it. Reject it.
  - Formatting changes: accept if it's a species name, otherwise reject.
  - Of what remains, reject the Senior Author's and leave everybody else's pending. Where the Senior
    Author trimmed someone else's addition, that means the trimmed words come back as part of that
    pending addition.
tracking: either
edits:
  - accept: {author: "Statistician", paragraph: "Drainage ditches have been"}
  - accept: {author: "Field Coordinator", text: "1,600"}
  - accept: {author: "Field Coordinator", text: "1,750"}
  - accept: {author: "Field Coordinator", text: "2017"}
  - accept: {author: "Field Coordinator", text: "2018"}
  - accept: {author: "Field Coordinator", paragraph: "plastic cup"}
  - accept: {author: "Statistician", text: "0.03"}
  - accept: {author: "Statistician", text: "0.02"}
  - accept: {author: "Statistician", text: "0.58"}
  - accept: {author: "Statistician", text: "0.62"}
  - accept: {author: "Field Coordinator", paragraph: "years of blocking"}
  - accept: {author: "Field Coordinator", paragraph: "Contractors avoided"}
  - accept: {author: "Field Coordinator", paragraph: "We thank the tenants"}
  - reject: {author: "Field Coordinator", paragraph: "Voucher specimens"}
  - reject: {author: "Statistician", paragraph: "Terms were dropped"}
  - accept: {author: "Field Coordinator", paragraph: "Among the generalists"}
  - reject: {author: "Senior Author"}
