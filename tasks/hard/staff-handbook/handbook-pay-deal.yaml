# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: handbook-pay-deal
family: by_meaning
document: builtin/staff-handbook.docx
request: >-
  The pay deal has been signed. Please put it into the handbook as tracked changes, and correct
  everything that repeats these terms or is calculated from them, written as it is now.

  - Probation is cut to four months for everyone. The review is still halfway, and the longest
  extension is the same.

  - Overtime goes to "one and three-quarter" times the hourly rate.

  - The night premium goes up by 30p an hour.

  - The higher mileage rate goes up by 5p. The lower one is unchanged.

  - The hotel limit outside London becomes four fifths of the London one.
tracking: required
edits:
  - replace: {find: "six months", with: "four months", paragraph: "probationary period"}
  - replace: {find: "three months", with: "two months"}
  - replace: {find: "eight months", with: "six months"}
  - replace: {find: "six months", with: "four months", paragraph: "Apprentices have"}
  - replace: {find: "six months", with: "four months", paragraph: "I have read Edition"}
  - replace: {find: "one and a half", with: "one and three-quarter"}
  - replace: {find: "£84.00", with: "£98.00"}
  - replace: {find: "£1.80", with: "£2.10"}
  - replace: {find: "£12.60", with: "£14.70"}
  - replace: {find: "45p", with: "50p", all: true}
  - replace: {find: "£54.00", with: "£60.00"}
  - replace: {find: "the claim is £60.00", with: "the claim is £66.00"}
  - replace: {find: "£100", with: "£120"}
