# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: manuscript-counter-proposals
family: negotiation
document: builtin/field-study-manuscript.docx
request: |
  I've been through my co-authors' edits. They should still be able to see their own suggestions, so
  don't accept or reject anything except where I say so; put my changes on top, tracked.

  1. The rainfall they corrected is still wrong. It's 1,720.
  2. In what was added about burning, "burnt" should be "burned or cut" and the year is 2003.
  3. The new sentence on voucher specimens: "every species" becomes "each focal species", and "held"
     becomes "deposited".
  4. What was added about overdispersion should say "little sign" rather than "no sign".
  5. The Senior Author's new closing line under Limitations: "no stronger" becomes "little other".
  6. The corrected slope limit in the footnote should be 8 degrees.
  7. The corrected P value for altitude should be 0.61.
  8. The abstract's new "restores" becomes "largely restores".
  9. Reject the Senior Author's changes to the first paragraph of the Discussion, but accept the
     Field Coordinator's there.
  10. The methods paragraph that the Statistician struck out has to stay, so reject that.
  11. Accept the correction to the number of volunteers. The identical correction in the abstract is
      a different matter and stays pending.
tracking: required
edits:
  - replace: {find: "1,750", with: "1,720"}
  - replace: {find: "burnt", with: "burned or cut"}
  - replace: {find: "2005", with: "2003"}
  - replace: {find: "every species", with: "each focal species", paragraph: "Voucher"}
  - replace: {find: "held", with: "deposited", paragraph: "Voucher"}
  - replace: {find: "no sign", with: "little sign"}
  - replace: {find: "no stronger", with: "little other"}
  - replace: {find: "6", with: "8", paragraph: "Contractors avoided"}
  - replace: {find: "0.62", with: "0.61"}
  - replace: {find: "Blocking restores", with: "Blocking largely restores"}
  - reject: {author: "Senior Author", paragraph: "years of blocking"}
  - accept: {author: "Field Coordinator", paragraph: "years of blocking"}
  - reject: {author: "Statistician", paragraph: "Terms were dropped"}
  - accept: {author: "Field Coordinator", paragraph: "We thank the tenants"}
