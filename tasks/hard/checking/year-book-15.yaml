# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-15
family: last_read
document: builtin/planted/year-book-15.docx
request: >-
  Here are the proofs of the year book, for their last read. A spelling checker will have missed
  wrong words, missing and doubled words, apostrophes and names: please catch those. Style and
  optional punctuation are not to be touched.

  Then the facts. In the lifeboat report and the report on the next of kin, the tables at the end of
  the piece are right as they stand, and the text must be made to agree with them, in words as well
  as in figures. The size of the Sayle estate and the rules for dividing it can be taken as right
  too. In the vet’s memoir, where a passage contradicts something that is said earlier in the same
  piece, or what follows from it as things stood at the time, the earlier statement is right.

  Take it that each passage is about the person, place or thing that it seems to be about, and
  correct what it says of them. But where a sentence awards a distinction (the largest, the
  runner-up) to the wrong one, change the name. Keep the form and the precision of each number, and
  use the document’s own word for a thing. Track your changes, keep each to the word or figure that
  is wrong, and leave everything else as it is. Leave the author’s pending changes and the editor’s
  comments for me.
tracking: required
edits:
  - replace: {find: "an the", with: "and the", paragraph: "The dale runs up"}
  - replace: {find: "though", with: "through", paragraph: "I began at the"}
  - replace: {find: "how", with: "who", paragraph: "Beck Foot could be"}
  - replace: {find: "way", with: "was", paragraph: "The inn at Thorsgill"}
  - replace: {find: "hand", with: "had", paragraph: "Then there were those"}
  - replace: {find: "fist", with: "first", paragraph: "I have left Isaac"}
  - replace: {find: "gunner", with: "stoker"}
  - replace: {find: "left", with: "right", paragraph: "Lambing lasted six weeks,"}
  - replace: {find: "Friesians", with: "Ayrshires", paragraph: "That was the month"}
  - replace: {find: "seven", with: "nine", paragraph: "Easter was wet. The"}
  - replace: {find: "elder", with: "younger", paragraph: "Easter was wet. The"}
  - replace: {find: "ever", with: "every", paragraph: "In April I had"}
  - replace: {find: "the were", with: "they were"}
  - replace: {find: "the ten", with: "the five", paragraph: "The first warm day"}
  - replace: {find: "Sussex", with: "Surrey"}
  - replace: {find: "towel", with: "sheet"}
  - replace: {find: "strap", with: "bandage"}
  - replace: {find: "docker", with: "collier"}
  - replace: {find: "fist", with: "first", paragraph: "On the last Saturday"}
  - replace: {find: "our of", with: "out of", paragraph: "The Coates baby arrived"}
  - replace: {find: "sued", with: "used"}
  - replace: {find: "triplets", with: "twins", paragraph: "We went on the"}
  - replace: {find: "spaniel", with: "Labrador", paragraph: "The grouse opened on"}
  - replace: {find: "begin", with: "being", paragraph: "At the end of"}
  - replace: {find: "going be", with: "going to be"}
  - replace: {find: "an the", with: "and the", paragraph: "September is the month"}
  - replace: {find: "Australia", with: "Canada", paragraph: "September is the month"}
  - replace: {find: "Dora", with: "Doris"}
  - replace: {find: "Swaledales", with: "Wensleydales"}
  - replace: {find: "father", with: "father-in-law", paragraph: "Young Coates had less"}
  - replace: {find: "terrier", with: "Pekingese", paragraph: "The bulls at Sunnyside"}
  - replace: {find: "sine", with: "since", paragraph: "The bulls at Sunnyside"}
  - replace: {find: "noting", with: "nothing", paragraph: "On the third morning"}
  - replace: {find: "cherry", with: "plum"}
  - replace: {find: "bomb-aimer", with: "navigator"}
  - replace: {find: "butcher’s", with: "ironmonger’s"}
  - replace: {find: "newer", with: "never", paragraph: "The widow had sent"}
  - replace: {find: "1954", with: "1952"}
  - replace: {find: "boar", with: "bull", paragraph: "The widow had sent"}
  - replace: {find: "green", with: "maroon", paragraph: "Old Mrs Harker died"}
  - replace: {find: "trout", with: "pike"}
  - replace: {find: "Perth", with: "Inverness", paragraph: "My own affairs were"}
  - replace: {find: "milk", with: "letters", paragraph: "My own affairs were"}
  - replace: {find: "beech", with: "lime"}
  - replace: {find: "leather", with: "tweed"}
  - replace: {find: "west", with: "east", paragraph: "The snow began on"}
  - replace: {find: "the there", with: "the three"}
  - replace: {find: "were", with: "where", paragraph: "On the fifth day"}
  - replace: {find: "elder", with: "younger", paragraph: "They carried him down"}
  - replace: {find: "Inverness", with: "Aberdeen", paragraph: "The keeper and his"}
  - replace: {find: "an she", with: "and she", paragraph: "The keeper and his"}
  - replace: {find: "Austin", with: "Morris", paragraph: "At Scar House they"}
  - replace: {find: "Betty", with: "Bridget", paragraph: "The thaw came on"}
  - replace: {find: "Platt", with: "Peat"}
  - replace: {find: "Easter", with: "Christmas", paragraph: "I had not forgotten"}
  - replace: {find: "thirty-five", with: "thirty-nine"}
  - replace: {find: "newer", with: "never", paragraph: "He proposed to raise"}
  - replace: {find: "younger", with: "elder", paragraph: "We were married on"}
  - replace: {find: "greyhound", with: "lurcher", paragraph: "Isaac gave us a"}
  - replace: {find: "than", with: "that", paragraph: "Isaac gave us a"}
  - replace: {find: "three", with: "two", paragraph: "The wall was rebuilt"}
  - replace: {find: "too", with: "to", paragraph: "The record of services"}
  - replace: {find: "69", with: "66"}
  - replace: {find: "August", with: "November", paragraph: "The busiest month was"}
  - replace: {find: "for seventeen", with: "for eighteen"}
  - replace: {find: "eight", with: "seven", paragraph: "The busiest month was"}
  - replace: {find: "Gull Rock", with: "Carn Cove", paragraph: "On leaving the harbour"}
  - replace: {find: "were more", with: "were fewer", paragraph: "On leaving the harbour"}
  - replace: {find: "6", with: "8", paragraph: "The first to need"}
  - replace: {find: "Eleven", with: "Ten"}
  - replace: {find: "Gus Pengelly", with: "Fay Uren", paragraph: "The first to need"}
  - replace: {find: "Monday", with: "Tuesday", paragraph: "Taking a man off"}
  - replace: {find: "shorter", with: "longer", paragraph: "Taking a man off"}
  - replace: {find: "afternoon", with: "morning", paragraph: "The young man who"}
  - replace: {find: "95", with: "97", paragraph: "I am often asked"}
  - replace: {find: "thirteen", with: "twelve", paragraph: "By the end of"}
  - replace: {find: "were", with: "where", paragraph: "By the end of"}
  - replace: {find: "up more", with: "up less"}
  - replace: {find: "though", with: "through", paragraph: "When a squall went"}
  - replace: {find: "58", with: "60", paragraph: "When a squall went"}
  - replace: {find: "Carl Roe", with: "Ann Jago", paragraph: "Our visitors from Holland"}
  - replace: {find: "Ben Jago", with: "Eli Moyle", paragraph: "The service to the"}
  - replace: {find: "hand", with: "had", paragraph: "The service to the"}
  - replace: {find: "seven", with: "six", paragraph: "The service to the"}
  - replace: {find: "166", with: "168"}
  - replace: {find: "Friday", with: "Saturday", paragraph: "Every year somebody believes"}
  - replace: {find: "three", with: "four", paragraph: "Every year somebody believes"}
  - replace: {find: "October", with: "September", paragraph: "The climber who fell"}
  - replace: {find: "Monday", with: "Sunday", paragraph: "The climber who fell"}
  - replace: {find: "wit the", with: "with the", paragraph: "The horse was stuck"}
  - replace: {find: "7", with: "9", paragraph: "The horse was stuck"}
  - replace: {find: "7", with: "9", paragraph: "The hardest piece of"}
  - replace: {find: "Tuesday", with: "Wednesday", paragraph: "The hardest piece of"}
  - replace: {find: "seventeen", with: "sixteen", paragraph: "From the beginning of"}
  - replace: {find: "Sker Point", with: "Carn Cove", paragraph: "From the beginning of"}
  - replace: {find: "three", with: "four", paragraph: "From the beginning of"}
  - replace: {find: "an the", with: "and the", paragraph: "Nobody answered more calls"}
  - replace: {find: "fourteen", with: "thirteen", paragraph: "The Jagos, who are"}
  - replace: {find: "more", with: "fewer", paragraph: "The Jagos, who are"}
  - replace: {find: "fist", with: "first", paragraph: "The Jagos, who are"}
  - replace: {find: "four", with: "five", paragraph: "Our mechanic missed four"}
  - replace: {find: "north", with: "south", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "Wednesday", with: "Thursday", paragraph: "Our two probationers have"}
  - replace: {find: "had more", with: "had less"}
  - replace: {find: "Wednesday", with: "Tuesday", paragraph: "Miss Sayle died in"}
  - replace: {find: "an she", with: "and she", paragraph: "Miss Sayle died in"}
  - replace: {find: "was a", with: "was an", paragraph: "Her mother was a"}
  - replace: {find: "there", with: "three", paragraph: "The search has taken"}
  - replace: {find: "four", with: "five", paragraph: "The search has taken"}
  - replace: {find: "twenty", with: "twenty-one", paragraph: "Obed Sayle was a"}
  - replace: {find: "nineteen", with: "eighteen", paragraph: "George, the father of"}
  - replace: {find: "great-nephew", with: "nephew"}
  - replace: {find: "wold", with: "would"}
  - replace: {find: "second cousin once removed", with: "first cousin once removed"}
  - replace: {find: "Lynn", with: "Hull", paragraph: "Ada married a trawlerman"}
  - replace: {find: "fifty-nine", with: "sixty"}
  - replace: {find: "52,000", with: "54,000"}
  - replace: {find: "grandmother", with: "great-grandmother", paragraph: "Jack, the eldest, was"}
  - replace: {find: "sixty-eight", with: "sixty-nine"}
  - replace: {find: "younger", with: "older", paragraph: "Jack, the eldest, was"}
  - replace: {find: "eighty-nine", with: "eighty-eight"}
  - replace: {find: "38,000", with: "36,000"}
  - replace: {find: "noting", with: "nothing", paragraph: "Hugh’s case needs care."}
  - replace: {find: "sine", with: "since", paragraph: "Hugh’s case needs care."}
  - replace: {find: "came seven", with: "came six"}
  - replace: {find: "seventy-two", with: "seventy-one"}
  - replace: {find: "an he", with: "and he", paragraph: "Tom Orde, who was"}
  - replace: {find: "Toronto", with: "Ottawa", paragraph: "Tom Orde, who was"}
  - replace: {find: "forty-two", with: "forty-three"}
  - replace: {find: "seventy", with: "sixty-nine", paragraph: "Vera outlived her mother"}
  - replace: {find: "first", with: "second", paragraph: "Vera outlived her mother"}
  - replace: {find: "Calgary", with: "Vancouver", paragraph: "Vera outlived her mother"}
  - replace: {find: "eighty-one", with: "eighty-two"}
  - replace: {find: "seventeen", with: "eighteen", paragraph: "Joyce, the second child,"}
  - replace: {find: "second cousin", with: "first cousin", paragraph: "Joyce, the second child,"}
  - replace: {find: "older", with: "younger", paragraph: "Joyce, the second child,"}
  - replace: {find: "eighty-four", with: "eighty-three"}
  - replace: {find: "twenty-five", with: "twenty-six", paragraph: "Iris died only nineteen"}
  - replace: {find: "great-grandfather", with: "grandfather", paragraph: "Iris died only nineteen"}
  - replace: {find: "Saturday", with: "Sunday", paragraph: "Florence, the sixth of"}
  - replace: {find: "ten", with: "nine", paragraph: "Florence, the sixth of"}
  - replace: {find: "London", with: "Perth", paragraph: "She had two children,"}
  - replace: {find: "five", with: "four", paragraph: "She had two children,"}
  - replace: {find: "then the", with: "than the", paragraph: "She had two children,"}
  - replace: {find: "two", with: "three", paragraph: "The smallest share is"}
  - replace: {find: "wit", with: "with", paragraph: "The smallest share is"}
  - replace: {find: "thirteen", with: "twelve", paragraph: "Of the thirteen first"}
  - replace: {find: "three", with: "two", paragraph: "Of the thirteen first"}
allowed:
  - replace: {find: "docker", with: "miner"}
  - replace: {find: "spaniel", with: "Adjutant", paragraph: "The grouse opened on"}
  - replace: {find: "father", with: "wife’s father", paragraph: "Young Coates had less"}
  - replace: {find: "butcher’s", with: "bank"}
  - replace: {find: "butcher’s", with: "ironmonger"}
  - replace: {find: "milk", with: "post", paragraph: "My own affairs were"}
  - replace: {find: "milk", with: "mail", paragraph: "My own affairs were"}
  - replace: {find: "younger", with: "older", paragraph: "We were married on"}
  - replace: {find: "were more", with: "were less", paragraph: "On leaving the harbour"}
  - replace: {find: "more", with: "less", paragraph: "The Jagos, who are"}
  - replace: {find: "younger", with: "elder", paragraph: "Jack, the eldest, was"}
  - replace: {find: "second cousin", with: "cousin", paragraph: "Joyce, the second child,"}
