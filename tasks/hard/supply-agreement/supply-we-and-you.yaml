# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: supply-we-and-you
family: by_meaning
document: builtin/supply-agreement.docx
request: |
  Aldermere now writes all its purchase contracts as "we" and "you", and wants this draft converted
  before it goes round again. Tracked, please, on top of everybody's pending changes: convert the
  wording that they have added too, but accept and reject nothing, and leave struck-out text and the
  comments alone. It goes for the background, clauses, Schedules and notes. I will add the two
  definitions myself.

  1. "The Buyer" becomes we, us or our, and "the Supplier" you, your or yours, as grammar requires,
     with a capital only at the start of a sentence.
  2. A pronoun that stands for the Buyer alone or the Supplier alone changes with it, and every verb
     must agree. Pronouns for anything or anyone else (the Guarantor, "a party", an Order and so on)
     stay.
  3. "Either of them" becomes "either of us", and "the property of the Supplier" becomes "your
     property". Otherwise keep the words and their order, even where it comes out a little stiff.
     "Shall" stays.
  4. Do not touch a sentence that has the phrase "the Buyer and the Supplier" or "the Buyer or the
     Supplier", the three paragraphs that name the parties, the signature table, or the defined term
     "the Supplier Tooling".
tracking: required
edits:
  - replace: {find: "The Buyer", with: "We", paragraph: "The Buyer makes kettles,"}
  - replace: {find: "makes", with: "make", paragraph: "The Buyer makes kettles,"}
  - replace: {find: "needs", with: "need", paragraph: "The Buyer makes kettles,"}
  - replace: {find: "The Supplier", with: "You", paragraph: "The Supplier has made"}
  - replace: {find: "has", with: "have", paragraph: "The Supplier has made"}
  - replace: {find: "the Supplier", with: "you", paragraph: "The Guarantor owns the"}
  - replace: {find: "the Buyer’s", with: "our", paragraph: "“Delivery Point” means the"}
  - replace: {find: "the Buyer", with: "we", paragraph: "“Forecast” means the estimate"}
  - replace: {find: "gives", with: "give", paragraph: "“Forecast” means the estimate"}
  - replace: {find: "the Buyer’s", with: "our", paragraph: "“Order” means the Buyer’s"}
  - replace: {find: "the Supplier", with: "you", paragraph: "“Supplier Tooling” means the"}
  - replace: {find: "owns", with: "own", paragraph: "“Supplier Tooling” means the"}
  - replace: {find: "the Supplier", with: "you", paragraph: "Nothing in this Agreement makes"}
  - replace: {find: "the Buyer’s", with: "our", paragraph: "Nothing in this Agreement makes"}
  - replace: {find: "the Buyer shall", with: "we shall", paragraph: "By the fifth Business"}
  - replace: {find: "the Supplier", with: "you", paragraph: "By the fifth Business"}
  - replace: {find: "its", with: "our", paragraph: "By the fifth Business"}
  - replace: {find: "the Buyer only", with: "us only"}
  - replace: {find: "The Buyer", with: "We", paragraph: "The Buyer may place"}
  - replace: {find: "its", with: "our", paragraph: "The Buyer may place"}
  - replace: {find: "The Supplier", with: "You", paragraph: "The Supplier shall acknowledge"}
  - replace: {find: "the Buyer", with: "we", paragraph: "In each Contract Year"}
  - replace: {find: "it does", with: "we do"}
  - replace: {find: "the Supplier’s", with: "your", paragraph: "In each Contract Year"}
  - replace: {find: "that it", with: "that you", paragraph: "In each Contract Year"}
  - replace: {find: "The Buyer", with: "We", paragraph: "The Buyer may cancel"}
  - replace: {find: "them", with: "us", paragraph: "Either of them may"}
  - replace: {find: "The Supplier", with: "You", paragraph: "The Supplier shall deliver"}
  - replace: {find: "the Supplier", with: "you", paragraph: "With each delivery the"}
  - replace: {find: "its", with: "your", paragraph: "a certificate of conformity"}
  - replace: {find: "the Supplier", with: "you", paragraph: "If an Order is"}
  - replace: {find: "the Buyer with", with: "us with"}
  - replace: {find: "the Buyer’s", with: "our", paragraph: "If an Order is"}
  - replace: {find: "The Supplier", with: "You", paragraph: "The Supplier may not"}
  - replace: {find: "the Buyer’s", with: "our", paragraph: "The Supplier may not"}
  - replace: {find: "The Supplier", with: "You", paragraph: "The Supplier shall hold"}
  - replace: {find: "its", with: "your", paragraph: "The Supplier shall hold"}
  - replace: {find: "the property of the Supplier", with: "your property"}
  - replace: {find: "The Buyer", with: "We", paragraph: "Returnable crates remain the"}
  - replace: {find: "The Supplier", with: "You", paragraph: "The Supplier warrants that,"}
  - replace: {find: "warrants", with: "warrant"}
  - replace: {find: "The Supplier", with: "You", paragraph: "The Supplier shall test"}
  - replace: {find: "The Buyer", with: "We", paragraph: "The Buyer may reject"}
  - replace: {find: "The Supplier", with: "You", paragraph: "The Supplier shall replace"}
  - replace: {find: "The Supplier", with: "You", paragraph: "The Supplier shall not change"}
  - replace: {find: "the Buyer", with: "us", paragraph: "The Supplier shall not change"}
  - replace: {find: "The Buyer", with: "We", paragraph: "The Buyer may inspect"}
  - replace: {find: "the Supplier’s", with: "your", paragraph: "The Buyer may inspect"}
  - replace: {find: "the Buyer", with: "us", paragraph: "Risk in the Products"}
  - replace: {find: "the Buyer", with: "we", paragraph: "Title passes on the"}
  - replace: {find: "the Supplier’s", with: "yours", paragraph: "Title passes on the"}
  - replace: {find: "the Supplier", with: "you", paragraph: "Risk in rejected Products"}
  - replace: {find: "it collects", with: "you collect"}
  - replace: {find: "the Supplier’s", with: "your", paragraph: "If the Supplier’s cost"}
  - replace: {find: "it may", with: "you may"}
  - replace: {find: "The Supplier", with: "You", paragraph: "The Supplier shall invoice"}
  - replace: {find: "The Buyer", with: "We", paragraph: "The Buyer shall pay each"}
  - replace: {find: "the Supplier", with: "you", paragraph: "The Buyer shall pay each"}
  - replace: {find: "has", with: "have", paragraph: "The Buyer shall pay each"}
  - replace: {find: "The Buyer", with: "We", paragraph: "The Buyer may withhold"}
  - replace: {find: "it disputes", with: "we dispute"}
  - replace: {find: "it gives its", with: "we give our"}
  - replace: {find: "It", with: "We", paragraph: "The Buyer may withhold"}
  - replace: {find: "to the Buyer", with: "to us", paragraph: "The Tooling belongs to"}
  - replace: {find: "The Supplier", with: "You", paragraph: "The Tooling belongs to"}
  - replace: {find: "the Buyer’s", with: "our", paragraph: "The Tooling belongs to"}
  - replace: {find: "The Supplier", with: "You", paragraph: "The Supplier shall:"}
  - replace: {find: "its", with: "your", paragraph: "maintain the Tooling and"}
  - replace: {find: "the Buyer", with: "us", paragraph: "tell the Buyer when"}
  - replace: {find: "The Supplier", with: "You", paragraph: "The Supplier shall hand"}
  - replace: {find: "has", with: "have", paragraph: "The Supplier shall hand"}
  - replace: {find: "The Buyer", with: "We", paragraph: "The Supplier shall hand"}
  - replace: {find: "the Supplier’s", with: "your", paragraph: "The Supplier shall hand"}
  - replace: {find: "The Buyer", with: "We", paragraph: "The Buyer shall pay to"}
  - replace: {find: "The Supplier", with: "You", paragraph: "The Buyer shall pay to"}
  - replace: {find: "The Buyer", with: "We", paragraph: "The Buyer alone decides"}
  - replace: {find: "decides", with: "decide"}
  - replace: {find: "its", with: "our", paragraph: "The Buyer alone decides"}
  - replace: {find: "the Supplier", with: "you", paragraph: "The Buyer alone decides"}
  - replace: {find: "The Supplier", with: "You", paragraph: "The Buyer alone decides"}
  - replace: {find: "the Buyer’s", with: "our", paragraph: "The Buyer alone decides"}
  - replace: {find: "the Supplier", with: "you", paragraph: "So far as a"}
  - replace: {find: "the Buyer’s", with: "our", paragraph: "So far as a"}
  - replace: {find: "The Supplier", with: "You", paragraph: "The Supplier shall keep"}
  - replace: {find: "The Supplier", with: "You", paragraph: "The Supplier shall upload"}
  - replace: {find: "the Buyer’s", with: "our", paragraph: "The Supplier shall upload"}
  - replace: {find: "the Buyer at", with: "us at", paragraph: "The Supplier shall upload"}
  - replace: {find: "The Supplier", with: "You", paragraph: "The Supplier shall comply"}
  - replace: {find: "the Buyer", with: "us", paragraph: "The Supplier shall comply"}
  - replace: {find: "it needs", with: "we need"}
  - replace: {find: "The Supplier", with: "You", paragraph: "The Supplier shall follow"}
  - replace: {find: "the Buyer’s", with: "our", paragraph: "The Supplier shall follow"}
  - replace: {find: "it buys", with: "you buy", paragraph: "The Supplier shall follow"}
  - replace: {find: "The Supplier", with: "You", paragraph: "The Supplier shall tell"}
  - replace: {find: "the Buyer", with: "us", paragraph: "The Supplier shall tell"}
  - replace: {find: "The Buyer", with: "We", paragraph: "The Buyer owns all"}
  - replace: {find: "owns", with: "own", paragraph: "The Buyer owns all"}
  - replace: {find: "It licenses", with: "We license"}
  - replace: {find: "the Supplier", with: "you", paragraph: "The Buyer owns all"}
  - replace: {find: "the Buyer", with: "us", paragraph: "The Buyer owns all"}
  - replace: {find: "The Supplier", with: "You", paragraph: "The Supplier keeps its"}
  - replace: {find: "keeps its", with: "keep your"}
  - replace: {find: "in its", with: "in your"}
  - replace: {find: "them", with: "us", paragraph: "The Supplier keeps its"}
  - replace: {find: "the Buyer", with: "us", paragraph: "The Supplier keeps its"}
  - replace: {find: "the Supplier", with: "you", paragraph: "The Supplier keeps its"}
  - replace: {find: "The Supplier", with: "You", paragraph: "The Supplier shall not sell"}
  - replace: {find: "It", with: "You", paragraph: "The Supplier shall not sell"}
  - replace: {find: "the Buyer’s", with: "our", paragraph: "The Supplier shall not sell"}
  - replace: {find: "it has", with: "you have"}
  - replace: {find: "The Buyer", with: "We", paragraph: "The Buyer shall defend"}
  - replace: {find: "the Supplier", with: "you", paragraph: "The Buyer shall defend"}
  - replace: {find: "reports", with: "report"}
  - replace: {find: "admits", with: "admit"}
  - replace: {find: "has", with: "have", paragraph: "The Buyer shall defend"}
  - replace: {find: "the Supplier’s", with: "your", paragraph: "Subject to clause 14.1, the Supplier’s"}
  - replace: {find: "the Buyer’s", with: "our", paragraph: "Subject to clause 14.1, the Buyer’s"}
  - replace: {find: "its", with: "our", paragraph: "Subject to clause 14.1, the Buyer’s"}
  - replace: {find: "the Buyer", with: "us", paragraph: "The Guarantor guarantees to"}
  - replace: {find: "the Supplier", with: "you", paragraph: "The Guarantor guarantees to", all: true}
  - replace: {find: "has", with: "have", paragraph: "The Guarantor guarantees to"}
  - replace: {find: "the Supplier’s", with: "yours", paragraph: "The Guarantor’s liability is"}
  - replace: {find: "to the Supplier", with: "to you", paragraph: "The guarantee is not"}
  - replace: {find: "the Supplier’s", with: "your", paragraph: "The guarantee is not"}
  - replace: {find: "The Buyer", with: "We", paragraph: "The Buyer shall first"}
  - replace: {find: "the Supplier", with: "you", paragraph: "The Buyer shall first"}
  - replace: {find: "the Buyer", with: "we", paragraph: "While the delay lasts", all: true}
  - replace: {find: "it buys", with: "we buy", paragraph: "While the delay lasts"}
  - replace: {find: "The Buyer", with: "We", paragraph: "The Buyer may also"}
  - replace: {find: "the Supplier", with: "you", paragraph: "The Buyer may also", all: true}
  - replace: {find: "breaches", with: "breach"}
  - replace: {find: "the Supplier", with: "you", paragraph: "When this Agreement ends,"}
  - replace: {find: "the Buyer", with: "us", paragraph: "When this Agreement ends,"}
  - replace: {find: "the Supplier", with: "you", paragraph: "If a service level"}
  - replace: {find: "the Buyer", with: "us", paragraph: "If a service level"}
  - replace: {find: "The Supplier", with: "You", paragraph: "The Supplier shall go"}
  - replace: {find: "the Buyer", with: "we", paragraph: "The Supplier shall go"}
  - replace: {find: "The Buyer", with: "We", paragraph: "The Buyer owns the"}
  - replace: {find: "owns", with: "own", paragraph: "The Buyer owns the"}
  - replace: {find: "the Buyer’s", with: "our", paragraph: "Drawings of the Tooling"}
  - replace: {find: "The Supplier", with: "You", paragraph: "Drawings of the Tooling"}
  - replace: {find: "its", with: "your", paragraph: "its estimate of the"}
  - replace: {find: "The Supplier’s", with: "Your", paragraph: "The Supplier’s standard conditions"}
  - replace: {find: "The Supplier’s", with: "Your", paragraph: "The Supplier’s present policy"}
