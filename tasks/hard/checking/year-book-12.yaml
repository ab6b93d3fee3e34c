# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-12
family: last_read
document: builtin/planted/year-book-12.docx
request: >-
  The contributors have all sent their pieces back, and I do not trust any of them. Put right the
  outright slips of the pen (a wrong, missing or repeated word, an apostrophe, a misspelt name).
  Style and optional punctuation are not to be touched. Check too that each reference to a paragraph
  or section sends the reader to the right one.

  Then the facts. In the adjudicator’s decision and the lifeboat report, the tables at the end of
  the piece are right as they stand, and the text must be made to agree with them, in words as well
  as in figures. In the vet’s memoir, where a passage contradicts something that is said earlier in
  the same piece, or what follows from it as things stood at the time, the earlier statement is
  right.

  Where a passage is about one person, place or event, keep it so, and correct what it says. Where
  it sets out to say which was highest, lowest or next, correct the name. Numbers stay in words or
  in figures as they are now, and to the same precision. Where the document has a word for
  something, use it. Tracked, please, and with the lightest possible hand: put right the word or
  figure, and leave the rest of the sentence alone. The changes and comments that are already there
  stay as they are.
tracking: required
edits:
  - replace: {find: "386", with: "396"}
  - replace: {find: "how", with: "who", paragraph: "The Contractor agreed to"}
  - replace: {find: "137", with: "134"}
  - replace: {find: "114", with: "112"}
  - replace: {find: "two hundred thousand one hundred and seventy-three", with: "one hundred and ninety-nine thousand one hundred and seventy-three"}
  - replace: {find: "more than two", with: "less than two"}
  - replace: {find: "46", with: "43", paragraph: "For those who will"}
  - replace: {find: "Wednesday", with: "Tuesday", paragraph: "The diggers struck sandstone"}
  - replace: {find: "shorter", with: "longer", paragraph: "The engineer’s drawings were"}
  - replace: {find: "September", with: "August", paragraph: "In September the planning"}
  - replace: {find: "4,650", with: "4,750"}
  - replace: {find: "seven", with: "six", paragraph: "In September the planning"}
  - replace: {find: "2,400", with: "2,600", paragraph: "The head teacher asked"}
  - replace: {find: "Tuesday", with: "Monday", paragraph: "The head teacher asked"}
  - replace: {find: "27", with: "25", paragraph: "The lift had to"}
  - replace: {find: "5,720", with: "5,820"}
  - replace: {find: "195,870", with: "194,870"}
  - replace: {find: "eight", with: "seven", paragraph: "I have given time"}
  - replace: {find: "fifty-five", with: "fifty-six"}
  - replace: {find: "Monday", with: "Sunday", paragraph: "I have given time"}
  - replace: {find: "3,050", with: "3,150"}
  - replace: {find: "latter", with: "former"}
  - replace: {find: "40,100", with: "39,200"}
  - replace: {find: "below", with: "above", paragraph: "Adding the sums in"}
  - replace: {find: "6,403", with: "6,503"}
  - replace: {find: "5.2", with: "7.1"}
  - replace: {find: "Governors must", with: "Contractor must", paragraph: "The parties agreed that"}
  - replace: {find: "7.3", with: "1.3", paragraph: "The Governors shall pay"}
  - replace: {find: "2,284,273", with: "2,284,173"}
  - replace: {find: "alter", with: "after"}
  - replace: {find: "had be", with: "had been", paragraph: "The surgery was in"}
  - replace: {find: "sill", with: "still"}
  - replace: {find: "Friesians", with: "Ayrshires", paragraph: "That was the month"}
  - replace: {find: "seven", with: "nine", paragraph: "Easter was wet. The"}
  - replace: {find: "forty", with: "fifty", paragraph: "In April I had"}
  - replace: {find: "corporal", with: "sergeant"}
  - replace: {find: "Sussex", with: "Surrey"}
  - replace: {find: "setters", with: "spaniels"}
  - replace: {find: "a oil", with: "an oil"}
  - replace: {find: "Friday", with: "Tuesday", paragraph: "It was about then"}
  - replace: {find: "Methodist", with: "Baptist"}
  - replace: {find: "gelding", with: "mare"}
  - replace: {find: "red", with: "grey", paragraph: "The brothers at the"}
  - replace: {find: "twelve", with: "fourteen", paragraph: "The brothers at the"}
  - replace: {find: "and ever", with: "and every", paragraph: "The brothers at the"}
  - replace: {find: "docker", with: "collier"}
  - replace: {find: "grey", with: "black", paragraph: "Isaac was there, naturally,"}
  - replace: {find: "left him", with: "left his", paragraph: "Isaac was there, naturally,"}
  - replace: {find: "silver", with: "gold", paragraph: "Isaac was there, naturally,"}
  - replace: {find: "Tamworths", with: "Saddlebacks"}
  - replace: {find: "Oxford", with: "Cambridge"}
  - replace: {find: "where", with: "were", paragraph: "The grouse opened on"}
  - replace: {find: "begin", with: "being", paragraph: "At the end of"}
  - replace: {find: "on the the", with: "on the"}
  - replace: {find: "York", with: "Leeds"}
  - replace: {find: "terrier", with: "Pekingese", paragraph: "The bulls at Sunnyside"}
  - replace: {find: "daughter", with: "son", paragraph: "The bulls at Sunnyside"}
  - replace: {find: "1954", with: "1952"}
  - replace: {find: "five", with: "ten", paragraph: "Old Mrs Harker died"}
  - replace: {find: "green", with: "maroon", paragraph: "Old Mrs Harker died"}
  - replace: {find: "trout", with: "pike"}
  - replace: {find: "Rover", with: "Triumph"}
  - replace: {find: "beech", with: "lime"}
  - replace: {find: "leather", with: "tweed"}
  - replace: {find: "west", with: "east", paragraph: "The snow began on"}
  - replace: {find: "though", with: "through", paragraph: "The keeper and his"}
  - replace: {find: "the port", with: "the sherry"}
  - replace: {find: "father’s", with: "brother’s", paragraph: "At Scar House they"}
  - replace: {find: "whippet", with: "terrier"}
  - replace: {find: "in the the", with: "in the"}
  - replace: {find: "Easter", with: "Christmas", paragraph: "I had not forgotten"}
  - replace: {find: "newer", with: "never", paragraph: "He proposed to raise"}
  - replace: {find: "grandmother’s", with: "godmother’s"}
  - replace: {find: "younger", with: "elder", paragraph: "We were married on"}
  - replace: {find: "boxing", with: "rugby"}
  - replace: {find: "than", with: "that", paragraph: "Isaac gave us a"}
  - replace: {find: "ten", with: "twelve", paragraph: "I stayed for forty-one"}
  - replace: {find: "hawthorn", with: "rowan"}
  - replace: {find: "Friday", with: "Monday", paragraph: "I still have the"}
  - replace: {find: "twenty-three", with: "twenty-two", paragraph: "We launched forty-eight times"}
  - replace: {find: "then", with: "than", paragraph: "We launched forty-eight times"}
  - replace: {find: "Tuesday", with: "Saturday", paragraph: "The busiest month was"}
  - replace: {find: "on eight", with: "on seven"}
  - replace: {find: "too", with: "to", paragraph: "The busiest month was"}
  - replace: {find: "north more", with: "north less"}
  - replace: {find: "Long Sands", with: "Carn Cove", paragraph: "On leaving the harbour"}
  - replace: {find: "Eleven", with: "Twelve", paragraph: "On leaving the harbour"}
  - replace: {find: "a old", with: "an old"}
  - replace: {find: "Eleven", with: "Ten", paragraph: "The first to need"}
  - replace: {find: "Gus Pengelly", with: "Fay Uren", paragraph: "The first to need"}
  - replace: {find: "newer", with: "never", paragraph: "Taking a man off"}
  - replace: {find: "sine", with: "since", paragraph: "Taking a man off"}
  - replace: {find: "third", with: "second", paragraph: "The young man who"}
  - replace: {find: "224", with: "215"}
  - replace: {find: "two", with: "three", paragraph: "The nearest thing to"}
  - replace: {find: "Tuesday", with: "Monday", paragraph: "The nearest thing to"}
  - replace: {find: "inshore", with: "all-weather", paragraph: "The yacht that lost"}
  - replace: {find: "Monday", with: "Sunday", paragraph: "I am often asked"}
  - replace: {find: "thirteen", with: "twelve", paragraph: "By the end of"}
  - replace: {find: "6", with: "3", paragraph: "By the end of"}
  - replace: {find: "Sunday", with: "Monday", paragraph: "By the end of"}
  - replace: {find: "three", with: "two", paragraph: "Our visitors from Holland"}
  - replace: {find: "ninth", with: "eighth", paragraph: "Our visitors from Holland"}
  - replace: {find: "fourteen", with: "thirteen", paragraph: "Our visitors from Holland"}
  - replace: {find: "Saturday", with: "Friday", paragraph: "The service to the"}
  - replace: {find: "there", with: "their", paragraph: "The service to the"}
  - replace: {find: "seven", with: "six", paragraph: "The upturned hull reported"}
  - replace: {find: "lighter", with: "stronger", paragraph: "Every year somebody believes"}
  - replace: {find: "October", with: "September", paragraph: "The climber who fell"}
  - replace: {find: "way", with: "was", paragraph: "The climber who fell"}
  - replace: {find: "five", with: "six", paragraph: "The climber who fell"}
  - replace: {find: "7", with: "9", paragraph: "The horse was stuck"}
  - replace: {find: "two", with: "three", paragraph: "The hardest piece of"}
  - replace: {find: "had be", with: "had been", paragraph: "The hardest piece of"}
  - replace: {find: "five", with: "four", paragraph: "From the beginning of"}
  - replace: {find: "fourteen", with: "thirteen", paragraph: "The Jagos, who are"}
  - replace: {find: "eleven", with: "twelve", paragraph: "The Jagos, who are"}
  - replace: {find: "four", with: "three", paragraph: "Our mechanic missed five"}
  - replace: {find: "seven", with: "eight", paragraph: "Our mechanic missed five"}
  - replace: {find: "Black Head", with: "Long Sands", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "two", with: "three", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "sixteen", with: "seventeen", paragraph: "Our two probationers have"}
  - replace: {find: "on eleven", with: "on twelve", paragraph: "Our two probationers have"}
allowed:
  - replace: {find: "below", with: "over", paragraph: "Adding the sums in"}
  - replace: {find: "setters", with: "springers"}
  - replace: {find: "setters", with: "springer spaniels"}
  - replace: {find: "docker", with: "miner"}
  - replace: {find: "younger", with: "older", paragraph: "We were married on"}
  - replace: {find: "lighter", with: "less light", paragraph: "Every year somebody believes"}
