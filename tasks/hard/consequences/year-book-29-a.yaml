# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-29-a
family: consequences
document: builtin/planted/year-book-29.docx
request: >-
  I am sorry to say that the figures behind the year book have changed again. Please put each into
  the tables of its piece, and bring everything that depends on it into line, whether it is said in
  figures or in words.

  For the adjudicator’s decision: For “Late steelwork drawings” I give 5 days. The Governors have in
  fact paid £2,148,000 so far. “Noisy heating” is worth £22,400. “Leaking gutters” is worth £8,200.
  “Cracked tiles” is worth £2,200. For “Storm of October” I give 2 days. Completion was on 8 August
  2025; the date for the final payment is unaffected. I now allow £11,150 for “Sprung floor in the
  hall”. I now allow £21,350 for “Late steelwork drawings”.

  For the lifeboat report: On S12 Ben Jago went in place of Jo Keast, so the crew should read A B C
  D H I. S22 returned at 17:44. S34 returned at 00:51. The wind for S35 was force 4. S33 returned at
  14:10. S4 was at Long Sands. The wind for S7 was force 1. S24 was a day earlier than is shown. On
  S23 Carl Roe went in place of Fay Uren, so the crew should read E C I J. S16 was a day earlier
  than is shown. S38 was at Carn Cove. On S47 Ida Sleep went in place of Ann Jago, so the crew
  should read E D I. On S1 Eli Moyle went in place of Gus Pengelly, so the crew should read B A E F
  I J. On S41 Ben Jago went in place of Fay Uren, so the crew should read D B H. S29 was at Carn
  Cove. S2 was at Long Sands. The wind for S18 was force 2. S45 was a day later than is shown. The
  wind for S30 was force 7. S6 returned at 01:41. The wind for S8 was force 2. S43 was at Gull Rock.
  A service that changes its day keeps its times.

  For the football review: Colliers beat Brayford 2–1 at home. The gate when Glassworks went to
  Denholme was 218. Kelding drew 3–3 at home to Ferryside. Ferryside beat Eastgate 2–1 at home.
  Ferryside drew 2–2 at home to Glassworks. Colliers beat Kelding 2–0 at home. Glassworks beat
  Colliers 2–0 at home. The half-time scores were right.

  Where a sentence sets out to name the best, the runner-up or the like, and that is now another,
  change the name. Keep the form and the precision of each number, and use the document’s own word
  for a thing. Please track it all. Replace just the words and figures that are no longer true, even
  where a sentence could then be put better. The changes and comments that are already there stay as
  they are.
tracking: required
edits:
  - replace: {find: "199,173", with: "108,803", paragraph: "Sum awarded: £199,173\tPage 2"}
  - replace: {find: "508", with: "522"}
  - replace: {find: "112", with: "126"}
  - replace: {find: "50,400", with: "56,700"}
  - replace: {find: "199,173", with: "108,803", paragraph: "For those who will"}
  - replace: {find: "one hundred and ninety-nine thousand one hundred and seventy-three", with: "one hundred and eight thousand eight hundred and three"}
  - replace: {find: "more", with: "less", paragraph: "For those who will"}
  - replace: {find: "43", with: "51", paragraph: "For those who will"}
  - replace: {find: "33", with: "34", paragraph: "The engineer’s drawings were"}
  - replace: {find: "longer", with: "shorter", paragraph: "The engineer’s drawings were"}
  - replace: {find: "seventeen", with: "thirty", paragraph: "The engineer’s drawings were"}
  - replace: {find: "five", with: "two", paragraph: "The head teacher asked"}
  - replace: {find: "80", with: "57", paragraph: "The floor of the"}
  - replace: {find: "5,820", with: "1,450"}
  - replace: {find: "194,870", with: "191,050"}
  - replace: {find: "9.1", with: "8.9"}
  - replace: {find: "19,487", with: "19,105"}
  - replace: {find: "seventy-two", with: "fifty-six", paragraph: "I have given time"}
  - replace: {find: "fifty-six", with: "forty"}
  - replace: {find: "Sunday", with: "Friday", paragraph: "I have given time"}
  - replace: {find: "15 June 2025", with: "30 May 2025"}
  - replace: {find: "after", with: "before", paragraph: "I have given time"}
  - replace: {find: "forty", with: "seventy", paragraph: "The keys were handed"}
  - replace: {find: "18,000", with: "31,500"}
  - replace: {find: "eighteen thousand", with: "thirty-one thousand five hundred"}
  - replace: {find: "36", with: "56", paragraph: "The keys were handed"}
  - replace: {find: "5,600", with: "14,200", paragraph: "I visited the school"}
  - replace: {find: "77", with: "47", paragraph: "I visited the school"}
  - replace: {find: "former", with: "latter"}
  - replace: {find: "at 20", with: "at 72"}
  - replace: {find: "2,700", with: "2,200", paragraph: "The heating makes a"}
  - replace: {find: "39,200", with: "46,300"}
  - replace: {find: "51,800", with: "44,700"}
  - replace: {find: "2,334,870", with: "2,331,050"}
  - replace: {find: "57,200", with: "77,800"}
  - replace: {find: "192,670", with: "105,250", paragraph: "Adding the sums in"}
  - replace: {find: "above", with: "below", paragraph: "Adding the sums in"}
  - replace: {find: "42,670", with: "44,750"}
  - replace: {find: "eight", with: "six", paragraph: "The balance should have"}
  - replace: {find: "6,503", with: "3,553", paragraph: "The balance should have"}
  - replace: {find: "42.23", with: "23.07"}
  - replace: {find: "on the Governors", with: "on the Contractor"}
  - replace: {find: "Contractor must", with: "Governors must"}
  - replace: {find: "seventy-two", with: "fifty-six", paragraph: "date for completion is"}
  - replace: {find: "2,295,670", with: "2,284,750"}
  - replace: {find: "7.3", with: "6.8"}
  - replace: {find: "192,670", with: "105,250", paragraph: "The Governors shall pay"}
  - replace: {find: "6,503", with: "3,553", paragraph: "The Governors shall pay"}
  - replace: {find: "2,284,173", with: "2,256,803"}
  - set_cell: {row: "Paid so far", column: "Agreed", text: "£2,148,000"}
  - replace: {find: "25 July 2025", with: "8 August 2025"}
  - set_cell: {row: "Late steelwork drawings", column: "Allowed (£)", text: "21,350"}
  - set_cell: {row: "Late steelwork drawings", column: "Days allowed", text: "5"}
  - set_cell: {row: "Storm of October", column: "Days allowed", text: "2"}
  - set_cell: {row: "Sprung floor in the hall", column: "Allowed (£)", text: "11,150"}
  - set_cell: {row: "Leaking gutters", column: "Awarded (£)", text: "8,200"}
  - set_cell: {row: "Noisy heating", column: "Awarded (£)", text: "22,400"}
  - set_cell: {row: "Cracked tiles", column: "Awarded (£)", text: "2,200"}
  - replace: {find: "75", with: "77", paragraph: "We launched forty-eight times"}
  - replace: {find: "eighteen", with: "seventeen", paragraph: "The busiest month was"}
  - replace: {find: "Twelve", with: "Ten"}
  - replace: {find: "Carn Cove", with: "Long Sands", paragraph: "The first to need"}
  - replace: {find: "fourth", with: "fifth"}
  - replace: {find: "Sker Point", with: "Carn Cove", paragraph: "The climber who fell"}
  - replace: {find: "thirteen", with: "fourteen", paragraph: "The Jagos, who are"}
  - replace: {find: "forty-three", with: "forty-six"}
  - replace: {find: "six", with: "seven", paragraph: "Our mechanic missed five"}
  - replace: {find: "58", with: "60", paragraph: "Our mechanic missed five"}
  - replace: {find: "in four", with: "in three", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "three", with: "two", paragraph: "The schoolteacher’s longest spell"}
  - replace: {find: "seventeen", with: "eighteen", paragraph: "Our two probationers have"}
  - replace: {find: "eleven", with: "twelve", paragraph: "Our two probationers have"}
  - replace: {find: "twelve", with: "eleven", paragraph: "Our two probationers have"}
  - set_cell: {row: "S1", column: "Crew", text: "B A E F I J"}
  - set_cell: {row: "S2", column: "Place", text: "Long Sands"}
  - set_cell: {row: "S4", column: "Place", text: "Long Sands"}
  - set_cell: {row: "S6", column: "Returned", text: "01:41"}
  - set_cell: {row: "S7", column: "Wind", text: "1"}
  - set_cell: {row: "S8", column: "Wind", text: "2"}
  - set_cell: {row: "S12", column: "Crew", text: "A B C D H I"}
  - set_cell: {row: "S16", column: "Date", text: "27 June"}
  - set_cell: {row: "S18", column: "Wind", text: "2"}
  - set_cell: {row: "S22", column: "Returned", text: "17:44"}
  - set_cell: {row: "S23", column: "Crew", text: "E C I J"}
  - set_cell: {row: "S24", column: "Date", text: "11 August"}
  - set_cell: {row: "S29", column: "Place", text: "Carn Cove"}
  - set_cell: {row: "S30", column: "Wind", text: "7"}
  - set_cell: {row: "S33", column: "Returned", text: "14:10"}
  - set_cell: {row: "S34", column: "Returned", text: "00:51"}
  - set_cell: {row: "S35", column: "Wind", text: "4"}
  - set_cell: {row: "S38", column: "Place", text: "Carn Cove"}
  - set_cell: {row: "S41", column: "Crew", text: "D B H"}
  - set_cell: {row: "S43", column: "Place", text: "Gull Rock"}
  - set_cell: {row: "S45", column: "Date", text: "10 December"}
  - set_cell: {row: "S47", column: "Crew", text: "E D I"}
  - replace: {find: "258", with: "265", paragraph: "We got through all"}
  - replace: {find: "forty", with: "forty-four", paragraph: "We got through all"}
  - replace: {find: "twenty-eight", with: "twenty-five"}
  - replace: {find: "five", with: "four", paragraph: "The title went to"}
  - replace: {find: "Eastgate on", with: "Denholme on"}
  - replace: {find: "eleven", with: "six", paragraph: "The title went to"}
  - replace: {find: "fourteen", with: "thirteen", paragraph: "The title went to"}
  - replace: {find: "three", with: "two", paragraph: "The title went to"}
  - replace: {find: "four", with: "five", paragraph: "The liveliest afternoon was"}
  - replace: {find: "50", with: "51", paragraph: "The liveliest afternoon was"}
  - replace: {find: "Hartop", with: "Ferryside", paragraph: "Those who like a"}
  - replace: {find: "sixth", with: "seventh", paragraph: "The cathedral city’s side"}
  - replace: {find: "had three", with: "had two", paragraph: "The brewery team’s supporters"}
  - replace: {find: "six points", with: "nine points", paragraph: "They took fewer points"}
  - replace: {find: "net was five", with: "net was seven"}
  - replace: {find: "fifth", with: "third", paragraph: "The Welfare Ground held"}
  - replace: {find: "five", with: "six", paragraph: "The Welfare Ground held"}
  - replace: {find: "third", with: "fourth", paragraph: "Their best position at"}
  - replace: {find: "seventeen", with: "sixteen", paragraph: "The dockers play on"}
  - replace: {find: "worst five", with: "worst four"}
  - replace: {find: "twelve", with: "thirteen", paragraph: "The ferrymen had to"}
  - replace: {find: "eight", with: "seven", paragraph: "The hospital side never"}
  - replace: {find: "six", with: "five", paragraph: "The resort has the"}
  - replace: {find: "eleven", with: "twelve", paragraph: "The resort has the"}
  - replace: {find: "three", with: "four", paragraph: "They were in the"}
  - replace: {find: "16,981", with: "17,039"}
  - replace: {find: "three", with: "four", paragraph: "Our five referees each"}
  - replace: {find: "six", with: "five", paragraph: "Our five referees each"}
  - replace: {find: "twenty-five", with: "twenty-four"}
  - replace: {find: "Eastgate", with: "Colliers", paragraph: "The annual meeting will"}
  - set_cell: {row: "Brayford", column: "Position", text: "9"}
  - set_cell: {row: "Brayford", column: "Won", text: "6"}
  - set_cell: {row: "Brayford", column: "Lost", text: "10"}
  - set_cell: {row: "Brayford", column: "Against", text: "30"}
  - set_cell: {row: "Brayford", column: "Points", text: "20"}
  - set_cell: {row: "Colliers", column: "Position", text: "3"}
  - set_cell: {row: "Colliers", column: "Won", text: "8"}
  - set_cell: {row: "Colliers", column: "Drawn", text: "3"}
  - set_cell: {row: "Colliers", column: "For", text: "25"}
  - set_cell: {row: "Colliers", column: "Points", text: "27"}
  - set_cell: {row: "Eastgate", column: "Drawn", text: "6"}
  - set_cell: {row: "Eastgate", column: "Lost", text: "3"}
  - set_cell: {row: "Eastgate", column: "Against", text: "15"}
  - set_cell: {row: "Eastgate", column: "Points", text: "33"}
  - set_cell: {row: "Ferryside", column: "Drawn", text: "5"}
  - set_cell: {row: "Ferryside", column: "Lost", text: "6"}
  - set_cell: {row: "Ferryside", column: "For", text: "35"}
  - set_cell: {row: "Ferryside", column: "Against", text: "35"}
  - set_cell: {row: "Ferryside", column: "Points", text: "26"}
  - set_cell: {row: "Glassworks", column: "Position", text: "7"}
  - set_cell: {row: "Glassworks", column: "For", text: "26"}
  - set_cell: {row: "Glassworks", column: "Against", text: "28"}
  - set_cell: {row: "Hartop", column: "Position", text: "5"}
  - set_cell: {row: "Ivybank", column: "Position", text: "6"}
  - set_cell: {row: "Kelding", column: "Position", text: "8"}
  - set_cell: {row: "Kelding", column: "For", text: "24"}
  - set_cell: {row: "M17", column: "Score", text: "2–1"}
  - set_cell: {row: "M64", column: "Score", text: "2–2"}
  - set_cell: {row: "M66", column: "Score", text: "2–1"}
  - set_cell: {row: "M70", column: "Score", text: "3–3"}
  - set_cell: {row: "M77", column: "Score", text: "2–0"}
  - set_cell: {row: "M82", column: "Score", text: "2–0"}
  - set_cell: {row: "M83", column: "Gate", text: "218"}
allowed:
  - replace: {find: "above", with: "under", paragraph: "Adding the sums in"}
