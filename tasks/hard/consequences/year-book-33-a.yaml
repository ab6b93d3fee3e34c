# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-33-a
family: consequences
document: builtin/planted/year-book-33.docx
request: >-
  These corrections came in after the year book was set. Would you make them in the tables, and
  carry them through the rest of each piece so that nothing that it says is left untrue?

  For the museums’ review: The Print Gallery has catalogued 24,500 objects. The Print Gallery has 29
  volunteers. Children made 13,700 of the visits to the Corn Mill. The Castle Keep has 61
  volunteers. Of the survey replies at the Tram Depot, 641 were satisfied. Upkeep at the Roman Baths
  came to £374,000. The Tram Depot has catalogued 4,900 objects. The Old Schoolroom has 24
  volunteers. Last year’s visits to the Lifeboat House should be 43,400. Ticket income at the Tram
  Depot was overstated by £45,000. Children made 22,600 of the visits to the Tram Depot. This year’s
  visits to the Roman Baths were overcounted by 9,200. This year’s visits to the Print Gallery were
  undercounted by 10,100. Last year’s visits to the Corn Mill should be 42,000. The shop at the Tram
  Depot took £10,000 less than was reported. Of the survey replies at the Castle Keep, 1146 were
  satisfied. Children made 29,700 of the visits to the Castle Keep. Of the survey replies at the
  Print Gallery, 808 were satisfied.

  For the report on the next of kin: Roy Tibbs was born on 17 March 1939. Paul Quill was born on 5
  November 1954. Mary Ann Sayle was born on 3 March 1871. Ada Fincham was born on 8 December 1896.
  Zoe Dunn was born on 27 November 1994. Beth Quill was born on 23 June 1989. Hugh Bell was born on
  1 September 1957. Emma Bell was born on 1 November 1989. Herbert Sayle was born on 23 March 1904.
  Lucy Quill was born on 30 October 1983. Florence Tibbs was born on 29 May 1906. Colin Amory was
  born on 19 April 1959. Grace Quill was born on 16 March 1950. Sara Kemp was born on 29 October
  1967. Edith Sayle was born on 25 December 1928. Peggy Dunn was born on 24 September 1935.

  For the adjudicator’s decision: The rate of interest is 9%. I now allow £24,900 for “Late power
  supply”. The Governors have in fact paid £2,148,000 so far. “Leaking gutters” is worth £14,700. I
  now allow £11,100 for “Sprung floor in the hall”. I now allow £26,300 for “Change of facing
  brick”. I now allow £28,000 for “Rock in the foundations”. The agreed damages are £520 a day.
  Completion was on 8 August 2025; the date for the final payment is unaffected.

  Where a sentence sets out to name the best, the runner-up or the like, and that is now another,
  change the name. Give each number in the form and to the precision that it has now, and keep to
  the author’s own terms. Tracked changes, please, and no rewriting: only what has become wrong
  should change. Other people’s changes stay pending, and their comments stay.
tracking: required
edits:
  - replace: {find: "379,000", with: "381,600"}
  - replace: {find: "517,400", with: "518,300", paragraph: "517,400 visits, eight museums,"}
  - replace: {find: "199,173", with: "121,515", paragraph: "Sum awarded: £199,173\tPage 2"}
  - replace: {find: "five", with: "four", paragraph: "I have now written"}
  - replace: {find: "624,000", with: "592,000"}
  - replace: {find: "Wool Hall", with: "Roman Baths", paragraph: "Trustees are often asked"}
  - replace: {find: "531", with: "528"}
  - replace: {find: "3.7", with: "2.5"}
  - replace: {find: "18,300", with: "12,800", paragraph: "A visit is counted"}
  - replace: {find: "194,000", with: "185,000"}
  - replace: {find: "up", with: "down", paragraph: "Three of our museums"}
  - replace: {find: "23", with: "25", paragraph: "Entry is free at"}
  - replace: {find: "3.4", with: "3.7"}
  - replace: {find: "27", with: "26", paragraph: "Children made 27% of"}
  - replace: {find: "Tram Depot", with: "Print Gallery", paragraph: "Because the museums keep"}
  - replace: {find: "39", with: "40", paragraph: "The Keep had a"}
  - replace: {find: "fifth", with: "fourth", paragraph: "Each visit brought in"}
  - replace: {find: "6", with: "13", paragraph: "The wheel turned on"}
  - replace: {find: "72", with: "65", paragraph: "With two exhibitions and"}
  - replace: {find: "3.20", with: "2.89"}
  - replace: {find: "up", with: "down", paragraph: "Our smallest building but"}
  - replace: {find: "1,700", with: "1,600", paragraph: "Our smallest building but"}
  - replace: {find: "6.1", with: "15.9"}
  - replace: {find: "39", with: "44", paragraph: "It was a difficult"}
  - replace: {find: "41", with: "39", paragraph: "The dehumidifiers ran day"}
  - replace: {find: "64,000", with: "87,000"}
  - replace: {find: "5.3", with: "6.0"}
  - replace: {find: "busier", with: "quieter", paragraph: "Car 41 ran under"}
  - replace: {find: "8.00", with: "7.30"}
  - replace: {find: "114,000", with: "59,000"}
  - replace: {find: "5.59", with: "5.53"}
  - replace: {find: "4.96", with: "4.94"}
  - replace: {find: "82", with: "81", paragraph: "The museums had an"}
  - replace: {find: "three", with: "two", paragraph: "Seven museums covered their"}
  - replace: {find: "Tram Depot", with: "Lifeboat House", paragraph: "Seven museums covered their"}
  - replace: {find: "68,000", with: "36,000"}
  - replace: {find: "129", with: "128"}
  - replace: {find: "9.59", with: "9.53"}
  - replace: {find: "six", with: "five", paragraph: "The average visit costs"}
  - replace: {find: "2.76", with: "2.74"}
  - replace: {find: "Print Gallery", with: "Castle Keep", paragraph: "The average visit costs"}
  - replace: {find: "2.95", with: "2.94"}
  - replace: {find: "60", with: "58", paragraph: "We look after 171,000"}
  - replace: {find: "68,840", with: "71,340"}
  - replace: {find: "53", with: "51", paragraph: "We look after 171,000"}
  - replace: {find: "88", with: "91", paragraph: "We had 4,920 replies"}
  - replace: {find: "Four", with: "Six", paragraph: "We had 4,920 replies"}
  - replace: {find: "four", with: "two", paragraph: "The board has set"}
  - replace: {find: "fifteen", with: "sixteen", paragraph: "The council has warned"}
  - set_cell: {row: "Castle Keep", column: "Visits by children", text: "29,700"}
  - set_cell: {row: "Corn Mill", column: "Visits 2024–25", text: "42,000"}
  - set_cell: {row: "Corn Mill", column: "Visits by children", text: "13,700"}
  - set_cell: {row: "Lifeboat House", column: "Visits 2024–25", text: "43,400"}
  - set_cell: {row: "Print Gallery", column: "Visits 2025–26", text: "102,800"}
  - set_cell: {row: "Roman Baths", column: "Visits 2025–26", text: "78,700"}
  - set_cell: {row: "Tram Depot", column: "Visits by children", text: "22,600"}
  - set_cell: {row: "All museums", column: "Visits 2025–26", text: "518,300"}
  - set_cell: {row: "All museums", column: "Visits 2024–25", text: "505,500"}
  - set_cell: {row: "All museums", column: "Visits by children", text: "136,700"}
  - set_cell: {row: "Roman Baths", column: "Upkeep", text: "374"}
  - set_cell: {row: "Tram Depot", column: "Tickets", text: "471"}
  - set_cell: {row: "Tram Depot", column: "Shop", text: "164"}
  - set_cell: {row: "All museums", column: "Tickets", text: "2,588"}
  - set_cell: {row: "All museums", column: "Shop", text: "1,419"}
  - set_cell: {row: "All museums", column: "Upkeep", text: "1,854"}
  - set_cell: {row: "Castle Keep", column: "Volunteers", text: "61"}
  - set_cell: {row: "Old Schoolroom", column: "Volunteers", text: "24"}
  - set_cell: {row: "Print Gallery", column: "Volunteers", text: "29"}
  - set_cell: {row: "All museums", column: "Volunteers", text: "438"}
  - set_cell: {row: "Castle Keep", column: "Satisfied", text: "1,146"}
  - set_cell: {row: "Print Gallery", column: "Satisfied", text: "808"}
  - set_cell: {row: "Tram Depot", column: "Satisfied", text: "641"}
  - set_cell: {row: "All museums", column: "Satisfied", text: "4,456"}
  - set_cell: {row: "Print Gallery", column: "Catalogued", text: "24,500"}
  - set_cell: {row: "Tram Depot", column: "Catalogued", text: "4,900"}
  - set_cell: {row: "All museums", column: "Catalogued", text: "99,660"}
  - replace: {find: "ninety-five", with: "ninety-six"}
  - replace: {find: "twenty-one", with: "twenty-two", paragraph: "Obed Sayle was a"}
  - replace: {find: "thirty-six", with: "thirty-five", paragraph: "George, the father of"}
  - replace: {find: "thirty-six", with: "thirty-five", paragraph: "Hugh’s case needs care."}
  - replace: {find: "sixty-nine", with: "seventy", paragraph: "Vera outlived her mother"}
  - replace: {find: "twenty-five", with: "twenty-six"}
  - replace: {find: "thirty-eight", with: "thirty-seven", paragraph: "Herbert was younger than"}
  - replace: {find: "twenty-six", with: "twenty-five"}
  - replace: {find: "twenty-one", with: "twenty-two", paragraph: "Iris died only nineteen"}
  - replace: {find: "thirty-seven", with: "thirty-eight", paragraph: "Florence, the sixth of"}
  - replace: {find: "four", with: "five", paragraph: "Florence, the sixth of"}
  - replace: {find: "nine", with: "eight", paragraph: "Florence, the sixth of"}
  - replace: {find: "fourteen", with: "thirteen", paragraph: "She had two children,"}
  - replace: {find: "sixty-two", with: "sixty-three"}
  - replace: {find: "5 November 1959", with: "19 April 1959"}
  - replace: {find: "13 November 1988", with: "1 November 1989"}
  - replace: {find: "25 March 1958", with: "1 September 1957"}
  - replace: {find: "19 March 1935", with: "24 September 1935"}
  - replace: {find: "8 December 1993", with: "27 November 1994"}
  - replace: {find: "3 December 1895", with: "8 December 1896"}
  - replace: {find: "9 June 1968", with: "29 October 1967"}
  - replace: {find: "14 April 1990", with: "23 June 1989"}
  - replace: {find: "10 October 1950", with: "16 March 1950"}
  - replace: {find: "9 February 1983", with: "30 October 1983"}
  - replace: {find: "18 June 1955", with: "5 November 1954"}
  - replace: {find: "24 June 1929", with: "25 December 1928"}
  - replace: {find: "5 April 1903", with: "23 March 1904"}
  - replace: {find: "21 August 1871", with: "3 March 1871"}
  - replace: {find: "30 November 1906", with: "29 May 1906"}
  - replace: {find: "23 October 1939", with: "17 March 1939"}
  - replace: {find: "508", with: "522"}
  - replace: {find: "112", with: "126"}
  - replace: {find: "50,400", with: "65,520"}
  - replace: {find: "199,173", with: "121,515", paragraph: "For those who will"}
  - replace: {find: "one hundred and ninety-nine thousand one hundred and seventy-three", with: "one hundred and twenty-one thousand five hundred and fifteen"}
  - replace: {find: "43", with: "41", paragraph: "For those who will"}
  - replace: {find: "12,150", with: "20,600"}
  - replace: {find: "75", with: "58", paragraph: "The diggers struck sandstone"}
  - replace: {find: "24,450", with: "16,000"}
  - replace: {find: "53,650", with: "45,200"}
  - replace: {find: "28", with: "24", paragraph: "The old sewer that"}
  - replace: {find: "fifth", with: "sixth", paragraph: "The engineer’s drawings were"}
  - replace: {find: "4,750", with: "7,300"}
  - replace: {find: "19,200", with: "24,900", paragraph: "The Governors undertook to"}
  - replace: {find: "3.0", with: "3.9", paragraph: "The Governors undertook to"}
  - replace: {find: "1,200", with: "1,556", paragraph: "The Governors undertook to"}
  - replace: {find: "80", with: "57", paragraph: "The floor of the"}
  - replace: {find: "5,820", with: "1,400"}
  - replace: {find: "three", with: "four", paragraph: "To sum up, eight"}
  - replace: {find: "194,870", with: "190,250"}
  - replace: {find: "9.1", with: "8.9"}
  - replace: {find: "19,487", with: "19,025"}
  - replace: {find: "forty", with: "fifty-four", paragraph: "The keys were handed"}
  - replace: {find: "18,000", with: "28,080", paragraph: "The keys were handed"}
  - replace: {find: "eighteen thousand", with: "twenty-eight thousand and eighty"}
  - replace: {find: "3,150", with: "3,640"}
  - replace: {find: "less", with: "more", paragraph: "The keys were handed"}
  - replace: {find: "36", with: "43", paragraph: "The keys were handed"}
  - replace: {find: "5,600", with: "7,700", paragraph: "I visited the school"}
  - replace: {find: "77", with: "76", paragraph: "I visited the school"}
  - replace: {find: "39,200", with: "37,100"}
  - replace: {find: "51,800", with: "53,900"}
  - replace: {find: "2,334,870", with: "2,330,250"}
  - replace: {find: "57,200", with: "65,180"}
  - replace: {find: "192,670", with: "117,070", paragraph: "Adding the sums in"}
  - replace: {find: "above", with: "below", paragraph: "Adding the sums in"}
  - replace: {find: "42,670", with: "32,930"}
  - replace: {find: "eight", with: "six", paragraph: "The balance should have"}
  - replace: {find: "6,503", with: "4,445", paragraph: "The balance should have"}
  - replace: {find: "42.23", with: "28.87"}
  - replace: {find: "on the Governors", with: "on the Contractor"}
  - replace: {find: "Contractor must", with: "Governors must"}
  - replace: {find: "2,295,670", with: "2,293,150"}
  - replace: {find: "7.3", with: "7.2", paragraph: "date for completion is"}
  - replace: {find: "192,670", with: "117,070", paragraph: "The Governors shall pay"}
  - replace: {find: "6,503", with: "4,445", paragraph: "The Governors shall pay"}
  - replace: {find: "2,284,173", with: "2,269,515"}
  - set_cell: {row: "Paid so far", column: "Agreed", text: "£2,148,000"}
  - replace: {find: "25 July 2025", with: "8 August 2025"}
  - set_cell: {row: "Damages for each day of delay", column: "Agreed", text: "£520"}
  - set_cell: {row: "Yearly rate of interest", column: "Agreed", text: "9%"}
  - set_cell: {row: "Rock in the foundations", column: "Allowed (£)", text: "28,000"}
  - set_cell: {row: "Change of facing brick", column: "Allowed (£)", text: "26,300"}
  - set_cell: {row: "Late power supply", column: "Allowed (£)", text: "24,900"}
  - set_cell: {row: "Sprung floor in the hall", column: "Allowed (£)", text: "11,100"}
  - set_cell: {row: "Leaking gutters", column: "Awarded (£)", text: "14,700"}
allowed:
  - replace: {find: "busier", with: "less busy", paragraph: "Car 41 ran under"}
  - replace: {find: "above", with: "under", paragraph: "Adding the sums in"}
