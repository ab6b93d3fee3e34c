# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: supply-ready-for-translation
family: by_meaning
document: builtin/supply-agreement.docx
request: |
  The translators want the English made unambiguous before they start on the German. Please track
  the following through the clauses, Schedules and notes, including wording that is still somebody's
  pending insertion. Do not accept or reject anything, and leave struck-out text and the comments as
  they are.

  1. Where "it" or "its" stands for the Buyer, the Supplier, the Guarantor, the Tooling or this
     Agreement, write that name instead ("the Buyer", "the Buyer’s", "this Agreement", "this
     Agreement’s" and so on), however repetitive it gets. "Its own" always stays. So does a pronoun
     that stands for anything else, or for whichever party it happens to be.
  2. "Shall" becomes "must" where the duty is the Supplier's alone, and "will" where it is the
     Buyer's alone or the Guarantor's alone. Where it falls on more than one party, or on anyone
     else, "shall" stays. An existing "must" or "will" stays.
  3. "May" becomes "is entitled to" where the one who may act is the Buyer alone or the Supplier
     alone. In those cases "may not" becomes "must not", and "may also" becomes "is also entitled
     to". Every other "may" stays.

  No other rewording, please.
tracking: required
edits:
  - replace: {find: "its", with: "this Agreement’s", paragraph: "This Agreement begins on"}
  - replace: {find: "it is", with: "this Agreement is", paragraph: "This Agreement begins on"}
  - replace: {find: "It", with: "This Agreement", paragraph: "It then renews for"}
  - replace: {find: "shall", with: "will", paragraph: "By the fifth Business"}
  - replace: {find: "its", with: "the Buyer’s", paragraph: "By the fifth Business"}
  - replace: {find: "may", with: "is entitled to", paragraph: "The Buyer may place"}
  - replace: {find: "its", with: "the Buyer’s", paragraph: "The Buyer may place"}
  - replace: {find: "shall", with: "must", paragraph: "The Supplier shall acknowledge"}
  - replace: {find: "may", with: "is entitled to", paragraph: "The Supplier shall acknowledge"}
  - replace: {find: "shall", with: "will", paragraph: "In each Contract Year"}
  - replace: {find: "If it", with: "If the Buyer"}
  - replace: {find: "that it", with: "that the Supplier", paragraph: "In each Contract Year"}
  - replace: {find: "may", with: "is entitled to", paragraph: "The Buyer may cancel"}
  - replace: {find: "shall", with: "must", paragraph: "The Supplier shall deliver"}
  - replace: {find: "shall", with: "must", paragraph: "With each delivery the"}
  - replace: {find: "its", with: "the Supplier’s", paragraph: "a certificate of conformity"}
  - replace: {find: "shall", with: "must", paragraph: "If an Order is"}
  - replace: {find: "may", with: "must", paragraph: "The Supplier may not"}
  - replace: {find: "shall", with: "must", paragraph: "The Supplier shall hold", all: true}
  - replace: {find: "its", with: "the Supplier’s", paragraph: "The Supplier shall hold"}
  - replace: {find: "shall", with: "will", paragraph: "Returnable crates remain the"}
  - replace: {find: "shall", with: "must", paragraph: "The Supplier shall test", all: true}
  - replace: {find: "may", with: "is entitled to", paragraph: "The Buyer may reject"}
  - replace: {find: "shall", with: "must", paragraph: "The Supplier shall replace", all: true}
  - replace: {find: "shall", with: "must", paragraph: "The Supplier shall not change", all: true}
  - replace: {find: "may", with: "is entitled to", paragraph: "The Buyer may inspect"}
  - replace: {find: "shall", with: "will", paragraph: "Title passes on the"}
  - replace: {find: "it", with: "the Supplier", paragraph: "Risk in rejected Products"}
  - replace: {find: "Year, it", with: "Year, the Supplier"}
  - replace: {find: "may", with: "is entitled to", paragraph: "If the Supplier’s cost"}
  - replace: {find: "shall", with: "must", paragraph: "The Supplier shall invoice"}
  - replace: {find: "shall", with: "will", paragraph: "The Buyer shall pay each"}
  - replace: {find: "may", with: "is entitled to", paragraph: "The Buyer may withhold", all: true}
  - replace: {find: "that it", with: "that the Buyer", paragraph: "The Buyer may withhold"}
  - replace: {find: "if it", with: "if the Buyer", paragraph: "The Buyer may withhold"}
  - replace: {find: "gives its", with: "gives the Buyer’s"}
  - replace: {find: "It", with: "The Buyer", paragraph: "The Buyer may withhold"}
  - replace: {find: "it is", with: "the Tooling is", paragraph: "The Tooling belongs to"}
  - replace: {find: "shall", with: "must", paragraph: "The Tooling belongs to"}
  - replace: {find: "it with", with: "the Tooling with", paragraph: "The Tooling belongs to"}
  - replace: {find: "keep it", with: "keep the Tooling"}
  - replace: {find: "shall", with: "must", paragraph: "The Supplier shall:"}
  - replace: {find: "shall", with: "must", paragraph: "The Supplier shall hand"}
  - replace: {find: "on it", with: "on the Tooling", paragraph: "The Supplier shall hand"}
  - replace: {find: "may", with: "is entitled to", paragraph: "The Supplier shall hand"}
  - replace: {find: "collect it", with: "collect the Tooling"}
  - replace: {find: "Buyer shall", with: "Buyer will", paragraph: "The Buyer shall pay to"}
  - replace: {find: "shall pay if", with: "must pay if"}
  - replace: {find: "shall consult", with: "will consult"}
  - replace: {find: "shall trace", with: "must trace"}
  - replace: {find: "shall make", with: "must make"}
  - replace: {find: "shall", with: "must", paragraph: "So far as a"}
  - replace: {find: "shall", with: "must", paragraph: "The Supplier shall keep"}
  - replace: {find: "its", with: "the Tooling’s", paragraph: "insurance of the Tooling"}
  - replace: {find: "shall", with: "must", paragraph: "The Supplier shall upload", all: true}
  - replace: {find: "shall", with: "must", paragraph: "The Supplier shall comply", all: true}
  - replace: {find: "what it", with: "what the Buyer", paragraph: "The Supplier shall comply"}
  - replace: {find: "shall", with: "must", paragraph: "The Supplier shall follow", all: true}
  - replace: {find: "it", with: "the Supplier", paragraph: "The Supplier shall follow"}
  - replace: {find: "shall", with: "must", paragraph: "The Supplier shall tell"}
  - replace: {find: "It", with: "The Buyer", paragraph: "The Buyer owns all"}
  - replace: {find: "keeps its", with: "keeps the Supplier’s"}
  - replace: {find: "shall", with: "must", paragraph: "The Supplier shall not sell", all: true}
  - replace: {find: "It", with: "The Supplier", paragraph: "The Supplier shall not sell"}
  - replace: {find: "it has", with: "the Supplier has"}
  - replace: {find: "shall", with: "will", paragraph: "The Buyer shall defend"}
  - replace: {find: "its", with: "the Buyer’s", paragraph: "Subject to clause 14.1, the Buyer’s"}
  - replace: {find: "shall", with: "will", paragraph: "The Guarantor guarantees to"}
  - replace: {find: "shall", with: "will", paragraph: "The Buyer shall first", all: true}
  - replace: {find: "its", with: "the Guarantor’s", paragraph: "The Guarantor appoints its", all: true}
  - replace: {find: "may", with: "is entitled to", paragraph: "While the delay lasts", all: true}
  - replace: {find: "it", with: "the Buyer", paragraph: "While the delay lasts"}
  - replace: {find: "may also", with: "is also entitled to"}
  - replace: {find: "it", with: "this Agreement", paragraph: "The Buyer may also"}
  - replace: {find: "shall", with: "must", paragraph: "When this Agreement ends,"}
  - replace: {find: "shall", with: "must", paragraph: "If a service level"}
  - replace: {find: "Supplier shall", with: "Supplier must", paragraph: "The Supplier shall go"}
  - replace: {find: "Buyer shall", with: "Buyer will", paragraph: "The Supplier shall go"}
  - replace: {find: "it", with: "this Agreement", paragraph: "English law governs this"}
  - replace: {find: "shall", with: "must", paragraph: "Drawings of the Tooling"}
  - replace: {find: "its", with: "the Supplier’s", paragraph: "its estimate of the"}
allowed:
  - replace: {find: "it", with: "this Agreement", paragraph: "“Contract Year” means a"}
  - replace: {find: "it", with: "this Agreement", paragraph: "It then renews for"}
  - replace: {find: "It", with: "The Tooling", paragraph: "The Buyer owns the"}
