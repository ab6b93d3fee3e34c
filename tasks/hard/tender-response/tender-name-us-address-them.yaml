# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: tender-name-us-address-them
family: house_style
document: builtin/tender-response.docx
request: |
  Our bid consultant says that evaluators lose track of who "we" is when they have six tenders open,
  and that we should speak to the buyer directly. Please track these changes through the whole
  response, with its headings, tables and footnotes. Colleagues' suggestions stay pending, and the
  comments are for someone else to deal with.

  1. No more "we" or "our". In each sentence (or heading, or table cell) the first of them becomes
     "Larkfield" or "Larkfield’s", and any later one in that sentence becomes "it" or "its".
     Larkfield is singular.
  2. "The Council" becomes "you", and "the Council’s" becomes "your". Leave it where there is no
     "the" directly before it ("Council staff"), in full names, and where another council is meant.
  3. Every verb whose subject has changed must agree with the new one, including a second verb
     further along the sentence. Keep the tenses and the word order, and reword nothing else.
tracking: required
edits:
  - replace: {find: "Our", with: "Larkfield’s", paragraph: "Our answer"}
  - replace: {find: "our", with: "Larkfield’s", paragraph: "1. Summary of our"}
  - replace: {find: "The Council", with: "You", paragraph: "The Council plans to"}
  - replace: {find: "plans", with: "plan"}
  - replace: {find: "needs", with: "need", paragraph: "The Council plans to"}
  - replace: {find: "We", with: "Larkfield", paragraph: "The Council plans to"}
  - replace: {find: "We", with: "Larkfield", paragraph: "We offer 64 depot"}
  - replace: {find: "offer", with: "offers", paragraph: "We offer 64 depot"}
  - replace: {find: "our", with: "its", paragraph: "We offer 64 depot"}
  - replace: {find: "our", with: "Larkfield’s", paragraph: "Three things set our"}
  - replace: {find: "We", with: "Larkfield", paragraph: "Readiness. We guarantee availability"}
  - replace: {find: "guarantee", with: "guarantees"}
  - replace: {find: "pay", with: "pays", paragraph: "Readiness. We guarantee availability"}
  - replace: {find: "we", with: "it", paragraph: "Readiness. We guarantee availability"}
  - replace: {find: "miss", with: "misses"}
  - replace: {find: "Our", with: "Larkfield’s", paragraph: "Local engineers. Our workshop"}
  - replace: {find: "the Council", with: "you", paragraph: "No lock-in. Every charger"}
  - replace: {find: "leaves", with: "leave"}
  - replace: {find: "Our", with: "Larkfield’s", paragraph: "Our price for the"}
  - replace: {find: "we", with: "Larkfield", paragraph: "2.1 Who we are"}
  - replace: {find: "are", with: "is", paragraph: "2.1 Who we are"}
  - replace: {find: "We", with: "Larkfield", paragraph: "Larkfield was founded in", all: true}
  - replace: {find: "look", with: "looks"}
  - replace: {find: "are proud", with: "is proud"}
  - replace: {find: "our", with: "its", paragraph: "Larkfield was founded in"}
  - replace: {find: "We", with: "Larkfield", paragraph: "We surveyed all three"}
  - replace: {find: "we", with: "Larkfield", paragraph: "We surveyed all three"}
  - replace: {find: "We", with: "Larkfield", paragraph: "We will fit a"}
  - replace: {find: "the Council’s", with: "your", paragraph: "We will fit a"}
  - replace: {find: "we", with: "Larkfield", paragraph: "We will fit a"}
  - replace: {find: "issue", with: "issues"}
  - replace: {find: "we", with: "Larkfield", paragraph: "All data is held"}
  - replace: {find: "the Council’s", with: "your", paragraph: "The references are those"}
  - replace: {find: "we", with: "Larkfield", paragraph: "The references are those"}
  - replace: {find: "meet", with: "meets", paragraph: "The references are those"}
  - replace: {find: "We", with: "Larkfield", paragraph: "We have no other"}
  - replace: {find: "have", with: "has", paragraph: "We have no other"}
  - replace: {find: "the Council’s", with: "your", paragraph: "We have no other"}
  - replace: {find: "Our", with: "Larkfield’s", paragraph: "Our help desk is"}
  - replace: {find: "by our", with: "by its", paragraph: "Our help desk is"}
  - replace: {find: "We", with: "Larkfield", paragraph: "We keep a complete"}
  - replace: {find: "keep", with: "keeps"}
  - replace: {find: "allowed, we", with: "allowed, Larkfield"}
  - replace: {find: "bring", with: "brings"}
  - replace: {find: "our", with: "its", paragraph: "We keep a complete"}
  - replace: {find: "month, we", with: "month, Larkfield"}
  - replace: {find: "credit", with: "credits", paragraph: "Availability is the share"}
  - replace: {find: "The Council’s", with: "Your"}
  - replace: {find: "We", with: "Larkfield", paragraph: "The Council’s fleet manager"}
  - replace: {find: "We", with: "Larkfield", paragraph: "We will train drivers"}
  - replace: {find: "We", with: "Larkfield", paragraph: "We start with the"}
  - replace: {find: "start", with: "starts", paragraph: "We start with the"}
  - replace: {find: "We", with: "Larkfield", paragraph: "The main risk is"}
  - replace: {find: "We", with: "Larkfield", paragraph: "We will take on"}
  - replace: {find: "of our", with: "of its", paragraph: "We will take on"}
  - replace: {find: "Our", with: "Larkfield’s", paragraph: "We will take on"}
  - replace: {find: "the Council", with: "you", paragraph: "At the end of"}
  - replace: {find: "We", with: "Larkfield", paragraph: "At the end of"}
  - replace: {find: "Our", with: "Larkfield’s", paragraph: "Our prices rest on"}
  - replace: {find: "The Council", with: "You", paragraph: "The Council pays for"}
  - replace: {find: "pays", with: "pay"}
  - replace: {find: "We", with: "Larkfield", paragraph: "We confirm that this", all: true}
  - replace: {find: "confirm", with: "confirms"}
  - replace: {find: "we", with: "it", paragraph: "We confirm that this"}
  - replace: {find: "have", with: "has", paragraph: "We confirm that this"}
  - replace: {find: "our", with: "its", paragraph: "We confirm that this"}
  - replace: {find: "We", with: "Larkfield", paragraph: "We ask the Council"}
  - replace: {find: "ask", with: "asks"}
  - replace: {find: "the Council", with: "you", paragraph: "We ask the Council"}
  - replace: {find: "we", with: "Larkfield", paragraph: "Figures at 30 September"}
  - replace: {find: "do", with: "does", paragraph: "Figures at 30 September"}
