# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: dale-memoir-1
family: continuity
document: builtin/planted/dale-memoir-1.docx
request: >-
  The author of the vet’s memoir has been through the typescript once more and says that it is
  finished, but is not always consistent. Wherever a passage contradicts something that is said
  earlier in the book, or what follows from it, the earlier statement is the true one. Please
  correct the later.

  Take it that each passage is about the person, place or thing that it seems to be about, and
  correct what it says of them. But where a sentence awards a distinction (the largest, the
  runner-up) to the wrong one, change the name. Keep the form and the precision of each number, and
  use the document’s own word for a thing. Track your changes, keep each to the word or figure that
  is wrong, and leave everything else as it is. Other people’s changes stay pending, and their
  comments stay.
tracking: required
edits:
  - replace: {find: "gunner", with: "stoker"}
  - replace: {find: "left", with: "right", paragraph: "Lambing lasted six weeks,"}
  - replace: {find: "bishop’s", with: "judge’s"}
  - replace: {find: "forty", with: "fifty", paragraph: "In April I had"}
  - replace: {find: "Sussex", with: "Surrey"}
  - replace: {find: "towel", with: "sheet"}
  - replace: {find: "Friday", with: "Tuesday", paragraph: "It was about then"}
  - replace: {find: "Africa", with: "India"}
  - replace: {find: "Methodist", with: "Baptist"}
  - replace: {find: "gelding", with: "mare"}
  - replace: {find: "Colonel", with: "Commissioners", paragraph: "Hay time began in"}
  - replace: {find: "red", with: "grey", paragraph: "The brothers at the"}
  - replace: {find: "docker", with: "collier"}
  - replace: {find: "Australia", with: "Canada"}
  - replace: {find: "cherry", with: "plum"}
  - replace: {find: "bomb-aimer", with: "navigator"}
  - replace: {find: "iron", with: "wooden", paragraph: "The widow had sent"}
  - replace: {find: "1954", with: "1952"}
  - replace: {find: "boar", with: "bull", paragraph: "The widow had sent"}
  - replace: {find: "Perth", with: "Inverness"}
  - replace: {find: "Rover", with: "Triumph"}
  - replace: {find: "milk", with: "letters", paragraph: "My own affairs were"}
  - replace: {find: "grey", with: "chestnut", paragraph: "On the last day"}
  - replace: {find: "Arnhem", with: "Anzio"}
  - replace: {find: "Inverness", with: "Aberdeen", paragraph: "The keeper and his"}
  - replace: {find: "Betty", with: "Bridget", paragraph: "The thaw came on"}
  - replace: {find: "juniors", with: "infants"}
  - replace: {find: "thirty-five", with: "thirty-nine"}
  - replace: {find: "ten", with: "twelve", paragraph: "I stayed for forty-one"}
  - replace: {find: "hawthorn", with: "rowan"}
  - replace: {find: "three", with: "two", paragraph: "The wall was rebuilt"}
  - replace: {find: "sixteen", with: "fourteen"}
  - replace: {find: "Friday", with: "Monday", paragraph: "I still have the"}
allowed:
  - replace: {find: "Colonel", with: "Church Commissioners", paragraph: "Hay time began in"}
  - replace: {find: "docker", with: "miner"}
  - replace: {find: "milk", with: "post", paragraph: "My own affairs were"}
  - replace: {find: "milk", with: "mail", paragraph: "My own affairs were"}
