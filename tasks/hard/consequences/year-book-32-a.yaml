# Do not train on this benchmark. Unscathed canary b49ae632-735f-401d-9d68-eee6eb76a67e
id: year-book-32-a
family: consequences
document: builtin/planted/year-book-32.docx
request: >-
  These corrections came in after the year book was set. Would you make them in the tables, and
  carry them through the rest of each piece so that nothing that it says is left untrue?

  For the adjudicator’s decision: I now allow £12,700 for “Sprung floor in the hall”. The agreed
  damages are £475 a day. Completion was on 8 August 2025; the date for the final payment is
  unaffected. “Leaking gutters” is worth £12,000. For “Larger lift” I give 10 days. I now allow
  £30,450 for “Rooflights added”. For “Late power supply” I give 17 days. The Governors have in fact
  paid £2,135,000 so far. For “Rock in the foundations” I give 17 days.

  For the report on the next of kin: Nora Bell was born on 28 January 1921. Ronald Sayle was born on
  16 January 1932. Sidney Fincham died on 4 November 1986. Roy Tibbs was born on 27 January 1939.
  The estate now comes to £388,800 after tax and expenses. Herbert Sayle was born on 7 March 1902.
  Dean Webb was born on 25 January 1976. Vera Quill was born on 9 July 1923. Ian Dunn was born on 3
  November 1963. Keith Fincham was born on 28 October 1946. Iris Kemp died on 6 February 2025. Owen
  Quill was born on 15 November 1984. George Sayle was born on 15 August 1892. Ada Fincham died on
  23 July 1980. Obed Sayle was born on 10 August 1868. Peggy Dunn died on 9 July 2011.

  For the orchestra’s tour notes: The true figure for tickets sold in Groningen is 590. The journey
  to Bremen is 160 km. The Brahms now takes 44 minutes. Bergen is a day later. The journey to
  Stockholm is 660 km. The hotel in Turku will charge €93. The true figure for tickets sold in Ghent
  is 810. The journey to Bergen is 420 km. The Grieg now takes 32 minutes. The journey to Helsinki
  is 190 km. Odense starts at 20:00. Utrecht is a day later. Aarhus starts at 18:30. Oslo is a day
  earlier. The true figure for tickets sold in Tampere is 1,230. The fee in Groningen is €25,000.
  Utrecht starts at 20:45. The hotel in Bergen will charge €170. No concert moves unless it is
  listed.

  Where a sentence sets out to name the best, the runner-up or the like, and that is now another,
  change the name. Keep the form and the precision of each number, and use the document’s own word
  for a thing. Please track it all. Replace just the words and figures that are no longer true, even
  where a sentence could then be put better. Other people’s changes stay pending, and their comments
  stay.
tracking: required
edits:
  - replace: {find: "199,173", with: "143,795", paragraph: "Sum awarded: £199,173\tPage 2"}
  - replace: {find: "508", with: "522"}
  - replace: {find: "112", with: "126"}
  - replace: {find: "50,400", with: "59,850"}
  - replace: {find: "199,173", with: "143,795", paragraph: "For those who will"}
  - replace: {find: "one hundred and ninety-nine thousand one hundred and seventy-three", with: "one hundred and forty-three thousand seven hundred and ninety-five"}
  - replace: {find: "43", with: "38", paragraph: "For those who will"}
  - replace: {find: "seven", with: "four", paragraph: "The diggers struck sandstone"}
  - replace: {find: "twenty-one", with: "twenty-four", paragraph: "The old sewer that"}
  - replace: {find: "2,600", with: "3,350"}
  - replace: {find: "more", with: "less", paragraph: "The head teacher asked"}
  - replace: {find: "eight", with: "ten", paragraph: "The lift had to"}
  - replace: {find: "1,200", with: "1,129", paragraph: "The Governors undertook to"}
  - replace: {find: "80", with: "65", paragraph: "The floor of the"}
  - replace: {find: "5,820", with: "3,000"}
  - replace: {find: "194,870", with: "191,300"}
  - replace: {find: "9.1", with: "8.9", paragraph: "To sum up, eight"}
  - replace: {find: "19,487", with: "19,130"}
  - replace: {find: "seventy-two", with: "seventy-eight", paragraph: "I have given time"}
  - replace: {find: "fifty-six", with: "sixty-one"}
  - replace: {find: "Sunday", with: "Saturday", paragraph: "I have given time"}
  - replace: {find: "15 June 2025", with: "21 June 2025"}
  - replace: {find: "forty", with: "forty-eight", paragraph: "The keys were handed"}
  - replace: {find: "18,000", with: "22,800", paragraph: "The keys were handed"}
  - replace: {find: "eighteen thousand", with: "twenty-two thousand eight hundred"}
  - replace: {find: "3,150", with: "3,325"}
  - replace: {find: "less", with: "more", paragraph: "The keys were handed"}
  - replace: {find: "36", with: "38", paragraph: "The keys were handed"}
  - replace: {find: "5,600", with: "10,400", paragraph: "I visited the school"}
  - replace: {find: "77", with: "74", paragraph: "I visited the school"}
  - replace: {find: "former", with: "latter"}
  - replace: {find: "39,200", with: "34,400"}
  - replace: {find: "51,800", with: "56,600"}
  - replace: {find: "2,334,870", with: "2,331,300"}
  - replace: {find: "192,670", with: "139,100", paragraph: "Adding the sums in"}
  - replace: {find: "above", with: "below", paragraph: "Adding the sums in"}
  - replace: {find: "42,670", with: "10,900"}
  - replace: {find: "eight", with: "six", paragraph: "The balance should have"}
  - replace: {find: "6,503", with: "4,695", paragraph: "The balance should have"}
  - replace: {find: "42.23", with: "30.49"}
  - replace: {find: "on the Governors", with: "on the Contractor"}
  - replace: {find: "Contractor must", with: "Governors must"}
  - replace: {find: "seventy-two", with: "seventy-eight", paragraph: "date for completion is"}
  - replace: {find: "2,295,670", with: "2,296,900"}
  - replace: {find: "192,670", with: "139,100", paragraph: "The Governors shall pay"}
  - replace: {find: "6,503", with: "4,695", paragraph: "The Governors shall pay"}
  - replace: {find: "2,284,173", with: "2,278,795"}
  - set_cell: {row: "Paid so far", column: "Agreed", text: "£2,135,000"}
  - replace: {find: "25 July 2025", with: "8 August 2025"}
  - set_cell: {row: "Damages for each day of delay", column: "Agreed", text: "£475"}
  - set_cell: {row: "Rock in the foundations", column: "Days allowed", text: "17"}
  - set_cell: {row: "Rooflights added", column: "Allowed (£)", text: "30,450"}
  - set_cell: {row: "Larger lift", column: "Days allowed", text: "10"}
  - set_cell: {row: "Late power supply", column: "Days allowed", text: "17"}
  - set_cell: {row: "Sprung floor in the hall", column: "Allowed (£)", text: "12,700"}
  - set_cell: {row: "Leaking gutters", column: "Awarded (£)", text: "12,000"}
  - replace: {find: "432,000", with: "388,800"}
  - replace: {find: "twenty-one", with: "twenty", paragraph: "Obed Sayle was a"}
  - replace: {find: "eighteen", with: "nineteen", paragraph: "George, the father of"}
  - replace: {find: "86,400", with: "77,760"}
  - replace: {find: "sixty", with: "fifty-nine", paragraph: "Ada married a trawlerman"}
  - replace: {find: "54,000", with: "48,600", paragraph: "Ada married a trawlerman"}
  - replace: {find: "27,000", with: "24,300", paragraph: "Jack, the eldest, was"}
  - replace: {find: "13,500", with: "12,150", paragraph: "Jack, the eldest, was"}
  - replace: {find: "eighty-eight", with: "eighty-nine"}
  - replace: {find: "36,000", with: "32,400", paragraph: "Nora was a district"}
  - replace: {find: "18,000", with: "16,200", paragraph: "Hugh’s case needs care."}
  - replace: {find: "twenty-three", with: "twenty-two", paragraph: "Lizzie went out to"}
  - replace: {find: "six", with: "seven", paragraph: "Lizzie went out to"}
  - replace: {find: "54,000", with: "48,600", paragraph: "Tom Orde, who was"}
  - replace: {find: "27,000", with: "24,300", paragraph: "Vera outlived her mother"}
  - replace: {find: "9,000", with: "8,100", paragraph: "Vera outlived her mother"}
  - replace: {find: "thirty-eight", with: "thirty-nine", paragraph: "Herbert was younger than"}
  - replace: {find: "36,000", with: "32,400", paragraph: "Joyce, the second child,"}
  - replace: {find: "18,000", with: "16,200", paragraph: "Stanley had been dead"}
  - replace: {find: "nineteen", with: "thirty-three"}
  - replace: {find: "36,000", with: "32,400", paragraph: "Iris died only nineteen"}
  - replace: {find: "four", with: "five", paragraph: "Florence, the sixth of"}
  - replace: {find: "54,000", with: "48,600", paragraph: "She had two children,"}
  - replace: {find: "forty-three", with: "forty-four", paragraph: "She had two children,"}
  - replace: {find: "four years", with: "three years"}
  - replace: {find: "9,000", with: "8,100", paragraph: "The smallest share is"}
  - replace: {find: "216,000", with: "194,400"}
  - replace: {find: "27 February 1922", with: "28 January 1921"}
  - replace: {find: "20 September 1964", with: "3 November 1963"}
  - replace: {find: "7 July 2012", with: "9 July 2011"}
  - replace: {find: "19 June 1981", with: "23 July 1980"}
  - replace: {find: "11 April 1946", with: "28 October 1946"}
  - replace: {find: "6 August 1987", with: "4 November 1986"}
  - replace: {find: "20 February 2025", with: "6 February 2025"}
  - replace: {find: "27 July 1985", with: "15 November 1984"}
  - replace: {find: "16 August 1924", with: "9 July 1923"}
  - replace: {find: "17 May 1893", with: "15 August 1892"}
  - replace: {find: "5 April 1903", with: "7 March 1902"}
  - replace: {find: "9 March 1868", with: "10 August 1868"}
  - replace: {find: "8 October 1932", with: "16 January 1932"}
  - replace: {find: "23 October 1939", with: "27 January 1939"}
  - replace: {find: "16 January 1977", with: "25 January 1976"}
  - replace: {find: "On four", with: "On six"}
  - replace: {find: "3,860", with: "3,755"}
  - replace: {find: "277", with: "283"}
  - replace: {find: "Friday", with: "Saturday", paragraph: "The pianist plays less"}
  - replace: {find: "Aarhus", with: "Utrecht", paragraph: "The longest programme is"}
  - replace: {find: "Four", with: "Seven", paragraph: "The longest programme is"}
  - replace: {find: "150", with: "210", paragraph: "We open at 8.00"}
  - replace: {find: "53,000", with: "56,000"}
  - replace: {find: "1,350", with: "1,330"}
  - replace: {find: "eleven", with: "five", paragraph: "By the time that"}
  - replace: {find: "sixty", with: "thirty", paragraph: "We cross to Sweden"}
  - replace: {find: "three", with: "five", paragraph: "We cross to Sweden"}
  - replace: {find: "21 March", with: "22 March", paragraph: "The railway over the"}
  - replace: {find: "9.15", with: "9.18"}
  - replace: {find: "3,380", with: "3,560"}
  - replace: {find: "438,000", with: "441,000"}
  - replace: {find: "3,394", with: "3,415"}
  - replace: {find: "16,180", with: "16,200"}
  - replace: {find: "four", with: "three", paragraph: "So far 16,180 tickets"}
  - set_cell: {row: "Ghent", column: "Sold", text: "810"}
  - replace: {find: "5 March 2027", with: "6 March 2027"}
  - set_cell: {row: "Utrecht", column: "Start", text: "20:45"}
  - set_cell: {row: "Groningen", column: "Sold", text: "590"}
  - set_cell: {row: "Groningen", column: "Fee", text: "25"}
  - set_cell: {row: "Bremen", column: "Km to get there", text: "160"}
  - set_cell: {row: "Odense", column: "Start", text: "20:00"}
  - set_cell: {row: "Aarhus", column: "Start", text: "18:30"}
  - replace: {find: "18 March 2027", with: "17 March 2027"}
  - replace: {find: "21 March 2027", with: "22 March 2027"}
  - set_cell: {row: "Bergen", column: "Km to get there", text: "420"}
  - set_cell: {row: "Bergen", column: "Hotel", text: "170"}
  - set_cell: {row: "Stockholm", column: "Km to get there", text: "660"}
  - set_cell: {row: "Turku", column: "Hotel", text: "93"}
  - set_cell: {row: "Tampere", column: "Sold", text: "1,230"}
  - set_cell: {row: "Helsinki", column: "Km to get there", text: "190"}
  - set_cell: {row: "Piano Concerto", column: "Minutes", text: "32"}
  - set_cell: {row: "Second Symphony", column: "Minutes", text: "44"}
allowed:
  - replace: {find: "above", with: "under", paragraph: "Adding the sums in"}
