# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: housing-minutes-3
family: last_read
document: builtin/planted/housing-minutes-3.docx
request: >-
  The year’s minutes are about to be signed and bound. The opening position is right, and so is each
  decision or event where it is first minuted. Names, flats, sums and other details that follow from
  them were often filled in from memory. Please correct every one that is wrong as things stood at
  the time, down to the end of the note for new members. While you are there, read it for slips. Put
  right the outright slips of the pen (a wrong, missing or repeated word, an apostrophe, a misspelt
  name). Style and optional punctuation are not to be touched.

  Where a passage is about one person, place or event, keep it so, and correct what it says. Where
  it sets out to say which was highest, lowest or next, correct the name. Numbers stay in words or
  in figures as they are now, and to the same precision. Where the document has a word for
  something, use it. Track your changes, keep each to the word or figure that is wrong, and leave
  everything else as it is. Other people’s changes stay pending, and their comments stay.
tracking: required
edits:
  - replace: {find: "to a", with: "to an", paragraph: "The cleaner comes on"}
  - replace: {find: "Grant", with: "Chen", paragraph: "Mr Baptiste reported a"}
  - replace: {find: "20", with: "40", paragraph: "Mrs Abbott had moved,"}
  - replace: {find: "it’s", with: "its"}
  - replace: {find: "114", with: "134", paragraph: "The budget was presented."}
  - replace: {find: "C", with: "B", paragraph: "Mr Jonas said that"}
  - replace: {find: "75", with: "90", paragraph: "Mr Novak’s sister had"}
  - replace: {find: "Abbott", with: "Eze", paragraph: "Three prices for the"}
  - replace: {find: "below", with: "above", paragraph: "Ms Chen reported that"}
  - replace: {find: "second", with: "first", paragraph: "Hale said that the"}
  - replace: {find: "40,200", with: "39,000"}
  - replace: {find: "Sunday", with: "Tuesday"}
  - replace: {find: "Marsh’s", with: "Tipton’s", paragraph: "The roofers had started."}
  - replace: {find: "third", with: "second", paragraph: "The offer of the"}
  - replace: {find: "114", with: "94", paragraph: "Mr Price was welcomed."}
  - replace: {find: "40", with: "20", paragraph: "Mr Farouk said that"}
  - replace: {find: "too", with: "to", paragraph: "Mr Farouk said that"}
  - replace: {find: "13,000", with: "12,000"}
  - replace: {find: "ever", with: "every", paragraph: "Members stood in silence"}
  - replace: {find: "hand", with: "had", paragraph: "Members stood in silence"}
  - replace: {find: "250", with: "400", paragraph: "Mr Novak offered to"}
  - replace: {find: "April", with: "May", paragraph: "Several members said that"}
  - replace: {find: "ninety", with: "eighty"}
  - replace: {find: "Miss Tate", with: "Mrs Quinn", paragraph: "The new member was"}
  - replace: {find: "that him", with: "that his"}
  - replace: {find: "there", with: "their", paragraph: "Iqbal said that him"}
  - replace: {find: "C", with: "B", paragraph: "Because his mother cannot"}
  - replace: {find: "20", with: "26", paragraph: "The exchange had taken"}
  - replace: {find: "Northgate", with: "Calder Mutual", paragraph: "A gale had brought"}
  - replace: {find: "Mrs Quinn", with: "Miss Tate", paragraph: "Mr Sandhu has found"}
  - replace: {find: "where", with: "were", paragraph: "Ms Reyes asked whether"}
  - replace: {find: "Mr Baptiste", with: "Dr Iqbal", paragraph: "Ms Reyes asked whether"}
  - replace: {find: "22,000", with: "21,250"}
  - replace: {find: "26,000", with: "25,000", paragraph: "The accounts to the"}
  - replace: {find: "February", with: "March", paragraph: "The accounts to the"}
  - replace: {find: "1,368", with: "1,392"}
  - replace: {find: "70", with: "75", paragraph: "The rents now bring"}
  - replace: {find: "Chen", with: "Reyes", paragraph: "Mr Baptiste’s mother has"}
  - replace: {find: "it, two", with: "it, three"}
  - replace: {find: "or", with: "of", paragraph: "The chair looked back"}
  - replace: {find: "May", with: "June", paragraph: "The chair looked back"}
  - replace: {find: "11.30", with: "10.30"}
  - replace: {find: "Monday", with: "Wednesday", paragraph: "The party will be"}
  - replace: {find: "7", with: "4", paragraph: "The party will be"}
  - replace: {find: "Doyle", with: "Novak", paragraph: "Welcome to the house."}
  - replace: {find: "7, on", with: "1, on"}
  - replace: {find: "120", with: "114"}
  - replace: {find: "Miss Tate", with: "Mrs Quinn", paragraph: "A flat with one"}
  - replace: {find: "first", with: "second", paragraph: "Meetings are monthly, and"}
  - replace: {find: "October", with: "September", paragraph: "Meetings are monthly, and"}
allowed:
  - replace: {find: "below", with: "over", paragraph: "Ms Chen reported that"}
  - replace: {find: "Northgate", with: "Calder", paragraph: "A gale had brought"}
  - replace: {find: "11.30", with: "10:30"}
