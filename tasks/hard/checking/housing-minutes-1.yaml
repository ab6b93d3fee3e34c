# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: housing-minutes-1
family: continuity
document: builtin/planted/housing-minutes-1.docx
request: >-
  The year’s minutes are about to be signed and bound. The opening position is right, and so is each
  decision or event where it is first minuted. Names, flats, sums and other details that follow from
  them were often filled in from memory. Please correct every one that is wrong as things stood at
  the time, down to the end of the note for new members.

  Take it that each passage is about the person, place or thing that it seems to be about, and
  correct what it says of them. But where a sentence awards a distinction (the largest, the
  runner-up) to the wrong one, change the name. Numbers stay in words or in figures as they are now,
  and to the same precision. Where the document has a word for something, use it. Tracked, please,
  and with the lightest possible hand: put right the word or figure, and leave the rest of the
  sentence alone. Leave the author’s pending changes and the editor’s comments for me.
tracking: required
edits:
  - replace: {find: "Grant", with: "Chen", paragraph: "Mr Baptiste reported a"}
  - replace: {find: "garden", with: "street", paragraph: "Mrs Abbott had moved,"}
  - replace: {find: "Doyle", with: "Baptiste", paragraph: "The offer of a"}
  - replace: {find: "Abbott", with: "Eze", paragraph: "Three prices for the"}
  - replace: {find: "two", with: "three", paragraph: "Ms Chen reported that"}
  - replace: {find: "Sunday", with: "Tuesday"}
  - replace: {find: "4", with: "7", paragraph: "Mr Doyle had replaced"}
  - replace: {find: "third", with: "second", paragraph: "The offer of the"}
  - replace: {find: "Chen", with: "Grant", paragraph: "Dr Iqbal asked whether"}
  - replace: {find: "second", with: "third", paragraph: "Mr Price was welcomed."}
  - replace: {find: "canal", with: "garden", paragraph: "Mr Farouk said that"}
  - replace: {find: "250", with: "400", paragraph: "Mr Novak offered to"}
  - replace: {find: "Lund", with: "Abbott", paragraph: "The flat would be"}
  - replace: {find: "ninety", with: "eighty"}
  - replace: {find: "110", with: "114", paragraph: "The new member was"}
  - replace: {find: "20", with: "26", paragraph: "The exchange had taken"}
  - replace: {find: "Farouk", with: "Novak", paragraph: "Mrs Lund is going"}
  - replace: {find: "Baptiste", with: "Farouk", paragraph: "A gale had brought"}
  - replace: {find: "Mrs Quinn", with: "Miss Tate", paragraph: "Mr Sandhu has found"}
  - replace: {find: "Mr Baptiste", with: "Dr Iqbal", paragraph: "Ms Reyes asked whether"}
  - replace: {find: "Dr Iqbal", with: "Ms Grant", paragraph: "The accounts to the"}
  - replace: {find: "February", with: "March", paragraph: "The accounts to the"}
  - replace: {find: "70", with: "75", paragraph: "The rents now bring"}
  - replace: {find: "Tuesday", with: "Thursday", paragraph: "The rents now bring"}
  - replace: {find: "two", with: "three", paragraph: "Mr Price had locked"}
  - replace: {find: "Ascent", with: "Levens", paragraph: "Mr Price had locked"}
  - replace: {find: "Marsh’s", with: "Tipton’s", paragraph: "Mr Novak said that"}
  - replace: {find: "2.00", with: "2.50"}
  - replace: {find: "only three", with: "only two"}
  - replace: {find: "twice", with: "once", paragraph: "The chair looked back"}
  - replace: {find: "May", with: "June", paragraph: "The chair looked back"}
  - replace: {find: "11.30", with: "10.30"}
  - replace: {find: "7", with: "4", paragraph: "The party will be"}
  - replace: {find: "Doyle", with: "Novak", paragraph: "Welcome to the house."}
  - replace: {find: "7, on", with: "1, on"}
  - replace: {find: "120", with: "114"}
  - replace: {find: "18", with: "20"}
  - replace: {find: "October", with: "September", paragraph: "Meetings are monthly, and"}
allowed:
  - replace: {find: "second", with: "top", paragraph: "Mr Price was welcomed."}
  - replace: {find: "11.30", with: "10:30"}
