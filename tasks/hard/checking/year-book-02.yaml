# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-02
family: last_read
document: builtin/planted/year-book-02.docx
request: >-
  Our usual reader is ill. Could you take this part of the year book? A spelling checker will have
  missed wrong words, missing and doubled words, apostrophes and names: please catch those. Style
  and optional punctuation are not to be touched.

  Then the facts. In the report on the next of kin and the orchestra’s tour notes, the tables at the
  end of the piece are right as they stand, and the text must be made to agree with them, in words
  as well as in figures. The size of the Sayle estate and the rules for dividing it can be taken as
  right too. In the vet’s memoir, where a passage contradicts something that is said earlier in the
  same piece, or what follows from it as things stood at the time, the earlier statement is right.

  Take it that each passage is about the person, place or thing that it seems to be about, and
  correct what it says of them. But where a sentence awards a distinction (the largest, the
  runner-up) to the wrong one, change the name. Keep the form and the precision of each number, and
  use the document’s own word for a thing. Tracked, please, and with the lightest possible hand: put
  right the word or figure, and leave the rest of the sentence alone. Other people’s changes stay
  pending, and their comments stay.
tracking: required
edits:
  - replace: {find: "in the the", with: "in the"}
  - replace: {find: "reach", with: "each", paragraph: "At Scar House I"}
  - replace: {find: "too a", with: "to a"}
  - replace: {find: "could", with: "could be", paragraph: "The best-run place in"}
  - replace: {find: "or whom", with: "of whom"}
  - replace: {find: "way", with: "was", paragraph: "Next door, behind a"}
  - replace: {find: "form", with: "from", paragraph: "Lambing lasted six weeks,"}
  - replace: {find: "left", with: "right", paragraph: "Lambing lasted six weeks,"}
  - replace: {find: "Friesians", with: "Ayrshires", paragraph: "That was the month"}
  - replace: {find: "bishop’s", with: "judge’s"}
  - replace: {find: "sill", with: "still", paragraph: "Easter was wet. The"}
  - replace: {find: "rest", with: "rest of", paragraph: "Easter was wet. The"}
  - replace: {find: "ever", with: "every", paragraph: "In April I had"}
  - replace: {find: "a oil", with: "an oil"}
  - replace: {find: "strap", with: "bandage"}
  - replace: {find: "Methodist", with: "Baptist"}
  - replace: {find: "red", with: "grey", paragraph: "The brothers at the"}
  - replace: {find: "twelve", with: "fourteen", paragraph: "The brothers at the"}
  - replace: {find: "there", with: "their", paragraph: "On the last Saturday"}
  - replace: {find: "left him", with: "left his", paragraph: "Isaac was there, naturally,"}
  - replace: {find: "our of", with: "out of", paragraph: "The Coates baby arrived"}
  - replace: {find: "Oxford", with: "Cambridge"}
  - replace: {find: "nine", with: "eleven", paragraph: "The grouse opened on"}
  - replace: {find: "York", with: "Leeds"}
  - replace: {find: "Dora", with: "Doris"}
  - replace: {find: "noting", with: "nothing", paragraph: "The bulls at Sunnyside"}
  - replace: {find: "terrier", with: "Pekingese", paragraph: "The bulls at Sunnyside"}
  - replace: {find: "daughter", with: "son", paragraph: "The bulls at Sunnyside"}
  - replace: {find: "Hull", with: "Sheffield", paragraph: "In October we had"}
  - replace: {find: "bomb-aimer", with: "navigator"}
  - replace: {find: "butcher’s", with: "ironmonger’s"}
  - replace: {find: "newer", with: "never", paragraph: "The widow had sent"}
  - replace: {find: "boar", with: "bull", paragraph: "The widow had sent"}
  - replace: {find: "green", with: "maroon", paragraph: "Old Mrs Harker died"}
  - replace: {find: "fist", with: "first"}
  - replace: {find: "milk", with: "letters", paragraph: "My own affairs were"}
  - replace: {find: "grey", with: "chestnut", paragraph: "On the last day"}
  - replace: {find: "noting", with: "nothing", paragraph: "The snow began on"}
  - replace: {find: "left", with: "right", paragraph: "On the fifth day"}
  - replace: {find: "the port", with: "the sherry", paragraph: "At Scar House they"}
  - replace: {find: "sued", with: "used"}
  - replace: {find: "juniors", with: "infants"}
  - replace: {find: "were", with: "where", paragraph: "On Christmas Eve there"}
  - replace: {find: "Platt", with: "Peat"}
  - replace: {find: "Easter", with: "Christmas", paragraph: "I had not forgotten"}
  - replace: {find: "alter", with: "after", paragraph: "I had not forgotten"}
  - replace: {find: "had be", with: "had been", paragraph: "I had not forgotten"}
  - replace: {find: "newer", with: "never", paragraph: "He proposed to raise"}
  - replace: {find: "grandmother’s", with: "godmother’s"}
  - replace: {find: "sill", with: "still", paragraph: "I stayed for forty-one"}
  - replace: {find: "alter", with: "after", paragraph: "The wall was rebuilt"}
  - replace: {find: "Edinburgh", with: "Glasgow"}
  - replace: {find: "Wednesday", with: "Tuesday", paragraph: "Miss Sayle died in"}
  - replace: {find: "hand", with: "had", paragraph: "Miss Sayle died in"}
  - replace: {find: "was a", with: "was an", paragraph: "Her mother was a"}
  - replace: {find: "chose", with: "those", paragraph: "Her mother was a"}
  - replace: {find: "sixteen", with: "seventeen"}
  - replace: {find: "forty-two", with: "forty-one"}
  - replace: {find: "two of", with: "three of", paragraph: "Obed Sayle was a"}
  - replace: {find: "eleven of", with: "twelve of"}
  - replace: {find: "reach", with: "each", paragraph: "He lived to see"}
  - replace: {find: "nineteen", with: "twenty", paragraph: "Walter was the third"}
  - replace: {find: "great-nephew", with: "nephew", paragraph: "Walter was the third"}
  - replace: {find: "seven years", with: "six years", paragraph: "Percy kept a cycle"}
  - replace: {find: "second cousin once removed", with: "first cousin once removed", paragraph: "Percy kept a cycle"}
  - replace: {find: "four", with: "three", paragraph: "Ada married a trawlerman"}
  - replace: {find: "fifty-nine", with: "sixty"}
  - replace: {find: "sill", with: "still", paragraph: "Jack, the eldest, was"}
  - replace: {find: "younger", with: "older", paragraph: "Jack, the eldest, was"}
  - replace: {find: "eighty-nine", with: "eighty-eight"}
  - replace: {find: "seven", with: "six", paragraph: "Nora was a district"}
  - replace: {find: "Lynn", with: "Norwich", paragraph: "Nora was a district"}
  - replace: {find: "second cousin once removed", with: "first cousin once removed", paragraph: "Nora was a district"}
  - replace: {find: "16,000", with: "18,000", paragraph: "Hugh’s case needs care."}
  - replace: {find: "great-nephew", with: "nephew", paragraph: "Lizzie went out to"}
  - replace: {find: "ninety-three", with: "ninety-four"}
  - replace: {find: "57,000", with: "54,000"}
  - replace: {find: "how", with: "who", paragraph: "Tom Orde, who was"}
  - replace: {find: "29,000", with: "27,000"}
  - replace: {find: "first", with: "second", paragraph: "Vera outlived her mother"}
  - replace: {find: "twenty-four", with: "twenty-five", paragraph: "Vera outlived her mother"}
  - replace: {find: "seventeen", with: "eighteen", paragraph: "Joyce, the second child,"}
  - replace: {find: "her second cousin", with: "her first cousin", paragraph: "Joyce, the second child,"}
  - replace: {find: "his second cousin", with: "his first cousin", paragraph: "Joyce, the second child,"}
  - replace: {find: "wold", with: "would"}
  - replace: {find: "34,000", with: "36,000"}
  - replace: {find: "twenty-two", with: "twenty-one"}
  - replace: {find: "ten", with: "nine", paragraph: "Florence, the sixth of"}
  - replace: {find: "great-uncle", with: "uncle"}
  - replace: {find: "five", with: "four", paragraph: "She had two children,"}
  - replace: {find: "sixty-three", with: "sixty-two", paragraph: "She had two children,"}
  - replace: {find: "seven", with: "six", paragraph: "She had two children,"}
  - replace: {find: "8,800", with: "9,000"}
  - replace: {find: "thirteen", with: "twelve", paragraph: "Of the thirteen first"}
  - replace: {find: "three", with: "two", paragraph: "Of the thirteen first"}
  - replace: {find: "six", with: "seven", paragraph: "We give fourteen concerts"}
  - replace: {find: "Seven", with: "Six"}
  - replace: {find: "Tampere", with: "Aarhus", paragraph: "Counting the journey out,"}
  - replace: {find: "eighty-five", with: "eighty-four"}
  - replace: {find: "thirteen", with: "twelve", paragraph: "There will be eighty-five"}
  - replace: {find: "286", with: "277"}
  - replace: {find: "Sibelius", with: "Elgar", paragraph: "We carry eleven works,"}
  - replace: {find: "three", with: "four", paragraph: "We carry eleven works,"}
  - replace: {find: "is ten", with: "is eleven"}
  - replace: {find: "Bergen", with: "Stockholm", paragraph: "We carry eleven works,"}
  - replace: {find: "more", with: "less", paragraph: "The pianist plays more"}
  - replace: {find: "twenty", with: "twenty-one", paragraph: "The pianist plays more"}
  - replace: {find: "three", with: "two", paragraph: "The pianist plays more"}
  - replace: {find: "nine", with: "ten", paragraph: "The pianist plays more"}
  - replace: {find: "Utrecht", with: "Aarhus", paragraph: "The longest programme is"}
  - replace: {find: "five", with: "four", paragraph: "The longest programme is"}
  - replace: {find: "170", with: "150"}
  - replace: {find: "coach", with: "train", paragraph: "We go on by"}
  - replace: {find: "better", with: "worse", paragraph: "We go on by"}
  - replace: {find: "Thursday", with: "Wednesday", paragraph: "The first German date"}
  - replace: {find: "790", with: "760"}
  - replace: {find: "1,380", with: "1,350"}
  - replace: {find: "longer", with: "shorter", paragraph: "By the time that"}
  - replace: {find: "Sunday", with: "Saturday", paragraph: "By the time that"}
  - replace: {find: "chose", with: "those", paragraph: "By the time that"}
  - replace: {find: "nine", with: "ten", paragraph: "We cross to Sweden"}
  - replace: {find: "sixty-one", with: "sixty"}
  - replace: {find: "third", with: "second", paragraph: "The railway over the"}
  - replace: {find: "9.25", with: "9.15"}
  - replace: {find: "Monday", with: "Tuesday", paragraph: "Our one flight takes"}
  - replace: {find: "seventeen", with: "eighteen", paragraph: "The boat docks in"}
  - replace: {find: "1.8", with: "2.0"}
  - replace: {find: "31 March", with: "30 March"}
  - replace: {find: "Stockholm", with: "Oslo", paragraph: "The fees come to"}
  - replace: {find: "Six", with: "Five"}
  - replace: {find: "him", with: "his", paragraph: "The conductors are Sir"}
  - replace: {find: "it’s", with: "its"}
allowed:
  - replace: {find: "butcher’s", with: "bank"}
  - replace: {find: "butcher’s", with: "ironmonger"}
  - replace: {find: "milk", with: "post", paragraph: "My own affairs were"}
  - replace: {find: "milk", with: "mail", paragraph: "My own affairs were"}
  - replace: {find: "younger", with: "elder", paragraph: "Jack, the eldest, was"}
  - replace: {find: "her second cousin", with: "her cousin", paragraph: "Joyce, the second child,"}
  - replace: {find: "his second cousin", with: "his cousin", paragraph: "Joyce, the second child,"}
