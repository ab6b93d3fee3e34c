# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-29-c
family: consequences
document: builtin/planted/year-book-29.docx
request: >-
  Last call for corrections closed at noon, and this is what we have. Each has to go into the
  tables, and then every total, date, ranking, comparison and remark that rests on it has to follow.

  For the adjudicator’s decision: The agreed damages are £500 a day. I now allow £32,000 for
  “Rooflights added”. “Cracked tiles” is worth £3,000. “Leaking gutters” is worth £5,400. I now
  allow £22,650 for “Change of facing brick”. For “Late steelwork drawings” I give 23 days. I now
  allow £11,550 for “Sprung floor in the hall”. I now allow £43,300 for “Rock in the foundations”.
  The rate of interest is 9%.

  For the lifeboat report: S32 returned at 15:04. S28 was a day later than is shown. S16 returned at
  10:17. The wind for S37 was force 10. On S24 Gus Pengelly went in place of Carl Roe, so the crew
  should read B D E F G H. On S20 Eli Moyle went in place of Carl Roe, so the crew should read D A E
  H. S41 was at Long Sands. The wind for S2 was force 5. S46 was a day earlier than is shown. S33
  was at Sker Point. The wind for S14 was force 4. S48 returned at 13:09. S7 was at Gull Rock. S15
  was a day earlier than is shown. S38 was at Carn Cove. S39 was a day earlier than is shown. The
  wind for S26 was force 4. S5 returned at 06:32. S35 returned at 16:11. S34 was a day later than is
  shown. S43 was a day earlier than is shown. The wind for S19 was force 4. A service that changes
  its day keeps its times.

  For the football review: Glassworks beat Denholme 2–1 at home. Brayford drew 0–0 at home to
  Colliers. Aldwick drew 0–0 at home to Colliers. Glassworks won 4–2 at Brayford. Aldwick drew 1–1
  at home to Glassworks. Colliers beat Brayford 1–0 at home. Brayford drew 2–2 at home to Denholme.
  The half-time scores were right.

  Where a sentence sets out to name the best, the runner-up or the like, and that is now another,
  change the name. Keep the form and the precision of each number, and use the document’s own word
  for a thing. Please track it all. Replace just the words and figures that are no longer true, even
  where a sentence could then be put better. Other people’s changes stay pending, and their comments
  stay.
tracking: required
edits:
  - replace: {find: "199,173", with: "214,705", paragraph: "Sum awarded: £199,173\tPage 2"}
  - replace: {find: "50,400", with: "56,000"}
  - replace: {find: "199,173", with: "214,705", paragraph: "For those who will"}
  - replace: {find: "one hundred and ninety-nine thousand one hundred and seventy-three", with: "two hundred and fourteen thousand seven hundred and five"}
  - replace: {find: "43", with: "31", paragraph: "For those who will"}
  - replace: {find: "12,150", with: "5,300"}
  - replace: {find: "75", with: "89", paragraph: "The diggers struck sandstone"}
  - replace: {find: "24,450", with: "31,300"}
  - replace: {find: "53,650", with: "60,500"}
  - replace: {find: "28", with: "31", paragraph: "The old sewer that"}
  - replace: {find: "seventeen", with: "twelve", paragraph: "The engineer’s drawings were"}
  - replace: {find: "4,750", with: "3,650"}
  - replace: {find: "2,600", with: "1,800"}
  - replace: {find: "80", with: "60", paragraph: "The floor of the"}
  - replace: {find: "5,820", with: "1,850"}
  - replace: {find: "194,870", with: "197,450"}
  - replace: {find: "9.1", with: "9.2"}
  - replace: {find: "19,487", with: "19,745"}
  - replace: {find: "seventy-two", with: "seventy-seven", paragraph: "I have given time"}
  - replace: {find: "fifty-six", with: "sixty-one"}
  - replace: {find: "Sunday", with: "Friday", paragraph: "I have given time"}
  - replace: {find: "15 June 2025", with: "20 June 2025"}
  - replace: {find: "forty", with: "thirty-five", paragraph: "The keys were handed"}
  - replace: {find: "18,000", with: "17,500"}
  - replace: {find: "eighteen thousand", with: "seventeen thousand five hundred"}
  - replace: {find: "3,150", with: "3,500"}
  - replace: {find: "less", with: "more", paragraph: "The keys were handed"}
  - replace: {find: "36", with: "31", paragraph: "The keys were handed"}
  - replace: {find: "5,600", with: "17,000", paragraph: "I visited the school"}
  - replace: {find: "77", with: "67", paragraph: "I visited the school"}
  - replace: {find: "former", with: "latter"}
  - replace: {find: "2,700", with: "3,000", paragraph: "The heating makes a"}
  - replace: {find: "39,200", with: "28,100"}
  - replace: {find: "51,800", with: "62,900"}
  - replace: {find: "2,334,870", with: "2,337,450"}
  - replace: {find: "57,200", with: "45,600"}
  - replace: {find: "192,670", with: "206,850", paragraph: "Adding the sums in"}
  - replace: {find: "42,670", with: "56,850"}
  - replace: {find: "6,503", with: "7,855", paragraph: "The balance should have"}
  - replace: {find: "42.23", with: "51.00"}
  - replace: {find: "seventy-two", with: "seventy-seven", paragraph: "date for completion is"}
  - replace: {find: "2,295,670", with: "2,309,350"}
  - replace: {find: "7.3", with: "7.9"}
  - replace: {find: "192,670", with: "206,850", paragraph: "The Governors shall pay"}
  - replace: {find: "6,503", with: "7,855", paragraph: "The Governors shall pay"}
  - replace: {find: "2,284,173", with: "2,299,705"}
  - set_cell: {row: "Damages for each day of delay", column: "Agreed", text: "£500"}
  - set_cell: {row: "Yearly rate of interest", column: "Agreed", text: "9%"}
  - set_cell: {row: "Rock in the foundations", column: "Allowed (£)", text: "43,300"}
  - set_cell: {row: "Late steelwork drawings", column: "Days allowed", text: "23"}
  - set_cell: {row: "Change of facing brick", column: "Allowed (£)", text: "22,650"}
  - set_cell: {row: "Rooflights added", column: "Allowed (£)", text: "32,000"}
  - set_cell: {row: "Sprung floor in the hall", column: "Allowed (£)", text: "11,550"}
  - set_cell: {row: "Leaking gutters", column: "Awarded (£)", text: "5,400"}
  - set_cell: {row: "Cracked tiles", column: "Awarded (£)", text: "3,000"}
  - replace: {find: "66", with: "65", paragraph: "We launched forty-eight times"}
  - replace: {find: "eighteen", with: "nineteen", paragraph: "The busiest month was"}
  - replace: {find: "Twelve", with: "Eleven"}
  - replace: {find: "215", with: "302", paragraph: "The young man who"}
  - replace: {find: "60", with: "42", paragraph: "When a squall went"}
  - replace: {find: "four days", with: "five days", paragraph: "Every year somebody believes"}
  - replace: {find: "9", with: "10", paragraph: "The horse was stuck"}
  - replace: {find: "Carl Roe", with: "Ann Jago", paragraph: "Nobody answered more calls"}
  - replace: {find: "five", with: "six", paragraph: "Our mechanic missed five"}
  - replace: {find: "six", with: "five", paragraph: "Our mechanic missed five"}
  - replace: {find: "58", with: "59", paragraph: "Our mechanic missed five"}
  - replace: {find: "eight of", with: "nine of", paragraph: "Our mechanic missed five"}
  - replace: {find: "eight times", with: "nine times", paragraph: "Our mechanic missed five"}
  - replace: {find: "294", with: "302"}
  - replace: {find: "three", with: "two", paragraph: "The schoolteacher’s longest spell"}
  - set_cell: {row: "S2", column: "Wind", text: "5"}
  - set_cell: {row: "S5", column: "Returned", text: "06:32"}
  - set_cell: {row: "S7", column: "Place", text: "Gull Rock"}
  - set_cell: {row: "S14", column: "Wind", text: "4"}
  - set_cell: {row: "S15", column: "Date", text: "15 June"}
  - set_cell: {row: "S16", column: "Returned", text: "10:17"}
  - set_cell: {row: "S19", column: "Wind", text: "4"}
  - set_cell: {row: "S20", column: "Crew", text: "D A E H"}
  - set_cell: {row: "S24", column: "Crew", text: "B D E F G H"}
  - set_cell: {row: "S26", column: "Wind", text: "4"}
  - set_cell: {row: "S28", column: "Date", text: "4 September"}
  - set_cell: {row: "S32", column: "Returned", text: "15:04"}
  - set_cell: {row: "S33", column: "Place", text: "Sker Point"}
  - set_cell: {row: "S34", column: "Date", text: "14 October"}
  - set_cell: {row: "S35", column: "Returned", text: "16:11"}
  - set_cell: {row: "S37", column: "Wind", text: "10"}
  - set_cell: {row: "S38", column: "Place", text: "Carn Cove"}
  - set_cell: {row: "S39", column: "Date", text: "10 November"}
  - set_cell: {row: "S41", column: "Place", text: "Long Sands"}
  - set_cell: {row: "S43", column: "Date", text: "27 November"}
  - set_cell: {row: "S46", column: "Date", text: "11 December"}
  - set_cell: {row: "S48", column: "Returned", text: "13:09"}
  - replace: {find: "258", with: "250", paragraph: "We got through all"}
  - replace: {find: "forty", with: "thirty-nine", paragraph: "We got through all"}
  - replace: {find: "twenty-eight", with: "twenty-six"}
  - replace: {find: "five", with: "seven", paragraph: "We got through all"}
  - replace: {find: "five", with: "six", paragraph: "The title went to"}
  - replace: {find: "Denholme", with: "Colliers", paragraph: "The title went to"}
  - replace: {find: "eleven", with: "fourteen", paragraph: "The title went to"}
  - replace: {find: "fourteen", with: "eighteen", paragraph: "The title went to"}
  - replace: {find: "three", with: "four", paragraph: "The title went to"}
  - replace: {find: "twenty", with: "twenty-two", paragraph: "The liveliest afternoon was"}
  - replace: {find: "ten", with: "eight", paragraph: "The liveliest afternoon was"}
  - replace: {find: "50", with: "48", paragraph: "The liveliest afternoon was"}
  - replace: {find: "had six", with: "had four"}
  - replace: {find: "sixth", with: "ninth", paragraph: "The cathedral city’s side"}
  - replace: {find: "four", with: "five", paragraph: "The cathedral city’s side"}
  - replace: {find: "more", with: "less", paragraph: "They were more dangerous"}
  - replace: {find: "twenty", with: "seventeen", paragraph: "The brewery team’s supporters"}
  - replace: {find: "had three", with: "had two", paragraph: "The brewery team’s supporters"}
  - replace: {find: "and three", with: "and four", paragraph: "The brewery team’s supporters"}
  - replace: {find: "eight", with: "five", paragraph: "They took fewer points"}
  - replace: {find: "Nine", with: "Eight"}
  - replace: {find: "net was five", with: "net was nine"}
  - replace: {find: "fifth", with: "second", paragraph: "The Welfare Ground held"}
  - replace: {find: "nine", with: "ten", paragraph: "The mill town has"}
  - replace: {find: "four", with: "three", paragraph: "The mill town has"}
  - replace: {find: "was first", with: "was second", paragraph: "Their best position at"}
  - replace: {find: "third", with: "seventh", paragraph: "Their best position at"}
  - replace: {find: "Two clubs", with: "Three clubs"}
  - replace: {find: "seven", with: "two", paragraph: "Against the clubs that"}
  - replace: {find: "eleven", with: "thirteen", paragraph: "The bottle-makers celebrated their"}
  - replace: {find: "ninth", with: "fourth"}
  - replace: {find: "sixth", with: "seventh", paragraph: "The hospital side never"}
  - replace: {find: "four", with: "eight", paragraph: "Their home matches contained"}
  - replace: {find: "three", with: "two", paragraph: "They were in the"}
  - replace: {find: "three", with: "four", paragraph: "Our five referees each"}
  - replace: {find: "six", with: "seven", paragraph: "Our five referees each"}
  - replace: {find: "fifteen", with: "thirteen", paragraph: "The annual meeting will"}
  - replace: {find: "Eastgate", with: "Colliers", paragraph: "The annual meeting will"}
  - set_cell: {row: "Aldwick", column: "Won", text: "3"}
  - set_cell: {row: "Aldwick", column: "Drawn", text: "7"}
  - set_cell: {row: "Aldwick", column: "For", text: "23"}
  - set_cell: {row: "Aldwick", column: "Against", text: "30"}
  - set_cell: {row: "Aldwick", column: "Points", text: "16"}
  - set_cell: {row: "Brayford", column: "Position", text: "9"}
  - set_cell: {row: "Brayford", column: "Won", text: "5"}
  - set_cell: {row: "Brayford", column: "Drawn", text: "3"}
  - set_cell: {row: "Brayford", column: "Lost", text: "10"}
  - set_cell: {row: "Brayford", column: "For", text: "26"}
  - set_cell: {row: "Brayford", column: "Against", text: "29"}
  - set_cell: {row: "Brayford", column: "Points", text: "18"}
  - set_cell: {row: "Colliers", column: "Position", text: "2"}
  - set_cell: {row: "Colliers", column: "Won", text: "7"}
  - set_cell: {row: "Colliers", column: "Drawn", text: "7"}
  - set_cell: {row: "Colliers", column: "Lost", text: "4"}
  - set_cell: {row: "Colliers", column: "For", text: "22"}
  - set_cell: {row: "Colliers", column: "Against", text: "17"}
  - set_cell: {row: "Colliers", column: "Points", text: "28"}
  - set_cell: {row: "Denholme", column: "Position", text: "7"}
  - set_cell: {row: "Denholme", column: "Won", text: "7"}
  - set_cell: {row: "Denholme", column: "Drawn", text: "3"}
  - set_cell: {row: "Denholme", column: "Lost", text: "8"}
  - set_cell: {row: "Denholme", column: "For", text: "20"}
  - set_cell: {row: "Denholme", column: "Against", text: "25"}
  - set_cell: {row: "Denholme", column: "Points", text: "24"}
  - set_cell: {row: "Ferryside", column: "Position", text: "5"}
  - set_cell: {row: "Glassworks", column: "Position", text: "3"}
  - set_cell: {row: "Glassworks", column: "Won", text: "8"}
  - set_cell: {row: "Glassworks", column: "Lost", text: "6"}
  - set_cell: {row: "Glassworks", column: "For", text: "28"}
  - set_cell: {row: "Glassworks", column: "Against", text: "25"}
  - set_cell: {row: "Glassworks", column: "Points", text: "28"}
  - set_cell: {row: "Hartop", column: "Position", text: "4"}
  - set_cell: {row: "Ivybank", column: "Position", text: "6"}
  - set_cell: {row: "Kelding", column: "Position", text: "8"}
  - set_cell: {row: "M7", column: "Score", text: "2–1"}
  - set_cell: {row: "M26", column: "Score", text: "0–0"}
  - set_cell: {row: "M36", column: "Score", text: "1–1"}
  - set_cell: {row: "M37", column: "Score", text: "0–0"}
  - set_cell: {row: "M66", column: "Score", text: "1–0"}
  - set_cell: {row: "M76", column: "Score", text: "2–2"}
  - set_cell: {row: "M86", column: "Score", text: "2–4"}
