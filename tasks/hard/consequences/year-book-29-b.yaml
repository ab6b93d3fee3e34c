# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-29-b
family: consequences
document: builtin/planted/year-book-29.docx
request: >-
  I am sorry to say that the figures behind the year book have changed again. Please put each into
  the tables of its piece, and bring everything that depends on it into line, whether it is said in
  figures or in words.

  For the adjudicator’s decision: The rate of interest is 7%. I now allow £10,950 for “Sprung floor
  in the hall”. For “Change of facing brick” I give 8 days. Completion was on 11 July 2025; the date
  for the final payment is unaffected. “Leaking gutters” is worth £11,800. The Governors have in
  fact paid £2,110,000 so far. For “Storm of October” I give 2 days. I now allow £23,300 for “Rock
  in the foundations”. I now allow £20,050 for “Late steelwork drawings”.

  For the lifeboat report: S44 returned at 00:28. S20 returned at 09:47. On S38 Eli Moyle went in
  place of Hal Odgers, so the crew should read B A C E I J. S19 was at Black Head. S17 was a day
  earlier than is shown. On S12 Ben Jago went in place of Dee Hext, so the crew should read A B C H
  I J. On S10 Eli Moyle went in place of Hal Odgers, so the crew should read D E G. The wind for S32
  was force 5. S25 was a day earlier than is shown. S18 was a day later than is shown. S3 returned
  at 01:19. S29 was a day later than is shown. The wind for S7 was force 3. S36 was at Outer Bank.
  S14 was at Sker Point. On S43 Jo Keast went in place of Ben Jago, so the crew should read A C E F
  H J. S47 was a day earlier than is shown. S45 was at Gull Rock. S39 was a day earlier than is
  shown. On S41 Jo Keast went in place of Hal Odgers, so the crew should read D F J. S35 was a day
  earlier than is shown. On S24 Jo Keast went in place of Carl Roe, so the crew should read B D E F
  H J. A service that changes its day keeps its times.

  For the football review: Eastgate drew 2–2 at home to Ivybank. Colliers beat Kelding 1–0 at home.
  Aldwick drew 2–2 at home to Colliers. Denholme drew 0–0 at home to Brayford. Colliers drew 0–0 at
  home to Brayford. Colliers beat Ferryside 3–2 at home. Denholme drew 1–1 at home to Ferryside. The
  half-time scores were right.

  Where a sentence sets out to name the best, the runner-up or the like, and that is now another,
  change the name. Give each number in the form and to the precision that it has now, and keep to
  the author’s own terms. Track your changes, and change only the words and figures that have become
  wrong, without recasting any sentence. Leave the author’s pending changes and the editor’s
  comments for me.
tracking: required
edits:
  - replace: {find: "199,173", with: "165,704", paragraph: "Sum awarded: £199,173\tPage 2"}
  - replace: {find: "508", with: "494"}
  - replace: {find: "112", with: "98"}
  - replace: {find: "50,400", with: "44,100"}
  - replace: {find: "199,173", with: "165,704", paragraph: "For those who will"}
  - replace: {find: "one hundred and ninety-nine thousand one hundred and seventy-three", with: "one hundred and sixty-five thousand seven hundred and four"}
  - replace: {find: "43", with: "38", paragraph: "For those who will"}
  - replace: {find: "12,150", with: "25,300"}
  - replace: {find: "75", with: "48", paragraph: "The diggers struck sandstone"}
  - replace: {find: "24,450", with: "11,300"}
  - replace: {find: "53,650", with: "40,500"}
  - replace: {find: "28", with: "23", paragraph: "The old sewer that"}
  - replace: {find: "33", with: "32", paragraph: "The engineer’s drawings were"}
  - replace: {find: "six", with: "two", paragraph: "In August the planning"}
  - replace: {find: "five", with: "two", paragraph: "The head teacher asked"}
  - replace: {find: "80", with: "56", paragraph: "The floor of the"}
  - replace: {find: "5,820", with: "1,250"}
  - replace: {find: "three", with: "two", paragraph: "To sum up, eight"}
  - replace: {find: "194,870", with: "176,400"}
  - replace: {find: "9.1", with: "8.2"}
  - replace: {find: "19,487", with: "17,640"}
  - replace: {find: "seventy-two", with: "seventy-three", paragraph: "I have given time"}
  - replace: {find: "fifty-six", with: "fifty-seven"}
  - replace: {find: "Sunday", with: "Monday", paragraph: "I have given time"}
  - replace: {find: "15 June 2025", with: "16 June 2025"}
  - replace: {find: "forty", with: "twenty-five", paragraph: "The keys were handed"}
  - replace: {find: "18,000", with: "11,250"}
  - replace: {find: "eighteen thousand", with: "eleven thousand two hundred and fifty"}
  - replace: {find: "36", with: "26", paragraph: "The keys were handed"}
  - replace: {find: "5,600", with: "10,600", paragraph: "I visited the school"}
  - replace: {find: "77", with: "74", paragraph: "I visited the school"}
  - replace: {find: "former", with: "latter"}
  - replace: {find: "39,200", with: "34,200"}
  - replace: {find: "51,800", with: "56,800"}
  - replace: {find: "2,334,870", with: "2,316,400"}
  - replace: {find: "57,200", with: "45,450"}
  - replace: {find: "192,670", with: "160,950", paragraph: "Adding the sums in"}
  - replace: {find: "42,670", with: "10,950"}
  - replace: {find: "eight", with: "ten", paragraph: "The balance should have"}
  - replace: {find: "6,503", with: "4,754", paragraph: "The balance should have"}
  - replace: {find: "42.23", with: "30.87"}
  - replace: {find: "seventy-two", with: "seventy-three", paragraph: "date for completion is"}
  - replace: {find: "2,295,670", with: "2,282,200"}
  - replace: {find: "7.3", with: "6.6"}
  - replace: {find: "192,670", with: "160,950", paragraph: "The Governors shall pay"}
  - replace: {find: "6,503", with: "4,754", paragraph: "The Governors shall pay"}
  - replace: {find: "2,284,173", with: "2,275,704"}
  - set_cell: {row: "Paid so far", column: "Agreed", text: "£2,110,000"}
  - replace: {find: "25 July 2025", with: "11 July 2025"}
  - set_cell: {row: "Yearly rate of interest", column: "Agreed", text: "7%"}
  - set_cell: {row: "Rock in the foundations", column: "Allowed (£)", text: "23,300"}
  - set_cell: {row: "Late steelwork drawings", column: "Allowed (£)", text: "20,050"}
  - set_cell: {row: "Change of facing brick", column: "Days allowed", text: "8"}
  - set_cell: {row: "Storm of October", column: "Days allowed", text: "2"}
  - set_cell: {row: "Sprung floor in the hall", column: "Allowed (£)", text: "10,950"}
  - set_cell: {row: "Leaking gutters", column: "Awarded (£)", text: "11,800"}
  - replace: {find: "75", with: "73", paragraph: "We launched forty-eight times"}
  - replace: {find: "66", with: "65", paragraph: "We launched forty-eight times"}
  - replace: {find: "eighteen", with: "nineteen", paragraph: "The busiest month was"}
  - replace: {find: "Twelve", with: "Thirteen"}
  - replace: {find: "271", with: "188", paragraph: "Taking a man off"}
  - replace: {find: "three", with: "two", paragraph: "The yacht that lost"}
  - replace: {find: "two", with: "eleven", paragraph: "Our visitors from Holland"}
  - replace: {find: "Carn Cove", with: "Gull Rock", paragraph: "From the beginning of"}
  - replace: {find: "Seven", with: "Six"}
  - replace: {find: "forty-three", with: "forty-two"}
  - replace: {find: "five", with: "six", paragraph: "Our mechanic missed five"}
  - replace: {find: "58", with: "53", paragraph: "Our mechanic missed five"}
  - replace: {find: "eight of", with: "nine of", paragraph: "Our mechanic missed five"}
  - replace: {find: "eight times", with: "nine times", paragraph: "Our mechanic missed five"}
  - replace: {find: "managed four", with: "managed two"}
  - replace: {find: "Thursday", with: "Friday"}
  - replace: {find: "less", with: "more", paragraph: "Our two probationers have"}
  - replace: {find: "twelve", with: "fourteen", paragraph: "Our two probationers have"}
  - set_cell: {row: "S3", column: "Returned", text: "01:19"}
  - set_cell: {row: "S7", column: "Wind", text: "3"}
  - set_cell: {row: "S10", column: "Crew", text: "D E G"}
  - set_cell: {row: "S12", column: "Crew", text: "A B C H I J"}
  - set_cell: {row: "S14", column: "Place", text: "Sker Point"}
  - set_cell: {row: "S17", column: "Date", text: "3 July"}
  - set_cell: {row: "S18", column: "Date", text: "11 July"}
  - set_cell: {row: "S19", column: "Place", text: "Black Head"}
  - set_cell: {row: "S20", column: "Returned", text: "09:47"}
  - set_cell: {row: "S24", column: "Crew", text: "B D E F H J"}
  - set_cell: {row: "S25", column: "Date", text: "16 August"}
  - set_cell: {row: "S29", column: "Date", text: "13 September"}
  - set_cell: {row: "S32", column: "Wind", text: "5"}
  - set_cell: {row: "S35", column: "Date", text: "16 October"}
  - set_cell: {row: "S36", column: "Place", text: "Outer Bank"}
  - set_cell: {row: "S38", column: "Crew", text: "B A C E I J"}
  - set_cell: {row: "S39", column: "Date", text: "10 November"}
  - set_cell: {row: "S41", column: "Crew", text: "D F J"}
  - set_cell: {row: "S43", column: "Crew", text: "A C E F H J"}
  - set_cell: {row: "S44", column: "Returned", text: "00:28"}
  - set_cell: {row: "S45", column: "Place", text: "Gull Rock"}
  - set_cell: {row: "S47", column: "Date", text: "17 December"}
  - replace: {find: "258", with: "259", paragraph: "We got through all"}
  - replace: {find: "forty", with: "thirty-eight", paragraph: "We got through all"}
  - replace: {find: "twenty-eight", with: "twenty-seven"}
  - replace: {find: "five", with: "seven", paragraph: "We got through all"}
  - replace: {find: "five", with: "three", paragraph: "The title went to"}
  - replace: {find: "Denholme", with: "Colliers", paragraph: "The title went to"}
  - replace: {find: "by Eastgate", with: "by Brayford"}
  - replace: {find: "Eastgate on", with: "Brayford on"}
  - replace: {find: "eleven", with: "seven", paragraph: "The title went to"}
  - replace: {find: "three", with: "four", paragraph: "The title went to"}
  - replace: {find: "ten", with: "nine", paragraph: "The liveliest afternoon was"}
  - replace: {find: "four", with: "two", paragraph: "The liveliest afternoon was"}
  - replace: {find: "had six", with: "had four"}
  - replace: {find: "sixth", with: "seventh", paragraph: "The cathedral city’s side"}
  - replace: {find: "had three", with: "had two", paragraph: "The brewery team’s supporters"}
  - replace: {find: "and three", with: "and four", paragraph: "The brewery team’s supporters"}
  - replace: {find: "six points", with: "three points", paragraph: "They took fewer points"}
  - replace: {find: "eight", with: "seven", paragraph: "They took fewer points"}
  - replace: {find: "five games", with: "four games", paragraph: "There has been no"}
  - replace: {find: "fifth", with: "second", paragraph: "The Welfare Ground held"}
  - replace: {find: "five", with: "seven", paragraph: "The Welfare Ground held"}
  - replace: {find: "nine", with: "ten", paragraph: "The mill town has"}
  - replace: {find: "was first", with: "was third", paragraph: "Their best position at"}
  - replace: {find: "third", with: "sixth", paragraph: "Their best position at"}
  - replace: {find: "Two clubs", with: "Three clubs"}
  - replace: {find: "Six", with: "Five"}
  - replace: {find: "eleven", with: "twelve", paragraph: "The crossing to play"}
  - replace: {find: "in ten", with: "in eleven"}
  - replace: {find: "worst five", with: "worst three"}
  - replace: {find: "six", with: "eight", paragraph: "The ferrymen had to"}
  - replace: {find: "twelve", with: "thirteen", paragraph: "The ferrymen had to"}
  - replace: {find: "seven", with: "four", paragraph: "Against the clubs that"}
  - replace: {find: "was seven", with: "was nine", paragraph: "They ended with more"}
  - replace: {find: "eight", with: "five", paragraph: "The hospital side never"}
  - replace: {find: "more", with: "fewer", paragraph: "Their home matches contained"}
  - replace: {find: "four", with: "seven", paragraph: "Their home matches contained"}
  - replace: {find: "six", with: "five", paragraph: "The resort has the"}
  - replace: {find: "three", with: "four", paragraph: "Our five referees each"}
  - replace: {find: "twenty-five", with: "twenty-four"}
  - replace: {find: "fifteen", with: "fourteen", paragraph: "The annual meeting will"}
  - replace: {find: "Eastgate", with: "Colliers", paragraph: "The annual meeting will"}
  - set_cell: {row: "Aldwick", column: "Won", text: "4"}
  - set_cell: {row: "Aldwick", column: "Drawn", text: "6"}
  - set_cell: {row: "Aldwick", column: "For", text: "27"}
  - set_cell: {row: "Aldwick", column: "Points", text: "18"}
  - set_cell: {row: "Brayford", column: "Position", text: "7"}
  - set_cell: {row: "Brayford", column: "Won", text: "6"}
  - set_cell: {row: "Brayford", column: "Drawn", text: "4"}
  - set_cell: {row: "Brayford", column: "Lost", text: "8"}
  - set_cell: {row: "Brayford", column: "For", text: "29"}
  - set_cell: {row: "Brayford", column: "Against", text: "27"}
  - set_cell: {row: "Brayford", column: "Points", text: "22"}
  - set_cell: {row: "Colliers", column: "Position", text: "2"}
  - set_cell: {row: "Colliers", column: "Won", text: "8"}
  - set_cell: {row: "Colliers", column: "Lost", text: "5"}
  - set_cell: {row: "Colliers", column: "For", text: "24"}
  - set_cell: {row: "Colliers", column: "Against", text: "20"}
  - set_cell: {row: "Colliers", column: "Points", text: "29"}
  - set_cell: {row: "Denholme", column: "Position", text: "6"}
  - set_cell: {row: "Denholme", column: "Won", text: "7"}
  - set_cell: {row: "Denholme", column: "Drawn", text: "4"}
  - set_cell: {row: "Denholme", column: "For", text: "21"}
  - set_cell: {row: "Denholme", column: "Against", text: "25"}
  - set_cell: {row: "Denholme", column: "Points", text: "25"}
  - set_cell: {row: "Eastgate", column: "Won", text: "8"}
  - set_cell: {row: "Eastgate", column: "Drawn", text: "8"}
  - set_cell: {row: "Eastgate", column: "For", text: "29"}
  - set_cell: {row: "Eastgate", column: "Against", text: "16"}
  - set_cell: {row: "Eastgate", column: "Points", text: "32"}
  - set_cell: {row: "Ferryside", column: "For", text: "34"}
  - set_cell: {row: "Ferryside", column: "Against", text: "33"}
  - set_cell: {row: "Ivybank", column: "Drawn", text: "7"}
  - set_cell: {row: "Ivybank", column: "Lost", text: "5"}
  - set_cell: {row: "Ivybank", column: "For", text: "29"}
  - set_cell: {row: "Ivybank", column: "Against", text: "29"}
  - set_cell: {row: "Ivybank", column: "Points", text: "25"}
  - set_cell: {row: "Kelding", column: "Drawn", text: "3"}
  - set_cell: {row: "Kelding", column: "Lost", text: "9"}
  - set_cell: {row: "Kelding", column: "For", text: "22"}
  - set_cell: {row: "Kelding", column: "Points", text: "21"}
  - set_cell: {row: "M3", column: "Score", text: "0–0"}
  - set_cell: {row: "M14", column: "Score", text: "2–2"}
  - set_cell: {row: "M21", column: "Score", text: "3–2"}
  - set_cell: {row: "M26", column: "Score", text: "2–2"}
  - set_cell: {row: "M57", column: "Score", text: "1–1"}
  - set_cell: {row: "M66", column: "Score", text: "0–0"}
  - set_cell: {row: "M82", column: "Score", text: "1–0"}
allowed:
  - replace: {find: "more", with: "less", paragraph: "Their home matches contained"}
