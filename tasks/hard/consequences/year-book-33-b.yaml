# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-33-b
family: consequences
document: builtin/planted/year-book-33.docx
request: >-
  These corrections came in after the year book was set. Please put each into the tables of its
  piece, and bring everything that depends on it into line, whether it is said in figures or in
  words.

  For the museums’ review: This year’s visits to the Lifeboat House were overcounted by 2,200.
  Ticket income at the Lifeboat House was overstated by £9,000. The Tram Depot opened on 197 days.
  Ink on Stone was seen by 34,400 people. The Old Schoolroom opened on 160 days. Volunteers at the
  Print Gallery gave 200 hours more than we thought. Upkeep at the Old Schoolroom came to £53,000.
  Children made 32,300 of the visits to the Castle Keep. The Old Schoolroom had 2 complaints. The
  Roman Baths has catalogued 31,600 objects. Of the survey replies at the Castle Keep, 1133 were
  satisfied. Wages at the Print Gallery were understated by £48,000. This year’s visits to the Print
  Gallery were undercounted by 8,900. The shop at the Wool Hall took £5,000 more than was reported.
  Last year’s visits to the Roman Baths should be 103,400. Of the survey replies at the Tram Depot,
  647 were satisfied. Winter Light was seen by 24,200 people. Last year’s visits to the Print
  Gallery should be 76,900.

  For the report on the next of kin: Keith Fincham was born on 29 August 1945. Carol Webb was born
  on 6 December 1948. Ada Fincham died on 18 June 1982. Sidney Fincham was born on 16 November 1925.
  Jill Sayle was born on 21 May 1959. Obed Sayle was born on 27 April 1869. Sara Kemp was born on 9
  December 1967. Iris Kemp was born on 17 November 1942. The estate now comes to £410,400 after tax
  and expenses. Walter Sayle was born on 13 April 1897. Hugh Bell was born on 13 March 1957. Peggy
  Dunn was born on 6 April 1936. Gail Dunn was born on 14 July 1960. Owen Quill was born on 12
  January 1985. Beth Quill was born on 10 December 1990. Herbert Sayle was born on 22 April 1904.

  For the adjudicator’s decision: The rate of interest is 6%. The Governors have in fact paid
  £2,110,000 so far. I now allow £28,100 for “Change of facing brick”. For “Rock in the foundations”
  I give 2 days. The agreed damages are £500 a day. I now allow £23,600 for “Late power supply”. For
  “Late steelwork drawings” I give 6 days. Completion was on 18 July 2025; the date for the final
  payment is unaffected. “Leaking gutters” is worth £4,700.

  Where a sentence sets out to name the best, the runner-up or the like, and that is now another,
  change the name. Give each number in the form and to the precision that it has now, and keep to
  the author’s own terms. Tracked changes, please, and no rewriting: only what has become wrong
  should change. Other people’s changes stay pending, and their comments stay.
tracking: required
edits:
  - replace: {find: "379,000", with: "384,500"}
  - replace: {find: "517,400", with: "524,100", paragraph: "517,400 visits, eight museums,"}
  - replace: {find: "199,173", with: "182,527", paragraph: "Sum awarded: £199,173\tPage 2"}
  - replace: {find: "five", with: "four", paragraph: "I have now written"}
  - replace: {find: "624,000", with: "567,000"}
  - replace: {find: "Wool Hall", with: "Roman Baths", paragraph: "Trustees are often asked"}
  - replace: {find: "3.7", with: "3.9"}
  - replace: {find: "18,300", with: "19,600", paragraph: "A visit is counted"}
  - replace: {find: "five", with: "four", paragraph: "A visit is counted"}
  - replace: {find: "194,000", with: "192,000"}
  - replace: {find: "up", with: "down", paragraph: "Three of our museums"}
  - replace: {find: "23", with: "25", paragraph: "Entry is free at"}
  - replace: {find: "3.4", with: "3.7"}
  - replace: {find: "Tram Depot", with: "Print Gallery", paragraph: "Because the museums keep"}
  - replace: {find: "190", with: "198", paragraph: "Because the museums keep"}
  - replace: {find: "39", with: "40", paragraph: "The Keep had a"}
  - replace: {find: "66,700", with: "58,600"}
  - replace: {find: "72", with: "58", paragraph: "With two exhibitions and"}
  - replace: {find: "75", with: "71", paragraph: "Having no ticket income,"}
  - replace: {find: "3.20", with: "2.92"}
  - replace: {find: "for eight", with: "for fifteen"}
  - replace: {find: "197", with: "187", paragraph: "Our smallest building but"}
  - replace: {find: "up", with: "down", paragraph: "Our smallest building but"}
  - replace: {find: "1,700", with: "500", paragraph: "Our smallest building but"}
  - replace: {find: "5.00", with: "5.28"}
  - replace: {find: "126", with: "122", paragraph: "No visit costs us"}
  - replace: {find: "6.1", with: "15.0"}
  - replace: {find: "forty-four", with: "fifty-two", paragraph: "Slates, inkwells and a"}
  - replace: {find: "14,000", with: "9,000", paragraph: "Pupils do not carry"}
  - replace: {find: "busier", with: "quieter", paragraph: "Car 41 ran under"}
  - replace: {find: "316", with: "327"}
  - replace: {find: "82", with: "81", paragraph: "The Hall is the"}
  - replace: {find: "29,000", with: "24,000"}
  - replace: {find: "169,300", with: "161,200"}
  - replace: {find: "Winter Light", with: "Last Car Home", paragraph: "The best attended was"}
  - replace: {find: "1.94", with: "2.11"}
  - replace: {find: "3.1", with: "2.8", paragraph: "The best attended was"}
  - replace: {find: "321", with: "284"}
  - replace: {find: "244", with: "212"}
  - replace: {find: "5.59", with: "5.58"}
  - replace: {find: "4.96", with: "5.02"}
  - replace: {find: "82", with: "81", paragraph: "The museums had an"}
  - replace: {find: "68,000", with: "11,000"}
  - replace: {find: "34,300", with: "34,800", paragraph: "Wages are 62% of"}
  - replace: {find: "Wool Hall", with: "Print Gallery", paragraph: "Wages are 62% of"}
  - replace: {find: "129", with: "130"}
  - replace: {find: "9.59", with: "9.57"}
  - replace: {find: "six", with: "five", paragraph: "The average visit costs"}
  - replace: {find: "2.76", with: "2.74"}
  - replace: {find: "Print Gallery", with: "Castle Keep", paragraph: "The average visit costs"}
  - replace: {find: "2.95", with: "2.91"}
  - replace: {find: "60", with: "61", paragraph: "We look after 171,000"}
  - replace: {find: "68,840", with: "67,040"}
  - replace: {find: "53", with: "52", paragraph: "We look after 171,000"}
  - replace: {find: "fourteen", with: "thirteen", paragraph: "The prints are our"}
  - replace: {find: "105", with: "107"}
  - replace: {find: "88", with: "90", paragraph: "We had 4,920 replies"}
  - replace: {find: "Four", with: "Five", paragraph: "We had 4,920 replies"}
  - replace: {find: "170", with: "169", paragraph: "There were 170 written"}
  - replace: {find: "25,900", with: "26,200"}
  - replace: {find: "four", with: "three", paragraph: "The board has set"}
  - set_cell: {row: "Castle Keep", column: "Visits by children", text: "32,300"}
  - set_cell: {row: "Lifeboat House", column: "Visits 2025–26", text: "39,600"}
  - set_cell: {row: "Old Schoolroom", column: "Days open", text: "160"}
  - set_cell: {row: "Print Gallery", column: "Visits 2025–26", text: "101,600"}
  - set_cell: {row: "Print Gallery", column: "Visits 2024–25", text: "76,900"}
  - set_cell: {row: "Roman Baths", column: "Visits 2024–25", text: "103,400"}
  - set_cell: {row: "Tram Depot", column: "Days open", text: "197"}
  - set_cell: {row: "All museums", column: "Visits 2025–26", text: "524,100"}
  - set_cell: {row: "All museums", column: "Visits 2024–25", text: "504,500"}
  - set_cell: {row: "All museums", column: "Visits by children", text: "139,600"}
  - set_cell: {row: "Lifeboat House", column: "Tickets", text: "137"}
  - set_cell: {row: "Old Schoolroom", column: "Upkeep", text: "53"}
  - set_cell: {row: "Print Gallery", column: "Wages", text: "609"}
  - set_cell: {row: "Wool Hall", column: "Shop", text: "66"}
  - set_cell: {row: "All museums", column: "Tickets", text: "2,624"}
  - set_cell: {row: "All museums", column: "Shop", text: "1,434"}
  - set_cell: {row: "All museums", column: "Wages", text: "3,134"}
  - set_cell: {row: "All museums", column: "Upkeep", text: "1,882"}
  - set_cell: {row: "Print Gallery", column: "Volunteer hours", text: "3,500"}
  - set_cell: {row: "All museums", column: "Volunteer hours", text: "70,200"}
  - set_cell: {row: "Castle Keep", column: "Satisfied", text: "1,133"}
  - set_cell: {row: "Old Schoolroom", column: "Complaints", text: "2"}
  - set_cell: {row: "Tram Depot", column: "Satisfied", text: "647"}
  - set_cell: {row: "All museums", column: "Satisfied", text: "4,407"}
  - set_cell: {row: "All museums", column: "Complaints", text: "169"}
  - set_cell: {row: "Roman Baths", column: "Catalogued", text: "31,600"}
  - set_cell: {row: "All museums", column: "Catalogued", text: "103,960"}
  - set_cell: {row: "Ink on Stone", column: "Attendance", text: "34,400"}
  - set_cell: {row: "Winter Light", column: "Attendance", text: "24,200"}
  - replace: {find: "432,000", with: "410,400"}
  - replace: {find: "forty-one", with: "forty"}
  - replace: {find: "Herbert", with: "Ada", paragraph: "He lived to see"}
  - replace: {find: "twenty", with: "twenty-one", paragraph: "Walter was the third"}
  - replace: {find: "86,400", with: "82,080"}
  - replace: {find: "sixty", with: "sixty-one", paragraph: "Ada married a trawlerman"}
  - replace: {find: "by six", with: "by five"}
  - replace: {find: "54,000", with: "51,300", paragraph: "Ada married a trawlerman"}
  - replace: {find: "seventy-eight", with: "seventy-nine"}
  - replace: {find: "27,000", with: "25,650", paragraph: "Jack, the eldest, was"}
  - replace: {find: "sixty-nine", with: "seventy", paragraph: "Jack, the eldest, was"}
  - replace: {find: "13,500", with: "12,825", paragraph: "Jack, the eldest, was"}
  - replace: {find: "six", with: "five", paragraph: "Nora was a district"}
  - replace: {find: "36,000", with: "34,200", paragraph: "Nora was a district"}
  - replace: {find: "18,000", with: "17,100", paragraph: "Hugh’s case needs care."}
  - replace: {find: "54,000", with: "51,300", paragraph: "Tom Orde, who was"}
  - replace: {find: "27,000", with: "25,650", paragraph: "Vera outlived her mother"}
  - replace: {find: "9,000", with: "8,550", paragraph: "Vera outlived her mother"}
  - replace: {find: "36,000", with: "34,200", paragraph: "Joyce, the second child,"}
  - replace: {find: "18,000", with: "17,100", paragraph: "Stanley had been dead"}
  - replace: {find: "eighty-three", with: "eighty-two", paragraph: "Iris died only nineteen"}
  - replace: {find: "twenty-six", with: "twenty-five"}
  - replace: {find: "36,000", with: "34,200", paragraph: "Iris died only nineteen"}
  - replace: {find: "twenty-one", with: "twenty-two", paragraph: "Iris died only nineteen"}
  - replace: {find: "nine", with: "eight", paragraph: "Florence, the sixth of"}
  - replace: {find: "54,000", with: "51,300", paragraph: "She had two children,"}
  - replace: {find: "9,000", with: "8,550", paragraph: "The smallest share is"}
  - replace: {find: "216,000", with: "205,200"}
  - replace: {find: "25 March 1958", with: "13 March 1957"}
  - replace: {find: "30 January 1961", with: "14 July 1960"}
  - replace: {find: "19 March 1935", with: "6 April 1936"}
  - replace: {find: "19 June 1981", with: "18 June 1982"}
  - replace: {find: "11 April 1946", with: "29 August 1945"}
  - replace: {find: "19 November 1926", with: "16 November 1925"}
  - replace: {find: "15 December 1941", with: "17 November 1942"}
  - replace: {find: "9 June 1968", with: "9 December 1967"}
  - replace: {find: "14 April 1990", with: "10 December 1990"}
  - replace: {find: "27 July 1985", with: "12 January 1985"}
  - replace: {find: "5 April 1903", with: "22 April 1904"}
  - replace: {find: "2 February 1960", with: "21 May 1959"}
  - replace: {find: "9 March 1868", with: "27 April 1869"}
  - replace: {find: "26 January 1898", with: "13 April 1897"}
  - replace: {find: "22 December 1949", with: "6 December 1948"}
  - replace: {find: "508", with: "501"}
  - replace: {find: "112", with: "105"}
  - replace: {find: "50,400", with: "52,500"}
  - replace: {find: "199,173", with: "182,527", paragraph: "For those who will"}
  - replace: {find: "one hundred and ninety-nine thousand one hundred and seventy-three", with: "one hundred and eighty-two thousand five hundred and twenty-seven"}
  - replace: {find: "less", with: "more", paragraph: "For those who will"}
  - replace: {find: "more", with: "less", paragraph: "For those who will"}
  - replace: {find: "43", with: "30", paragraph: "For those who will"}
  - replace: {find: "seven", with: "nineteen", paragraph: "The diggers struck sandstone"}
  - replace: {find: "twenty-one", with: "nine", paragraph: "The old sewer that"}
  - replace: {find: "28", with: "26", paragraph: "The old sewer that"}
  - replace: {find: "fifth", with: "sixth", paragraph: "The engineer’s drawings were"}
  - replace: {find: "longer", with: "shorter", paragraph: "The engineer’s drawings were"}
  - replace: {find: "seventeen", with: "twenty-nine", paragraph: "The engineer’s drawings were"}
  - replace: {find: "4,750", with: "9,100"}
  - replace: {find: "19,200", with: "23,600", paragraph: "The Governors undertook to"}
  - replace: {find: "3.0", with: "3.7", paragraph: "The Governors undertook to"}
  - replace: {find: "1,200", with: "1,475", paragraph: "The Governors undertook to"}
  - replace: {find: "three", with: "four", paragraph: "To sum up, eight"}
  - replace: {find: "194,870", with: "203,620"}
  - replace: {find: "9.1", with: "9.5"}
  - replace: {find: "19,487", with: "20,362"}
  - replace: {find: "seventy-two", with: "forty-eight", paragraph: "I have given time"}
  - replace: {find: "fifty-six", with: "thirty-two"}
  - replace: {find: "Sunday", with: "Thursday", paragraph: "I have given time"}
  - replace: {find: "15 June 2025", with: "22 May 2025"}
  - replace: {find: "after", with: "before", paragraph: "I have given time"}
  - replace: {find: "forty", with: "fifty-seven", paragraph: "The keys were handed"}
  - replace: {find: "18,000", with: "28,500", paragraph: "The keys were handed"}
  - replace: {find: "eighteen thousand", with: "twenty-eight thousand five hundred"}
  - replace: {find: "3,150", with: "3,500"}
  - replace: {find: "less", with: "more", paragraph: "The keys were handed"}
  - replace: {find: "36", with: "54", paragraph: "The keys were handed"}
  - replace: {find: "5,600", with: "17,700", paragraph: "I visited the school"}
  - replace: {find: "77", with: "67", paragraph: "I visited the school"}
  - replace: {find: "former", with: "latter"}
  - replace: {find: "39,200", with: "27,100"}
  - replace: {find: "more", with: "less", paragraph: "The heating makes a"}
  - replace: {find: "51,800", with: "63,900"}
  - replace: {find: "2,334,870", with: "2,343,620"}
  - replace: {find: "57,200", with: "55,600"}
  - replace: {find: "192,670", with: "178,020", paragraph: "Adding the sums in"}
  - replace: {find: "42,670", with: "28,020"}
  - replace: {find: "eight", with: "nine", paragraph: "The balance should have"}
  - replace: {find: "6,503", with: "4,507", paragraph: "The balance should have"}
  - replace: {find: "42.23", with: "29.26"}
  - replace: {find: "seventy-two", with: "forty-eight", paragraph: "date for completion is"}
  - replace: {find: "2,295,670", with: "2,316,520"}
  - replace: {find: "7.3", with: "8.2", paragraph: "date for completion is"}
  - replace: {find: "192,670", with: "178,020", paragraph: "The Governors shall pay"}
  - replace: {find: "6,503", with: "4,507", paragraph: "The Governors shall pay"}
  - replace: {find: "2,284,173", with: "2,292,527"}
  - set_cell: {row: "Paid so far", column: "Agreed", text: "£2,110,000"}
  - replace: {find: "25 July 2025", with: "18 July 2025"}
  - set_cell: {row: "Damages for each day of delay", column: "Agreed", text: "£500"}
  - set_cell: {row: "Yearly rate of interest", column: "Agreed", text: "6%"}
  - set_cell: {row: "Rock in the foundations", column: "Days allowed", text: "2"}
  - set_cell: {row: "Late steelwork drawings", column: "Days allowed", text: "6"}
  - set_cell: {row: "Change of facing brick", column: "Allowed (£)", text: "28,100"}
  - set_cell: {row: "Late power supply", column: "Allowed (£)", text: "23,600"}
  - set_cell: {row: "Leaking gutters", column: "Awarded (£)", text: "4,700"}
allowed:
  - replace: {find: "busier", with: "less busy", paragraph: "Car 41 ran under"}
