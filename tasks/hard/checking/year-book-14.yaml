# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-14
family: last_read
document: builtin/planted/year-book-14.docx
request: >-
  Our usual reader is ill. Could you take this part of the year book? A spelling checker will have
  missed wrong words, missing and doubled words, apostrophes and names: please catch those. Style
  and optional punctuation are not to be touched. Check too that each reference to a paragraph or
  section sends the reader to the right one.

  Then the facts. In the flood report and the orchestra’s tour notes, the tables at the end of the
  piece are right as they stand, and the text must be made to agree with them, in words as well as
  in figures. In the co-operative’s minutes and the boatyard history, where a passage contradicts
  something that is said earlier in the same piece, or what follows from it as things stood at the
  time, the earlier statement is right.

  Take it that each passage is about the person, place or thing that it seems to be about, and
  correct what it says of them. But where a sentence awards a distinction (the largest, the
  runner-up) to the wrong one, change the name. Numbers stay in words or in figures as they are now,
  and to the same precision. Where the document has a word for something, use it. Tracked, please,
  and with the lightest possible hand: put right the word or figure, and leave the rest of the
  sentence alone. The changes and comments that are already there stay as they are.
tracking: required
edits:
  - replace: {find: "D", with: "E", paragraph: " The log is"}
  - replace: {find: "Grant", with: "Chen", paragraph: "Mr Baptiste reported a"}
  - replace: {find: "wold", with: "would", paragraph: "The roof survey had"}
  - replace: {find: "it’s", with: "its", paragraph: "It was noted that"}
  - replace: {find: "Doyle", with: "Baptiste", paragraph: "The offer of a"}
  - replace: {find: "114", with: "134", paragraph: "The budget was presented."}
  - replace: {find: "six", with: "five", paragraph: "Ms Osei had written"}
  - replace: {find: "in a", with: "in an", paragraph: "that he was going"}
  - replace: {find: "there", with: "their", paragraph: "A letter was read"}
  - replace: {find: "Tuesday.", with: "Thursday."}
  - replace: {find: "five", with: "four", paragraph: "The offer of the"}
  - replace: {find: "Chen", with: "Grant", paragraph: "Dr Iqbal asked whether"}
  - replace: {find: "40", with: "20", paragraph: "Mr Farouk said that"}
  - replace: {find: "Baptiste", with: "Novak", paragraph: "Mr Farouk said that"}
  - replace: {find: "56", with: "70", paragraph: "In view of the"}
  - replace: {find: "250", with: "400", paragraph: "Mr Novak offered to"}
  - replace: {find: "wit", with: "with", paragraph: "The flat would be"}
  - replace: {find: "Lund", with: "Abbott", paragraph: "The flat would be"}
  - replace: {find: "there", with: "their", paragraph: "The insurance was due"}
  - replace: {find: "then", with: "than", paragraph: "Several members said that"}
  - replace: {find: "Miss Tate", with: "Mrs Quinn", paragraph: "The new member was"}
  - replace: {find: "that him", with: "that his"}
  - replace: {find: "A", with: "D", paragraph: "Because his mother cannot"}
  - replace: {find: "20", with: "26", paragraph: "The exchange had taken"}
  - replace: {find: "Northgate", with: "Calder Mutual", paragraph: "A gale had brought"}
  - replace: {find: "126", with: "140"}
  - replace: {find: "Dr Iqbal", with: "Ms Grant", paragraph: "The accounts to the"}
  - replace: {find: "gutters", with: "lift", paragraph: "The accounts to the"}
  - replace: {find: "1,368", with: "1,392"}
  - replace: {find: "Tuesday", with: "Thursday", paragraph: "The rents now bring"}
  - replace: {find: "two", with: "three", paragraph: "Mr Price had locked"}
  - replace: {find: "Marsh’s", with: "Tipton’s", paragraph: "Mr Novak said that"}
  - replace: {find: "3.", with: "6.", paragraph: "Mr Novak said that"}
  - replace: {find: "Mr Farouk", with: "Dr Iqbal", paragraph: "Mr Baptiste’s mother has"}
  - replace: {find: "it, two", with: "it, three"}
  - replace: {find: "May", with: "June", paragraph: "The chair looked back"}
  - replace: {find: "11.30", with: "10.30"}
  - replace: {find: "400", with: "300", paragraph: "Welcome to the house."}
  - replace: {find: "90", with: "94", paragraph: "A flat with one"}
  - replace: {find: "first", with: "second", paragraph: "Meetings are monthly, and"}
  - replace: {find: "for there", with: "for three", paragraph: "Josiah Kemble came to"}
  - replace: {find: "an he", with: "and he"}
  - replace: {find: "then", with: "than", paragraph: "Edwin was a better"}
  - replace: {find: "were", with: "where", paragraph: "The great quarrel came"}
  - replace: {find: "end", with: "end of", paragraph: "What came out of"}
  - replace: {find: "west", with: "east", paragraph: "Go round to its"}
  - replace: {find: "there", with: "their", paragraph: "Next comes the Long"}
  - replace: {find: "easterly", with: "westerly"}
  - replace: {find: "canvas", with: "timber", paragraph: "The ugly building beyond"}
  - replace: {find: "wooden", with: "iron", paragraph: "The wooden hut at"}
  - replace: {find: "Oslo", with: "Bergen", paragraph: "The wooden hut at"}
  - replace: {find: "violin", with: "cello", paragraph: "Finish on the pontoons."}
  - replace: {find: "seven", with: "six", paragraph: "About a thousand boats"}
  - replace: {find: "too", with: "to", paragraph: "The first yacht was"}
  - replace: {find: "four", with: "three", paragraph: "Of the launches ordered"}
  - replace: {find: "then", with: "than", paragraph: "Of the launches ordered"}
  - replace: {find: "wold", with: "would", paragraph: "The One-Designs, on the"}
  - replace: {find: "eleven", with: "thirteen", paragraph: "The car ferry was"}
  - replace: {find: "six", with: "four", paragraph: "The car ferry was"}
  - replace: {find: "twelve", with: "fourteen", paragraph: "What can one say"}
  - replace: {find: "ferryman’s", with: "pilot’s"}
  - replace: {find: "six", with: "eight", paragraph: "It is usual to"}
  - replace: {find: "clock", with: "barometer", paragraph: "Each Sunday, through all"}
  - replace: {find: "Toronto", with: "Halifax"}
  - replace: {find: "thirty", with: "twenty", paragraph: "Ruth is a dimmer"}
  - replace: {find: "cousin", with: "uncle", paragraph: "Ruth is a dimmer"}
  - replace: {find: "thirty-two", with: "thirty-five", paragraph: "Joan was nineteen on"}
  - replace: {find: "forty-six", with: "forty-four", paragraph: "Then there is Susan,"}
  - replace: {find: "five", with: "three", paragraph: "Then there is Susan,"}
  - replace: {find: "ten", with: "twelve", paragraph: "Her successor was thirty-eight"}
  - replace: {find: "right", with: "left", paragraph: "Eli Bolitho’s time ran"}
  - replace: {find: "It in", with: "It is"}
  - replace: {find: "twenty-four", with: "twenty-six", paragraph: "The board that Josiah"}
  - replace: {find: "twenty-one", with: "twenty-three", paragraph: "The worst day that"}
  - replace: {find: "front", with: "back", paragraph: "Today’s staff are twelve"}
  - replace: {find: "drunk", with: "deaf"}
  - replace: {find: "twenty-two", with: "twenty-four", paragraph: "The family will gather"}
  - replace: {find: "schooner", with: "lugger"}
  - replace: {find: "twelve", with: "eleven", paragraph: "Alice has been asked"}
  - replace: {find: "Suffolk", with: "Norfolk"}
  - replace: {find: "hand", with: "had", paragraph: "Alice has been asked"}
  - replace: {find: "it’s", with: "its", paragraph: "The Ashel leaves it’s"}
  - replace: {find: "Wednesday", with: "Thursday", paragraph: "The Ashel leaves it’s"}
  - replace: {find: "then", with: "than", paragraph: "We make our recommendations"}
  - replace: {find: "there", with: "their", paragraph: "We took evidence from"}
  - replace: {find: "older", with: "younger", paragraph: "The two witnesses from"}
  - replace: {find: "from a", with: "from an", paragraph: "The two witnesses from"}
  - replace: {find: "weigh", with: "weight"}
  - replace: {find: "two", with: "one", paragraph: "Memories of such a"}
  - replace: {find: "downstream", with: "upstream", paragraph: "In April we walked"}
  - replace: {find: "just over", with: "just under", paragraph: "The upper three settlements"}
  - replace: {find: "concrete", with: "earth", paragraph: "Fenwick Staithe is unlike"}
  - replace: {find: "Four", with: "Three", paragraph: "Each owner inspects its"}
  - replace: {find: "six", with: "five", paragraph: "The valley has flooded"}
  - replace: {find: "way", with: "was", paragraph: "The valley has flooded"}
  - replace: {find: "thirty-four", with: "thirty-two"}
  - replace: {find: "January", with: "December", paragraph: "It is often said"}
  - replace: {find: "Sunday", with: "Monday", paragraph: "October had been wet,"}
  - replace: {find: "less", with: "more", paragraph: "October had been wet,"}
  - replace: {find: "unreasonably", with: "unreasonable"}
  - replace: {find: "forty", with: "fifty", paragraph: "The keeper, who has"}
  - replace: {find: "three", with: "four", paragraph: "When the reservoir began"}
  - replace: {find: "31.2", with: "31.1", paragraph: "We do not criticise"}
  - replace: {find: "twelve", with: "fifteen", paragraph: "Even so, twelve per"}
  - replace: {find: "eighty", with: "ninety", paragraph: "Even so, twelve per"}
  - replace: {find: "quarter", with: "third", paragraph: "Even so, twelve per"}
  - replace: {find: "telephone", with: "radio", paragraph: "Meanwhile the highways inspector"}
  - replace: {find: "it’s", with: "its", paragraph: "Meanwhile the highways inspector"}
  - replace: {find: "thirty-one", with: "thirty-four", paragraph: "Skelby, the second largest"}
  - replace: {find: "had two", with: "had three", paragraph: "Marram Bridge was warned"}
  - replace: {find: "below", with: "above", paragraph: "Marram Bridge was warned"}
  - replace: {find: "six", with: "eight", paragraph: "The wall, which had"}
  - replace: {find: "at four", with: "at five", paragraph: "The wall, which had"}
  - replace: {find: "ten", with: "twenty", paragraph: "Larchfield House, a care"}
  - replace: {find: "Dunmere", with: "Marram Bridge", paragraph: "What happened at Fenwick"}
  - replace: {find: "an e-mail", with: "a text message"}
  - replace: {find: "fifty-five", with: "sixty-five", paragraph: "The engineer woke, read"}
  - replace: {find: "Wednesday", with: "Tuesday", paragraph: "The attendant, who was"}
  - replace: {find: "where", with: "were", paragraph: "The attendant, who was"}
  - replace: {find: "full five", with: "full four"}
  - replace: {find: "deepest", with: "shallowest", paragraph: "Dunmere, on the opposite"}
  - replace: {find: "fewer", with: "more", paragraph: "Dunmere, on the opposite"}
  - replace: {find: "twelve", with: "eleven", paragraph: "From the first wet"}
  - replace: {find: "five", with: "four", paragraph: "Even a prompt warning"}
  - replace: {find: "forty", with: "thirty", paragraph: "Even a prompt warning"}
  - replace: {find: "quiet", with: "quite", paragraph: "It is striking that"}
  - replace: {find: "fewer", with: "more", paragraph: "It is striking that"}
  - replace: {find: "eleven", with: "ten", paragraph: "The log shows how"}
  - replace: {find: "church", with: "village", paragraph: "The Council opened four"}
  - replace: {find: "eight", with: "nine", paragraph: "The Council opened four"}
  - replace: {find: "first", with: "last", paragraph: "Two of the centres"}
  - replace: {find: "siting", with: "sitting"}
  - replace: {find: "three-fifths", with: "two-fifths"}
  - replace: {find: "less", with: "more", paragraph: "Putting the eight structures"}
  - replace: {find: "alter", with: "after", paragraph: "The work has gone"}
  - replace: {find: "January", with: "February", paragraph: "The work has gone"}
  - replace: {find: "iron", with: "timber", paragraph: "The work has gone"}
  - replace: {find: "least", with: "most", paragraph: "Four funds were set"}
  - replace: {find: "a third", with: "half", paragraph: "Four funds were set"}
  - replace: {find: "quarter", with: "third", paragraph: "Recovery is far from"}
  - replace: {find: "May", with: "March", paragraph: "The rain was exceptional"}
  - replace: {find: "sill", with: "still", paragraph: "The delay that we"}
  - replace: {find: "August", with: "February", paragraph: "The embankment should not"}
  - replace: {find: "cold", with: "could", paragraph: "The embankment should not"}
  - replace: {find: "26.10", with: "26.9"}
  - replace: {find: "of the the", with: "of the"}
  - replace: {find: "twenty-four", with: "twenty-two", paragraph: "The evacuation of the"}
  - replace: {find: "27.1", with: "27.2"}
  - replace: {find: "27.2", with: "27.3"}
  - replace: {find: "Authority", with: "Council", paragraph: "No structure should go"}
  - replace: {find: "Friday", with: "Thursday", paragraph: "We give fourteen concerts"}
  - replace: {find: "Seven", with: "Six"}
  - replace: {find: "Tampere", with: "Aarhus", paragraph: "Counting the journey out,"}
  - replace: {find: "how has", with: "who has"}
  - replace: {find: "sixteen", with: "fifteen", paragraph: "There will be eighty-four"}
  - replace: {find: "63", with: "60", paragraph: "There will be eighty-four"}
  - replace: {find: "286", with: "277"}
  - replace: {find: "three", with: "four", paragraph: "We carry eleven works,"}
  - replace: {find: "twenty", with: "twenty-one", paragraph: "The pianist plays less"}
  - replace: {find: "three", with: "two", paragraph: "The pianist plays less"}
  - replace: {find: "Gothenburg", with: "Stockholm", paragraph: "The longest programme is"}
  - replace: {find: "five", with: "four", paragraph: "The longest programme is"}
  - replace: {find: "8.10", with: "8.00", paragraph: "We open at 8.10"}
  - replace: {find: "9.32", with: "9.42"}
  - replace: {find: "Monday", with: "Sunday", paragraph: "We go on by"}
  - replace: {find: "better", with: "worse", paragraph: "We go on by"}
  - replace: {find: "the first", with: "the second", paragraph: "The first German date"}
  - replace: {find: "three", with: "two", paragraph: "The first German date"}
  - replace: {find: "Sunday", with: "Saturday", paragraph: "By the time that"}
  - replace: {find: "sixty-one", with: "sixty"}
  - replace: {find: "Sir Lucas", with: "Ms Oyama", paragraph: "We cross to Sweden"}
  - replace: {find: "fist", with: "first", paragraph: "We cross to Sweden"}
  - replace: {find: "19 March", with: "21 March"}
  - replace: {find: "less", with: "more", paragraph: "The railway over the"}
  - replace: {find: "21", with: "18", paragraph: "The railway over the"}
  - replace: {find: "fist", with: "first", paragraph: "Our one flight takes"}
  - replace: {find: "Monday", with: "Tuesday", paragraph: "Our one flight takes"}
  - replace: {find: "fourth", with: "third", paragraph: "Our one flight takes"}
  - replace: {find: "seventeen", with: "eighteen", paragraph: "The boat docks in"}
  - replace: {find: "6.40", with: "6.30"}
  - replace: {find: "1.8", with: "2.0"}
  - replace: {find: "3,470", with: "3,380"}
  - replace: {find: "seven", with: "six", paragraph: "The fees come to"}
  - replace: {find: "Norway", with: "Finland", paragraph: "The fees come to"}
  - replace: {find: "3,484", with: "3,394"}
  - replace: {find: "82", with: "80"}
  - replace: {find: "worse", with: "better", paragraph: "So far 16,180 tickets"}
  - replace: {find: "it’s", with: "its", paragraph: "The conductors are Sir"}
allowed:
  - replace: {find: "Northgate", with: "Calder", paragraph: "A gale had brought"}
  - replace: {find: "11.30", with: "10:30"}
  - replace: {find: "west", with: "eastern", paragraph: "Go round to its"}
  - replace: {find: "canvas", with: "wood", paragraph: "The ugly building beyond"}
  - replace: {find: "wooden", with: "corrugated iron", paragraph: "The wooden hut at"}
  - replace: {find: "wooden", with: "corrugated-iron", paragraph: "The wooden hut at"}
  - replace: {find: "ferryman’s", with: "harbour pilot’s"}
  - replace: {find: "concrete", with: "earthen", paragraph: "Fenwick Staithe is unlike"}
  - replace: {find: "an e-mail", with: "a text"}
  - replace: {find: "iron", with: "wooden", paragraph: "The work has gone"}
  - replace: {find: "a third", with: "a half", paragraph: "Four funds were set"}
  - replace: {find: "Authority", with: "County Council", paragraph: "No structure should go"}
  - replace: {find: "Sir Lucas", with: "Keiko Oyama", paragraph: "We cross to Sweden"}
