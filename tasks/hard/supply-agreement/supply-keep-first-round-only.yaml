# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: supply-keep-first-round-only
family: negotiation
document: builtin/supply-agreement.docx
request: >-
  The Supplier has withdrawn the mark-up that its counsel sent on 26 May, and in return we have
  conceded the one of 4 May. Please reject everything that Supplier Counsel changed on 26 May and
  accept everything that they changed on 4 May, wherever in the file it is.

  One exception: where Buyer Legal has struck out wording that Supplier Counsel put in, that point
  is still open, so every change in that numbered paragraph stays pending, whoever made it. Buyer
  Legal's and Guarantor Counsel's own changes all stay pending too, and so do the comments.
tracking: either
edits:
  - reject: {author: "Supplier Counsel", paragraph: "The Buyer may cancel or reduce"}
  - reject: {author: "Supplier Counsel", text: "10%", paragraph: "If an Order is late, the"}
  - reject: {author: "Supplier Counsel", text: "8%", paragraph: "If an Order is late, the"}
  - reject: {author: "Supplier Counsel", paragraph: "The Supplier warrants that, for twenty-four"}
  - reject: {author: "Supplier Counsel", paragraph: "The Buyer may inspect the Supplier’s"}
  - reject: {author: "Supplier Counsel", paragraph: "A sum that is not paid"}
  - reject: {author: "Supplier Counsel", paragraph: "The Supplier shall hand over the"}
  - reject: {author: "Supplier Counsel", text: ", including the cost of advertising it", paragraph: "So far as a recall is"}
  - reject: {author: "Supplier Counsel", paragraph: "Subject to clause 14.1, the Buyer’s"}
  - reject: {author: "Supplier Counsel", paragraph: "A party is not liable for"}
  - reject: {author: "Supplier Counsel", paragraph: "commits a material breach and does"}
  - reject: {author: "Supplier Counsel", paragraph: "92%"}
  - reject: {author: "Supplier Counsel", paragraph: " The index is the monthly"}
  - accept: {author: "Supplier Counsel", paragraph: "“Business Day” means a day other"}
  - accept: {author: "Supplier Counsel", paragraph: "“Lead Time” means twenty-five (25) Business"}
  - accept: {author: "Supplier Counsel", paragraph: "This Agreement begins on its date"}
  - accept: {author: "Supplier Counsel", paragraph: "The Supplier shall acknowledge each Order"}
  - accept: {author: "Supplier Counsel", paragraph: "If an Order is late, the"}
  - accept: {author: "Supplier Counsel", paragraph: "The Buyer may reject Products that"}
  - accept: {author: "Supplier Counsel", paragraph: "The Supplier shall replace rejected Products"}
  - accept: {author: "Supplier Counsel", paragraph: "The Supplier shall not change the"}
  - accept: {author: "Supplier Counsel", paragraph: "After that, the Buyer or the"}
  - accept: {author: "Supplier Counsel", paragraph: "The Buyer shall pay each valid"}
  - accept: {author: "Supplier Counsel", paragraph: "The Supplier shall not charge the"}
  - accept: {author: "Supplier Counsel", paragraph: "So far as a recall is"}
  - accept: {author: "Supplier Counsel", paragraph: "A shortage of resin, or a"}
  - accept: {author: "Supplier Counsel", text: "Prototype spout"}
