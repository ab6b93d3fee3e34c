# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-21
family: last_read
document: builtin/planted/year-book-21.docx
request: >-
  Our usual reader is ill. Could you take this part of the year book? Correct any wrong, missing or
  repeated word, misplaced apostrophe or misspelt name. Style and optional punctuation are not to be
  touched. Check too that each reference to a paragraph or section sends the reader to the right
  one.

  Then the facts. In the flood report and the football review, the tables at the end of the piece
  are right as they stand, and the text must be made to agree with them, in words as well as in
  figures. In the vet’s memoir, where a passage contradicts something that is said earlier in the
  same piece, or what follows from it as things stood at the time, the earlier statement is right.

  The subject of a passage is the one that was meant, and it is what is said of it that may be
  wrong. Where the point of a sentence is to name the best, the last or the like, though, it is the
  name that should be put right. Keep the form and the precision of each number, and use the
  document’s own word for a thing. Track your changes, keep each to the word or figure that is
  wrong, and leave everything else as it is. The changes and comments that are already there stay as
  they are.
tracking: required
edits:
  - replace: {find: "D", with: "E", paragraph: " The log is"}
  - replace: {find: "Wednesday", with: "Thursday", paragraph: "The Ashel leaves its"}
  - replace: {find: "In three", with: "In two", paragraph: "Our principal finding is"}
  - replace: {find: "8", with: "10", paragraph: "We make our recommendations"}
  - replace: {find: "2015", with: "2007", paragraph: "We make our recommendations"}
  - replace: {find: "on on for", with: "on for"}
  - replace: {find: "east", with: "west", paragraph: "The upper three settlements"}
  - replace: {find: "thirty-one", with: "twenty-eight"}
  - replace: {find: "four", with: "three", paragraph: "Ownership of the other"}
  - replace: {find: "seven", with: "four", paragraph: "Ownership of the other"}
  - replace: {find: "thirty-four", with: "thirty-two", paragraph: "It is often said"}
  - replace: {find: "how", with: "who", paragraph: "It is often said"}
  - replace: {find: "three times", with: "twice", paragraph: "October had been wet,"}
  - replace: {find: "forty", with: "fifty", paragraph: "The keeper, who has"}
  - replace: {find: "three", with: "four", paragraph: "When the reservoir began"}
  - replace: {find: "10.2", with: "10.1", paragraph: "We do not criticise"}
  - replace: {find: "six", with: "eight", paragraph: "The water reached the"}
  - replace: {find: "upstream", with: "downstream", paragraph: "Five kilometres upstream, Ottery"}
  - replace: {find: "third", with: "second", paragraph: "Skelby, the third largest"}
  - replace: {find: "twenty", with: "twenty-five", paragraph: "Skelby, the third largest"}
  - replace: {find: "Dunmere", with: "Skelby", paragraph: "Marram Bridge was warned"}
  - replace: {find: "below", with: "above", paragraph: "Marram Bridge was warned"}
  - replace: {find: "homes where", with: "homes were"}
  - replace: {find: "fifteen", with: "twenty-five", paragraph: "The wall, which had"}
  - replace: {find: "thirties", with: "twenties"}
  - replace: {find: "fifty-five", with: "sixty-five", paragraph: "The engineer woke, read"}
  - replace: {find: "sixty-four", with: "sixty-six"}
  - replace: {find: "twenty", with: "ten", paragraph: "The attendant, who was"}
  - replace: {find: "Wednesday", with: "Tuesday", paragraph: "The attendant, who was"}
  - replace: {find: "full five", with: "full four"}
  - replace: {find: "deepest", with: "shallowest", paragraph: "Dunmere, on the opposite"}
  - replace: {find: "fewer", with: "more", paragraph: "Dunmere, on the opposite"}
  - replace: {find: "forty-five", with: "fifteen", paragraph: "From the first wet"}
  - replace: {find: "forty", with: "thirty", paragraph: "Even a prompt warning"}
  - replace: {find: "forty", with: "fifty", paragraph: "Only two settlements have"}
  - replace: {find: "video", with: "telephone", paragraph: "Only two settlements have"}
  - replace: {find: "eleven", with: "ten", paragraph: "The log shows how"}
  - replace: {find: "three", with: "two", paragraph: "The log shows how"}
  - replace: {find: "way", with: "was", paragraph: "The Council opened four"}
  - replace: {find: "first", with: "last", paragraph: "Two of the centres"}
  - replace: {find: "Saturday", with: "Sunday", paragraph: "Two of the centres"}
  - replace: {find: "three times", with: "twice", paragraph: "Putting the eight structures"}
  - replace: {find: "then", with: "than", paragraph: "The work has gone"}
  - replace: {find: "thirty-three", with: "twenty-three"}
  - replace: {find: "form", with: "from", paragraph: "The public appeal, which"}
  - replace: {find: "over a", with: "under a", paragraph: "The public appeal, which"}
  - replace: {find: "less", with: "more", paragraph: "Recovery is far from"}
  - replace: {find: "cold", with: "could", paragraph: "The delay that we"}
  - replace: {find: "twelve", with: "ten", paragraph: "The embankment should not"}
  - replace: {find: "except", with: "accept", paragraph: "The embankment should not"}
  - replace: {find: "ever", with: "every", paragraph: "Any message between the"}
  - replace: {find: "three", with: "four", paragraph: "A warden should be"}
  - replace: {find: "two", with: "three", paragraph: "No structure should go"}
  - replace: {find: "7.1", with: "7.2"}
  - replace: {find: "268", with: "258"}
  - replace: {find: "four", with: "five", paragraph: "We got through all"}
  - replace: {find: "Glassworks", with: "Colliers", paragraph: "The title went to"}
  - replace: {find: "twenty-one", with: "twenty"}
  - replace: {find: "were three", with: "were four"}
  - replace: {find: "alter", with: "after", paragraph: "The liveliest afternoon was"}
  - replace: {find: "Colliers", with: "Eastgate", paragraph: "Those who like a"}
  - replace: {find: "four", with: "five", paragraph: "The cathedral city’s side"}
  - replace: {find: "five", with: "four", paragraph: "The cathedral city’s side"}
  - replace: {find: "257", with: "247"}
  - replace: {find: "at home", with: "away", paragraph: "They were more dangerous"}
  - replace: {find: "more", with: "fewer", paragraph: "They took more points"}
  - replace: {find: "Ten", with: "Nine"}
  - replace: {find: "for the the", with: "for the"}
  - replace: {find: "sixth", with: "fifth", paragraph: "The Welfare Ground held"}
  - replace: {find: "second", with: "first", paragraph: "Their best position at"}
  - replace: {find: "lost", with: "won", paragraph: "Their best position at"}
  - replace: {find: "Seven", with: "Six"}
  - replace: {find: "worse", with: "better", paragraph: "The dockers play on"}
  - replace: {find: "September", with: "October", paragraph: "The crossing to play"}
  - replace: {find: "eleven goals", with: "ten goals", paragraph: "The ferrymen had to"}
  - replace: {find: "round five", with: "round six"}
  - replace: {find: "eleven of", with: "twelve of", paragraph: "The ferrymen had to"}
  - replace: {find: "Glassworks", with: "Aldwick", paragraph: "Against the clubs that"}
  - replace: {find: "Brayford", with: "Colliers", paragraph: "The bottle-makers celebrated their"}
  - replace: {find: "was four", with: "was three", paragraph: "The bottle-makers celebrated their"}
  - replace: {find: "November", with: "October", paragraph: "They failed to score"}
  - replace: {find: "newer", with: "never"}
  - replace: {find: "fist", with: "first"}
  - replace: {find: "fifth", with: "sixth", paragraph: "The hospital side newer"}
  - replace: {find: "seven", with: "six", paragraph: "Their home matches contained"}
  - replace: {find: "three", with: "four", paragraph: "Their home matches contained"}
  - replace: {find: "worse", with: "better", paragraph: "The resort has the"}
  - replace: {find: "five goals", with: "six goals"}
  - replace: {find: "three goals", with: "two goals"}
  - replace: {find: "16,881", with: "16,981"}
  - replace: {find: "Colliers", with: "Aldwick", paragraph: "We were watched by"}
  - replace: {find: "eight", with: "nine", paragraph: "We were watched by"}
  - replace: {find: "October", with: "September", paragraph: "We were watched by"}
  - replace: {find: "any", with: "any of", paragraph: "Our five referees each"}
  - replace: {find: "four", with: "three", paragraph: "Our five referees each"}
  - replace: {find: "will asked", with: "will be asked"}
  - replace: {find: "fourteen", with: "fifteen", paragraph: "The annual meeting will"}
  - replace: {find: "Colliers", with: "Eastgate", paragraph: "The annual meeting will"}
  - replace: {find: "alter", with: "after", paragraph: "He took it well,"}
  - replace: {find: "hand", with: "had", paragraph: "I began at the"}
  - replace: {find: "sill", with: "still", paragraph: "At Scar House I"}
  - replace: {find: "where", with: "were", paragraph: "Across the river from"}
  - replace: {find: "refused", with: "refused to", paragraph: "Next door, behind a"}
  - replace: {find: "hand", with: "had", paragraph: "Then there were those"}
  - replace: {find: "Friesians", with: "Ayrshires", paragraph: "That was the month"}
  - replace: {find: "the were", with: "they were"}
  - replace: {find: "elder", with: "younger", paragraph: "Easter was wet. The"}
  - replace: {find: "corporal", with: "sergeant"}
  - replace: {find: "wold", with: "would"}
  - replace: {find: "Sussex", with: "Surrey"}
  - replace: {find: "a adder", with: "an adder"}
  - replace: {find: "way", with: "was", paragraph: "In May the keeper’s"}
  - replace: {find: "strap", with: "bandage"}
  - replace: {find: "Friday", with: "Tuesday", paragraph: "It was about then"}
  - replace: {find: "three", with: "two", paragraph: "The donkey had to"}
  - replace: {find: "Methodist", with: "Baptist"}
  - replace: {find: "it the", with: "in the", paragraph: "Hay time began it"}
  - replace: {find: "twelve", with: "fourteen", paragraph: "The brothers at the"}
  - replace: {find: "trombone", with: "cornet"}
  - replace: {find: "grey", with: "black", paragraph: "Isaac was there, naturally,"}
  - replace: {find: "triplets", with: "twins", paragraph: "We went on the"}
  - replace: {find: "left", with: "right", paragraph: "The grouse opened on"}
  - replace: {find: "on the the", with: "on the"}
  - replace: {find: "Dora", with: "Doris"}
  - replace: {find: "Swaledales", with: "Wensleydales"}
  - replace: {find: "terrier", with: "Pekingese", paragraph: "The bulls at Sunnyside"}
  - replace: {find: "sine", with: "since", paragraph: "The bulls at Sunnyside"}
  - replace: {find: "bomb-aimer", with: "navigator"}
  - replace: {find: "1954", with: "1952", paragraph: "The widow had sent"}
  - replace: {find: "boar", with: "bull", paragraph: "The widow had sent"}
  - replace: {find: "tenor", with: "bass"}
  - replace: {find: "four", with: "five", paragraph: "Harvest festival was held"}
  - replace: {find: "Perth", with: "Inverness"}
  - replace: {find: "milk", with: "letters", paragraph: "My own affairs were"}
  - replace: {find: "Bugler", with: "Trumpeter"}
  - replace: {find: "leather", with: "tweed"}
  - replace: {find: "sued", with: "used", paragraph: "The snow began on"}
  - replace: {find: "there", with: "their", paragraph: "At Scar House they"}
  - replace: {find: "Austin", with: "Morris", paragraph: "At Scar House they"}
  - replace: {find: "how", with: "who", paragraph: "The thaw came on"}
  - replace: {find: "whippet", with: "terrier"}
  - replace: {find: "while there", with: "while their", paragraph: "The thaw came on"}
  - replace: {find: "Platt", with: "Peat"}
  - replace: {find: "grandmother’s", with: "godmother’s"}
  - replace: {find: "boxing", with: "rugby"}
  - replace: {find: "ten", with: "twelve", paragraph: "I stayed for forty-one"}
  - replace: {find: "three", with: "two", paragraph: "The wall was rebuilt"}
  - replace: {find: "sixteen", with: "fourteen", paragraph: "I still have the"}
  - replace: {find: "Edinburgh", with: "Glasgow"}
allowed:
  - replace: {find: "three times", with: "two times", paragraph: "October had been wet,"}
  - replace: {find: "three times", with: "two times", paragraph: "Putting the eight structures"}
  - replace: {find: "at home", with: "away from home", paragraph: "They were more dangerous"}
  - replace: {find: "more", with: "less", paragraph: "They took more points"}
  - replace: {find: "milk", with: "post", paragraph: "My own affairs were"}
  - replace: {find: "milk", with: "mail", paragraph: "My own affairs were"}
