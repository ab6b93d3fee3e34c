# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-16
family: tie_out
document: builtin/planted/year-book-16.docx
request: >-
  The year book goes to press on Friday, and you are the last person who will read it. Check too
  that each reference to a paragraph or section sends the reader to the right one.

  Please check the facts. In the flood report, the walking guide and the orchestra’s tour notes, the
  tables at the end of the piece are right as they stand, and the text must be made to agree with
  them, in words as well as in figures.

  Where a passage is about one person, place or event, keep it so, and correct what it says. Where
  it sets out to say which was highest, lowest or next, correct the name. Keep the form and the
  precision of each number, and use the document’s own word for a thing. Track your changes, keep
  each to the word or figure that is wrong, and leave everything else as it is. Leave the author’s
  pending changes and the editor’s comments for me.
tracking: required
edits:
  - replace: {find: "In three", with: "In two"}
  - replace: {find: "8", with: "10", paragraph: "We make our recommendations"}
  - replace: {find: "twenty-six", with: "twenty-nine"}
  - replace: {find: "downstream", with: "upstream", paragraph: "In April we walked"}
  - replace: {find: "just over", with: "just under", paragraph: "The upper three settlements"}
  - replace: {find: "four of", with: "three of", paragraph: "Ownership of the other"}
  - replace: {find: "brick", with: "stone", paragraph: "Ownership of the other"}
  - replace: {find: "week", with: "month", paragraph: "Each owner inspects its"}
  - replace: {find: "January", with: "December", paragraph: "It is often said"}
  - replace: {find: "190", with: "200", paragraph: "October had been wet,"}
  - replace: {find: "e-mailed", with: "telephoned"}
  - replace: {find: "three", with: "four", paragraph: "When the reservoir began"}
  - replace: {find: "10.2", with: "10.1"}
  - replace: {find: "seventy-two", with: "seventy-four"}
  - replace: {find: "eighty", with: "ninety", paragraph: "Even so, fifteen per"}
  - replace: {find: "quarter", with: "third", paragraph: "Even so, fifteen per"}
  - replace: {find: "telephone", with: "radio", paragraph: "Meanwhile the highways inspector"}
  - replace: {find: "forty-five", with: "fifty-five", paragraph: "Meanwhile the highways inspector"}
  - replace: {find: "third", with: "second", paragraph: "Skelby, the third largest"}
  - replace: {find: "thirty-one", with: "thirty-four"}
  - replace: {find: "below", with: "above", paragraph: "Marram Bridge was warned"}
  - replace: {find: "six", with: "eight", paragraph: "The wall, which had"}
  - replace: {find: "at four", with: "at five"}
  - replace: {find: "eleven", with: "thirteen", paragraph: "Larchfield House, a care"}
  - replace: {find: "sixty-four", with: "sixty-six"}
  - replace: {find: "Wednesday", with: "Tuesday", paragraph: "The attendant, who was"}
  - replace: {find: "same bank", with: "opposite bank"}
  - replace: {find: "forty-five", with: "fifteen", paragraph: "From the first wet"}
  - replace: {find: "Skelby", with: "Harlbeck", paragraph: "Even a prompt warning"}
  - replace: {find: "six", with: "four", paragraph: "Only two settlements have"}
  - replace: {find: "three", with: "two", paragraph: "The log shows how"}
  - replace: {find: "three times", with: "twice", paragraph: "The Council opened four"}
  - replace: {find: "Three", with: "Two", paragraph: "Three of the centres"}
  - replace: {find: "twenty-five", with: "fifteen", paragraph: "Three of the centres"}
  - replace: {find: "week after", with: "week before"}
  - replace: {find: "slowest", with: "quickest"}
  - replace: {find: "over a", with: "under a"}
  - replace: {find: "Harlbeck", with: "Dunmere", paragraph: "Recovery is far from"}
  - replace: {find: "3", with: "4", paragraph: "The rain was exceptional"}
  - replace: {find: "May", with: "March", paragraph: "The rain was exceptional"}
  - replace: {find: "sixty-three", with: "seventy-three"}
  - replace: {find: "5.6", with: "5.7"}
  - replace: {find: "6.2", with: "6.3", paragraph: "A warden should be"}
  - replace: {find: "Authority", with: "Council", paragraph: "No structure should go"}
  - replace: {find: "10.3", with: "10.2"}
  - replace: {find: "uphill", with: "downhill", paragraph: "This is the walk"}
  - replace: {find: "your right", with: "your left", paragraph: "At the bridge turn"}
  - replace: {find: "east", with: "north", paragraph: "At the bridge turn"}
  - replace: {find: "west", with: "south", paragraph: "Go left at the"}
  - replace: {find: "longer", with: "shorter", paragraph: "The way off is"}
  - replace: {find: "1,800", with: "2,000", paragraph: "The way off is"}
  - replace: {find: "left", with: "right", paragraph: "Two hundred men once"}
  - replace: {find: "92", with: "90", paragraph: "The incline gains 92"}
  - replace: {find: "downhill", with: "uphill"}
  - replace: {find: "the left", with: "the right", paragraph: "Take care over the"}
  - replace: {find: "south-east", with: "south-west", paragraph: "Take care over the"}
  - replace: {find: "110", with: "112", paragraph: "The monks chose the"}
  - replace: {find: "south-west", with: "north-west", paragraph: "The monks chose the"}
  - replace: {find: "left in", with: "right in"}
  - replace: {find: "higher", with: "lower", paragraph: "From the gibbet the"}
  - replace: {find: "clockwise", with: "anticlockwise", paragraph: "This one can be"}
  - replace: {find: "uphill", with: "downhill", paragraph: "This one can be"}
  - replace: {find: "above", with: "below", paragraph: "Cattle from Scotland were"}
  - replace: {find: "turn right", with: "turn left", paragraph: "Through the gate, turn"}
  - replace: {find: "1,500", with: "1,700", paragraph: "Through the gate, turn"}
  - replace: {find: "lower", with: "higher", paragraph: "I have kept the"}
  - replace: {find: "left", with: "right", paragraph: "I have kept the"}
  - replace: {find: "1,600", with: "1,800", paragraph: "Now strike out north"}
  - replace: {find: "61", with: "59", paragraph: "Now strike out north"}
  - replace: {find: "north-west", with: "north-east", paragraph: "On a clear day"}
  - replace: {find: "shorter", with: "longer", paragraph: "On a clear day"}
  - replace: {find: "left", with: "right", paragraph: "Turn right at the"}
  - replace: {find: "71", with: "69", paragraph: "If you did all"}
  - replace: {find: "more", with: "less", paragraph: "If you did all"}
  - replace: {find: "south-east", with: "south-west", paragraph: "If you did all"}
  - replace: {find: "six", with: "seven", paragraph: "We give fourteen concerts"}
  - replace: {find: "thirteen", with: "twelve"}
  - replace: {find: "Three", with: "Four", paragraph: "We give fourteen concerts"}
  - replace: {find: "Seven", with: "Six"}
  - replace: {find: "sixteen", with: "fifteen", paragraph: "There will be eighty-four"}
  - replace: {find: "286", with: "277", paragraph: "We carry eleven works,"}
  - replace: {find: "three", with: "four", paragraph: "We carry eleven works,"}
  - replace: {find: "is ten", with: "is eleven"}
  - replace: {find: "Saturday", with: "Friday", paragraph: "The pianist plays less"}
  - replace: {find: "after", with: "before", paragraph: "The pianist plays less"}
  - replace: {find: "8.10", with: "8.00", paragraph: "We open at 8.10"}
  - replace: {find: "coach", with: "train", paragraph: "We go on by"}
  - replace: {find: "better", with: "worse", paragraph: "We go on by"}
  - replace: {find: "51,000", with: "53,000"}
  - replace: {find: "the first", with: "the second", paragraph: "The first German date"}
  - replace: {find: "4.27", with: "4.37"}
  - replace: {find: "coach", with: "train", paragraph: "By the time that"}
  - replace: {find: "Beethoven", with: "Sibelius", paragraph: "By the time that"}
  - replace: {find: "four", with: "three", paragraph: "By the time that"}
  - replace: {find: "seventh", with: "eighth"}
  - replace: {find: "two", with: "three", paragraph: "We cross to Sweden"}
  - replace: {find: "third", with: "second", paragraph: "The railway over the"}
  - replace: {find: "19 March", with: "21 March"}
  - replace: {find: "less", with: "more", paragraph: "The railway over the"}
  - replace: {find: "1,620", with: "1,590"}
  - replace: {find: "fourth", with: "third", paragraph: "Our one flight takes"}
  - replace: {find: "1.50", with: "2.00"}
  - replace: {find: "sixty-seven", with: "sixty-six"}
  - replace: {find: "Elgar", with: "Bruch", paragraph: "The boat docks in"}
  - replace: {find: "1.8", with: "2.0"}
  - replace: {find: "Norway", with: "Finland", paragraph: "The fees come to"}
  - replace: {find: "five", with: "four", paragraph: "So far 16,180 tickets"}
allowed:
  - replace: {find: "e-mailed", with: "rang"}
  - replace: {find: "e-mailed", with: "phoned"}
  - replace: {find: "e-mailed", with: "called"}
  - replace: {find: "same bank", with: "other bank"}
  - replace: {find: "same bank", with: "west bank"}
  - replace: {find: "three times", with: "two times", paragraph: "The Council opened four"}
  - replace: {find: "slowest", with: "fastest"}
  - replace: {find: "slowest", with: "first"}
  - replace: {find: "Authority", with: "County Council", paragraph: "No structure should go"}
  - replace: {find: "south-east", with: "southwest", paragraph: "Take care over the"}
  - replace: {find: "south-west", with: "northwest", paragraph: "The monks chose the"}
  - replace: {find: "clockwise", with: "anti-clockwise", paragraph: "This one can be"}
  - replace: {find: "clockwise", with: "counterclockwise", paragraph: "This one can be"}
  - replace: {find: "north-west", with: "northeast", paragraph: "On a clear day"}
  - replace: {find: "south-east", with: "southwest", paragraph: "If you did all"}
