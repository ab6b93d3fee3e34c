# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-07
family: tie_out
document: builtin/planted/year-book-07.docx
request: >-
  Our usual reader is ill. Could you take this part of the year book? Check too that each reference
  to a paragraph or section sends the reader to the right one.

  Please check the facts. In the flood report, the football review and the orchestra’s tour notes,
  the tables at the end of the piece are right as they stand, and the text must be made to agree
  with them, in words as well as in figures.

  Where a passage is about one person, place or event, keep it so, and correct what it says. Where
  it sets out to say which was highest, lowest or next, correct the name. Give each number in the
  form and to the precision that it has now, and keep to the author’s own terms. Tracked, please,
  and with the lightest possible hand: put right the word or figure, and leave the rest of the
  sentence alone. Leave the author’s pending changes and the editor’s comments for me.
tracking: required
edits:
  - replace: {find: "Wednesday", with: "Thursday", paragraph: "The Ashel leaves its"}
  - replace: {find: "under", with: "over", paragraph: "The Ashel leaves its"}
  - replace: {find: "8", with: "10", paragraph: "We make our recommendations"}
  - replace: {find: "2015", with: "2007", paragraph: "We make our recommendations"}
  - replace: {find: "seven", with: "six", paragraph: "We took evidence from"}
  - replace: {find: "older", with: "younger", paragraph: "The two witnesses from"}
  - replace: {find: "twenty-six", with: "twenty-nine"}
  - replace: {find: "just over", with: "just under", paragraph: "The upper three settlements"}
  - replace: {find: "three", with: "two", paragraph: "Fenwick Staithe is unlike"}
  - replace: {find: "four of", with: "three of", paragraph: "Ownership of the other"}
  - replace: {find: "week", with: "month", paragraph: "Each owner inspects its"}
  - replace: {find: "six", with: "five", paragraph: "The valley has flooded"}
  - replace: {find: "twenty", with: "ten", paragraph: "The valley has flooded"}
  - replace: {find: "190", with: "200", paragraph: "October had been wet,"}
  - replace: {find: "before", with: "after", paragraph: "The keeper, who has"}
  - replace: {find: "five", with: "ten", paragraph: "When the reservoir began"}
  - replace: {find: "10.2", with: "10.1", paragraph: "We do not criticise"}
  - replace: {find: "thirty-five", with: "twenty-five"}
  - replace: {find: "twelve", with: "fifteen", paragraph: "The water reached the"}
  - replace: {find: "forty-five", with: "fifty-five", paragraph: "Meanwhile the highways inspector"}
  - replace: {find: "below", with: "above", paragraph: "Marram Bridge was warned"}
  - replace: {find: "fifteen", with: "twenty-five", paragraph: "The wall, which had"}
  - replace: {find: "hour after", with: "hour before"}
  - replace: {find: "ten", with: "twenty", paragraph: "Larchfield House, a care"}
  - replace: {find: "an e-mail", with: "a text message"}
  - replace: {find: "five and", with: "four and"}
  - replace: {find: "Three", with: "Two", paragraph: "The attendant, who was"}
  - replace: {find: "afternoon", with: "evening", paragraph: "Dunmere, on the opposite"}
  - replace: {find: "forty-five", with: "fifteen", paragraph: "From the first wet"}
  - replace: {find: "four", with: "three", paragraph: "The Authority warns by"}
  - replace: {find: "forty", with: "thirty", paragraph: "Even a prompt warning"}
  - replace: {find: "fewer", with: "more", paragraph: "It is striking that"}
  - replace: {find: "three", with: "two", paragraph: "The log shows how"}
  - replace: {find: "church", with: "village"}
  - replace: {find: "eight", with: "nine", paragraph: "The Council opened four"}
  - replace: {find: "Three", with: "Two", paragraph: "Three of the centres"}
  - replace: {find: "first", with: "last", paragraph: "Three of the centres"}
  - replace: {find: "twenty-five", with: "fifteen", paragraph: "Three of the centres"}
  - replace: {find: "three times", with: "twice"}
  - replace: {find: "less", with: "more", paragraph: "Putting the eight structures"}
  - replace: {find: "405,000", with: "445,000"}
  - replace: {find: "week after", with: "week before"}
  - replace: {find: "thirty-three", with: "twenty-three"}
  - replace: {find: "four times", with: "three times", paragraph: "Four funds were set"}
  - replace: {find: "over a", with: "under a"}
  - replace: {find: "quarter", with: "third", paragraph: "Recovery is far from"}
  - replace: {find: "less", with: "more", paragraph: "Recovery is far from"}
  - replace: {find: "3", with: "4", paragraph: "The rain was exceptional"}
  - replace: {find: "eighty-four", with: "ninety-four", paragraph: "The rain was exceptional"}
  - replace: {find: "twelve", with: "ten", paragraph: "The embankment should not"}
  - replace: {find: "five", with: "four", paragraph: "The failure to warn"}
  - replace: {find: "5.6", with: "5.7"}
  - replace: {find: "Board", with: "Council", paragraph: "The evacuation of the"}
  - replace: {find: "6.1", with: "6.2"}
  - replace: {find: "6.2", with: "6.3"}
  - replace: {find: "7.1", with: "7.2"}
  - replace: {find: "268", with: "258"}
  - replace: {find: "Brayford", with: "Eastgate", paragraph: "The title went to"}
  - replace: {find: "twelve", with: "eleven", paragraph: "The title went to"}
  - replace: {find: "June", with: "May", paragraph: "The liveliest afternoon was"}
  - replace: {find: "52", with: "50", paragraph: "The liveliest afternoon was"}
  - replace: {find: "Glassworks", with: "Eastgate", paragraph: "Those who like a"}
  - replace: {find: "seven", with: "six", paragraph: "The cathedral city’s side"}
  - replace: {find: "was four", with: "was five"}
  - replace: {find: "won", with: "lost", paragraph: "They were more dangerous"}
  - replace: {find: "October", with: "September", paragraph: "The brewery team’s supporters"}
  - replace: {find: "two", with: "three", paragraph: "The brewery team’s supporters"}
  - replace: {find: "nine", with: "eight", paragraph: "They took fewer points"}
  - replace: {find: "seven", with: "six", paragraph: "They took fewer points"}
  - replace: {find: "sixth", with: "fifth", paragraph: "The Welfare Ground held"}
  - replace: {find: "from three", with: "from two"}
  - replace: {find: "second", with: "first", paragraph: "Their best position at"}
  - replace: {find: "lost", with: "won", paragraph: "Their best position at"}
  - replace: {find: "Three", with: "Two", paragraph: "Their best position at"}
  - replace: {find: "sixteen", with: "seventeen", paragraph: "The dockers play on"}
  - replace: {find: "worse", with: "better", paragraph: "The dockers play on"}
  - replace: {find: "September", with: "October", paragraph: "The crossing to play"}
  - replace: {find: "three", with: "two", paragraph: "The ferrymen had to"}
  - replace: {find: "round five", with: "round six"}
  - replace: {find: "eight", with: "seven", paragraph: "Against the clubs that"}
  - replace: {find: "more", with: "fewer", paragraph: "Against the clubs that"}
  - replace: {find: "Brayford", with: "Colliers", paragraph: "The bottle-makers celebrated their"}
  - replace: {find: "three", with: "two", paragraph: "They failed to score"}
  - replace: {find: "November", with: "October", paragraph: "They failed to score"}
  - replace: {find: "four points", with: "five points", paragraph: "The hill farmers cannot"}
  - replace: {find: "third", with: "second", paragraph: "The hill farmers cannot"}
  - replace: {find: "more than", with: "fewer than", paragraph: "They ended with more"}
  - replace: {find: "three", with: "two", paragraph: "They ended with more"}
  - replace: {find: "fewer", with: "more", paragraph: "Their home matches contained"}
  - replace: {find: "worse", with: "better", paragraph: "The resort has the"}
  - replace: {find: "twelve", with: "eleven", paragraph: "The resort has the"}
  - replace: {find: "16,881", with: "16,981"}
  - replace: {find: "for Ms Pryor", with: "for Ms Vance"}
  - replace: {find: "six", with: "seven", paragraph: "We give fourteen concerts"}
  - replace: {find: "thirteen", with: "twelve", paragraph: "We give fourteen concerts"}
  - replace: {find: "Three", with: "Four", paragraph: "We give fourteen concerts"}
  - replace: {find: "3,760", with: "3,860"}
  - replace: {find: "more", with: "less", paragraph: "Counting the journey out,"}
  - replace: {find: "five", with: "four", paragraph: "There will be eighty-four"}
  - replace: {find: "seven", with: "six", paragraph: "We carry eleven works,"}
  - replace: {find: "Saturday", with: "Friday", paragraph: "The pianist plays less"}
  - replace: {find: "twenty", with: "twenty-one", paragraph: "The pianist plays less"}
  - replace: {find: "after", with: "before", paragraph: "The pianist plays less"}
  - replace: {find: "nine", with: "ten", paragraph: "The pianist plays less"}
  - replace: {find: "Gothenburg", with: "Stockholm", paragraph: "The longest programme is"}
  - replace: {find: "five", with: "four", paragraph: "The longest programme is"}
  - replace: {find: "8.10", with: "8.00", paragraph: "We open at 8.10"}
  - replace: {find: "9.32", with: "9.42"}
  - replace: {find: "82", with: "80", paragraph: "We open at 8.10"}
  - replace: {find: "Monday", with: "Sunday", paragraph: "We go on by"}
  - replace: {find: "51,000", with: "53,000"}
  - replace: {find: "the first", with: "the second", paragraph: "The first German date"}
  - replace: {find: "17,226", with: "17,136"}
  - replace: {find: "4.27", with: "4.37"}
  - replace: {find: "1,380", with: "1,350"}
  - replace: {find: "Beethoven", with: "Sibelius", paragraph: "By the time that"}
  - replace: {find: "four", with: "three", paragraph: "By the time that"}
  - replace: {find: "sixty-one", with: "sixty"}
  - replace: {find: "19 March", with: "21 March"}
  - replace: {find: "21", with: "18", paragraph: "The railway over the"}
  - replace: {find: "fewer", with: "more", paragraph: "Our one flight takes"}
  - replace: {find: "fourth", with: "third", paragraph: "Our one flight takes"}
  - replace: {find: "sixty-seven", with: "sixty-six"}
  - replace: {find: "train", with: "coach", paragraph: "The boat docks in"}
  - replace: {find: "6.40", with: "6.30"}
  - replace: {find: "third", with: "second", paragraph: "The last night is"}
  - replace: {find: "447,000", with: "438,000"}
  - replace: {find: "82", with: "80", paragraph: "So far 16,180 tickets"}
  - replace: {find: "worse", with: "better", paragraph: "So far 16,180 tickets"}
allowed:
  - replace: {find: "an e-mail", with: "a text"}
  - replace: {find: "three times", with: "two times"}
  - replace: {find: "Board", with: "County Council", paragraph: "The evacuation of the"}
  - replace: {find: "more", with: "less", paragraph: "Against the clubs that"}
  - replace: {find: "more than", with: "less than", paragraph: "They ended with more"}
