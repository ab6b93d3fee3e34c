# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: housing-minutes-2
family: continuity
document: builtin/planted/housing-minutes-2.docx
request: >-
  The year’s minutes are about to be signed and bound. The opening position is right, and so is each
  decision or event where it is first minuted. Names, flats, sums and other details that follow from
  them were often filled in from memory. Please correct every one that is wrong as things stood at
  the time, down to the end of the note for new members.

  Take it that each passage is about the person, place or thing that it seems to be about, and
  correct what it says of them. But where a sentence awards a distinction (the largest, the
  runner-up) to the wrong one, change the name. Numbers stay in words or in figures as they are now,
  and to the same precision. Where the document has a word for something, use it. Track your
  changes, keep each to the word or figure that is wrong, and leave everything else as it is. The
  changes and comments that are already there stay as they are.
tracking: required
edits:
  - replace: {find: "Grant", with: "Chen", paragraph: "Mr Baptiste reported a"}
  - replace: {find: "garden", with: "street", paragraph: "Mrs Abbott had moved,"}
  - replace: {find: "six", with: "five", paragraph: "Ms Osei had written"}
  - replace: {find: "two", with: "three", paragraph: "Ms Chen reported that"}
  - replace: {find: "Marsh’s", with: "Tipton’s", paragraph: "The roofers had started."}
  - replace: {find: "Abbott", with: "Lund", paragraph: "Mr Doyle had replaced"}
  - replace: {find: "third", with: "second", paragraph: "The offer of the"}
  - replace: {find: "Chen", with: "Grant", paragraph: "Dr Iqbal asked whether"}
  - replace: {find: "canal", with: "garden", paragraph: "Mr Farouk said that"}
  - replace: {find: "Baptiste", with: "Novak", paragraph: "Mr Farouk said that"}
  - replace: {find: "56", with: "70"}
  - replace: {find: "20", with: "26", paragraph: "The exchange had taken"}
  - replace: {find: "1,500", with: "1,250"}
  - replace: {find: "22,000", with: "21,250"}
  - replace: {find: "gutters", with: "lift", paragraph: "The accounts to the"}
  - replace: {find: "70", with: "75"}
  - replace: {find: "two", with: "three", paragraph: "Mr Price had locked"}
  - replace: {find: "Ascent", with: "Levens", paragraph: "Mr Price had locked"}
  - replace: {find: "it, two", with: "it, three"}
  - replace: {find: "Monday", with: "Wednesday", paragraph: "The party will be"}
  - replace: {find: "7", with: "4", paragraph: "The party will be"}
  - replace: {find: "500", with: "750", paragraph: "Welcome to the house."}
  - replace: {find: "7", with: "1", paragraph: "Welcome to the house."}
  - replace: {find: "October", with: "September", paragraph: "Meetings are monthly, and"}
